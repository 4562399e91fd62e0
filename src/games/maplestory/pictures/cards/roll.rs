//! A cube's or a flame's result: its card, and whether to keep or take it.

use super::cells::{column_cell, slot_cell, slot_label};
use super::placing::holds_item_named;
use crate::formats::pictures::{Card, Cell, Doubt, Entry, PanelValues};
use crate::games::maplestory::equipment::columns::{Guess, Part};
use crate::games::maplestory::equipment::{
    Equip, Kind, Potential, PotentialLayer, SLOTS, Slot, samples,
};
use crate::games::maplestory::ids::{CUBE_OFFER, CUBED_ITEM, CUBES_BONUS, Tool};
use crate::games::maplestory::pictures::checks::potential::LineSource;
use crate::games::maplestory::pictures::identity::ItemIdentity;
use crate::games::maplestory::pictures::ids::{HAS_ALL_LINES, Half, PanelKind, PotentialIds, SLOT};
use crate::games::maplestory::rules::gain::Gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::cubing;
use crate::games::maplestory::tools::exchange::{Advice, Exchange, Subject};
use crate::message::{Message, ToMessage, message};
use crate::model::{Choice, ChoiceId, Field, FieldId, GameTool, Inputs, Resolved, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct RollAdvice {
    pub advice: Advice,
    /// Whether it is known which item to update.
    pub can_take: bool,
}

/// A result, and the item that it is for.
pub struct Roll<'a> {
    entry: &'a Entry<PanelKind>,
    values: &'a PanelValues,
    inputs: &'a Inputs,
    pub slot: Option<&'static Slot>,
    /// It means nothing for a flame.
    pub layer: PotentialLayer,
}

impl<'a> Roll<'a> {
    pub fn new(entry: &'a Entry<PanelKind>, inputs: &'a Inputs) -> Self {
        let values = &entry.values;
        let mut roll = Self {
            entry,
            values,
            inputs,
            slot: None,
            layer: LineSource::of_cube(values).layer,
        };
        if let [(slot, layer)] = roll.matching_items()[..] {
            (roll.slot, roll.layer) = (Some(slot), layer);
        }
        roll.slot = values.text(&SLOT).and_then(Slot::with_id).or(roll.slot);
        if values.is_typed(&CUBES_BONUS) {
            roll.layer = cubing::layer(&values.sure([CUBES_BONUS]));
        }
        roll
    }

    fn is_cube(&self) -> bool {
        self.entry.kind == PanelKind::Cube
    }

    fn possible_items(&self) -> impl Iterator<Item = Equip> {
        let slots = SLOTS.iter().filter(|slot| slot.kind != Kind::Unplaced);
        slots
            .map(|slot| Equip::worn(self.inputs, slot))
            .filter(|item| match self.is_cube() {
                true => item.takes_cubes(Wearer::of(self.inputs)),
                false => item.takes_flames(),
            })
    }

    /// The worn items that have a flame window's name, or a cube's lines from before.
    fn matching_items(&self) -> Vec<(&'static Slot, PotentialLayer)> {
        let named = ItemIdentity::of(self.values);
        let before = Potential::read(&self.cells_of(Half::Before), PotentialLayer::Main);
        let lines = |potential: Potential| {
            potential.lines.map(|line| {
                line.map(|line| {
                    if line.stat.is_junk() {
                        Gain::NOTHING
                    } else {
                        line
                    }
                })
            })
        };
        let mut matches = Vec::new();
        for item in self.possible_items() {
            let has_lines = |layer: &PotentialLayer| {
                !before.is_blank()
                    && lines(item.potential(*layer)) == lines(before)
                    && !samples::is_guessed(&item.cells, Guess::of_layer(*layer))
            };
            let is_named = holds_item_named(self.inputs, item.slot, &named);
            let layer = PotentialLayer::BOTH.into_iter().find(has_lines);
            matches.extend(
                layer
                    .or(is_named.then_some(PotentialLayer::Main))
                    .map(|layer| (item.slot, layer)),
            );
        }
        matches
    }

    /// The columns of an item's record that one half of the window has values for.
    fn columns(&self) -> Vec<FieldId> {
        match self.is_cube() {
            true => PotentialIds::of_cube(Half::After).all().cloned().collect(),
            false => Half::After.flame_ids().collect(),
        }
    }

    fn cells_of(&self, half: Half) -> Inputs {
        let mut cells = Inputs::default();
        for column in self.columns() {
            cells.put(&column, self.values.get(&half.id(&column)).cloned());
        }
        cells
    }

