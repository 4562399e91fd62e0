//! The form, presets, common lines and warnings.

use super::Tool;
use super::assessment::Decision;
use super::fields::HIGHEST_LEVEL;
use super::ids::*;
use super::matchups;
use super::skills::ListedSkill;
use crate::message::{Message, ToMessage, message};
use crate::model::{
    Adviser, Amount, Axis, Basis, FieldId, Figure, GameTool, MapPreset, Model, PageSetup,
    Provenance, Section, ToolId, Variant, Variation, WinLossMap,
};

/// Axes are drawn for at least this much HP and damage, so that a blank character has a map.
const LEAST_HP: f64 = 100.0;
const LEAST_DAMAGE: f64 = 10.0;
/// An axis ends at about twice the player's number, so a line of this size is about a tenth more.
const LINES_PER_AXIS: f64 = 20.0;

pub struct Advice;

impl Adviser for Advice {
    fn page_setup(&self, model: &Model) -> PageSetup {
        let health = Axis::past(MAX_HP, entered(model, &MAX_HP).max(LEAST_HP));
        let damage = Axis::past(
            SKILL_DAMAGE,
            entered(model, &SKILL_DAMAGE).max(LEAST_DAMAGE),
        );
        let chance = Axis::new(CRIT_PCT, 0.0, 100.0);
        let multiplier = Axis::new(CRIT_MULT, 1.0, 4.0);
        let more_health = Amount::new(MAX_HP, health.to / LINES_PER_AXIS);
        let more_damage = Amount::new(SKILL_DAMAGE, damage.to / LINES_PER_AXIS);
        let more_chance = Amount::new(CRIT_PCT, 5.0);
        let more_multiplier = Amount::new(CRIT_MULT, 0.25);
        PageSetup {
            form: vec![character_section(model), monster_section()],
            results: vec![
                Figure::new(CHARACTER_SCORE, message!("deepest_world-score-leaves-out")),
                Figure::plain(MONSTER_SCORE),
                Figure::plain(ROUNDS_TO_KILL),
                Figure::plain(ROUNDS_TO_DIE),
            ],
            comparisons: vec![
                MapPreset::new(
                    message!("deepest_world-preset-hp-or-damage"),
                    &health,
                    &damage,
                )
                .comparing(&more_health, &more_damage),
                MapPreset::new(
                    message!("deepest_world-preset-damage-or-crit"),
                    &damage,
                    &multiplier,
                )
                .comparing(&more_damage, &more_chance),
                MapPreset::new(
                    message!("deepest_world-preset-hp-or-crit"),
                    &health,
                    &multiplier,
                )
                .comparing(&more_health, &more_chance),
            ],
            result_maps: vec![
                MapPreset::new(
                    message!("deepest_world-map-hp-and-damage"),
                    &health,
                    &damage,
                ),
                MapPreset::new(message!("deepest_world-map-crits"), &chance, &multiplier),
            ],
            outcome: Some(WinLossMap {
                output: Some(MARGIN_PCT),
                below: Decision::Avoid.to_message(),
                above: Decision::Fight.to_message(),
                tie: message!("deepest_world-even"),
                marker: Some(message!("deepest_world-monster-marker")),
                maps: vec![monster_map(model)],
            }),
            variations: vec![by_skulls()],
            common_lines: vec![more_health, more_damage, more_chance, more_multiplier],
            question_fields: MONSTER_FIELDS.into_iter().chain([MONSTER_CRIT]).collect(),
            reference_stats: vec![MAX_HP],
            ..PageSetup::default()
        }
    }

    fn basis(&self, _model: &Model, tool: &ToolId, usual: Basis) -> Basis {
        match Tool::from_id(tool) {
            Some(Tool::Fight) => Basis::of_outputs([CHARACTER_SCORE, MONSTER_SCORE]),
            Some(Tool::Character | Tool::Lists) => Basis::default(),
            Some(Tool::Compare | Tool::Map) | None => usual,
        }
    }

