//! A character from Nexon's responses.

use super::class_names;
use super::counted::Counted;
use super::notes::{Endpoint, Note, Refusal};
use super::reading::{Answers, Origin, PercentQuestion, Reading};
use super::responses::Responses;
use super::window::{Language, Window};
use crate::fault::{Fault, Result};
use crate::games::maplestory::classes::{CLASSES, Class, Kind};
use crate::games::maplestory::ids::*;
use crate::games::maplestory::stats;
use crate::games::maplestory::wearer::Wearer;
use crate::model::Model;

/// How far the formula's range may be from the game's, as a share of it. The window rounds its percentages.
const RANGE_TOLERANCE: f64 = 5e-5;

const ENDPOINTS: [(Endpoint, &str); 8] = [
    (Endpoint::Basic, "character_level"),
    (Endpoint::Stat, "final_stat"),
    (Endpoint::Items, "item_equipment"),
    (Endpoint::Symbols, "symbol"),
    (Endpoint::HyperStats, "hyper_stat_preset_1"),
    (Endpoint::Hexa, "character_hexa_stat_core"),
    (Endpoint::Legion, "union_raider_stat"),
    (Endpoint::Ability, "ability_info"),
];

pub fn reading(responses: &Responses, answers: &Answers, present: &Model) -> Result<Reading> {
    let window = Window::new(&responses.final_stat);
    let level = responses.character_level.map(|level| level.0);
    let range_as = |class: &Class, window: &Window| {
        let mut inputs = window.as_class(class);
        inputs.put(&LEVEL, level.map(Into::into));
        present.with(&inputs).shown(&UPPER_RANGE)
    };
    let gives_range = |class: &Class| {
        let window = window.as_ref()?;
        Some((range_as(class, window) / window.range()? - 1.0).abs() <= RANGE_TOLERANCE)
    };
    let mut reading = classified(
        responses,
        answers,
        window.as_ref(),
        &gives_range,
        Class::of(&present.inputs),
    )?;
    if let Some(window) = &window {
        let is_met = gives_range(reading.class) == Some(true);
        match window.range() {
            _ if window.language == Language::Other && !is_met => {
                return Err(Fault::game(Refusal::UnknownOrder));
            }
            Some(in_game) if is_met => reading.note(Note::RangeMet {
                in_game,
                computed: range_as(reading.class, window),
            }),
            Some(in_game) => reading.note(Note::RangeMissed {
                in_game,
                computed: range_as(reading.class, window),
            }),
            None => {}
        }
        let region = if window.language == Language::Chinese {
            GMS
        } else {
            KMS
        };
        reading.add(&REGION, Some(region.into()), Origin::Read);
        for (field, value) in window.plain() {
            reading.read(&field, value);
        }
    }
    if level.is_some() {
        reading.read(&LEVEL, level);
    }

    let wearer = Wearer::of(&reading.inputs());
    let counted = Counted::new(responses, window.as_ref(), wearer, &mut reading);
    for (attribute, tooltip) in stats::attributes(wearer.class).zip(stats::tooltips(wearer.class)) {
        let percent = counted.percent(attribute, &tooltip, answers, &mut reading);
        match &window {
            Some(window) => {
                let total = window
                    .total(attribute)
                    .ok_or_else(|| Fault::game(Refusal::NoTotal { stat: tooltip.name }))?;
                counted.divide(&tooltip, total, percent, &mut reading)?;
            }
            None if percent.is_some() => {
                reading.add(&tooltip.percent, percent.map(Into::into), Origin::WorkedOut);
            }
            None => {}
        }
    }
    add_notes(responses, window.as_ref(), answers, &mut reading);
    Ok(reading)
}

/// An empty reading, of the class that the responses name or that their numbers point to.
fn classified(
    responses: &Responses,
    answers: &Answers,
    window: Option<&Window>,
    gives_range: &dyn Fn(&Class) -> Option<bool>,
    present: &'static Class,
) -> Result<Reading> {
    let name = &responses.character_class;
    let variants = class_names::named(name);
    let fitting = variants
        .iter()
        .find(|class| gives_range(class) == Some(true));
    if let Some(class) = fitting.or(variants.first()) {
        return Ok(Reading::new(class, window.is_some()));
    }
    let Some(window) = window else {
        return Ok(Reading::new(answers.class.unwrap_or(present), false));
    };
    let main = window.stat_with_most_points();
    let has_main = |class: &&Class| {
        class.kind != Kind::Ordinary || main.is_none_or(|main| class.stats[0] == main)
    };
    let mut classes: Vec<&Class> = CLASSES.iter().filter(has_main).collect();
    if classes.iter().any(|class| gives_range(class) == Some(true)) {
        classes.retain(|class| gives_range(class) == Some(true));
    }
    let class = answers.class.or(classes.first().copied());
    let mut reading = Reading::new(
        class.ok_or_else(|| Fault::game(Refusal::UnknownClass { name: name.clone() }))?,
        true,
    );
    if answers.class.is_none() {
        reading.note(Note::ClassUnknown {
            name: name.clone(),
            taken: reading.class.name,
        });
    }
    reading.classes = classes;
    Ok(reading)
}

fn add_notes(
    responses: &Responses,
    window: Option<&Window>,
    answers: &Answers,
    reading: &mut Reading,
) {
    for (endpoint, key) in ENDPOINTS {
        let is_missing = match endpoint {
            Endpoint::Stat => window.is_none(),
            Endpoint::Items => responses.item_equipment.is_empty(),
            _ => window.is_some() && !responses.has(key),
        };
        if is_missing {
            reading.note(Note::Missing(endpoint));
        }
    }
    let is_open = |question: &&PercentQuestion| {
        question.from_skills.is_none() && answers.percents.get(&question.field).is_none()
    };
    let stats: Vec<String> = reading
        .questions
        .iter()
        .filter(is_open)
        .map(|question| question.stat.into())
        .collect();
    if !stats.is_empty() {
        reading.note(Note::PercentUnknown { stats });
    }
    if window.is_some() && !responses.item_equipment.is_empty() {
        reading.note(Note::WorkedOut);
    }
    if window.is_some_and(|window| window.language == Language::Chinese) {
        reading.note(Note::Familiars);
    }
    reading.note(Note::Credit);
}
