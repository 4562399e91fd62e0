//! A cube's or a flame's result: which item it is for, and its card.

use super::cells::{column_cell, slot_cell, slot_label};
use super::placing::holds_item_named;
use crate::formats::pictures::{Card, Cell, Doubt, Entry, PanelValues};
use crate::games::maplestory::equipment::columns::{Guess, NAME, Part};
use crate::games::maplestory::equipment::{
    Equip, Kind, Potential, PotentialLayer, SLOTS, Slot, samples,
};
use crate::games::maplestory::ids::{CUBED_ITEM, CUBES_BONUS};
use crate::games::maplestory::pictures::checks::potential::LineSource;
use crate::games::maplestory::pictures::identity::ItemIdentity;
use crate::games::maplestory::pictures::ids::{HAS_ALL_LINES, Half, PanelKind, PotentialIds, SLOT};
use crate::games::maplestory::rules::gain::{self, Gain};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::cubing;
use crate::message::{Message, message};
use crate::model::{Choice, ChoiceId, Field, FieldId, Inputs};

/// A result, and the item that it is for.
pub struct Roll<'a> {
    entry: &'a Entry<PanelKind>,
    values: &'a PanelValues,
    pub inputs: &'a Inputs,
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

    pub fn is_cube(&self) -> bool {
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
    pub fn columns(&self) -> Vec<FieldId> {
        match self.is_cube() {
            true => PotentialIds::of_cube(Half::After).all().cloned().collect(),
            false => Half::After.flame_ids().collect(),
        }
    }

    pub fn cells_of(&self, half: Half) -> Inputs {
        let mut cells = Inputs::default();
        for column in self.columns() {
            cells.put(&column, self.values.get(&half.id(&column)).cloned());
        }
        cells
    }

    pub fn has_before(&self) -> bool {
        let mut columns = self.columns().into_iter().chain([HAS_ALL_LINES]);
        columns.any(|column| !self.values.is_absent(&Half::Before.id(&column)))
    }

    /// Whether the player has given all of what the roll would replace on this item.
    pub fn is_given_on(&self, item: &Equip) -> bool {
        let present = item.potential(self.layer);
        let (is_given, guess) = match self.is_cube() {
            true => (
                !present.is_blank() && !present.has_unknown_line(),
                Guess::of_layer(self.layer),
            ),
            false => (item.has(Part::Flame), Guess::Flame),
        };
        is_given && !samples::is_guessed(&item.cells, guess)
    }

    /// Whether the window's Before gives other stats than the item has. It is then another item, or the item is out of date.
    pub fn contradicts_item(&self) -> bool {
        let worn = self.slot.map(|slot| Equip::worn(self.inputs, slot));
        let Some(worn) = worn.filter(|item| self.has_before() && self.is_given_on(item)) else {
            return false;
        };
        let shown = Equip {
            slot: worn.slot,
            cells: self.cells_of(Half::Before),
        };
        let [worn, shown] =
            [(worn, self.layer), (shown, PotentialLayer::Main)].map(|(item, layer)| {
                match self.is_cube() {
                    true => item.potential(layer).gains().collect(),
                    false => item.flame(),
                }
            });
        let stats = worn.iter().chain(&shown).map(|gain| gain.stat);
        stats
            .filter(|stat| stat.is_useful_to(Wearer::of(self.inputs)))
            .any(|stat| gain::total(&worn, stat) != gain::total(&shown, stat))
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
        let note = self
            .slot
            .and_then(|slot| self.note_on(&Equip::worn(self.inputs, slot)));
        Card::new(self.entry, title, cells, Vec::from_iter(note))
    }

    /// Why the roll may not be for this item.
    fn note_on(&self, item: &Equip) -> Option<Message> {
        let slot = &item.slot.name;
        let source = LineSource {
            kind: Some(item.slot.kind),
            level: item.level(),
            layer: self.layer,
        };
        if self.contradicts_item() {
            return Some(message!("maplestory-pictures-before-differs", slot));
        }
        if source.misfits_of_cube(self.values) > 0 {
            return Some(message!("maplestory-pictures-other-item", slot));
        }
        // A record has one name for every class's version of an item.
        let name = self
            .values
            .text(&NAME)
            .filter(|name| *name != item.name())?;
        Some(message!(
            "maplestory-pictures-other-name",
            name,
            item = item.title()
        ))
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

    pub fn value_cells(&self) -> Vec<Cell> {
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
}
