//! The header's menu of the player's characters.

use crate::message::message;
use crate::session::{Action, CharacterAction, Session};
use crate::web::context::use_dispatch;
use crate::web::design::{Button, PopoverMenu, icons};
use crate::wording::notices::differences;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum RosterDialog {
    Rename,
    Manage,
}

#[derive(PartialEq, Properties)]
pub struct CharacterMenuProps {
    /// What the character on screen is called.
    pub title: AttrValue,
    pub ondialog: Callback<RosterDialog>,
}

#[component]
pub fn CharacterMenu(CharacterMenuProps { title, ondialog }: &CharacterMenuProps) -> Html {
    html! {
        <PopoverMenu label={message!("character-menu")} text={title} class="character-menu">
            <Choices {title} {ondialog} />
        </PopoverMenu>
    }
}

/// It exists only while the menu is open, so the characters are not described again at every keystroke.
#[component]
fn Choices(CharacterMenuProps { ondialog, .. }: &CharacterMenuProps) -> Html {
    use_dispatch().peek(|session| {
        let shown = session.shown().save_slot();
        let roster = session.roster();
        html! {
            <>
                <div class="characters">
                    for character in &roster {
                        <Button key={character.slot.as_str()} text={character.title()} icon={icons::LuUserRound}
                            is_current={shown == Some(&character.slot)}
                            action={Action::from(CharacterAction::Open(character.slot.clone()))} />
                    }
                    { drafts(session) }
                </div>
                <Button text={message!("character-new")} icon={icons::LuPlus} action={Action::from(CharacterAction::New)} />
                <hr />
                if let Some(slot) = shown {
                    <Button text={message!("character-duplicate")} icon={icons::LuCopy}
                        action={Action::from(CharacterAction::Duplicate(slot.clone()))} />
                    <Button text={message!("character-rename")} icon={icons::LuPencil}
                        onpress={ondialog.reform(|()| RosterDialog::Rename)} />
                    if session.can_delete(slot) {
                        <Button text={message!("character-delete")} icon={icons::LuTrash2}
                            action={Action::from(CharacterAction::Delete(slot.clone()))} />
                    }
                    <hr />
                }
                <Button text={message!("characters-manage")} icon={icons::LuUsersRound}
                    onpress={ondialog.reform(|()| RosterDialog::Manage)} />
            </>
        }
    })
}

fn drafts(session: &Session) -> Html {
    let work = &session.shown().resolved;
    html! {
        for draft in session.hidden_drafts() {
            <Button key={draft.copy.id.0.as_str()} icon={icons::LuLink} action={Action::OpenCopy(draft.copy.id.clone())}
                text={message!("draft-named", differences = differences(&draft.scenario.document, work))} />
        }
    }
}
