//! The dialog that lists a game's characters, compares them, and moves them between browsers.

use super::rename::close_dialog_around;
use super::row::CharacterRow;
use super::side_by_side::SideBySide;
use crate::formats::saved::{self, LARGEST_FILE};
use crate::message::message;
use crate::session::{Action, Character, CharacterAction, LinkDraft, Notice, SaveSlot, Session};
use crate::web::browser::files;
use crate::web::context::{ComparedCharacter, use_dispatch, use_library};
use crate::web::design::{Button, Dialog, FileButton, icon, icons, note};
use crate::web::tools::on_demand;
use crate::wording::notices::differences;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct ManageProps {
    pub roster: Vec<Character>,
    pub drafts: Vec<LinkDraft>,
    /// What is on screen, which the ticked characters are compared with.
    pub shown: ComparedCharacter,
    pub ticked: UseStateHandle<Vec<SaveSlot>>,
    /// The session's notice. The dialog shows it, since it covers the page.
    pub notice: Html,
    pub onclose: Callback<()>,
}

pub fn view(props: &ManageProps) -> Html {
    on_demand!(general_tools, manage_characters: ManageProps = |props| html! { <Manage ..props.clone() /> }).show(props)
}

#[component]
fn Manage(props: &ManageProps) -> Html {
    let ManageProps {
        roster,
        drafts,
        shown,
        ticked,
        ..
    } = props;
    let shown_slot = use_library().save_slot;
    let body = use_node_ref();
    let close = use_callback(body.clone(), |(), body| close_dialog_around(body));
    let on_toggle = |slot: &SaveSlot| {
        let (ticked, slot) = (ticked.clone(), slot.clone());
        move |()| {
            let others = ticked.iter().filter(|other| **other != slot).cloned();
            ticked.set(
                others
                    .chain((!ticked.contains(&slot)).then(|| slot.clone()))
                    .collect(),
            );
        }
    };
    let shown_group = roster
        .iter()
        .find(|own| Some(&own.slot) == shown_slot.as_ref())
        .and_then(|own| own.label.group.as_ref());
    let is_in_shown_group = |character: &Character| {
        shown_group.is_some() && character.label.group.as_ref() == shown_group
    };
    let is_sharing = roster.iter().filter(|own| is_in_shown_group(own)).count() > 1;
    let game = &shown.work.model.rules.name;
    html! {
        <Dialog title={message!("characters-title", game)} onclose={&props.onclose}>
            <div class="stack manage" ref={body}>
                <ul class="roster" aria-label={message!("characters-list").to_string()}>
                    for character in roster {
                        <CharacterRow key={character.slot.as_str()} character={character.clone()}
                            is_shown={shown_slot.as_ref() == Some(&character.slot)}
                            is_sharing={is_sharing && is_in_shown_group(character)}
                            is_ticked={ticked.contains(&character.slot)} ontoggle={on_toggle(&character.slot)} onopen={&close} />
                    }
                    for draft in drafts {
                        <key={draft.copy.id.0.as_str()}>{ draft_row(draft, shown, &close) }</>
                    }
                </ul>
                if is_sharing {
                    { note(message!("characters-sharing")) }
                }
                <Button text={message!("character-new")} icon={icons::LuPlus} action={Action::from(CharacterAction::New)}
                    onpress={&close} />
                <SideBySide shown={shown.clone()} />
                <Backups />
                { props.notice.clone() }
            </div>
        </Dialog>
    }
}

fn draft_row(
    LinkDraft { copy, scenario }: &LinkDraft,
    shown: &ComparedCharacter,
    onopen: &Callback<()>,
) -> Html {
    html! {
        <li>
            <p class="who">
                { icon(icons::LuLink) }
                { message!("draft-named", differences = differences(&scenario.document, &shown.work)) }
            </p>
            <div class="actions">
                <Button text={message!("character-open")} action={Action::OpenCopy(copy.id.clone())} onpress={onopen} />
                <Button text={message!("draft-discard")} icon={icons::LuTrash2} class="quiet icon-only"
                    action={Action::DiscardCopy(copy.id.clone())} />
            </div>
        </li>
    }
}

#[component]
fn Backups() -> Html {
    let dispatch = use_dispatch();
    let import = dispatch.on(|received: files::Received| match received {
        Ok(mut uploads) => CharacterAction::Import(uploads.swap_remove(0).text).into(),
        Err(fault) => Action::Notify(Some(Notice::ImportRefused(fault))),
    });
    let back_up = move |()| {
        let everything = dispatch.peek(Session::everything);
        files::download("breakeven-backup.json", &saved::export(&everything));
    };
    html! {
        <section class="lines backups">
            <h3>{ message!("backup-title") }</h3>
            { note(message!("backup-about")) }
            <div class="row">
                <Button text={message!("backup-save")} icon={icons::LuDownload} onpress={back_up} />
                <FileButton text={message!("backup-import")} accept=".json" largest={LARGEST_FILE} onfile={import} />
            </div>
        </section>
    }
}
