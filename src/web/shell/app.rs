//! The root component, which passes each part of the page the session state that it shows.

use super::builds;
use super::character_menu::CharacterMenu;
use super::embedded::Embedded;
use super::events::use_session_runner;
use super::header::Header;
use super::more_menu::MoreMenuProps;
use super::navigation::Destinations;
use super::notices;
use super::workspace::{DrawerState, Workspace};
use crate::games;
use crate::message::{Message, message};
use crate::model::{DataVersion, Resolved, ToolId};
use crate::session::{BuildId, SavedBuild, Session};
use crate::web::context::{ComparedBuild, ComparedBuilds, Dispatch, Library, Screen};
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
    let has_builds_open = use_state(|| false);
    let drawer = use_state_eq(|| DrawerState::Closed);
    let ondrawer = use_callback(drawer.setter(), |state, drawer| drawer.set(state));
    let ontoggledrawer = use_callback(drawer.clone(), |(), drawer| {
        drawer.set(match **drawer {
            DrawerState::Closed => DrawerState::Open(None),
            DrawerState::Open(_) => DrawerState::Closed,
        })
    });
    let ticked = use_state(Vec::<BuildId>::new);
    let session = session.borrow();
    let work = session.shown();
    let game = work.game_id();
    let builds = session.builds();
    let is_compared = |saved: &&SavedBuild| {
        ticked.contains(&saved.id)
            && saved
                .build
                .scenario
                .document
                .is_comparable_with(work.document())
    };
    let compared = use_memo(
        builds
            .iter()
            .filter(is_compared)
            .cloned()
            .collect::<Vec<_>>(),
        |builds| compared_builds(builds),
    );
    let onbuilds = use_callback(has_builds_open.setter(), |is_open: bool, setter| {
        setter.set(is_open)
    });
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
    let library = Library {
        builds,
        ticked,
        calculators: session.calculators(),
        save_slot: work.save_slot().cloned(),
        is_source_shown: work.is_source_shown,
        replaced: session.replaced(),
    };
    let tool = work.tool();
    let has_drawer_open = (tool.id != ToolId::CHARACTER).then(|| *drawer != DrawerState::Closed);
    let drawer = match has_drawer_open {
        Some(_) => (*drawer).clone(),
        None => DrawerState::Closed,
    };
    let more = MoreMenuProps {
        can_undo: work.can_undo(),
        can_redo: work.can_redo(),
        is_built_in: work.resolved.model.rules.source.is_none(),
    };
    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <Header game={game.clone()} {more} is_saved={session.is_saved()} {has_drawer_open} {ontoggledrawer}>
                <CharacterMenu onbuilds={onbuilds.reform({ let is_open = *has_builds_open; move |()| !is_open })} />
            </Header>
            <Destinations game={work.document().game.clone()} open={tool.clone()} />
            <div class={classes!("page", (drawer != DrawerState::Closed).then_some("has-drawer"))}>
            <main>
                <div class="notices">
                    { game_loader.banner(*has_builds_open) }
                    if let Some(notice) = session.notice() {
                        { notices::notice(notice, &screen) }
                    }
                    if let Some(copy) = work.copy() {
                        { notices::copy(copy, &session, onbuilds.reform(|()| true)) }
                    }
                    { notices::hidden_drafts(&session.hidden_drafts(), &work.resolved) }
                    if !session.is_saved() {
                        { notices::unsaved() }
                    }
                    for entry in session.unreadable_entries() {
                        <key={entry.key.to_string()}>{ notices::unreadable_entry(&entry) }</>
                    }
                </div>
                <ContextProvider<ComparedBuilds> context={compared}>
                    <ContextProvider<Library> context={library}>
                        // The list of builds and the backup would leave out a game that has not loaded.
                        if *has_builds_open && games::are_all_loaded() {
                            { builds::view(&screen) }
                        }
                        <Workspace {screen} tool={tool.clone()} {drawer} {ondrawer} />
                    </ContextProvider<Library>>
                </ContextProvider<ComparedBuilds>>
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

fn compared_builds(builds: &[SavedBuild]) -> Vec<ComparedBuild> {
    let other = |SavedBuild { build, .. }: &SavedBuild| {
        let work = Resolved::new(build.scenario.document.clone()).ok()?;
        Some(ComparedBuild {
            name: build.name.clone(),
            work: work.into(),
        })
    };
    builds.iter().filter_map(other).collect()
}
