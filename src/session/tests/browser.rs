//! A browser in memory, and a player who acts on it.

use crate::analysis::{Advice, Assumptions};
use crate::api;
use crate::formats::saved::SavedCharacter;
use crate::formats::table;
use crate::model::{FieldId, GameId, ItemId, OutputId, StatColumn, ToolId};
use crate::session::{
    Action, CharacterAction, ControlId, Edit, GearEdit, ItemCell, SaveSlot, Session, Storage, Tab,
    TabState, WriteRefused,
};
use crate::wording::assumptions;
use serde_json::Value;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
pub struct Profile {
    pub entries: RefCell<BTreeMap<String, String>>,
    /// In bytes. `None` for no limit.
    pub capacity: Cell<Option<usize>>,
    pub is_blocked: Cell<bool>,
    clock: Cell<u64>,
}

impl Profile {
    pub fn new() -> Rc<Self> {
        Rc::default()
    }

    pub fn used(&self) -> usize {
        self.entries.borrow().values().map(String::len).sum()
    }

    pub fn set(&self, key: &str, text: &str) {
        self.entries.borrow_mut().insert(key.into(), text.into());
    }
}

impl Storage for Profile {
    fn keys(&self) -> Vec<String> {
        let keys = self.entries.borrow().keys().cloned().collect();
        if self.is_blocked.get() {
            Vec::new()
        } else {
            keys
        }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries
            .borrow()
            .get(key)
            .filter(|_| !self.is_blocked.get())
            .cloned()
    }

    fn put(&self, key: &str, text: Option<&str>) -> Result<(), WriteRefused> {
        let others = self.used() - self.get(key).map_or(0, |old| old.len());
        let is_too_large = text
            .zip(self.capacity.get())
            .is_some_and(|(text, most)| others + text.len() > most);
        if self.is_blocked.get() || is_too_large {
            return Err(WriteRefused);
        }
        match text {
            Some(text) => self.set(key, text),
            None => drop(self.entries.borrow_mut().remove(key)),
        }
        Ok(())
    }
}

#[derive(Default)]
struct HistoryEntry {
    fragment: String,
    memory: Option<String>,
}

pub struct Window {
    profile: Rc<Profile>,
    /// The last is the present one.
    history: RefCell<Vec<HistoryEntry>>,
    latest: RefCell<Option<String>>,
}

impl Tab for Window {
    fn state(&self) -> TabState {
        let history = self.history.borrow();
        let present = history.last().unwrap();
        TabState {
            fragment: present.fragment.clone(),
            entry: present.memory.clone(),
            latest: self.latest.borrow().clone(),
        }
    }

    fn remember(&self, memory: &str, fragment: Option<&str>) {
        self.latest.replace(Some(memory.into()));
        let mut history = self.history.borrow_mut();
        let present = history.last_mut().unwrap();
        present.memory = Some(memory.into());
        if let Some(fragment) = fragment {
            present.fragment = fragment.into();
        }
    }

    fn now(&self) -> u64 {
        self.profile.clock.set(self.profile.clock.get() + 1);
        self.profile.clock.get()
    }

    fn fresh_id(&self) -> String {
        format!("{:013}", self.now())
    }
}

pub struct Player {
    pub session: Session,
    pub window: Rc<Window>,
}

pub fn field(id: &str) -> ControlId {
    ControlId::Field(FieldId::new(id))
}

pub fn link(scenario: &Value) -> String {
    api::link(scenario, "")
        .unwrap()
        .trim_start_matches('#')
        .into()
}

impl Player {
    /// A new tab at an address.
    pub fn at(profile: &Rc<Profile>, fragment: &str) -> Self {
        let first = HistoryEntry {
            fragment: fragment.into(),
            memory: None,
        };
        let window = Rc::new(Window {
            profile: profile.clone(),
            history: vec![first].into(),
            latest: None.into(),
        });
        Self {
            session: Session::load(profile.clone(), window.clone()),
            window,
        }
    }

    /// A new tab on the player's own work in a game.
    pub fn on(profile: &Rc<Profile>, game: &str) -> Self {
        let mut player = Self::at(profile, "");
        player.open_game(game);
        player
    }

    /// A new tab in a new profile, whose own work is this scenario.
    pub fn with(scenario: &Value) -> Self {
        let mut player = Self::at(&Profile::new(), &link(scenario));
        player.act(Action::AdoptCopy);
        player
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.session.apply(action.into());
    }

    pub fn open_game(&mut self, game: &str) {
        self.act(Action::OpenGame(GameId::new(game)));
    }

    /// Types over a box key by key, and stays in it.
    pub fn keys(&mut self, control_id: &ControlId, text: &str) {
        self.act(Action::Type(control_id.clone(), String::new()));
        for (at, letter) in text.char_indices() {
            self.act(Action::Type(
                control_id.clone(),
                text[..at + letter.len_utf8()].into(),
            ));
        }
    }

    /// Types over a box, and leaves it.
    pub fn enter(&mut self, control_id: &ControlId, text: &str) {
        self.keys(control_id, text);
        self.act(Action::Finish);
    }

    pub fn import(&mut self, text: &str) {
        let inventory = table::read(text, &self.session.shown().resolved.model.rules)
            .unwrap()
            .inventory;
        self.act(GearEdit::ReplaceAll(inventory));
    }

