//! Makes a piece from the parts of a line, and says what is wrong with the rest.

use super::names::{Meaning, Name, Names};
use super::parts::{LinePart, Order, PartKind, parts};
use super::problem::{Excerpt, LineProblem};
use crate::formats::{number, table};
use crate::message::{Message, ToMessage, message};
use crate::model::{
    FieldId, Gear, Inventory, Item, ItemId, Mark, Resolved, SetName, SlotName, StatColumn, describe,
};
use std::rc::Rc;
use unicode_normalization::UnicodeNormalization;

/// In characters. It is far more than a piece needs, and keeps a stray paste from costing time.
pub const LONGEST_LINE: usize = 500;

/// What was understood of a line. The piece is complete only if there are no problems.
#[derive(Default)]
pub struct TypedPiece {
    pub item: Item,
    /// The item's stats, in the order that they were typed.
    pub columns: Vec<StatColumn>,
    /// In the order of the line, with those about the whole line last.
    pub problems: Vec<LineProblem>,
}

impl TypedPiece {
    /// An inventory of this piece alone, or `None` if the line has a problem.
    pub fn inventory(&self) -> Option<Inventory> {
        let mut inventory = Inventory {
            columns: self.columns.clone(),
            ..Inventory::default()
        };
        inventory.push(self.item.clone(), ItemId::default());
        self.problems.is_empty().then_some(inventory)
    }
}

/// Reads lines with the names of one game and one inventory.
pub struct LineReader {
    work: Rc<Resolved>,
    names: Names,
}

impl LineReader {
    /// `None` for a game without gear.
    pub fn new(work: Rc<Resolved>) -> Option<Self> {
        let names = Names::new(&work.document, work.model.rules.gear.as_ref()?);
        Some(Self { work, names })
    }

    pub fn read(&self, line: &str) -> TypedPiece {
        // Text that is pasted on macOS may have its accents as separate characters, which would split a word.
        let line = &String::from_iter(line.nfc());
        let parts = parts(line, &self.names);
        let in_order = |order: Order| {
            let mut reading = Reading {
                reader: self,
                line,
                piece: TypedPiece::default(),
            };
            reading.add_parts(&parts, &order.amounts(&parts));
            reading.require_slot();
            reading
        };
        let readings = Order::ALL.into_iter().map(in_order);
        let best = readings.min_by_key(|reading| reading.piece.problems.len());
        let mut best = best.expect("there is at least one order");
        // This comes after the choice of order, so that a slot that is taken never makes a line read another way.
        best.check_piece();
        best.piece
    }

    fn gear(&self) -> &Gear {
        let gear = self.work.model.rules.gear.as_ref();
        gear.expect("a reader is made only for a game with gear")
    }
}

/// One attempt to read a line.
struct Reading<'a> {
    reader: &'a LineReader,
    line: &'a str,
    piece: TypedPiece,
}

impl<'a> Reading<'a> {
    fn add_parts(&mut self, parts: &[LinePart], amounts: &[Option<usize>]) {
        for (at, part) in parts.iter().enumerate() {
            let follows = |keyword| at > 0 && parts[at - 1].means(&keyword);
            let text = match &part.kind {
                PartKind::Number(text) | PartKind::Quoted(text) => text,
                _ => self.excerpt(part).typed(),
            };
            match &part.kind {
                PartKind::Named(names) => {
                    self.add_name(part, names, amounts[at].map(|at| &parts[at]))
                }
                PartKind::Number(_) if amounts.contains(&Some(at)) => {}
                _ if follows(Meaning::SlotKeyword) => self.add_new_slot(text),
                PartKind::Number(_) => self.add_lone_number(part, text, parts),
                _ if follows(Meaning::SetKeyword) => self.set_set(SetName::new(text)),
                PartKind::Quoted(_) if self.piece.item.name.is_empty() => {
                    self.piece.item.name = text.into()
                }
                PartKind::Quoted(_) => self.refuse(message!("line-second-name", typed = text)),
                PartKind::Unknown => {
                    let nearest = self.reader.names.nearest(text);
                    let problem = self.excerpt(part).unknown(nearest, self.takes_new_slot());
                    self.piece.problems.push(problem);
                }
            }
        }
    }

    fn add_name(&mut self, part: &LinePart, names: &[&Name], amount: Option<&LinePart>) {
        let is_percent = part.is_percent || amount.is_some_and(|amount| amount.is_percent);
        let mut names = names.to_vec();
        // The percent sign tells ATK from ATK%.
        let has_typed_unit = |name: &&Name| self.is_percent(name) == is_percent;
        let is_stat = |name: &&Name| matches!(name.meaning, Meaning::Stat(_));
        if names.iter().all(is_stat) && names.iter().any(has_typed_unit) {
            names.retain(has_typed_unit);
        }
        let [name] = names[..] else {
            let spellings = names.iter().map(|name| name.spelling.as_str());
            return self
                .piece
                .problems
                .push(self.excerpt(part).unclear(spellings));
        };
        match (&name.meaning, amount.map(|amount| &amount.kind)) {
            (Meaning::Stat(id), Some(_)) if is_percent && !self.is_percent(name) => {
                self.refuse(message!("line-not-percent", stat = self.title(id)));
            }
            (Meaning::Stat(id), Some(PartKind::Number(amount))) => self.add_stat(id, amount),
            (Meaning::Stat(id), _) => {
                self.refuse(message!("line-no-amount", stat = self.title(id)))
            }
            (Meaning::Set(set), _) => self.set_set(set.clone()),
            (Meaning::Slot(slot), _) => self.set_slot(slot.clone()),
            (Meaning::Mark(mark), _) => self.piece.item.set_mark(*mark, true),
            (Meaning::SetKeyword | Meaning::SlotKeyword, _) => {}
        }
    }

