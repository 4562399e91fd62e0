//! One character in the dialog's list.

use crate::formats::saved;
use crate::message::message;
use crate::session::{Action, Character, CharacterAction};
use crate::web::browser::files;
use crate::web::context::use_dispatch;
use crate::web::design::{Button, Checkbox, badge, icons};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CharacterRowProps {
    pub character: Character,
    pub is_shown: bool,
    /// Whether it is one of several that share the inventory on screen.
    pub is_sharing: bool,
    pub is_ticked: bool,
    pub ontoggle: Callback<()>,
    pub onopen: Callback<()>,
}

#[component]
pub fn CharacterRow(props: &CharacterRowProps) -> Html {
    let character = &props.character;
    let slot = &character.slot;
    let dispatch = use_dispatch();
    let title = use_memo(character.clone(), Character::title);
    let name = &*title;
    let can_delete = !props.is_shown || dispatch.peek(|session| session.can_delete(slot));
    let export = {
        let slot = slot.clone();
        move |()| {
            let character = dispatch.peek(|session| session.saved_character(&slot));
            files::download(
                "breakeven-character.json",
                &saved::export(character.as_slice()),
            );
        }
    };
    html! {
        <li aria-current={props.is_shown.then_some("true")}>
            <div class="who">
                <NameBox character={character.clone()} title={name.clone()} />
                if props.is_sharing {
                    { badge("", message!("character-shares")) }
                }
            </div>
            <div class="actions">
                if props.is_shown {
                    <span class="state">{ message!("character-is-open") }</span>
                } else {
                    <label class="tick">
                        <Checkbox name={slot.as_str().to_owned()} label={message!("character-compare-named", name)}
                            checked={props.is_ticked} ontoggle={&props.ontoggle} />
                        { message!("character-compare") }
                    </label>
                    <Button text={message!("character-open")} label={message!("character-open-named", name)}
                        action={Action::from(CharacterAction::Open(slot.clone()))} onpress={&props.onopen} />
                }
                <Button text={message!("character-duplicate-named", name)} icon={icons::LuCopy} class="quiet icon-only"
                    action={Action::from(CharacterAction::Duplicate(slot.clone()))} />
                <Button text={message!("character-export-named", name)} icon={icons::LuDownload} class="quiet icon-only"
                    onpress={export} />
                <Button text={message!("character-delete-named", name)} icon={icons::LuTrash2} class="quiet icon-only"
                    disabled={!can_delete} action={Action::from(CharacterAction::Delete(slot.clone()))} />
            </div>
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct NameBoxProps {
    character: Character,
    /// Shown in the box while the character has no name.
    title: AttrValue,
}

/// Renames the character when the player leaves the box or presses Enter.
#[component]
fn NameBox(NameBoxProps { character, title }: &NameBoxProps) -> Html {
    let typed = use_state(|| None::<String>);
    let dispatch = use_dispatch();
    let oninput = {
        let typed = typed.setter();
        move |event: InputEvent| {
            typed.set(Some(
                event.target_unchecked_into::<HtmlInputElement>().value(),
            ))
        }
    };
    let onchange = {
        let (typed, slot) = (typed.setter(), character.slot.clone());
        move |event: Event| {
            let name = event.target_unchecked_into::<HtmlInputElement>().value();
            dispatch.send(CharacterAction::Rename(slot.clone(), name));
            typed.set(None);
        }
    };
    let value = typed.as_ref().unwrap_or(&character.label.name).clone();
    html! {
        <input aria-label={message!("character-name").to_string()} placeholder={title} {value} {oninput} {onchange}
            data-scratch="" autocomplete="off" spellcheck="false" />
    }
}
