//! Reads one column of a stat. What its commas, points and percent signs mean can be told only from all its cells.

use super::cells;
use super::vocabulary::{has_percent_sign, is_percent, says_percent};
use crate::fault::{Fault, Result, TableFault};
use crate::formats::number;
use crate::model::{Field, Item, StatColumn, Warning};

pub struct StatCells<'a> {
    column: &'a StatColumn,
    field: &'a Field,
    /// The cells that are not plain whole numbers, which wait for the rest.
    waiting: Vec<Waiting>,
    has_whole_numbers: bool,
}

struct Waiting {
    row: usize,
    cell: String,
}

pub struct CellFault {
    pub row: usize,
    pub fault: Fault,
}

impl<'a> StatCells<'a> {
    pub fn new(column: &'a StatColumn, field: &'a Field) -> Self {
        Self {
            column,
            field,
            waiting: Vec::new(),
            has_whole_numbers: false,
        }
    }

    pub fn take(&mut self, item: &mut Item, row: usize, cell: &str) -> Result<()> {
        if cell.eq_ignore_ascii_case("n/a") {
            return Ok(());
        }
        let Ok(whole) = cell.parse::<i32>() else {
            let cell = cell.into();
            self.waiting.push(Waiting { row, cell });
            return Ok(());
        };
        self.has_whole_numbers |= whole != 0;
        self.stack(item, number::settle_source(&[whole.into()], self.field)?)
    }

    /// Two columns of one stat stack.
    fn stack(&self, item: &mut Item, source: f64) -> Result<()> {
        let total = self.field.stacking.add(item.stat(self.column), source);
        item.set_stat(self.column, total);
        self.field.check_source(total)
    }

    /// Gives the items what the waiting cells say, and any doubt about the column's unit.
    pub fn settle(&self, items: &mut [Item], header: &str) -> Result<Option<Warning>, CellFault> {
        let texts: Vec<&str> = self
            .waiting
            .iter()
            .map(|waiting| waiting.cell.as_str())
            .collect();
        let mut first_percent = None;
        // Of the cells without a percent sign.
        let mut largest: f64 = if self.has_whole_numbers { 1.0 } else { 0.0 };
        for (waiting, source) in self.waiting.iter().zip(cells::sources(&texts, self.field)) {
            let row = waiting.row;
            let stacked =
                source.and_then(|source| self.stack(&mut items[row], source).map(|()| source));
            let source = stacked.map_err(|fault| CellFault { row, fault })?;
            if has_percent_sign(&waiting.cell) {
                first_percent.get_or_insert(waiting);
            } else {
                largest = largest.max(source.abs());
            }
        }
        let header = header.to_owned();
        if is_percent(self.field) {
            return Ok(
                (0.0 < largest && largest < 1.0).then_some(Warning::MayBeFractions { header })
            );
        }
        let stat = self.field.title();
        match first_percent {
            _ if says_percent(&header) => Ok(Some(Warning::PercentAsFlat { header, stat })),
            Some(Waiting { row, cell }) if largest > 0.0 => Err(CellFault {
                row: *row,
                fault: TableFault::PercentAmongFlat {
                    typed: cell.clone(),
                }
                .into(),
            }),
            Some(_) => Ok(Some(Warning::PercentAsFlat { header, stat })),
            None => Ok(None),
        }
    }
}