    fn has_before(&self) -> bool {
        let mut columns = self.columns().into_iter().chain([HAS_ALL_LINES]);
        columns.any(|column| !self.values.is_absent(&Half::Before.id(&column)))
    }

    pub fn card(&self) -> Card<PanelKind> {
        let mut cells = vec![self.item_menu()];
        if self.is_cube() {
            cells.push(Cell {
                field: Field::switch(CUBES_BONUS, false).labelled(PotentialLayer::Bonus.name()),
                value: Some((self.layer == PotentialLayer::Bonus).into()),
                doubt: None,
            });
        }
        cells.extend(self.value_cells());
        let title = match self.is_cube() {
            true => message!("maplestory-pictures-cube"),
            false => message!("maplestory-pictures-flame"),
        };
        let cannot_roll = |slot: &&'static Slot| {
            let level = Equip::worn(self.inputs, slot).level();
            LineSource {
                kind: Some(slot.kind),
                level,
                layer: self.layer,
            }
            .misfits_of_cube(self.values)
                > 0
        };
        let note = self
            .slot
            .filter(cannot_roll)
            .map(|slot| message!("maplestory-pictures-other-item", slot = slot.name));
        Card::new(self.entry, title, cells, Vec::from_iter(note))
    }

    fn item_menu(&self) -> Cell {
        let id = |slot: &Slot| ChoiceId::new(slot.id.as_str());
        let choice =
            |item: Equip| Choice::labelled(id(item.slot), slot_label(item.slot, self.inputs));
        let doubt = Doubt {
            reason: message!("maplestory-pictures-pick-item"),
            suggestion: self
                .inputs
                .get(&CUBED_ITEM)
                .filter(|_| self.is_cube())
                .cloned(),
        };
        slot_cell(
            message!("maplestory-pictures-item"),
            self.possible_items().map(choice).collect(),
            self.slot.map(id),
            doubt,
        )
    }

    fn value_cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for half in Half::BOTH
            .into_iter()
            .filter(|half| *half == Half::After || self.has_before())
        {
            let has_all_lines = half.id(&HAS_ALL_LINES);
            // The player can add the stats of a flame's lines that were not read.
            let asks_for_more =
                self.values.is_doubtful(&has_all_lines) || self.values.is_typed(&has_all_lines);
            for column in self.columns() {
                let id = half.id(&column);
                let cell = column_cell(self.values, &column)
                    .filter(|_| asks_for_more || !self.values.is_absent(&id));
                cells.extend(cell.map(|cell| self.cell_of_half(half, cell.field)));
            }
            if asks_for_more {
                let field = Field::switch(HAS_ALL_LINES, false)
                    .labelled(message!("maplestory-pictures-has-all-lines"));
                let mut cell = self.cell_of_half(half, field);
                if let Some(doubt) = cell
                    .doubt
                    .as_mut()
                    .filter(|_| self.values.is_unread(&has_all_lines))
                {
                    (doubt.reason, doubt.suggestion) = (
                        message!("maplestory-pictures-may-have-more"),
                        Some(true.into()),
                    );
                }
                cells.push(cell);
            }
        }
        cells
    }

    fn cell_of_half(&self, half: Half, field: Field) -> Cell {
        let label = match half {
            Half::Before => message!("maplestory-pictures-before", label = field.label),
            Half::After => message!("maplestory-pictures-after", label = field.label),
        };
        Cell::of(
            &Field {
                id: half.id(&field.id),
                label,
                ..field
            },
            self.values,
        )
    }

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
        let present = item.potential(self.layer);
        let (is_given, guess) = match self.is_cube() {
            true => (
                !present.is_blank() && !present.has_unknown_line(),
                Guess::of_layer(self.layer),
            ),
            false => (item.has(Part::Flame), Guess::Flame),
        };
        match is_given && !samples::is_guessed(&item.cells, guess) {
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
        return Err(message!(
            "maplestory-pictures-fill-gap",
            label = gap.field.label
        ));
    }
    let exchange = roll
        .exchange(roll.present_item()?)
        .ok_or(message!("maplestory-cubing-pick-lines"))?;
    // The cubing tool's assumptions are about the offer that is typed there, so the tool with none stands in.
    let advice = exchange.evaluate(work, &Tool::Equipment.id());
    Ok(RollAdvice {
        advice: advice.map_err(|fault| fault.to_message())?,
        can_take: roll.slot.is_some(),
    })
}
