//! Whether to keep an item's lines, or take the ones that a cube offers.

use super::exchange::{Advice, Caveat, Exchange, Subject};
use crate::fault::Result;
use crate::games::maplestory::equipment::{
    Equip, Kind, Potential, PotentialLayer, SLOTS, Slot, columns,
};
use crate::games::maplestory::ids::{CUBE_OFFER, CUBED_ITEM, CUBES_BONUS, Tool};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::model::{Choice, Field, FieldId, GameTool, Inputs, Resolved, Value};

pub fn fields() -> Vec<Field> {
    let cubed = SLOTS.iter().filter(|slot| slot.kind.pool().is_some());
    vec![
        Slot::menu(CUBED_ITEM, cubed),
        Field::switch(CUBES_BONUS, false),
        Field::record(CUBE_OFFER, columns::of_potential(PotentialLayer::Main)),
    ]
}

/// The slot that is being cubed. Zero's second sword shares the weapon's lines, so choosing it gives the weapon.
pub fn slot(inputs: &Inputs) -> &'static Slot {
    let chosen = Slot::chosen(inputs.text(&CUBED_ITEM));
    let is_second_sword = Equip::worn(inputs, chosen).is_second_sword(Wearer::of(inputs));
    if is_second_sword {
        Slot::weapon()
    } else {
        chosen
    }
}

pub fn layer(inputs: &Inputs) -> PotentialLayer {
    if inputs.is_on(&CUBES_BONUS) {
        PotentialLayer::Bonus
    } else {
        PotentialLayer::Main
    }
}

/// The choices of `field` that can be cubed. "Other armour" is among them only if the player has described it.
pub fn item_menu(field: &Field, inputs: &Inputs) -> Field {
    let is_shown = |choice: &&Choice| {
        let own = Slot::chosen(choice.id.as_str());
        let item = Equip::worn(inputs, own);
        let is_in_use = own.kind != Kind::Unplaced || !item.cells.is_empty();
        own == Slot::chosen(inputs.text(&CUBED_ITEM))
            || is_in_use && item.takes_cubes(Wearer::of(inputs))
    };
    Field::choice(
        CUBED_ITEM,
        field.choices().iter().filter(is_shown).cloned().collect(),
    )
    .labelled(field.label.clone())
}

/// The potential that the cube offers. It has the item's tier, unless the player has entered a higher one.
pub fn offer(inputs: &Inputs) -> Potential {
    let slot = slot(inputs);
    let offer = Potential::read(inputs.record(&CUBE_OFFER), PotentialLayer::Main);
    let present = Equip::worn(inputs, slot).potential(layer(inputs));
    Potential {
        tier: offer.tier.or(present.tier),
        ..offer
    }
}

/// Clears the offer when the player turns to another item or to its other potential.
pub fn follow(changed: &FieldId, inputs: &mut Inputs) {
    if [CUBED_ITEM, CUBES_BONUS].contains(changed) {
        inputs.put(&CUBE_OFFER, None);
    }
}

pub fn advice(work: &Resolved) -> Option<Result<Advice>> {
    Some(exchange(&work.model.inputs)?.evaluate(work, &Tool::Cubing.id()))
}

/// `None` while the offer has no lines. Taking an offer clears it.
pub fn exchange(inputs: &Inputs) -> Option<Exchange> {
    let offer = offer(inputs);
    if offer.is_blank() {
        return None;
    }
    let mut item = Equip::worn(inputs, slot(inputs));
    let present = item.potential(layer(inputs));
    let wearer = Wearer::of(inputs);
    let [off, on] = [present, offer].map(|lines| item.counted_lines(lines.gains(), wearer));
    let is_for_damage_only = item.is_for_damage_only();
    offer.completed().write(&mut item.cells, layer(inputs));
    let records = Inputs::default()
        .with(&item.slot.id, Value::record(item.cells))
        .with(&CUBE_OFFER, Value::record(Inputs::default()));
    let caveats = [
        present.is_partial().then_some(Caveat::EmptyPresentLines),
        offer.is_partial().then_some(Caveat::UnpickedLines),
    ];
    Some(Exchange {
        subject: Subject::Lines,
        off,
        on,
        is_for_damage_only,
        records,
        caveats: caveats.into_iter().flatten().collect(),
    })
}
