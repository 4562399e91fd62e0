//! The root component, which passes each part of the page the session state that it shows.

use super::builds;
use super::columns::Columns;
use super::embedded::Embedded;
use super::events::use_session_runner;
use super::header::Header;
use super::notices;
use crate::games;
use crate::model::{DataVersion, Resolved};
use crate::session::{BuildId, SavedBuild, Session};
use crate::web::context::{ComparedBuild, ComparedBuilds, Dispatch, Library, Screen};
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

const WHERE_WORK_LIVES: &str = "Your work is saved in this browser and nowhere else. A browser may erase it, and \
    Safari does after seven days without a visit. To keep a copy, choose Builds, then Back up everything. \
    After one visit, the page works offline.";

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
    };
    html! {
        <ContextProvider<Dispatch> context={dispatch}>
            <Header game={game.clone()} can_undo={work.can_undo()} can_redo={work.can_redo()}
                is_saved={session.is_saved()}
                has_builds_open={*has_builds_open} onbuilds={&onbuilds} />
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
                        <Columns {screen} tool={work.tool().id.clone()}
                            replaced={session.replaced()} />
                    </ContextProvider<Library>>
                </ContextProvider<ComparedBuilds>>
            </main>
            <footer class="note">
                { data_versions(work.document().game.manifest) }
                <p>{ WHERE_WORK_LIVES }</p>
            </footer>
        </ContextProvider<Dispatch>>
    }
}

/// The patches that the game's figures are from.
fn data_versions(manifest: &[DataVersion]) -> Html {
    let describe = |DataVersion { patch, date }: &DataVersion| format!("{patch} ({date})");
    let versions: Vec<String> = manifest.iter().map(describe).collect();
    html! {
        if !versions.is_empty() {
            <p>{ format!("Game data: {}.", versions.join(", ")) }</p>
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