    /// A stat that comes twice adds up, since a piece can have it on several lines.
    fn add_stat(&mut self, id: &FieldId, amount: &str) {
        let column = StatColumn::base(id.clone());
        let total = self.reader.work.model.rules.field(id).and_then(|field| {
            let amount = number::read_source(amount, field)?;
            let total = field.stacking.add(self.piece.item.stat(&column), amount);
            field.check_source(total).map(|()| total)
        });
        match total {
            Ok(total) => self.piece.item.set_stat(&column, total),
            Err(fault) => {
                return self.refuse(message!("line-bad-amount", stat = self.title(id), fault));
            }
        }
        if !self.piece.columns.contains(&column) {
            self.piece.columns.push(column);
        }
    }

    /// A number that is no stat's amount is the slot, if there is a slot of that number and no other was given.
    fn add_lone_number(&mut self, part: &LinePart, number: &str, parts: &[LinePart]) {
        let layout = self.reader.work.document.layout();
        let mut slots = layout.slot_specs.iter().map(|slot_spec| &slot_spec.name);
        let is_beside_unknown = parts.windows(2).any(|pair| {
            pair.iter().any(|own| own.span == part.span)
                && pair.iter().any(|own| matches!(own.kind, PartKind::Unknown))
        });
        match slots.find(|slot| slot.as_str() == number) {
            Some(slot) if self.lacks_slot() && !part.is_percent => self.set_slot(slot.clone()),
            // It is probably the amount of the unknown word, which has a problem of its own.
            _ if is_beside_unknown => {}
            _ => {
                let problem = self.excerpt(part).lone_number(self.takes_new_slot());
                self.piece.problems.push(problem);
            }
        }
    }

    fn add_new_slot(&mut self, typed: &str) {
        let in_use = self.reader.work.document.inventory.slot_names();
        match table::slot_name(typed, self.reader.gear(), &in_use) {
            Ok(slot) => self.set_slot(slot),
            Err(fault) => self.refuse(fault.to_message()),
        }
    }

    fn set_slot(&mut self, slot: SlotName) {
        if self.lacks_slot() {
            self.piece.item.slot = slot;
        } else if self.piece.item.slot != slot {
            let model = &self.reader.work.model;
            let [first, second] =
                [&self.piece.item.slot, &slot].map(|own| describe::slot(own.as_str(), model));
            self.refuse(message!("line-two-slots", first, second));
        }
    }

    fn set_set(&mut self, second: SetName) {
        let first = &self.piece.item.set;
        if first.is_empty() {
            self.piece.item.set = second;
        } else if first.key() != second.key() {
            self.refuse(message!("line-two-sets", first, second));
        }
    }

    fn require_slot(&mut self) {
        if self.lacks_slot() {
            let layout = self.reader.work.document.layout();
            self.refuse(match layout.slot_specs.first() {
                Some(example) => message!("line-no-slot", example = example.name),
                None => message!("line-no-slot-yet"),
            });
        }
    }

    /// Refuses a piece that gives nothing, or whose marks the inventory cannot take.
    fn check_piece(&mut self) {
        let (item, work) = (&self.piece.item, &self.reader.work);
        let inventory = &work.document.inventory;
        let layout = work.model.rules.layout(inventory);
        // The layout knows only the slots that items are in already, and any other slot has room.
        let overfills = |&mark: &Mark| {
            // The example's pieces make way for a typed one.
            let marked = || {
                let items = inventory.marked(mark);
                items.filter(|other| !work.document.is_example_item(other))
            };
            item.is(mark)
                && layout.overfull(marked()).is_none()
                && layout.overfull(marked().chain([item])).is_some()
        };
        let slot = describe::slot(item.slot.as_str(), &work.model);
        let problem = match [Mark::Worn, Mark::Locked].into_iter().find(overfills) {
            _ if item.stats().is_empty() && item.set.is_empty() => message!("line-no-stats"),
            _ if item.is(Mark::Locked) && item.is(Mark::Excluded) => {
                message!("line-locked-and-excluded")
            }
            Some(Mark::Worn) => message!("line-already-worn", slot),
            Some(_) => message!("line-already-locked", slot),
            None => return,
        };
        self.refuse(problem);
    }

    fn refuse(&mut self, message: Message) {
        let fixes = Vec::new();
        self.piece.problems.push(LineProblem { message, fixes });
    }

    /// Whether a word or a number that is not known could be the name of a new slot.
    fn takes_new_slot(&self) -> bool {
        self.reader.gear().slots.is_empty() && self.lacks_slot()
    }

    fn excerpt(&self, part: &LinePart) -> Excerpt<'a> {
        Excerpt::new(self.line, &part.span)
    }

    fn lacks_slot(&self) -> bool {
        self.piece.item.slot.as_str().is_empty()
    }

    fn title(&self, id: &FieldId) -> Message {
        self.reader.work.model.title(id)
    }

    fn is_percent(&self, name: &Name) -> bool {
        let Meaning::Stat(id) = &name.meaning else {
            return false;
        };
        let field = self.reader.work.model.rules.field(id);
        field.is_ok_and(table::is_percent)
    }
}
