//! Random sessions in two tabs, against a model that knows nothing but a flat list of numbers.

use super::browser::{Player, Profile, field, link};
use crate::formats::{saved, table};
use crate::games;
use crate::model::{Bound, FieldId, ItemId, StatColumn};
use crate::session::{Action, ControlId, GearEdit, ItemCell, Notice};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;
use std::collections::BTreeMap;
use std::rc::Rc;

const GAME: &str = "custom";
/// Inputs of the first example formula.
const FIELDS: [&str; 2] = ["attack", "crit_damage"];

/// Each typed value, limit and item, by a name for it. An item's number is its attack.
type Facts = BTreeMap<String, u8>;

#[derive(Clone, Debug)]
enum Event {
    Type {
        field: usize,
        value: u8,
    },
    /// A number, and then a letter after it.
    Mistype {
        field: usize,
        value: u8,
        pauses_between: bool,
    },
    Limit {
        field: usize,
        value: u8,
    },
    AddItem(u8),
    ChangeItem {
        pick: usize,
        value: u8,
    },
    RemoveItem {
        pick: usize,
    },
    Undo,
    Redo,
    Pause,
    Sync,
    Reload,
    OpenLink(u8),
    BackToOwn,
    VisitAnotherGame,
    SetFull(bool),
}

fn event() -> impl Strategy<Value = Event> {
    let field = 0..FIELDS.len();
    let value = 1..4_u8;
    prop_oneof![
        4 => (field.clone(), value.clone()).prop_map(|(field, value)| Event::Type { field, value }),
        2 => (field.clone(), value.clone(), any::<bool>())
            .prop_map(|(field, value, pauses_between)| Event::Mistype { field, value, pauses_between }),
        1 => (field, value.clone()).prop_map(|(field, value)| Event::Limit { field, value }),
        3 => value.clone().prop_map(Event::AddItem),
        2 => (0..4_usize, value.clone()).prop_map(|(pick, value)| Event::ChangeItem { pick, value }),
        1 => (0..4_usize).prop_map(|pick| Event::RemoveItem { pick }),
        4 => Just(Event::Undo),
        2 => Just(Event::Redo),
        4 => Just(Event::Pause),
        3 => Just(Event::Sync),
        2 => Just(Event::Reload),
        1 => value.prop_map(Event::OpenLink),
        1 => Just(Event::BackToOwn),
        1 => Just(Event::VisitAnotherGame),
        1 => any::<bool>().prop_map(Event::SetFull),
    ]
}

fn facts_of(player: &Player) -> Facts {
    let document = player.session.shown().document();
    let mut facts = Facts::new();
    for name in FIELDS {
        let id = FieldId::new(name);
        facts.extend(
            document
                .inputs
                .number(&id)
                .map(|value| (name.into(), value as u8)),
        );
        let limit = document.question.limits.minimum.get(&id);
        facts.extend(limit.map(|&limit| (format!("least {name}"), limit as u8)));
    }
    for item in &document.inventory.items {
        assert!(
            facts
                .insert(item.name.clone(), item.stat(&attack()) as u8)
                .is_none(),
            "an item is there twice"
        );
    }
    facts
}

fn attack() -> StatColumn {
    StatColumn::base(FieldId::new("attack"))
}

/// `present` with the changes from `from` to `to`, apart from facts that it has changed otherwise itself.
/// Says whether there were any such.
fn with_changes(present: &Facts, from: &Facts, to: &Facts) -> (Facts, bool) {
    let mut changed = present.clone();
    let mut has_conflict = false;
    for name in from
        .keys()
        .chain(to.keys())
        .filter(|name| from.get(*name) != to.get(*name))
    {
        if present.get(name) == from.get(name) {
            changed.remove(name);
            changed.extend(to.get(name).map(|&value| (name.clone(), value)));
        } else {
            has_conflict |= present.get(name) != to.get(name);
        }
    }
    (changed, has_conflict)
}

#[derive(Default)]
struct Page {
    facts: Facts,
    /// Each step as the facts before it and after it.
    done: Vec<[Facts; 2]>,
    undone: Vec<[Facts; 2]>,
    is_edited: bool,
}

impl Page {
    fn change(&mut self, name: &str, value: Option<u8>) {
        let before = self.facts.clone();
        self.facts.remove(name);
        self.facts.extend(value.map(|value| (name.into(), value)));
        self.note_step(before);
    }

