//! The Neopets Battledome. `docs/games/neopets.md` gives the rules and their sources.

pub mod advice;
pub mod fight;
mod formula;
mod pet;
mod spread;
mod tables;
#[cfg(test)]
mod tests;
pub mod turn;
pub mod weapon;

use crate::model::{
    Choice, Field, Game, Guide, Inputs, MapPreset, Model, Notation, Outcome, Scenario, Section,
    Sheet, change,
};
use pet::{FOE, OWN, Pet, is_classic};
use tables::{BERSERK_LEVEL, SPECIES, STANCES};

pub struct Neopets {
    fields: Vec<Field>,
}

impl Neopets {
    pub fn new() -> Self {
        let mut fields = vec![
            Field::one_of(
                "rules",
                "Rules",
                &[("current", "Current"), ("classic", "Classic (to 2012)")],
            ),
            Field::switch("luck", "Luck of ±10%").neutral(1.0),
        ];
        for (prefix, whose, weapons) in [(OWN, "", 8), (FOE, "Foe's ", 2)] {
            let id = |name: &str| format!("{prefix}{name}");
            let label = |name: &str| {
                if whose.is_empty() {
                    name.to_owned()
                } else {
                    format!("{whose}{}", name.to_ascii_lowercase())
                }
            };
            let species = ["None"]
                .into_iter()
                .chain(SPECIES.iter().map(|species| species.0))
                .map(Choice::named);
            fields.extend([
                Field::whole(&id("hit_points"), &label("Hit points"), 1.0, 1e6),
                Field::whole(&id("strength"), &label("Strength"), 0.0, 1e5),
                Field::whole(&id("defence"), &label("Defence"), 0.0, 1e5),
                Field::whole(&id("level"), &label("Level"), 1.0, 1e5).optional(),
                Field::choice(&id("species"), &label("Species"), species.collect()),
                Field::notation(
                    &id("resistances"),
                    &label("Own factors"),
                    Notation {
                        suggestions: Vec::new(),
                        check: |text| pet::factors(text).map(drop),
                    },
                ),
                Field::choice(
                    &id("stance"),
                    &label("Stance"),
                    STANCES.map(|stance| Choice::named(stance.0)).into(),
                ),
                Field::notation(
                    &id("ability"),
                    &label("Ability"),
                    weapon::notation(tables::ABILITIES),
                ),
            ]);
            let slot = |number| {
                Field::notation(
                    &id(&format!("weapon_{number}")),
                    &label(&format!("Weapon {number}")),
                    weapon::notation(tables::WEAPONS),
                )
            };
            fields.extend((1..=weapons).map(slot));
        }
        Self { fields }
    }
}

impl Game for Neopets {
    fn id(&self) -> &'static str {
        "neopets"
    }

    fn name(&self) -> &'static str {
        "Neopets"
    }

    fn fields(&self) -> &[Field] {
        &self.fields
    }

    fn example(&self, scenario: &mut Scenario) {
        #[rustfmt::skip]
        let (stats, weapons) = (
            [("hit_points", 620.0), ("strength", 230.0), ("defence", 180.0), ("level", 90.0),
             ("foe_hit_points", 950.0), ("foe_strength", 200.0), ("foe_defence", 130.0)],
            [("weapon_1", "turned_tooth"), ("weapon_2", "fan_of_swords"), ("weapon_3", "leaf_shield"),
             ("weapon_4", "ghostkerbomb"), ("weapon_5", "pike_pike"), ("weapon_6", "downsize"),
             ("foe_weapon_1", "sword_of_skardsen"), ("foe_weapon_2", "scarab_ring")],
        );
        scenario.inputs = weapons
            .into_iter()
            .fold(Inputs::of(&stats), |inputs, (id, weapon)| {
                inputs.with(id, weapon)
            });
    }

    fn formula(&self, sheet: &Sheet) {
        formula::write(sheet);
    }

    fn main_output(&self) -> &str {
        "damage_dealt"
    }

    fn guide(&self, model: &Model) -> Guide {
        let classic = is_classic(&model.inputs);
        let side = |title, prefix: &str| {
            let names = [
                "hit_points",
                "strength",
                "defence",
                "level",
                "weapon_1",
                "weapon_2",
                "ability",
                "stance",
                "species",
                "resistances",
            ];
            Section {
                fields: names[..if classic { 10 } else { 7 }]
                    .iter()
                    .map(|name| format!("{prefix}{name}"))
                    .collect(),
                ..Section::open(title, &[])
            }
        };
        let (strength, defence) = (("strength", 0.0, 800.0), ("defence", 0.0, 800.0));
        let training = MapPreset::new("Strength and defence", strength, defence);
        let against = MapPreset::new(
            "Strength and foe's defence",
            ("strength", 100.0, 400.0),
            ("foe_defence", 100.0, 400.0),
        );
        let health = MapPreset::new(
            "Strength and hit points",
            strength,
            ("hit_points", 1.0, 800.0),
        );
        let results = [
            ("damage_dealt", "The mean, on the first turn"),
            ("damage_taken", ""),
            ("turns_to_win", "At mean damage"),
            ("turns_to_lose", ""),
        ];
        Guide {
            form: vec![
                Section::open("Battledome", &["rules", "luck"][..1 + usize::from(classic)]),
                side("Your pet", OWN).note("Pick a weapon, or type one: fire 3, physical 1-9; block dark 5, light 100%; reflect earth 50%; once"),
                side("The foe", FOE).note(if classic { "Own factors replace the species': fire 0.9, air 0.8" } else { "" }),
            ],
            results: results.map(|(id, remark)| (id.into(), remark)).into(),
            comparisons: vec![against.comparing(change(&[("strength", 25.0)]), change(&[("foe_defence", -50.0)]))],
            outcome: Some(Outcome { output: Some("turns_to_spare"), sides: ["You lose", "You win"], tie: "Draw", maps: vec![training.clone(), health] }),
            result_maps: vec![against, training],
            common_lines: [10.0, 25.0, 50.0, 100.0].map(|points| change(&[("strength", points)])).into(),
            measures: vec!["damage_taken".into(), "turns_to_spare".into()],
            ..Guide::default()
        }
    }

    fn warnings(&self, model: &Model) -> Vec<String> {
        let (inputs, mut warnings) = (&model.inputs, Vec::new());
        for (prefix, whose) in [(OWN, "Your pet"), (FOE, "The foe")] {
            let text = |name: &str| inputs.text(&format!("{prefix}{name}"));
            if is_classic(inputs)
                && text("stance") == "berserk"
                && model.value(&format!("{prefix}level")) < BERSERK_LEVEL
            {
                warnings.push(format!("{whose} is below level 50, which Berserk needs."));
            }
            if is_classic(inputs) && !text("stance").is_empty() && !text("ability").is_empty() {
                warnings.push(format!(
                    "{whose} has both a stance and an ability. Classic rules allow one a turn."
                ));
            }
            for weapon in Pet::of(inputs, prefix)
                .weapons
                .iter()
                .filter(|weapon| !weapon.unmodelled.is_empty())
            {
                warnings.push(format!(
                    "{} also {}, which is not modelled.",
                    weapon.name,
                    weapon.unmodelled.join(" and ")
                ));
            }
        }
        warnings
    }

    fn outside_formula(&self) -> &'static str {
        "The odds of the fight and luck are left out. Icons are written in as numbers, random ones by their mean."
    }
}
