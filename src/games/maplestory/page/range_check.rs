//! Checks the player's numbers against the damage range that the game shows, and finds the likely cause of a difference.

use crate::analysis::Estimate;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::classes::{CLASSES, Class};
use crate::games::maplestory::rules::formula::is_same_range;
use crate::games::maplestory::rules::stats::{self, Tooltip};
use crate::message::{Message, message};
use crate::model::{Document, FieldId, Inputs, Model, Resolved};

#[derive(Debug, PartialEq)]
pub enum RangeCheck {
    /// The player has not typed the game's range.
    NotTyped,
    /// The range depends on this field, which is empty or holds a sample.
    Needs(FieldId),
    Matches,
    Differs {
        in_game: f64,
        advice: Message,
    },
}

impl RangeCheck {
    pub fn of(work: &Resolved) -> Self {
        let model = &work.model;
        let Some(in_game) = model.inputs.number(&GAME_RANGE) else {
            return Self::NotTyped;
        };
        if let Some(id) = first_unknown(model) {
            return Self::Needs(id);
        }
        if is_same_range(model.shown(&UPPER_RANGE), in_game) {
            return Self::Matches;
        }
        let advice =
            single_slip(model, in_game).unwrap_or_else(|| what_to_check(model, &work.fitted));
        Self::Differs { in_game, advice }
    }
}

fn first_unknown(model: &Model) -> Option<FieldId> {
    let tooltips = stats::tooltips(Class::of(&model.inputs));
    let parts = tooltips
        .into_iter()
        .flat_map(|stat| [stat.base, stat.percent, stat.flat]);
    let mut in_range = [CLASS]
        .into_iter()
        .chain(parts)
        .chain([DAMAGE_PCT, FINAL_PCT]);
    in_range.find(|id| model.is_sample(id)).or_else(|| {
        match Estimate::of_outputs(model, &[UPPER_RANGE]).remove(0) {
            _ if model.is_unknown(&CLASS) => Some(CLASS),
            Estimate::Exact => None,
            Estimate::Range { field, .. } | Estimate::Needs(field) => Some(field),
        }
    })
}

/// Tries the usual slips one at a time, and names the one whose correction gives the game's range.
fn single_slip(model: &Model, in_game: f64) -> Option<Message> {
    let inputs = &model.inputs;
    let class = Class::of(inputs);
    let mut corrections: Vec<(Inputs, Message)> = Vec::new();
    for other in CLASSES
        .iter()
        .filter(|other| other.job() == class.job() && *other != class)
    {
        let advice = message!("maplestory-range-other-weapon", class = other);
        corrections.push((inputs.clone().with(&CLASS, other.id.clone()), advice));
    }
    for stat in stats::tooltips(class) {
        let as_total = inputs
            .clone()
            .with(&stat.percent, 0.0)
            .with(&stat.flat, 0.0);
        corrections.push((
            as_total,
            message!("maplestory-range-base-is-total", stat = stat.name()),
        ));
    }
    if let Some((damage, boss)) = inputs.number(&DAMAGE_PCT).zip(inputs.number(&BOSS_PCT)) {
        let swapped = inputs
            .clone()
            .with(&DAMAGE_PCT, boss)
            .with(&BOSS_PCT, damage);
        corrections.push((swapped, message!("maplestory-range-swapped")));
    }
    let fits =
        |corrected: &Inputs| is_same_range(model.with(corrected).shown(&UPPER_RANGE), in_game);
    let found = corrections
        .into_iter()
        .find(|(corrected, _)| fits(corrected));
    found.map(|(_, advice)| advice)
}

/// Gives the totals that the stat window should show, so that the player can find the row that is wrong.
fn what_to_check(model: &Model, document: &Document) -> Message {
    if !document.swaps.0.is_empty() {
        return message!("maplestory-range-after-upgrade");
    }
    let total = |stat: Tooltip| {
        let [base, percent, flat] =
            [&stat.base, &stat.percent, &stat.flat].map(|id| model.value(id));
        let typed = model.inputs.number(&stat.total);
        let total = typed.unwrap_or_else(|| stats::total_of(base, percent, flat));
        message!("maplestory-range-total", stat = stat.name(), total)
    };
    let totals = stats::tooltips(Class::of(&model.inputs))
        .into_iter()
        .map(total);
    message!(
        "maplestory-range-check-totals",
        totals = Message::and(totals)
    )
}