    fn note_step(&mut self, before: Facts) {
        if before != self.facts {
            self.done.push([before, self.facts.clone()]);
            self.undone.clear();
            self.is_edited = true;
        }
    }

    /// Says whether the player must be told that part of the step stayed.
    fn travel(&mut self, is_undo: bool) -> bool {
        let (from, to) = match is_undo {
            true => (&mut self.done, &mut self.undone),
            false => (&mut self.undone, &mut self.done),
        };
        let Some([before, after]) = from.pop() else {
            return false;
        };
        let (facts, has_conflict) = with_changes(&self.facts, &after, &before);
        to.push([
            std::mem::replace(&mut self.facts, facts),
            self.facts.clone(),
        ]);
        has_conflict
    }
}

/// One tab, and what it should show.
struct Checked {
    player: Player,
    own: Page,
    /// What storage held when this tab last looked.
    seen: Facts,
    copy: Option<Page>,
}

struct World {
    profile: Rc<Profile>,
    /// `None` until something is saved.
    stored: Option<Facts>,
    items_added: usize,
}

impl World {
    fn refuses(&self) -> bool {
        self.profile.is_blocked.get() || self.profile.capacity.get().is_some()
    }
}

impl Checked {
    fn new(world: &World) -> Self {
        let seen = world.stored.clone().unwrap_or_default();
        let own = Page {
            facts: seen.clone(),
            ..Page::default()
        };
        Self {
            player: Player::on(&world.profile, GAME),
            own,
            seen,
            copy: None,
        }
    }

    fn page(&mut self) -> &mut Page {
        self.copy.as_mut().unwrap_or(&mut self.own)
    }

    fn follow(&mut self, world: &World) {
        let stored = world.stored.clone().unwrap_or_default();
        let (facts, has_conflict) = with_changes(&self.own.facts, &self.seen, &stored);
        let (theirs, _) = with_changes(&stored, &self.seen, &self.own.facts);
        self.own.facts = facts;
        self.seen = stored;
        if has_conflict {
            assert_eq!(
                self.player.session.notice(),
                Some(&Notice::Conflict),
                "an edit was overridden in silence"
            );
            self.own.note_step(theirs);
        }
    }

    /// A save happens whenever the document differs, even if only in what the facts leave out, such as its columns.
    fn save(&mut self, action: Action, world: &mut World) {
        self.player.act(Action::Sync);
        self.follow(world);
        self.player.act(action);
        if !world.refuses() {
            world.stored = Some(self.own.facts.clone());
            self.seen = self.own.facts.clone();
            assert!(self.player.session.is_saved());
        } else if self.own.facts != self.seen {
            assert!(
                !self.player.session.is_saved(),
                "an edit is unsaved in silence"
            );
        }
    }

    fn item(&self, pick: usize) -> Option<(ItemId, String)> {
        let items = &self.player.session.shown().document().inventory.items;
        items
            .get(pick % items.len().max(1))
            .map(|item| (item.id, item.name.clone()))
    }

