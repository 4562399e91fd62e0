//! Whether to keep what an item has, or take a cube's or a flame's result.

use super::roll::Roll;
use crate::formats::pictures::{Cell, Entry};
use crate::games::maplestory::equipment::columns::{Guess, Part};
use crate::games::maplestory::equipment::{Equip, Potential, PotentialLayer, Slot, samples};
use crate::games::maplestory::ids::{CUBE_OFFER, CUBED_ITEM, CUBES_BONUS, Tool};
use crate::games::maplestory::pictures::ids::{Half, PanelKind};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::cubing;
use crate::games::maplestory::tools::exchange::{Advice, Exchange, Subject};
use crate::message::{Message, ToMessage, message};
use crate::model::{FieldId, GameTool, Inputs, Kind, Resolved, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct RollAdvice {
    pub advice: Advice,
    /// Whether it is known which item to update, and that it has what would come off the totals.
    pub can_take: bool,
}

impl Roll<'_> {
    /// The first value that the advice needs and that is in doubt. A tier and a useless stat change no damage.
    fn first_gap(&self) -> Option<Cell> {
        let wearer = Wearer::of(self.inputs);
        let useless = Part::Flame
            .stats()
            .filter(|own| !own.stat.is_useful_to(wearer));
        let unneeded = Vec::from_iter(
            useless
                .map(|stat| Part::Flame.column(stat))
                .chain([PotentialLayer::Main.tier_column()]),
        );
        let is_needed = |id: &FieldId| {
            !unneeded
                .iter()
                .any(|column| Half::BOTH.map(|half| half.id(column)).contains(id))
        };
        let is_incomplete = |cell: &Cell| cell.value == Some(false.into());
        self.value_cells()
            .into_iter()
            .find(|cell| (cell.doubt.is_some() || is_incomplete(cell)) && is_needed(&cell.field.id))
    }

    /// The item as it is before the roll.
    fn present_item(&self) -> Result<Equip, Message> {
        if self.has_before() {
            // Any slot serves to weigh one half against the other.
            let mut item = Equip::worn(self.inputs, self.slot.unwrap_or(Slot::chosen("armour")));
            self.write(Half::Before, &mut item);
            return Ok(item);
        }
        let item = Equip::worn(
            self.inputs,
            self.slot.ok_or(message!("maplestory-pictures-pick-item"))?,
        );
        match self.is_given_on(&item) {
            true => Ok(item),
            false => Err(message!(
                "maplestory-pictures-needs-worn",
                slot = item.slot.name
            )),
        }
    }

    fn write(&self, half: Half, item: &mut Equip) {
        let cells = self.cells_of(half);
        if self.is_cube() {
            let read = Potential::read(&cells, PotentialLayer::Main);
            let tier = read.tier.or(item.potential(self.layer).tier);
            item.cells = samples::accepted(&item.cells, &[Guess::of_layer(self.layer)]);
            Potential { tier, ..read }.write(&mut item.cells, self.layer);
        } else {
            item.cells = samples::accepted(&item.cells, &[Guess::Flame]);
            for column in self.columns() {
                item.cells.put(&column, cells.get(&column).cloned());
            }
            item.mark_flame_as_given();
        }
    }

    fn exchange(&self, present: Equip) -> Option<Exchange> {
        let slot = present.slot;
        if self.is_cube() {
            let inputs = self
                .inputs
                .clone()
                .with(&slot.id, Value::record(present.cells))
                .with(&CUBED_ITEM, slot.id.as_str())
                .with(&CUBES_BONUS, self.layer == PotentialLayer::Bonus)
                .with(&CUBE_OFFER, Value::record(self.cells_of(Half::After)));
            let mut exchange = cubing::exchange(&inputs)?;
            exchange.records.set(&CUBED_ITEM, slot.id.as_str());
            return Some(exchange);
        }
        let mut rolled = present.clone();
        self.write(Half::After, &mut rolled);
        let [off, on] = [&present, &rolled]
            .map(|item| item.counted_flame(item.flame(), Wearer::of(self.inputs)));
        Some(Exchange {
            subject: Subject::Lines,
            off,
            on,
            is_for_damage_only: true,
            records: Inputs::default().with(&slot.id, Value::record(rolled.cells)),
            caveats: Vec::new(),
        })
    }
}

pub fn roll_advice(entry: &Entry<PanelKind>, work: &Resolved) -> Result<RollAdvice, Message> {
    if work.model.has_unmade_choice() {
        return Err(message!("maplestory-pictures-roll-needs-class"));
    }
    let roll = Roll::new(entry, &work.model.inputs);
    if let Some(gap) = roll.first_gap() {
        return Err(match gap.field.kind {
            Kind::Switch { .. } => message!("maplestory-pictures-confirm-lines"),
            _ => message!("maplestory-pictures-fill-gap", label = gap.field.label),
        });
    }
    let exchange = roll
        .exchange(roll.present_item()?)
        .ok_or(message!("maplestory-cubing-pick-lines"))?;
    // The cubing tool's assumptions are about the offer that is typed there, so the tool with none stands in.
    let advice = exchange.evaluate(work, &Tool::Equipment.id());
    Ok(RollAdvice {
        advice: advice.map_err(|fault| fault.to_message())?,
        can_take: roll.slot.is_some() && !roll.contradicts_item(),
    })
}
