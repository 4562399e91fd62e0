//! What the page shows for Blade & Soul: the form, results, presets and warnings.

use super::curves::{Curve, RATED_STATS, RatedStat, uses_percentages};
use super::gear::ITEM_STATS;
use super::ids::*;
use crate::message::{Message, message};
use crate::model::{
    Adviser, Amount, Axis, Figure, Inputs, MapPreset, Model, PageSetup, Provenance, Section,
};

pub struct BladeAndSoulAdviser;

impl Adviser for BladeAndSoulAdviser {
    fn page_setup(&self, model: &Model) -> PageSetup {
        let power = Axis::new(ATTACK_POWER, 400.0, 1000.0);
        let [crit, crit_damage] = crit_axes(&model.inputs);
        let more_crit = Amount::new(CRIT_RATING, 100.0);
        let more_crit_damage = Amount::new(CRIT_DAMAGE_RATING, 60.0);
        let more_power = Amount::new(ATTACK_POWER, 10.0);
        PageSetup {
            form: form(&model.inputs),
            results: results(),
            comparisons: vec![
                MapPreset::new(
                    message!("blade_and_soul-preset-crit-vs-crit-damage"),
                    &crit,
                    &crit_damage,
                )
                .comparing(&more_crit, &more_crit_damage),
                MapPreset::new(
                    message!("blade_and_soul-preset-power-vs-crit"),
                    &power,
                    &crit,
                )
                .comparing(&more_power, &more_crit),
                MapPreset::new(
                    message!("blade_and_soul-preset-power-vs-crit-damage"),
                    &power,
                    &crit_damage,
                )
                .comparing(&more_power, &more_crit_damage),
            ],
            result_maps: vec![
                MapPreset::new(
                    message!("blade_and_soul-preset-crit-and-crit-damage"),
                    &crit,
                    &crit_damage,
                ),
                MapPreset::new(
                    message!("blade_and_soul-preset-power-and-crit-damage"),
                    &power,
                    &crit_damage,
                ),
            ],
            common_lines: vec![more_crit, more_crit_damage, more_power],
            reference_stats: vec![ATTACK_POWER],
            measures: vec![CRIT_CHANCE, CRIT_MULTIPLIER, TIME_TO_SPARE],
            ..PageSetup::default()
        }
    }

    /// Players know a character by its attack power.
    fn summary(&self, model: &Model, _provenance: &Provenance) -> Message {
        match model.is_unknown(&ATTACK_POWER) {
            true => Message::default(),
            false => message!("blade_and_soul-summary", power = model.value(&ATTACK_POWER)),
        }
    }

    fn warnings(&self, model: &Model) -> Vec<Message> {
        let outside_curves = RATED_STATS.map(|stat| outside_curve_warning(model, &stat));
        outside_curves
            .into_iter()
            .flatten()
            .chain(enrage_warning(model))
            .collect()
    }
}

/// The axes of crit chance and crit damage, in the unit that the player enters them in.
fn crit_axes(inputs: &Inputs) -> [Axis; 2] {
    if uses_percentages(inputs) {
        [
            Axis::new(CRIT_PCT, 20.0, 80.0),
            Axis::new(CRIT_DAMAGE_PCT, 150.0, 300.0),
        ]
    } else {
        [
            Axis::new(CRIT_RATING, 0.0, 3000.0),
            Axis::new(CRIT_DAMAGE_RATING, 0.0, 3000.0),
        ]
    }
}

fn form(inputs: &Inputs) -> Vec<Section> {
    let [crit, crit_damage] = crit_axes(inputs).map(|axis| axis.input);
    let character = [ENTRY, ATTACK_POWER, crit, crit_damage, ACCURACY, SKILL_PCT];
    let main_stats = [ATTACK_POWER, CRIT_RATING, CRIT_DAMAGE_RATING, ACCURACY];
    let other_stats = ITEM_STATS.into_iter().filter(|id| !main_stats.contains(id));
    let constants = RATED_STATS
        .into_iter()
        .flat_map(|stat| [stat.base, stat.cap, stat.k]);
    vec![
        Section::open(message!("blade_and_soul-section-character"), character)
            .note(message!("blade_and_soul-section-character-note")),
        Section::open(
            message!("blade_and_soul-section-boss"),
            [BOSS_HP, HITS_PER_SECOND, ENRAGE_SECONDS],
        ),
        Section::folded(message!("blade_and_soul-section-other-stats"), other_stats)
            .note(message!("blade_and_soul-section-other-stats-note")),
        Section::folded(
            message!("blade_and_soul-section-curves"),
            [CURVE].into_iter().chain(constants),
        )
        .note(message!("blade_and_soul-section-curves-note")),
    ]
}

fn results() -> Vec<Figure> {
    vec![
        Figure::new(DAMAGE, message!("blade_and_soul-remark-damage")),
        Figure::plain(CRIT_CHANCE),
        Figure::plain(CRIT_MULTIPLIER),
        Figure::plain(TIME_TO_KILL),
        Figure::new(
            TIME_TO_SPARE,
            message!("blade_and_soul-remark-time-to-spare"),
        ),
    ]
}

/// Warns of a typed percentage that no rating gives.
fn outside_curve_warning(model: &Model, stat: &RatedStat) -> Option<Message> {
    let Curve { base, cap, .. } = stat.curve(&model.inputs);
    let is_on_curve = (base..base + cap).contains(&model.value(&stat.percent));
    (uses_percentages(&model.inputs) && !model.is_empty(&stat.percent) && !is_on_curve).then(|| {
        let [lowest, highest] = [base, base + cap].map(|percent| Message::rounded(percent, 2));
        message!(
            "blade_and_soul-outside-curve",
            stat = stat.label(),
            lowest,
            highest
        )
    })
}

fn enrage_warning(model: &Model) -> Option<Message> {
    let to_spare = model.shown(&TIME_TO_SPARE);
    let behind_it = RATED_STATS.map(|stat| {
        if uses_percentages(&model.inputs) {
            stat.percent
        } else {
            stat.rating
        }
    });
    let is_known = !behind_it
        .iter()
        .chain(&[ATTACK_POWER, HITS_PER_SECOND])
        .any(|id| model.is_empty(id));
    (is_known && to_spare < 0.0).then(|| {
        message!(
            "blade_and_soul-enrages",
            seconds = Message::rounded(-to_spare, 1)
        )
    })
}
