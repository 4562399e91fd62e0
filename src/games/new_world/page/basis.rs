//! What each tool's answer is made of.

use crate::games::new_world::Tool;
use crate::games::new_world::ids::*;
use crate::games::new_world::rules::attack::Attack;
use crate::games::new_world::rules::equipped_perks::socketed_items;
use crate::games::new_world::rules::formula::{compared_output, output_of_both_weapons};
use crate::games::new_world::rules::target::{TargetKind, is_generic_creature};
use crate::games::new_world::tables::ChoiceRow;
use crate::games::new_world::tables::attributes::Attribute;
use crate::games::new_world::tables::hit_kinds::HitKind;
use crate::games::new_world::tables::items::GearItem;
use crate::games::new_world::tables::perks::Perk;
use crate::model::{Amount, Basis, FieldId, GameTool, Inputs, Model, ToolId};
use strum::IntoEnumIterator;

/// About what one perk gives, in percent.
const USUAL_BONUS: f64 = 5.0;

pub fn of(model: &Model, tool: &ToolId, usual: Basis) -> Basis {
    match Tool::from_id(tool) {
        Some(Tool::Perks) => perks(&model.inputs),
        Some(Tool::Hits) => hits(model),
        Some(Tool::Gems) => gems(&model.inputs),
        Some(Tool::Attributes) => attributes(model),
        Some(Tool::Compare | Tool::Map | Tool::Character) | None => usual,
    }
}

/// The weapon decides which perks fit, and an item's gear score how much they give.
fn perks(inputs: &Inputs) -> Basis {
    let attack = Attack::main(inputs);
    let ranked = GearItem::to_rank(inputs);
    let fits = |perk: &&Perk| perk.fits(ranked, &attack.weapon.id, attack.style);
    let bonuses = Perk::all().iter().filter(fits).flat_map(Perk::bonuses);
    let mut raised: Vec<FieldId> = bonuses.filter_map(|bonus| bonus.kind.field()).collect();
    raised.sort();
    raised.dedup();
    let items = [ranked].into_iter().chain(socketed_items(inputs));
    Basis {
        fields: [WEAPON]
            .into_iter()
            .chain(items.map(GearItem::gear_score_field))
            .collect(),
        ..gains_from(raised)
    }
}

fn hits(model: &Model) -> Basis {
    let each_kind = HitKind::iter().map(HitKind::output);
    Basis {
        fields: vec![WEAPON],
        ..Basis::of_outputs(each_kind.chain([compared_output(model)]))
    }
}

/// A gem moves damage to another type, so its gain depends on the bonuses and the armour that differ between types.
fn gems(inputs: &Inputs) -> Basis {
    let has_buff_of_one_type = inputs
        .list(&EFFECTS)
        .iter()
        .any(|row| row.is_on(&EFFECT_ON) && row.get(&EFFECT_DAMAGE_TYPE).is_some());
    let mut differing = vec![BASE_BONUS_PCT];
    differing.extend(has_buff_of_one_type.then_some(EMPOWER_PCT));
    differing
        .extend((has_buff_of_one_type || !is_generic_creature(inputs)).then_some(PENETRATION_PCT));
    let mut fields = vec![WEAPON, GEM_RANK];
    if TargetKind::of(inputs) != TargetKind::Creature {
        fields.extend([TARGET_PHYSICAL_ARMOUR, TARGET_ELEMENTAL_ARMOUR]);
    }
    Basis {
        fields,
        ..gains_from(differing)
    }
}

/// The points to split, and the gain over the present split, come from all five attributes.
fn attributes(model: &Model) -> Basis {
    Basis {
        fields: [WEAPON]
            .into_iter()
            .chain(Attribute::iter().map(Attribute::field))
            .collect(),
        ..Basis::of_outputs([output_of_both_weapons(model)])
    }
}

fn gains_from(bonuses: Vec<FieldId>) -> Basis {
    Basis::of_gains(
        bonuses
            .into_iter()
            .map(|id| Amount::new(id, USUAL_BONUS))
            .collect(),
    )
}
