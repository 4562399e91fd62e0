//! The results, presets and common lines.

use super::character::{ATTRIBUTES, BASE_ATTRIBUTE, HIGHEST_ATTRIBUTE, scaling_attributes};
use super::ids::*;
use super::target::TargetKind;
use super::{form, warnings};
use crate::fault::GameMessage;
use crate::model::{Adviser, Amount, Axis, FieldId, Figure, Guide, MapPreset, Model, Need};

pub struct Advice;

impl Adviser for Advice {
    fn guide(&self, model: &Model) -> Guide {
        let [first, second] = leading_attributes(model);
        let main = Axis::new(first.clone(), BASE_ATTRIBUTE, HIGHEST_ATTRIBUTE);
        let other = Axis::new(second.clone(), BASE_ATTRIBUTE, HIGHEST_ATTRIBUTE);
        let gear = Axis::new(GEAR_SCORE, 690.0, 730.0);
        let empower = Axis::new(EMPOWER_PCT, 0.0, 60.0);
        let crit_damage = Axis::new(CRIT_DAMAGE_PCT, 0.0, 100.0);
        let more_empower = Amount::new(EMPOWER_PCT, 5.0);
        let more_crit_damage = Amount::new(CRIT_DAMAGE_PCT, 12.0);
        let more_main = Amount::new(first.clone(), 10.0);
        let more_other = Amount::new(second, 10.0);
        let results = [
            MEAN_HIT,
            PAIR_MEAN_HIT,
            HIT,
            CRIT_HIT,
            HEADSHOT_HIT,
            BACKSTAB_HIT,
            HITS_TO_KILL,
            DOT_TOTAL,
        ];
        Guide {
            form: form::sections(&model.inputs),
            results: results.map(Figure::plain).into(),
            comparisons: vec![
                MapPreset::new("Empower vs crit damage", &empower, &crit_damage)
                    .comparing(&more_empower, &more_crit_damage),
                MapPreset::new("One attribute vs the other", &main, &other)
                    .comparing(&more_main, &more_other),
                MapPreset::new("Gear score vs attribute", &gear, &main)
                    .comparing(&Amount::new(GEAR_SCORE, 8.0), &more_main),
            ],
            result_maps: vec![
                MapPreset::new("Gear score and attribute", &gear, &main),
                MapPreset::new("Both attributes", &main, &other),
                MapPreset::new("Empower and crit damage", &empower, &crit_damage),
            ],
            common_lines: vec![
                more_empower,
                more_crit_damage,
                more_main,
                more_other,
                Amount::new(GEAR_SCORE, 5.0),
                Amount::new(BASE_BONUS_PCT, 5.0),
                Amount::new(CRIT_CHANCE_PCT, 5.0),
                Amount::new(PENETRATION_PCT, 5.0),
            ],
            needs: needs(model, &first),
            yardsticks: vec![first],
            measures: vec![
                HIT,
                CRIT_HIT,
                HEADSHOT_HIT,
                BACKSTAB_HIT,
                PAIR_MEAN_HIT,
                DOT_TOTAL,
            ],
            ..Guide::default()
        }
    }

    fn warnings(&self, model: &Model) -> Vec<GameMessage> {
        let warnings = warnings::all(model).into_iter();
        warnings.map(GameMessage::new).collect()
    }
}

fn needs(model: &Model, leading_attribute: &FieldId) -> Vec<Need> {
    /// An empty target level follows the player's own, but the targets that matter are often this much higher.
    const USUAL_LEVEL_GAP: f64 = 5.0;
    let attributes = ATTRIBUTES.iter().map(|attribute| attribute.id.clone());
    let mut needs = vec![
        Need::essential("your level", [LEVEL]),
        Need::essential("your weapon's gear score", [GEAR_SCORE]),
        Need::essential("your attributes", attributes),
        Need::usual(leading_attribute.clone(), 100.0, 400.0),
        Need::usual(EMPOWER_PCT, 0.0, 40.0),
        Need::usual(CRIT_CHANCE_PCT, 0.0, 30.0),
        Need::usual(CRIT_DAMAGE_PCT, 0.0, 30.0),
        Need::usual(POSITIONAL_PCT, 0.0, 60.0),
        Need::usual(TARGET_MITIGATION_PCT, 25.0, 45.0)
            .or(TARGET_PHYSICAL_ARMOUR)
            .or(TARGET_ELEMENTAL_ARMOUR),
    ];
    if TargetKind::of(&model.inputs) != TargetKind::Custom {
        let level = model.value(&LEVEL);
        needs.push(Need::usual(TARGET_LEVEL, level, level + USUAL_LEVEL_GAP));
    }
    needs
}

/// The two attributes that the weapon scales with most. Of equals, the earlier leads.
fn leading_attributes(model: &Model) -> [FieldId; 2] {
    let mut ranked: Vec<_> = scaling_attributes()
        .map(|(attribute, weight)| (attribute, model.value(&weight.field)))
        .collect();
    ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    std::array::from_fn(|place| {
        let (attribute, _) = ranked[place];
        attribute.id.clone()
    })
}
