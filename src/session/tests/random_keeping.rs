//! Random sessions that replace work, edit links, duplicate characters, change calculators and close tabs.
//!
//! Each number that is typed is new, so it can be looked for afterwards. A number may go only when the player types
//! over it or deletes what holds it.

use super::browser::{Player, Profile, field, link};
use super::random::config;
use crate::model::{Document, FieldId};
use crate::session::{Action, CalculatorAction, CharacterAction, Edit, GearEdit};
use proptest::prelude::*;
use serde_json::json;
use std::collections::BTreeSet;
use std::rc::Rc;

#[derive(Clone, Copy, Debug)]
enum Event {
    Type,
    EditSource,
    AddItem,
    Reset,
    Restore(usize),
    OpenLink,
    OpenDraft(usize),
    Adopt,
    BackToOwn,
    Duplicate,
    OpenCharacter(usize),
    /// A file with the same title as the player's calculator, and the same inputs or other ones.
    OpenFile {
        is_related: bool,
    },
    Reload,
    CloseTab,
}

fn event() -> impl Strategy<Value = Event> {
    prop_oneof![
        6 => Just(Event::Type),
        2 => Just(Event::EditSource),
        1 => Just(Event::AddItem),
        2 => Just(Event::Reset),
        1 => (0..3_usize).prop_map(Event::Restore),
        2 => Just(Event::OpenLink),
        2 => (0..3_usize).prop_map(Event::OpenDraft),
        1 => Just(Event::Adopt),
        1 => Just(Event::BackToOwn),
        2 => Just(Event::Duplicate),
        2 => (0..3_usize).prop_map(Event::OpenCharacter),
        1 => any::<bool>().prop_map(|is_related| Event::OpenFile { is_related }),
        1 => Just(Event::Reload),
        2 => Just(Event::CloseTab),
    ]
}

fn calculator(input: &str, factor: u32) -> String {
    format!("title \"Mine\"\ninput {input} = 0\nhit = {input} * {factor}")
}

/// The player's typed number, and the factor in the calculator's source.
fn numbers(document: &Document) -> [Option<u32>; 2] {
    let source = document.game.rules.source.as_deref().unwrap_or_default();
    let factor = source.rsplit(' ').next().and_then(|last| last.parse().ok());
    let typed = document
        .inputs
        .numbers()
        .next()
        .map(|(_, number)| number as u32);
    [typed, factor]
}

/// Every number that a new tab can reach: in characters, replaced work and drafts.
fn reachable(profile: &Rc<Profile>) -> BTreeSet<u32> {
    let mut visitor = Player::on(profile, "custom");
    let mut documents = Vec::new();
    documents.extend(
        visitor
            .session
            .everything()
            .into_iter()
            .map(|build| build.scenario.document),
    );
    for slot in visitor.session.documents.slots(&crate::games::custom::ID) {
        visitor.act(CalculatorAction::Open(slot));
        documents.extend(
            visitor
                .session
                .replaced()
                .into_iter()
                .map(|kept| kept.scenario.document),
        );
    }
    assert!(visitor.session.unreadable_entries().is_empty());
    documents
        .iter()
        .flat_map(|document| numbers(document))
        .flatten()
        .collect()
}

#[derive(Default)]
struct Expected {
    kept: BTreeSet<u32>,
    last_number: u32,
}

impl Expected {
    /// A new number, which the player types over `old`.
    fn replacing(&mut self, old: Option<u32>) -> u32 {
        self.kept.retain(|kept| Some(*kept) != old);
        self.last_number += 1;
        self.kept.insert(self.last_number + 100);
        self.last_number + 100
    }
}

fn run(event: Event, player: &mut Player, profile: &Rc<Profile>, expected: &mut Expected) {
    let document = player.session.shown().document().clone();
    let [typed, factor] = numbers(&document);
    let input: &FieldId = &document.game.rules.fields[0].id;
    let is_mine = document.game.rules.name.as_verbatim() == Some("Mine");
    match event {
        Event::Type if is_mine => player.enter(
            &field(input.as_str()),
            &expected.replacing(typed).to_string(),
        ),
        Event::EditSource if is_mine => {
            let text = calculator(input.as_str(), expected.replacing(factor));
            player.enter(&crate::session::ControlId::Formula, &text);
        }
        Event::Type | Event::EditSource => {}
        Event::AddItem => player.act(GearEdit::AddItem),
        // On a copy, this is an edit like any other.
        Event::Reset if player.session.shown().copy().is_some() => {}
        Event::Reset => player.act(Edit::ResetToExample),
        Event::Restore(place) if place < player.session.replaced().len() => player.restore(place),
        Event::Restore(_) => {}
        Event::OpenLink => player.paste_link(&link(
            &json!({"game": "custom", "formula": calculator("power", 2), "inputs": {"power": 1}}),
        )),
        Event::OpenDraft(place) => {
            if let Some(draft) = player.session.hidden_drafts().get(place) {
                player.act(Action::OpenCopy(draft.copy.id.clone()));
            }
        }
        Event::Adopt => player.act(Action::AdoptCopy),
        Event::BackToOwn => player.act(Action::OpenOwnWork),
        Event::Duplicate if player.session.shown().copy().is_some() => {}
        Event::Duplicate => player.act(CharacterAction::Duplicate(player.slot())),
        Event::OpenCharacter(place) => {
            if let Some(character) = player.session.roster().get(place) {
                player.act(CharacterAction::Open(character.slot.clone()));
            }
        }
        Event::OpenFile { is_related } => {
            let input = if is_related { "power" } else { "mana" };
            player.act(CalculatorAction::Read(calculator(input, 3)));
        }
        Event::Reload => player.reload(),
        Event::CloseTab => {
            player.act(Action::Leave);
            *player = Player::on(profile, "custom");
        }
    }
    player.act(Action::Pause);
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn nothing_is_lost_that_the_player_did_not_type_over(
        events in prop::collection::vec((0..2_usize, event()), 1..40),
    ) {
        let profile = Profile::new();
        let address = link(&json!({"game": "custom", "formula": calculator("power", 2)}));
        let mut first = Player::at(&profile, &address);
        first.act(Action::Pause);
        let mut tabs = [first, Player::at(&profile, &address)];
        let mut expected = Expected::default();
        for (tab, event) in events {
            tabs[tab].act(Action::Sync);
            run(event, &mut tabs[tab], &profile, &mut expected);
            let reachable = reachable(&profile);
            prop_assert!(reachable.is_superset(&expected.kept), "{:?} of {:?}", reachable, expected.kept);
        }
    }
}
