//! The stat window must give its own damage range, and a pop-out's parts their total.

use crate::formats::pictures::PanelValues;
use crate::games;
use crate::games::maplestory::ID;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::pictures::ids::{
    ATTRIBUTES, CURRENT, POPOUT_PARTS, WINDOW_INPUTS, total_id,
};
use crate::games::maplestory::rules::attribute::Attribute::{self, Att, Hp, Matt};
use crate::games::maplestory::rules::classes::{CLASSES, Class, Kind};
use crate::games::maplestory::rules::formula::is_same_range;
use crate::games::maplestory::rules::stats::{self, total_of};
use crate::message::message;
use crate::model::{Field, FieldId, Inputs, Model, Rules};
use std::rc::Rc;

/// These are far above what the strongest characters have.
const MOST_STAT: f64 = 500_000.0;
const MOST_ATTACK: f64 = 50_000.0;
const MOST_PERCENT: f64 = 2500.0;
/// No total is higher than HP can be.
pub const MOST_HP: f64 = 1e7;
/// The window may show no more HP than this, though all of a Demon Avenger's counts.
const SHOWN_HP_CAP: f64 = 500_000.0;
/// A Demon Avenger has at least this many times as much HP as any other stat.
const DEMON_AVENGER_HP_RATIO: f64 = 10.0;
/// Each of a Xenon's three stats is at least this share of the greatest.
const XENON_LEAST_SHARE: f64 = 0.4;

fn rules() -> Rc<Rules> {
    let game = games::find(&ID, None);
    game.expect("the front page's game is always loaded")
        .rules
        .clone()
}

/// The fields of the stat window's values.
pub fn window_fields() -> Vec<Field> {
    let total = |attribute: Attribute| {
        let most = match attribute {
            Hp => MOST_HP,
            Att | Matt => MOST_ATTACK,
            _ => MOST_STAT,
        };
        Field::whole(total_id(attribute), 0.0, most)
            .optional()
            .labelled(attribute.name())
    };
    let rules = rules();
    let input = |(_, id): (&str, FieldId)| {
        let mut field = rules.field(&id).ok()?.clone();
        if field.is_percent {
            field.max = field.max.min(MOST_PERCENT);
        }
        Some(field)
    };
    let inputs = WINDOW_INPUTS.into_iter().filter_map(input);
    ATTRIBUTES.into_iter().map(total).chain(inputs).collect()
}

/// The fields of a pop-out's total and parts.
pub fn popout_fields() -> [Field; 4] {
    let [base, percent, flat] = POPOUT_PARTS;
    [
        Field::number(CURRENT, 0.0, 1e13)
            .optional()
            .labelled(message!("maplestory-pictures-current")),
        Field::whole(base, 0.0, MOST_HP)
            .optional()
            .labelled(message!("maplestory-tooltip-base")),
        Field::number(percent, 0.0, MOST_PERCENT)
            .optional()
            .labelled(message!("maplestory-tooltip-percent")),
        Field::whole(flat, 0.0, MOST_HP)
            .optional()
            .labelled(message!("maplestory-tooltip-flat")),
    ]
}

pub(super) fn check_window(values: &mut PanelValues) {
    values.reject_out_of_range(&window_fields());
    if !fitting_classes(values).is_empty() {
        return;
    }
    let classes = CLASSES.iter().filter(|class| has_stats_of(values, class));
    let totals = classes
        .flat_map(stats::tooltips)
        .map(|stat| total_id(stat.attribute));
    let in_range = Vec::from_iter(totals.chain([GAME_RANGE, DAMAGE_PCT, FINAL_PCT]));
    for id in in_range {
        values.reject(&id, &message!("maplestory-pictures-wrong-range"));
    }
}

/// The classes that the window does not rule out.
pub fn fitting_classes(values: &PanelValues) -> Vec<&'static Class> {
    // Many classes share a formula, which is then worked out once.
    let mut tried: Vec<(&Class, bool)> = Vec::new();
    for class in CLASSES.iter().filter(|class| has_stats_of(values, class)) {
        let alike = tried
            .iter()
            .find(|(other, _)| other.stats == class.stats && other.multiplier == class.multiplier);
        let fits = match alike {
            Some(&(_, fits)) => fits,
            None => gives_range(values, class, None) != Some(false),
        };
        tried.push((class, fits));
    }
    tried
        .into_iter()
        .filter_map(|(class, fits)| fits.then_some(class))
        .collect()
}

/// Whether the window's greatest stats could be the class's main ones.
pub fn has_stats_of(values: &PanelValues, class: &Class) -> bool {
    let total = |attribute: Attribute| values.number(&total_id(attribute));
    let greatest = Attribute::FOUR
        .into_iter()
        .filter_map(total)
        .fold(0.0, f64::max);
    let least = greatest
        * match class.kind {
            Kind::Ordinary => 1.0,
            Kind::Xenon => XENON_LEAST_SHARE,
            Kind::DemonAvenger => DEMON_AVENGER_HP_RATIO,
        };
    let mut main_stats = stats::main_stats(class).into_iter();
    main_stats.all(|stat| total(stat.attribute).is_none_or(|total| total >= least))
}

/// Whether the class's formula gives the window's range, with the player's own weapon `multiplier` if they have one.
/// `None` if a value that this needs is not known.
pub fn gives_range(values: &PanelValues, class: &Class, multiplier: Option<f64>) -> Option<bool> {
    let mut inputs = Inputs::default();
    class.write(&mut inputs);
    inputs.put(&class.multiplier_field(), multiplier.map(Into::into));
    for stat in stats::tooltips(class) {
        inputs.set(&stat.base, values.number(&total_id(stat.attribute))?);
    }
    for id in [DAMAGE_PCT, FINAL_PCT] {
        inputs.set(&id, values.number(&id)?);
    }
    if class.kind == Kind::DemonAvenger {
        inputs.set(&LEVEL, values.number(&LEVEL)?);
        values
            .number(&total_id(Hp))
            .filter(|hp| *hp != SHOWN_HP_CAP)?;
    }
    let in_game = values.number(&GAME_RANGE)?;
    let computed = Model::new(&rules(), &inputs).shown(&UPPER_RANGE);
    // A small range can be a point off by rounding alone.
    Some(is_same_range(computed, in_game) || (computed - in_game).abs() <= 1.0)
}

pub(super) fn check_popout(values: &mut PanelValues) {
    values.reject_out_of_range(&popout_fields());
    if let Some(current) = values.number(&CURRENT) {
        check_parts(values, current);
    }
}

/// Rejects a pop-out's numbers if its parts do not give this total.
pub fn check_parts(values: &mut PanelValues, shown: f64) {
    let [base, percent, flat] = &POPOUT_PARTS;
    let (Some(base), Some(percent), Some(flat)) = (
        values.number(base),
        values.amount(percent),
        values.amount(flat),
    ) else {
        return;
    };
    let total = total_of(base, percent, flat);
    if total != shown {
        let reason = message!("maplestory-pictures-wrong-total", total, shown);
        for id in POPOUT_PARTS.iter().chain([&CURRENT]) {
            if !values.is_absent(id) {
                values.reject(id, &reason);
            }
        }
    }
}
