//! The form, presets, common lines and warnings.

use super::fighter::Fighter;
use super::ids::*;
use super::pet::{Pet, is_classic};
use super::tables::BERSERK_LEVEL;
use super::weapon::Unmodelled;
use crate::fault::GameMessage;
use crate::model::{
    Adviser, Amount, Axis, Figure, Guide, MapPreset, Model, Need, Outcome, Section,
};

pub enum Warning {
    TooLowForBerserk {
        fighter: Fighter,
        needed_level: f64,
    },
    StanceAndAbility(Fighter),
    NotModelled {
        weapon: String,
        effects: Vec<Unmodelled>,
    },
}

pub struct Advice;

impl Adviser for Advice {
    fn guide(&self, model: &Model) -> Guide {
        let strength = Axis::new(STRENGTH, 0.0, 800.0);
        let defence = Axis::new(DEFENCE, 0.0, 800.0);
        let hit_points = Axis::new(HIT_POINTS, 1.0, 800.0);
        let training = MapPreset::new("Strength and defence", &strength, &defence);
        let health = MapPreset::new("Strength and hit points", &strength, &hit_points);
        let against = MapPreset::new(
            "Strength and foe's defence",
            &Axis::new(STRENGTH, 100.0, 400.0),
            &Axis::new(FOE_DEFENCE, 100.0, 400.0),
        );
        let more_strength = |points| Amount::new(STRENGTH, points);
        let weaker_foe = Amount::new(FOE_DEFENCE, -50.0);
        Guide {
            form: form(is_classic(&model.inputs)),
            results: vec![
                Figure::new(DAMAGE_DEALT, "The mean, on the first turn"),
                Figure::plain(DAMAGE_TAKEN),
                Figure::new(TURNS_TO_WIN, "At mean damage"),
                Figure::plain(TURNS_TO_LOSE),
            ],
            comparisons: vec![against.comparing(&more_strength(25.0), &weaker_foe)],
            outcome: Some(Outcome {
                output: Some(TURNS_TO_SPARE),
                below: "You lose".into(),
                above: "You win".into(),
                tie: "Draw".into(),
                maps: vec![training.clone(), health],
            }),
            result_maps: vec![against, training],
            common_lines: [10.0, 25.0, 50.0, 100.0].map(more_strength).into(),
            measures: vec![DAMAGE_TAKEN, TURNS_TO_SPARE],
            needs: needs(),
            ..Guide::default()
        }
    }

    fn warnings(&self, model: &Model) -> Vec<GameMessage> {
        Fighter::BOTH
            .into_iter()
            .flat_map(|fighter| warnings(model, fighter))
            .map(GameMessage::new)
            .collect()
    }
}

fn needs() -> Vec<Need> {
    let fights = [FIGHT_TOOL, MOVES_TOOL, TRAINING_TOOL];
    let own_arms = Fighter::Own
        .fields()
        .weapons
        .iter()
        .cloned()
        .chain([ABILITY]);
    vec![
        Need::essential("your strength", [STRENGTH]),
        Need::essential("your weapons", own_arms),
        Need::essential("your hit points", [HIT_POINTS]).only_in(&fights),
        Need::essential("the foe's hit points", [FOE_HIT_POINTS]).only_in(&fights),
        Need::essential("the foe's strength", [FOE_STRENGTH]).only_in(&fights),
        Need::held(
            "the foe's weapons",
            [FOE_WEAPON_1, FOE_WEAPON_2, FOE_ABILITY],
        ),
        Need::usual(DEFENCE, 10.0, 750.0),
        Need::usual(FOE_DEFENCE, 10.0, 750.0),
    ]
}

fn form(is_classic: bool) -> Vec<Section> {
    let mut battledome = Section::open("Battledome", [RULES]);
    let own = pet_section(Fighter::Own, is_classic).note(
        "Pick a weapon, or type one: \
         fire 3, physical 1-9; block dark 5, light 100%; reflect earth 50%; once",
    );
    let mut foe = pet_section(Fighter::Foe, is_classic);
    if is_classic {
        battledome.fields.push(LUCK);
        foe = foe.note("Own factors replace the species': fire 0.9, air 0.8");
    }
    vec![battledome, own, foe]
}

fn pet_section(fighter: Fighter, is_classic: bool) -> Section {
    let ids = fighter.fields();
    let mut fields = vec![&ids.hit_points, &ids.strength, &ids.defence, &ids.level];
    fields.extend(ids.weapons_in_use());
    fields.push(&ids.ability);
    if is_classic {
        fields.extend([&ids.stance, &ids.species, &ids.resistances]);
    }
    Section::open(fighter.label(), fields.into_iter().cloned())
}

fn warnings(model: &Model, fighter: Fighter) -> Vec<Warning> {
    let inputs = &model.inputs;
    let ids = fighter.fields();
    let mut warnings = Vec::new();
    if is_classic(inputs) {
        if inputs.holds(&ids.stance, &BERSERK) && model.value(&ids.level) < BERSERK_LEVEL {
            warnings.push(Warning::TooLowForBerserk {
                fighter,
                needed_level: BERSERK_LEVEL,
            });
        }
        if inputs.get(&ids.stance).is_some() && inputs.get(&ids.ability).is_some() {
            warnings.push(Warning::StanceAndAbility(fighter));
        }
    }
    for weapon in Pet::of(inputs, fighter).weapons {
        if !weapon.unmodelled.is_empty() {
            warnings.push(Warning::NotModelled {
                weapon: weapon.name,
                effects: weapon.unmodelled,
            });
        }
    }
    warnings
}