    fn summary(&self, model: &Model, provenance: &Provenance) -> Message {
        match model.is_players_own(&MAX_HP, provenance) {
            true => message!("deepest_world-summary", max_hp = model.value(&MAX_HP)),
            false => Message::default(),
        }
    }

    fn warnings(&self, model: &Model) -> Vec<Message> {
        let no_score =
            (model.shown(&CHARACTER_SCORE) == 0.0).then(|| message!("deepest_world-no-score"));
        let ignored_skill = ListedSkill::strongest_ignored(&model.inputs)
            .map(|skill| message!("deepest_world-skill-ignored", name = skill.name()));
        let no_multiplier = ListedSkill::best(&model.inputs)
            .filter(ListedSkill::lacks_crit_multiplier)
            .map(|skill| {
                message!(
                    "deepest_world-no-crit-multiplier",
                    number = skill.position + 1
                )
            });
        [no_score, ignored_skill, no_multiplier]
            .into_iter()
            .flatten()
            .collect()
    }
}

/// The number that sizes a field's axis and presets. It is 0 while the box is empty, so that no typical value shows in them.
fn entered(model: &Model, id: &FieldId) -> f64 {
    match model.is_unknown(id) && !model.is_sample(id) {
        true => 0.0,
        false => model.value(id),
    }
}

fn character_section(model: &Model) -> Section {
    match ListedSkill::best(&model.inputs) {
        Some(_) => Section::open(message!("deepest_world-section-character"), [MAX_HP])
            .note(message!("deepest_world-section-character-note")),
        None => Section::open(
            message!("deepest_world-section-character"),
            [MAX_HP].into_iter().chain(SKILL_FIELDS),
        ),
    }
}

fn monster_section() -> Section {
    Section::open(
        message!("deepest_world-section-monster"),
        MONSTER_FIELDS.into_iter().chain([MONSTER_CRIT]),
    )
    .note(message!("deepest_world-section-monster-note"))
}

/// A map with room for the monster in the form and for every listed one.
fn monster_map(model: &Model) -> MapPreset {
    const LEVEL_STEP: f64 = 10.0;
    const SPARE_LEVELS: f64 = 20.0;
    /// [`Axis::past`] doubles it, so the axis ends a fifth or more past the toughest monster.
    const SHARE_OF_HIGHEST: f64 = 0.6;
    let matchups = matchups::listed(model, &model.inputs);
    let highest = |id: &FieldId| {
        let marked = matchups
            .iter()
            .filter_map(|matchup| matchup.marker_model.as_ref());
        marked
            .map(|monster| monster.value(id))
            .fold(entered(model, id), f64::max)
    };
    let health = Axis::past(
        MONSTER_HP,
        highest(&MONSTER_HP).max(LEAST_HP) * SHARE_OF_HIGHEST,
    );
    if model.inputs.number(&MONSTER_DAMAGE).is_some() {
        let damage = Axis::past(
            MONSTER_DAMAGE,
            highest(&MONSTER_DAMAGE).max(LEAST_DAMAGE) * SHARE_OF_HIGHEST,
        );
        return MapPreset::new(
            message!("deepest_world-map-monster-damage"),
            &damage,
            &health,
        );
    }
    let round_level = (highest(&MONSTER_LEVEL) / LEVEL_STEP).floor() * LEVEL_STEP;
    let last_level = (round_level + SPARE_LEVELS).min(HIGHEST_LEVEL);
    let levels = Axis::new(MONSTER_LEVEL, 0.0, last_level);
    MapPreset::new(
        message!("deepest_world-map-monster-level"),
        &levels,
        &health,
    )
}

fn by_skulls() -> Variation {
    let variant =
        |count: f64| Variant::new(message!("deepest_world-skull-count", count), SKULLS, count);
    Variation {
        id: BY_SKULLS,
        label: message!("deepest_world-by-skulls"),
        variants: [1.0, 2.0, 3.0].map(variant).into(),
    }
}
