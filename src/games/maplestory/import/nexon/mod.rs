//! A character from Nexon's responses.

mod hexa_skills;
mod item_words;
mod items;
mod levels;
mod presets;
mod responses;
mod stat_sources;
mod stat_window;

pub use item_words::{kind_named, set_of};
pub use responses::{KEYS, Responses, UNNEEDED_KEYS};

use crate::fault::{Fault, Result};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::import::class_names::{self, UnknownClass};
use crate::games::maplestory::import::draft::{
    Answers, CharacterDraft, Derivation, PercentQuestion, Server,
};
use crate::games::maplestory::import::notes::{NoteKind, name_list};
use crate::games::maplestory::rules::classes::{CLASSES, Class, Kind};
use crate::games::maplestory::rules::formula::is_same_range;
use crate::games::maplestory::rules::stats;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::clears::COMBAT_POWER;
use crate::message::{Message, message};
use crate::model::{Model, Resolved, ValueOrigin};
use responses::Item;
use stat_sources::StatSources;
use stat_window::{Language, StatWindow};

/// A key of each response that a whole character needs. Each has a text that says what is lost without it.
const NEEDED_KEYS: [&str; 9] = [
    "character_level",
    "final_stat",
    "item_equipment",
    "symbol",
    "hyper_stat_preset_1",
    "character_hexa_stat_core",
    "union_raider_stat",
    "ability_info",
    "character_link_skill",
];

/// The formula's range for a window, if it is of that class.
fn range_as(class: &Class, window: &StatWindow, responses: &Responses, present: &Resolved) -> f64 {
    let mut inputs = window.as_class(class);
    inputs.put(
        &LEVEL,
        responses.character_level.map(|level| level.0.into()),
    );
    Model::new(&present.model.rules, &inputs).shown(&UPPER_RANGE)
}

fn is_games_range(computed: f64, window: &StatWindow) -> bool {
    window
        .range()
        .is_some_and(|range| is_same_range(computed, range))
}

fn range_match(in_game: f64, computed: f64) -> Message {
    if in_game == computed {
        message!("maplestory-import-range-exact", in_game)
    } else {
        message!("maplestory-import-range-close", in_game, computed)
    }
}

pub fn read(
    responses: &Responses,
    class: &'static Class,
    answers: &Answers,
    present: &Resolved,
) -> Result<CharacterDraft> {
    let mut window = StatWindow::new(&responses.final_stat);
    let level = responses.character_level.map(|level| level.0);
    let range = |window: &StatWindow| range_as(class, window, responses, present);
    let mut draft = CharacterDraft::new(class, window.is_some());
    draft.set_server(server(responses, window.as_ref()));
    if let Some(window) = &mut window {
        if class.kind == Kind::DemonAvenger {
            *window = window.with_solved_hp(range).unwrap_or(*window);
        }
        let computed = range(window);
        match (
            window.solved_hp,
            window.range(),
            is_games_range(computed, window),
        ) {
            (Some(hp), ..) => draft.inform(message!(
                "maplestory-import-hp-from-range",
                hp = (hp / 1000.0).round() * 1000.0
            )),
            (_, Some(in_game), true) => {
                draft.note(NoteKind::RangeMatches, range_match(in_game, computed))
            }
            _ if window.language == Language::Other => {
                return Err(Fault::from(message!("maplestory-import-unknown-order")));
            }
            (_, Some(in_game), false) => draft.warn(message!(
                "maplestory-import-range-differs",
                in_game,
                computed
            )),
            (_, None, _) => {}
        }
        // A range that HP was solved from would match whatever the other numbers were.
        if window.solved_hp.is_none() {
            draft.read(&GAME_RANGE, window.range());
        }
        for (field, value) in window.field_values() {
            // No character has a Combat Power of 0, so that stands for none.
            draft.read(
                &field,
                value.filter(|value| field != COMBAT_POWER || *value > 0.0),
            );
        }
    }
    if level.is_some() {
        draft.read(&LEVEL, level);
    }
    if class.kind == Kind::Xenon && responses.has("symbol") {
        draft.read(
            &XENON_SYMBOL_STAT,
            levels::xenon_symbol_stat(&responses.symbol),
        );
    }

    hexa_skills::read(&responses.character_hexa_core_equipment, &mut draft);

    let wearer = Wearer::of(&draft.inputs());
    let sources = StatSources::new(responses, window.as_ref(), wearer, &mut draft);
    for tooltip in stats::tooltips(wearer.class) {
        let percent = sources.percent(&tooltip, answers, &present.model.rules, &mut draft);
        match &window {
            Some(window) => {
                let total = window.total(tooltip.attribute).ok_or_else(|| {
                    Fault::from(message!(
                        "maplestory-import-no-total",
                        stat = tooltip.attribute
                    ))
                })?;
                sources.divide(&tooltip, total, percent, &mut draft)?;
            }
            None if percent.is_some() => {
                draft.add(
                    &tooltip.percent,
                    percent.map(Into::into),
                    Derivation::WorkedOut,
                );
            }
            None => {}
        }
    }
    add_notes(responses, window.as_ref(), &mut draft);
    presets::chosen(draft, responses, answers.preset, &present.model)
}

