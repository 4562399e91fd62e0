//! The page's results, presets and common lines, and the fields that it asks for.

use super::{basis, form, picker, warnings};
use crate::games::new_world::ids::*;
use crate::games::new_world::rules::attack::main_weapon;
use crate::games::new_world::rules::formula::is_more_than_one_hit;
use crate::games::new_world::tables::ChoiceRow;
use crate::games::new_world::tables::attributes::{Attribute, BASE_ATTRIBUTE, HIGHEST_ATTRIBUTE};
use crate::games::new_world::tables::items::HIGHEST_GEAR_SCORE;
use crate::message::{Message, message};
use crate::model::{
    Adviser, Amount, Axis, Basis, Doubt, DoubtKind, FieldId, Figure, MapPreset, Model, PageSetup,
    PickerList, PickerTarget, Provenance, ToolId,
};

pub struct NewWorldAdviser;

impl Adviser for NewWorldAdviser {
    fn page_setup(&self, model: &Model) -> PageSetup {
        let [first, second] = best_scaling_attributes(model);
        let main = Axis::new(first.clone(), BASE_ATTRIBUTE, HIGHEST_ATTRIBUTE);
        let other = Axis::new(second.clone(), BASE_ATTRIBUTE, HIGHEST_ATTRIBUTE);
        let gear = Axis::new(GEAR_SCORE, 690.0, 730.0);
        let empower = Axis::new(EMPOWER_PCT, 0.0, 60.0);
        let crit_damage = Axis::new(CRIT_DAMAGE_PCT, 0.0, 100.0);
        let more_empower = Amount::new(EMPOWER_PCT, 5.0);
        let more_crit_damage = Amount::new(CRIT_DAMAGE_PCT, 12.0);
        let more_main = Amount::new(first.clone(), 10.0);
        let more_other = Amount::new(second, 10.0);
        let mut common_lines = vec![
            more_empower.clone(),
            more_crit_damage.clone(),
            more_main.clone(),
            more_other.clone(),
        ];
        let can_rise = model.value(&GEAR_SCORE) < HIGHEST_GEAR_SCORE;
        common_lines.extend(can_rise.then(|| Amount::new(GEAR_SCORE, 5.0)));
        common_lines.extend(
            [BASE_BONUS_PCT, CRIT_CHANCE_PCT, PENETRATION_PCT].map(|id| Amount::new(id, 5.0)),
        );
        PageSetup {
            form: form::sections(&model.inputs),
            results: results(model),
            comparisons: vec![
                MapPreset::new(
                    message!("new_world-preset-empower-vs-crit-damage"),
                    &empower,
                    &crit_damage,
                )
                .comparing(&more_empower, &more_crit_damage),
                MapPreset::new(
                    message!("new_world-preset-attribute-vs-attribute"),
                    &main,
                    &other,
                )
                .comparing(&more_main, &more_other),
                MapPreset::new(
                    message!("new_world-preset-gear-score-vs-attribute"),
                    &gear,
                    &main,
                )
                .comparing(&Amount::new(GEAR_SCORE, 8.0), &more_main),
            ],
            result_maps: vec![
                MapPreset::new(
                    message!("new_world-preset-gear-score-and-attribute"),
                    &gear,
                    &main,
                ),
                MapPreset::new(message!("new_world-preset-both-attributes"), &main, &other),
                MapPreset::new(
                    message!("new_world-preset-empower-and-crit-damage"),
                    &empower,
                    &crit_damage,
                ),
            ],
            common_lines,
            reference_stats: vec![first],
            usual_measure: is_more_than_one_hit(model).then_some(WHOLE_ATTACK),
            measures: vec![
                WHOLE_ATTACK,
                HIT,
                CRIT_HIT,
                HEADSHOT_HIT,
                BACKSTAB_HIT,
                PAIR_MEAN_HIT,
                DOT_TOTAL,
            ],
            ..PageSetup::default()
        }
    }

    fn basis(&self, model: &Model, tool: &ToolId, usual: Basis) -> Basis {
        basis::of(model, tool, usual)
    }

    fn summary(&self, model: &Model, provenance: &Provenance) -> Message {
        let is_given = |id: &FieldId| model.is_players_own(id, provenance);
        let weapon = is_given(&WEAPON).then(|| main_weapon(&model.inputs).label());
        let gear_score = is_given(&GEAR_SCORE).then(|| {
            message!(
                "new_world-summary-gear-score",
                gear_score = model.value(&GEAR_SCORE)
            )
        });
        Message::dots([weapon, gear_score])
    }

    fn warnings(&self, model: &Model) -> Vec<Message> {
        warnings::all(model)
    }

    fn doubts(&self, model: &Model, _provenance: &Provenance) -> Vec<Doubt> {
        let doubt = |message| Doubt {
            message,
            plausible: Vec::new(),
            kind: DoubtKind::Serious,
        };
        Vec::from_iter(warnings::overridden_weapon(model).map(doubt))
    }

    fn picker_list(&self, model: &Model, target: &PickerTarget) -> Option<PickerList> {
        picker::entries(&model.inputs, target).map(PickerList::from)
    }
}

fn results(model: &Model) -> Vec<Figure> {
    let mut outputs = match is_more_than_one_hit(model) {
        true => vec![WHOLE_ATTACK, ATTACKS_TO_KILL, MEAN_HIT],
        false => vec![MEAN_HIT, HITS_TO_KILL],
    };
    outputs.extend([
        PAIR_MEAN_HIT,
        HIT,
        CRIT_HIT,
        HEADSHOT_HIT,
        BACKSTAB_HIT,
        DOT_TOTAL,
    ]);
    outputs.into_iter().map(Figure::plain).collect()
}

/// The two attributes that the weapon scales with most. A tie goes to the earlier one.
fn best_scaling_attributes(model: &Model) -> [FieldId; 2] {
    let mut attributes: Vec<(Attribute, FieldId)> = Attribute::with_scaling_fields().collect();
    attributes.sort_by(|(_, one), (_, other)| model.value(other).total_cmp(&model.value(one)));
    [0, 1].map(|rank| attributes[rank].0.field())
}
