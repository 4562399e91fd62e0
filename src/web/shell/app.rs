//! The root component, which passes each part of the page the session state that it shows.

use super::embedded::Embedded;
use super::events::use_session_runner;
use super::header::Header;
use super::navigation::Destinations;
use super::roster::manage::{self, ManageProps};
use super::roster::rename::{self, RenameProps};
use super::roster::{CharacterMenu, RosterDialog, use_compared};
use super::workspace::{DrawerState, Workspace};
use super::{link_banner, notices};
use crate::games;
use crate::message::{Message, message};
use crate::model::{DataVersion, ToolId};
use crate::session::{SaveSlot, Session};
use crate::web::context::{ComparedCharacter, ComparedCharacters, Dispatch, Library, Screen};
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct AppProps {
    pub session: Rc<RefCell<Session>>,
}

impl PartialEq for AppProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.session, &other.session)
    }
}

#[component]
pub fn App(AppProps { session }: &AppProps) -> Html {
    let (dispatch, game_loader) = use_session_runner(session);
    let dialog = use_state_eq(|| None::<RosterDialog>);
    let ondialog = use_callback(dialog.setter(), |opened, dialog| dialog.set(Some(opened)));
    let onclose = use_callback(dialog.setter(), |(), dialog| dialog.set(None));
    let drawer = use_state_eq(|| DrawerState::Closed);
    let ondrawer = use_callback(drawer.setter(), |state, drawer| drawer.set(state));
    let ontoggledrawer = use_callback(drawer.clone(), |(), drawer| {
        drawer.set(match **drawer {
            DrawerState::Closed => DrawerState::Open(None),
            DrawerState::Open(_) => DrawerState::Closed,
        })
    });
    let ticked = use_state(Vec::<SaveSlot>::new);
    let session = session.borrow();
    let work = session.shown();
    let game = work.game_id();
    let roster = session.roster();
    let compared = use_compared(&roster, &ticked, work.save_slot());
    let screen = Screen {
        work: work.resolved.clone(),
        pending_texts: work.pending_texts.clone(),
    };
    if let Some(copy) = work.copy().filter(|copy| copy.is_embedded) {
        return html! {
            <ContextProvider<Dispatch> context={dispatch}>
                { game_loader.banner(false) }
                <Embedded key={copy.id.0.as_str()} {screen} tool={work.tool().clone()} />
            </ContextProvider<Dispatch>>
        };
    }
    let character = roster
        .iter()
        .find(|own| Some(&own.slot) == work.save_slot());
    let title = character.map_or(message!("character-name-link"), |own| {
        own.title_given(&work.resolved)
    });
    let notice = session
        .notice()
        .map(|notice| notices::notice(notice, &screen))
        .unwrap_or_default();
    // A backup would leave out a game that has not loaded, so this dialog waits for them all.
    let is_managing = *dialog == Some(RosterDialog::Manage) && games::are_all_loaded();
    let dialog_view = match (*dialog, character) {
        (Some(RosterDialog::Rename), Some(character)) => rename::view(&RenameProps {
            character: character.clone(),
            onclose,
        }),
        _ if is_managing => manage::view(&ManageProps {
            roster: roster.clone(),
            drafts: session.hidden_drafts(),
            shown: ComparedCharacter {
                name: title.to_string(),
                work: work.resolved.clone(),
            },
            ticked,
            notice: notice.clone(),
            onclose,
        }),
        _ => Html::default(),
    };
    let library = Library {
        calculators: session.calculators(),
        save_slot: work.save_slot().cloned(),
        character_name: character
            .map(|own| own.label.name.clone())
            .filter(|name| !name.is_empty()),
        character_number: character.map(|own| own.number),
        replaced: session.replaced(),
    };
    let tool = work.tool();
    let has_drawer_open = (tool.id != ToolId::CHARACTER).then(|| *drawer != DrawerState::Closed);
    let drawer = match has_drawer_open {
        Some(_) => (*drawer).clone(),
        None => DrawerState::Closed,
    };
    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <Header game={game.clone()} can_undo={work.can_undo()} can_redo={work.can_redo()}
                is_built_in={work.resolved.model.rules.source.is_none()}
                is_saved={session.is_saved()} {has_drawer_open} {ontoggledrawer}>
                <CharacterMenu {title} {ondialog} />
            </Header>
            <Destinations game={work.document().game.clone()} open={tool.clone()} />
            <div class={classes!("page", (drawer != DrawerState::Closed).then_some("has-drawer"))}>
                <main>
                    <div class="notices">
                        { game_loader.banner(*dialog == Some(RosterDialog::Manage)) }
                        if !is_managing {
                            { notice }
                        }
                        if let Some(copy) = work.copy() {
                            { link_banner::view(copy, &session) }
                        }
                        if !session.is_saved() {
                            { notices::unsaved() }
                        }
                        for entry in session.unreadable_entries() {
                            <key={entry.key.to_string()}>{ notices::unreadable_entry(&entry) }</>
                        }
                    </div>
                    <ContextProvider<ComparedCharacters> context={compared}>
                        <ContextProvider<Library> context={library}>
                            { dialog_view }
                            <Workspace {screen} tool={tool.clone()} {drawer} {ondrawer} />
                        </ContextProvider<Library>>
                    </ContextProvider<ComparedCharacters>>
                </main>
                <footer class="note">{ data_versions(work.document().game.manifest) }</footer>
            </div>
        </ContextProvider<Dispatch>>
    }
}

/// The patches that the game's figures are from.
fn data_versions(manifest: &[DataVersion]) -> Html {
    let describe =
        |DataVersion { patch, date }: &DataVersion| message!("data-version", patch, date);
    let versions = Message::commas(manifest.iter().map(describe));
    html! {
        if !versions.is_empty() {
            <p>{ message!("data-versions", versions) }</p>
        }
    }
}