/// The responses do not name their server, so it is guessed from their language.
fn server(responses: &Responses, window: Option<&StatWindow>) -> Server {
    let slots = responses
        .item_equipment
        .iter()
        .map(|item| item.item_equipment_slot.as_str());
    let sample = slots
        .chain([responses.character_class.as_str()])
        .flat_map(str::chars)
        .next();
    match (window.map(|window| window.language), sample) {
        (Some(Language::Chinese), _) | (None, Some('\u{4E00}'..='\u{9FFF}')) => Server::Tms,
        (Some(Language::Other), _) | (None, Some('A'..='z')) => Server::Msea,
        _ => Server::Kms,
    }
}

/// The class that the responses name, with the weapon that their numbers point to.
pub fn find_class(
    responses: &Responses,
    present: &Resolved,
) -> Result<&'static Class, UnknownClass> {
    let window = StatWindow::new(&responses.final_stat);
    let name = &responses.character_class;
    let fits = |class: &&Class| {
        window.is_some_and(|own| is_games_range(range_as(class, &own, responses, present), &own))
    };
    let variants = class_names::named(name);
    let is_one_handed = responses
        .item_equipment
        .iter()
        .any(Item::is_one_handed_weapon);
    let named = variants
        .iter()
        .copied()
        .find(fits)
        .or(class_names::variant(&variants, is_one_handed));
    let own = Class::of(&present.model.inputs);
    let origin = present.document.provenance.of_field(&CLASS);
    let is_chosen = present.document.inputs.get(&CLASS).is_some()
        && !matches!(origin, Some(ValueOrigin::Example | ValueOrigin::Starter));
    // Some responses name no class at all. They add to the character that the player has.
    let continued = (name.is_empty() && window.is_none() && is_chosen).then_some(own);
    if let Some(class) = named.or(continued) {
        return Ok(class);
    }
    let main = window.as_ref().and_then(StatWindow::stat_with_most_points);
    let has_main = |class: &&Class| {
        class.kind != Kind::Ordinary || main.is_none_or(|main| class.stats[0] == main)
    };
    let mut candidates: Vec<&Class> = CLASSES.iter().filter(has_main).collect();
    if candidates.iter().any(fits) {
        candidates.retain(fits);
    }
    Err(UnknownClass::new(name, candidates, &present.model))
}

fn add_notes(responses: &Responses, window: Option<&StatWindow>, draft: &mut CharacterDraft) {
    for key in NEEDED_KEYS {
        let is_missing = match key {
            "final_stat" => window.is_none(),
            "item_equipment" => responses.item_equipment.is_empty(),
            _ => window.is_some() && !responses.has(key),
        };
        if is_missing {
            draft.warn(Message::keyed("maplestory-import-missing", key));
        }
    }
    let is_open = |question: &&PercentQuestion| {
        question.from_skills.is_none() && !matches!(question.answer, Some(Ok(_)))
    };
    let stats: Vec<Message> = draft
        .questions
        .iter()
        .filter(is_open)
        .map(|question| question.stat.name().inline())
        .collect();
    if !stats.is_empty() {
        draft.warn(message!(
            "maplestory-import-percent-unknown",
            stats = name_list(stats)
        ));
    }
    if window.is_some() && !responses.item_equipment.is_empty() {
        draft.warn(message!("maplestory-import-worked-out"));
    }
    if window.is_some_and(|window| window.language == Language::Chinese)
        && !responses.has("familiar_info")
    {
        draft.warn(message!("maplestory-import-no-familiars"));
    }
    draft.inform(message!("maplestory-import-credit"));
}