    pub fn reload(&mut self) {
        self.act(Action::Leave);
        self.session = Session::load(self.window.profile.clone(), self.window.clone());
    }

    pub fn paste_link(&mut self, fragment: &str) {
        self.window.history.borrow_mut().push(HistoryEntry {
            fragment: fragment.into(),
            memory: None,
        });
        self.act(Action::Navigate);
    }

    pub fn go_back(&mut self) {
        self.window.history.borrow_mut().pop();
        self.act(Action::Navigate);
    }

    /// What the address bar shows once typing has paused.
    pub fn address(&mut self) -> String {
        self.act(Action::Pause);
        self.window.state().fragment
    }

    /// The text on screen in a box.
    pub fn sees(&self, control_id: &ControlId) -> String {
        let work = self.session.shown();
        let draft = work
            .pending_texts
            .of(control_id)
            .map(|draft| draft.text.clone());
        draft.or_else(|| control_id.text(&work.resolved)).unwrap()
    }

    pub fn refusals(&self) -> Vec<String> {
        let work = self.session.shown();
        work.pending_texts
            .refused()
            .map(|draft| {
                let label =
                    crate::wording::control_labels::label(&draft.control_id, &work.resolved)
                        .unwrap();
                format!("{label}: {}", draft.fault.as_ref().unwrap())
            })
            .collect()
    }

    /// The qualifications of a tool's answer, before any is tested: what it asks for, and then what it assumes.
    pub fn qualifications(&self, tool: &str) -> Vec<String> {
        let work = &self.session.shown().resolved;
        let assumptions = Assumptions::new(work, &ToolId::new(tool));
        let remarks = assumptions::remarks(&assumptions, &work.model)
            .into_iter()
            .map(|remark| remark.text);
        assumptions::request(&assumptions, &work.model)
            .into_iter()
            .chain(remarks)
            .map(|text| text.to_string())
            .collect()
    }

    /// What the comparison's verdict assumes.
    pub fn assumptions(&self) -> Assumptions {
        let work = &self.session.shown().resolved;
        Assumptions::new(work, &ToolId::COMPARE).for_options(
            &work.model,
            work.output(),
            &work.options().changes(),
        )
    }

    pub fn advice(&self) -> Advice {
        let work = &self.session.shown().resolved;
        Advice::on_options(&work.model, work.output(), &work.options().changes()).unwrap()
    }

    pub fn enter_all(&mut self, values: &[(&str, &str)]) {
        for (id, text) in values {
            self.enter(&field(id), text);
        }
    }

    pub fn choose(&mut self, id: &str, choice: &str) {
        self.act(Edit::Set(FieldId::new(id), Some(choice.into())));
    }

    pub fn notice(&self) -> String {
        self.session
            .notice()
            .map(ToString::to_string)
            .unwrap_or_default()
    }

    pub fn total(&self, id: &str) -> f64 {
        self.session.shown().resolved.model.value(&FieldId::new(id))
    }

    pub fn output(&self, id: &str) -> f64 {
        self.session
            .shown()
            .resolved
            .model
            .shown(&OutputId::new(id))
    }

    pub fn item(&self, row: usize) -> ItemId {
        self.session.shown().document().inventory.items[row].id
    }

    pub fn item_count(&self) -> usize {
        self.session.shown().document().inventory.items.len()
    }

    pub fn stat_cell(&self, row: usize, id: &str) -> ControlId {
        ControlId::Item(
            self.item(row),
            ItemCell::Stat(StatColumn::base(FieldId::new(id))),
        )
    }

    /// Brings back the replaced work at this place, from the newest.
    pub fn restore(&mut self, place: usize) {
        self.act(Action::RestoreReplaced(
            self.session.replaced()[place].key.clone(),
        ));
    }

    /// The slot of the character on screen.
    pub fn slot(&self) -> SaveSlot {
        self.session.shown().save_slot().unwrap().clone()
    }

    /// Duplicates the character on screen under a name, and goes back to the original. Gives the duplicate's slot.
    pub fn duplicate_as(&mut self, name: &str) -> SaveSlot {
        let original = self.slot();
        self.act(CharacterAction::Duplicate(original.clone()));
        let duplicate = self.slot();
        self.act(CharacterAction::Rename(duplicate.clone(), name.into()));
        self.act(CharacterAction::Open(original));
        duplicate
    }

    /// What the character menu lists.
    pub fn titles(&self) -> Vec<String> {
        self.session
            .roster()
            .iter()
            .map(|own| own.title().to_string())
            .collect()
    }

    /// The characters of every game that have a name.
    pub fn named(&self) -> Vec<(SaveSlot, SavedCharacter)> {
        let stored = self.session.documents.store.characters();
        stored
            .filter(|(_, own)| !own.label.name.is_empty())
            .map(|(slot, own)| (slot, own.clone()))
            .collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.named()
            .into_iter()
            .map(|(_, own)| own.label.name)
            .collect()
    }

    pub fn open_named(&mut self, name: &str) {
        let (slot, _) = self
            .named()
            .into_iter()
            .find(|(_, own)| own.label.name == name)
            .unwrap();
        self.act(CharacterAction::Open(slot));
    }
}
