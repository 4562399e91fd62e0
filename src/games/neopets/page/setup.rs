//! The form, the results and the maps' presets.

use super::picker::picker_entries;
use super::{basis, warnings};
use crate::games::neopets::Tool;
use crate::games::neopets::ids::*;
use crate::games::neopets::rules::challenger;
use crate::games::neopets::rules::fighter::{Both, Fighter, HANDS};
use crate::games::neopets::rules::loadout::{Loadouts, is_classic};
use crate::games::neopets::rules::weapon::Weapon;
use crate::message::{Message, message};
use crate::model::{
    Adviser, Amount, Axis, Basis, FieldId, Figure, GameTool, Inputs, MapPreset, Model, PageSetup,
    PickerList, PickerTarget, Provenance, Section, ToolId, WinLossMap,
};

/// An axis covers at least this much of a stat, so that a new pet's map shows its first few boosts.
const LEAST_STAT: f64 = 20.0;

pub struct Advice;

impl Adviser for Advice {
    fn page_setup(&self, model: &Model) -> PageSetup {
        let axis = |id: FieldId| Axis::past(id.clone(), model.value(&id).max(LEAST_STAT));
        let strength = axis(STRENGTH);
        let defence = axis(DEFENCE);
        let hit_points = Axis {
            from: 1.0,
            ..axis(HIT_POINTS)
        };
        let loadouts = Loadouts::of(&model.inputs);
        let with_defence = MapPreset::new(message!("neopets-map-defence"), &strength, &defence);
        let with_hit_points =
            MapPreset::new(message!("neopets-map-hit-points"), &strength, &hit_points);
        let with_foe_defence = MapPreset::new(
            message!("neopets-map-foe-defence"),
            &Axis::new(STRENGTH, 100.0, 400.0),
            &Axis::new(FOE_DEFENCE, 100.0, 400.0),
        );
        let more_strength = |points| Amount::new(STRENGTH, points);
        let weaker_foe = Amount::new(FOE_DEFENCE, -50.0);
        PageSetup {
            form: form(&model.inputs, &loadouts),
            results: results(&loadouts),
            comparisons: vec![with_foe_defence.comparing(&more_strength(25.0), &weaker_foe)],
            outcome: Some(WinLossMap {
                output: Some(TURNS_TO_SPARE),
                below: message!("neopets-map-loss"),
                above: message!("neopets-map-win"),
                tie: message!("neopets-map-draw"),
                marker: None,
                maps: vec![with_defence.clone(), with_hit_points],
            }),
            result_maps: vec![with_foe_defence, with_defence],
            common_lines: match loadouts.own.items.is_empty() {
                true => Vec::new(),
                false => [10.0, 25.0, 50.0, 100.0].map(more_strength).into(),
            },
            question_fields: question_fields(),
            measures: vec![DAMAGE_TAKEN, TURNS_TO_SPARE],
            ..PageSetup::default()
        }
    }

    fn basis(&self, model: &Model, id: &ToolId, usual: Basis) -> Basis {
        basis::of_tool(
            &model.inputs,
            Tool::from_id(id).unwrap_or(Tool::Fight),
            usual,
        )
    }

    fn summary(&self, model: &Model, provenance: &Provenance) -> Message {
        let is_given = |id: &FieldId| model.is_players_own(id, provenance);
        let given = |id: FieldId| model.inputs.number(&id).filter(|_| is_given(&id));
        Message::dots([
            given(LEVEL).map(|level| message!("neopets-summary-level", level)),
            given(HIT_POINTS).map(|hit_points| message!("neopets-summary-hit-points", hit_points)),
        ])
    }

    fn warnings(&self, model: &Model) -> Vec<Message> {
        warnings::all(model)
    }

    fn picker_list(&self, model: &Model, target: &PickerTarget) -> Option<PickerList> {
        picker_entries(&model.inputs, target.field).map(PickerList::from)
    }
}

/// A side without weapons has no damage to show.
fn results(loadouts: &Loadouts) -> Vec<Figure> {
    let is_armed = Both::new(|fighter| !loadouts[fighter].items.is_empty());
    let is_fight = is_armed.own && is_armed.foe;
    let figures = [
        is_armed
            .own
            .then(|| Figure::new(DAMAGE_DEALT, message!("neopets-figure-first-turn"))),
        is_fight.then(|| Figure::plain(DAMAGE_TAKEN)),
        is_armed
            .own
            .then(|| Figure::new(TURNS_TO_WIN, message!("neopets-figure-mean-damage"))),
        is_fight.then(|| Figure::plain(TURNS_TO_LOSE)),
    ];
    figures.into_iter().flatten().collect()
}

fn form(inputs: &Inputs, loadouts: &Loadouts) -> Vec<Section> {
    let is_classic = is_classic(inputs);
    let mut battledome = Section::open(message!("neopets-section-battledome"), [RULES]);
    battledome.fields.extend(foe_choice_fields(inputs));
    let to_buy = Weapon::read(inputs.text(&WEAPON_TO_BUY));
    let mut weapons = loadouts.items().map(|item| &item.weapon).chain(&to_buy);
    if weapons.any(basis::has_unknown_break_chance) || inputs.get(&BREAK_PCT).is_some() {
        battledome.fields.push(BREAK_PCT);
    }
    let own = Section::open(
        message!("neopets-section-own"),
        pet_fields(Fighter::Own, is_classic),
    )
    .note(message!("neopets-note-notation"));
    let mut foe = Section::open(
        message!("neopets-section-foe"),
        pet_fields(Fighter::Foe, is_classic),
    );
    if is_classic {
        battledome.fields.push(LUCK);
        foe = foe.note(message!("neopets-note-factors"));
    }
    let more_weapons = Fighter::Foe.fields().weapons[HANDS..].iter().cloned();
    let more = Section::folded(message!("neopets-section-foe-weapons"), more_weapons)
        .note(message!("neopets-note-foe-weapons"));
    vec![battledome, own, foe, more]
}

/// The challenger, and what selects its hit points if the table has any.
pub fn foe_choice_fields(inputs: &Inputs) -> Vec<FieldId> {
    let mut fields = vec![CHALLENGER];
    if challenger::chosen(inputs).is_some_and(|row| challenger::has_hit_points(row, inputs)) {
        fields.push(if is_classic(inputs) { WINS } else { DIFFICULTY });
    }
    fields
}

/// The foe and the rules of the fight, which a reader needs to ask the same question about their own pet.
fn question_fields() -> Vec<FieldId> {
    let mut fields = vec![RULES, LUCK, CHALLENGER, DIFFICULTY, WINS];
    fields.extend(pet_fields(Fighter::Foe, true));
    fields.extend_from_slice(&Fighter::Foe.fields().weapons[HANDS..]);
    fields
}

fn pet_fields(fighter: Fighter, is_classic: bool) -> Vec<FieldId> {
    let ids = fighter.fields();
    let mut fields = vec![&ids.hit_points, &ids.strength, &ids.defence, &ids.level];
    fields.extend(ids.weapons_in_use());
    fields.push(ids.ability_in_use());
    if is_classic {
        fields.extend([&ids.stance, &ids.species, &ids.resistances]);
    }
    fields.into_iter().cloned().collect()
}
