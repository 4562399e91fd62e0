//! Everything that the page remembers, and every way that it changes.

use super::browser;
use super::store::{self, Named, Store};
use super::tools::inventory::TableView;
use super::tools::search::Search;
use crate::api;
use crate::error::{Error, Result};
use crate::games;
use crate::model::{Game, Map, Scenario};
use std::rc::Rc;

const MOST_UNDO_STEPS: usize = 200;
/// The name under which a tab remembers that it is showing someone's link.
const VISITING: &str = "visiting";

/// The name of the edits that move the marker on a map.
pub const MARKER: &str = "marker";

pub type Edit = Rc<dyn Fn(&mut Scenario)>;
/// Reads a text box into the scenario.
pub type Reader = Rc<dyn Fn(&mut Scenario, &str) -> Result<()>>;

pub enum Action {
    /// Edits under the same name, one after another, are one undo step. An empty name is always a step of its own.
    Edit(&'static str, Edit),
    Type {
        name: String,
        label: String,
        text: String,
        read: Reader,
    },
    Blur(String),
    OpenTool(&'static str),
    /// Goes to the player's own work on a game.
    OpenGame(Rc<dyn Game>),
    /// Makes a scenario the player's own work on its game.
    Adopt(Rc<Scenario>),
    /// Sets or removes stored entries, by key.
    Store(Vec<(String, Option<String>)>),
    Undo,
    Redo,
    /// Changes what is on show but is not part of the work.
    Show(Rc<dyn Fn(&mut Panels)>),
    SearchReport(String),
    ToggleSearch,
    /// Typing has paused.
    Settle,
    /// One of the events of `listen` in `page.js`.
    Browser(String),
}

/// What a text box holds while it differs from the scenario: mid-edit, or refused.
#[derive(Clone, PartialEq)]
pub struct Draft {
    pub label: String,
    pub text: String,
    pub error: Option<Error>,
}

#[derive(Clone, Default, PartialEq)]
pub enum Notice {
    #[default]
    None,
    Done(String),
    Problem(String),
    /// The clipboard refused this text.
    CopyByHand(String),
    /// A link of this many characters is too long for chat.
    LongLink(usize),
    Outdated,
}

#[derive(Default)]
pub struct Panels {
    pub notice: Notice,
    pub has_builds_open: bool,
    /// The keys of the builds that are side by side.
    pub compared: Vec<String>,
    /// The text of boxes that are no part of the scenario, by name.
    pub scratch: Map<String>,
    /// The sections that have been unfolded. Others are not rendered until they are.
    pub unfolded: Vec<String>,
    pub table: TableView,
    /// The name of a control to focus after the next render.
    pub focus: String,
}

#[derive(Clone)]
pub struct Work {
    pub scenario: Rc<Scenario>,
    /// A visitor's copy of a link, which is never saved over the player's own work.
    pub is_visiting: bool,
}

/// Applying one of these gives the one that undoes it.
enum Step {
    Work(Work),
    Store(Vec<(String, Option<String>)>),
}

pub struct State {
    pub work: Work,
    pub store: Store,
    pub drafts: Map<Draft>,
    pub panels: Panels,
    pub search: Search,
    /// This tab's own work on each game that it has shown.
    own: Map<Rc<Scenario>>,
    undo: Vec<Step>,
    redo: Vec<Step>,
    last_edit: String,
    has_unsaved_edit: bool,
    is_address_stale: bool,
}

impl State {
    pub fn load() -> Self {
        let mut store = Store::default();
        store.refresh();
        let game = store
            .last_game()
            .and_then(|id| games::find(&id, None).ok())
            .unwrap_or_else(|| games::all().remove(0));
        let scenario = store
            .work(game.id())
            .unwrap_or_else(|| games::example(&game).into());
        let (drafts, panels, search, own, undo, redo, last_edit) = Default::default();
        let work = Work {
            scenario,
            is_visiting: false,
        };
        let mut state = Self {
            work,
            store,
            drafts,
            panels,
            search,
            own,
            undo,
            redo,
            last_edit,
            has_unsaved_edit: false,
            is_address_stale: false,
        };
        state.follow_address(true);
        state
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Edit(name, edit) => {
                let mut scenario = Scenario::clone(&self.work.scenario);
                edit(&mut scenario);
                self.drafts.retain(|_, draft| draft.error.is_some());
                match scenario.game.check(&scenario.inputs) {
                    Ok(()) => self.commit(name, scenario),
                    Err(error) => self.panels.notice = Notice::Problem(error.0),
                }
            }
            Action::Type {
                name,
                label,
                text,
                read,
            } => {
                let mut scenario = Scenario::clone(&self.work.scenario);
                let error = read(&mut scenario, &text)
                    .and_then(|()| scenario.game.check(&scenario.inputs))
                    .err();
                if error.is_none() {
                    self.commit(&name, scenario);
                }
                self.drafts.put(&name, Some(Draft { label, text, error }));
            }
            Action::Blur(name) => {
                self.drafts
                    .retain(|other, draft| other != name || draft.error.is_some());
                self.last_edit.clear();
            }
            Action::OpenTool(view) => {
                self.work.scenario = Rc::new(Scenario {
                    view: view.into(),
                    ..Scenario::clone(&self.work.scenario)
                });
                self.is_address_stale = true;
            }
            Action::OpenGame(game) => self.open_own(&game),
            Action::Adopt(scenario) => {
                let had_work = self.own_work(&scenario.game).is_some();
                self.open_own(&scenario.game);
                self.commit("", Scenario::clone(&scenario));
                if had_work {
                    self.panels.notice =
                        Notice::Done("This replaced your work here. Undo brings that back.".into());
                }
            }
            Action::Store(entries) => {
                let undo = self.take_step(Step::Store(entries));
                self.remember(undo);
            }
            Action::Undo => self.travel(true),
            Action::Redo => self.travel(false),
            Action::Show(change) => change(&mut self.panels),
            Action::Browser(event) => match event.as_str() {
                "undo" | "redo" => self.travel(event == "undo"),
                "navigate" => self.follow_address(false),
                "storage" => self.store.refresh(),
                "outdated" => self.panels.notice = Notice::Outdated,
                _ => {}
            },
            Action::SearchReport(report) => self.search.receive(&report),
            Action::ToggleSearch => self.search.toggle(),
            Action::Settle => self.save(),
        }
    }

    fn remember(&mut self, step: Step) {
        if self.undo.len() == MOST_UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(step);
        self.redo.clear();
        self.last_edit.clear();
    }

    fn commit(&mut self, name: &str, scenario: Scenario) {
        if scenario == *self.work.scenario {
            return;
        }
        if name.is_empty() || name != self.last_edit {
            self.remember(Step::Work(self.work.clone()));
        }
        if matches!(
            self.panels.notice,
            Notice::Done(_) | Notice::LongLink(_) | Notice::CopyByHand(_)
        ) {
            self.panels.notice = Notice::None;
        }
        (self.work.scenario, self.last_edit) = (Rc::new(scenario), name.into());
        (self.has_unsaved_edit, self.is_address_stale) = (true, true);
    }

    fn travel(&mut self, is_back: bool) {
        let Some(step) = (if is_back {
            &mut self.undo
        } else {
            &mut self.redo
        })
        .pop() else {
            return self.drafts.retain(|_, _| false);
        };
        let reverse = self.take_step(step);
        (if is_back {
            &mut self.redo
        } else {
            &mut self.undo
        })
        .push(reverse);
    }

    fn take_step(&mut self, step: Step) -> Step {
        match step {
            Step::Work(work) => {
                if work.scenario.game.id() != self.work.scenario.game.id()
                    || (self.work.is_visiting && !work.is_visiting)
                {
                    self.open_own(&work.scenario.game);
                }
                let before = self.work.clone();
                self.show(work);
                self.has_unsaved_edit = true;
                Step::Work(before)
            }
            Step::Store(entries) => {
                let before = entries
                    .iter()
                    .map(|(key, _)| (key.clone(), self.store.get(key)))
                    .collect();
                entries
                    .into_iter()
                    .for_each(|(key, text)| self.store.put(&key, text));
                self.store.refresh();
                Step::Store(before)
            }
        }
    }

    /// Saves and puts aside the present work, and shows another in its place.
    fn show(&mut self, work: Work) {
        if !self.work.is_visiting {
            self.save_work();
            self.own.put(
                self.work.scenario.game.id(),
                Some(self.work.scenario.clone()),
            );
        }
        if work.scenario.game.id() != self.work.scenario.game.id() {
            self.panels = Panels {
                has_builds_open: self.panels.has_builds_open,
                ..Panels::default()
            };
        }
        (self.work, self.drafts, self.last_edit) = (work, Map::default(), String::new());
        (self.has_unsaved_edit, self.is_address_stale) = (false, true);
    }

    fn own_work(&self, game: &Rc<dyn Game>) -> Option<Rc<Scenario>> {
        let is_showing = !self.work.is_visiting && self.work.scenario.game.id() == game.id();
        is_showing
            .then(|| self.work.scenario.clone())
            .or_else(|| self.own.get(game.id()).cloned())
            .or_else(|| self.store.work(game.id()))
    }

    fn open_own(&mut self, game: &Rc<dyn Game>) {
        let example = || {
            games::example(&games::find(game.id(), None).unwrap_or_else(|_| game.clone())).into()
        };
        self.show(Work {
            scenario: self.own_work(game).unwrap_or_else(example),
            is_visiting: false,
        });
    }

    /// Shows what the history entry was showing, or the link that it was opened with.
    fn follow_address(&mut self, is_loading: bool) {
        let (tab, fragment) = (
            browser::load_tab().and_then(|text| store::read_one(&text)),
            browser::fragment(),
        );
        match tab {
            Some(Named { name, scenario }) if is_loading || name == VISITING => self.show(Work {
                scenario,
                is_visiting: name == VISITING,
            }),
            Some(Named { scenario, .. }) => self.open_own(&scenario.game),
            None if fragment.is_empty() => return,
            None => match api::open_link(&fragment) {
                Ok(scenario) => self.show(Work {
                    scenario: Rc::new(scenario),
                    is_visiting: true,
                }),
                Err(error) => {
                    return self.panels.notice = Notice::Problem(format!(
                        "{error} What you see below is not from the link."
                    ));
                }
            },
        }
        self.panels.notice = Notice::None;
    }

    fn text(&self) -> String {
        store::write(&[Named {
            name: if self.work.is_visiting {
                VISITING.into()
            } else {
                String::new()
            },
            scenario: self.work.scenario.clone(),
        }])
    }

    fn save_work(&mut self) {
        if std::mem::take(&mut self.has_unsaved_edit) && !self.work.is_visiting {
            self.store
                .save_work(self.work.scenario.game.id(), self.text());
        }
    }

    fn save(&mut self) {
        self.save_work();
        if std::mem::take(&mut self.is_address_stale) {
            browser::save_tab(
                &self.text(),
                Some(super::share::address(&self.work.scenario)),
            );
        }
    }

    /// Saves what the next pause would have. The address is left alone: a reload that has begun would take the old
    /// one for someone's link.
    pub fn save_before_leaving(&self) {
        if self.has_unsaved_edit && !self.work.is_visiting {
            self.store
                .clone()
                .save_work(self.work.scenario.game.id(), self.text());
        }
        if self.is_address_stale {
            browser::save_tab(&self.text(), None);
        }
    }
}