    fn run(&mut self, event: &Event, world: &mut World) {
        match *event {
            Event::Type { field: at, value } => {
                self.player.enter(&field(FIELDS[at]), &value.to_string());
                self.page().change(FIELDS[at], Some(value));
            }
            Event::Mistype {
                field: at,
                value,
                pauses_between,
            } => self.mistype(FIELDS[at], value, pauses_between, world),
            Event::Limit { field: at, value } => {
                self.player.enter(
                    &ControlId::Limit(Bound::Minimum, FieldId::new(FIELDS[at])),
                    &value.to_string(),
                );
                self.page()
                    .change(&format!("least {}", FIELDS[at]), Some(value));
            }
            Event::AddItem(value) => {
                world.items_added += 1;
                let name = format!("item {}", world.items_added);
                let rules = self.player.session.shown().resolved.model.rules.clone();
                let table =
                    table::read(&format!("Name,Slot,attack\n{name},1,{value}"), &rules).unwrap();
                self.player.act(GearEdit::Append(table.inventory));
                self.page().change(&name, Some(value));
            }
            Event::ChangeItem { pick, value } => {
                if let Some((id, name)) = self.item(pick) {
                    self.player.enter(
                        &ControlId::Item(id, ItemCell::Stat(attack())),
                        &value.to_string(),
                    );
                    self.page().change(&name, Some(value));
                }
            }
            Event::RemoveItem { pick } => {
                if let Some((id, name)) = self.item(pick) {
                    self.player.act(GearEdit::RemoveItems(vec![id]));
                    self.page().change(&name, None);
                }
            }
            Event::Undo | Event::Redo => {
                let is_undo = matches!(event, Event::Undo);
                self.player
                    .act(if is_undo { Action::Undo } else { Action::Redo });
                let must_tell = self.page().travel(is_undo);
                assert_eq!(
                    self.player.session.notice() == Some(&Notice::ChangedElsewhere),
                    must_tell
                );
            }
            Event::Pause => self.pause(world),
            Event::Sync => {
                self.player.act(Action::Sync);
                self.follow(world);
            }
            Event::Reload => self.reload(world),
            Event::OpenLink(value) => {
                // Opening a link saves too, so the other tab's work is let in first.
                self.pause(world);
                self.player
                    .paste_link(&link(&json!({"game": GAME, "inputs": {"attack": value}})));
                self.copy = Some(Page {
                    facts: [("attack".into(), value)].into(),
                    ..Page::default()
                });
            }
            Event::BackToOwn => {
                self.player.act(Action::OpenOwnWork);
                self.copy = None;
            }
            Event::VisitAnotherGame if self.copy.as_ref().is_none_or(|copy| copy.is_edited) => {
                self.player.open_game("blade_and_soul");
                self.player.open_game(GAME);
            }
            Event::VisitAnotherGame => {}
            Event::SetFull(is_full) => world.profile.capacity.set(is_full.then_some(0)),
        }
        let shown = facts_of(&self.player);
        assert_eq!(shown, self.page().facts);
    }

    /// Pauses without having heard from the other tab, as happens when the two save at nearly the same time.
    fn pause(&mut self, world: &mut World) {
        if self.own.facts == self.seen {
            return self.save(Action::Pause, world);
        }
        self.player.act(Action::Pause);
        self.follow(world);
        self.save(Action::Pause, world);
    }

    fn mistype(&mut self, name: &str, value: u8, pauses_between: bool, world: &mut World) {
        // A change from the other tab ends the typing, so it is let in first.
        self.save(Action::Pause, world);
        self.player.keys(&field(name), &value.to_string());
        if pauses_between {
            self.player.act(Action::Pause);
        }
        self.player
            .act(Action::Type(field(name), format!("{value}x")));
        assert_eq!(self.player.refusals().len(), 1);
        self.save(Action::Pause, world);
        self.player.act(Action::DiscardPendingTexts);
    }

    fn reload(&mut self, world: &mut World) {
        self.save(Action::Leave, world);
        let before = self.player.session.shown().document().clone();
        self.player.reload();
        assert_eq!(*self.player.session.shown().document(), before);
        assert!(
            self.own.facts == self.seen || !self.player.session.is_saved(),
            "a reload hid the warning"
        );
        for page in [Some(&mut self.own), self.copy.as_mut()]
            .into_iter()
            .flatten()
        {
            page.done.clear();
            page.undone.clear();
        }
    }

    /// Whatever state it is in, the document comes back equal from a file, and with the same facts from its address.
    fn check_that_it_opens(&mut self) {
        let build = saved::SavedCharacter::unnamed(self.player.session.shown().scenario());
        assert_eq!(
            saved::read(&saved::write(std::slice::from_ref(&build)), games::find),
            Ok(vec![build])
        );
        let work = self.player.session.shown();
        let address = crate::session::share::address(&work.resolved, work.tool(), 0);
        assert_eq!(
            facts_of(&Player::at(&Profile::new(), &address)),
            facts_of(&self.player)
        );
    }
}

pub fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn no_accepted_edit_is_lost_in_silence(
        events in prop::collection::vec((0..2_usize, event()), 1..60),
        is_blocked in prop::bool::weighted(0.15),
    ) {
        let mut world = World { profile: Profile::new(), stored: None, items_added: 0 };
        world.profile.is_blocked.set(is_blocked);
        let mut tabs = [Checked::new(&world), Checked::new(&world)];
        for (tab, event) in &events {
            tabs[*tab].run(event, &mut world);
            if matches!(event, Event::Pause) {
                tabs[*tab].check_that_it_opens();
                let newcomer = Checked::new(&world);
                prop_assert_eq!(facts_of(&newcomer.player), newcomer.own.facts);
            }
        }
    }
}
