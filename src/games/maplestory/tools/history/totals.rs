//! Sums of recorded upgrades, and how a full history makes room.

use super::entry::{Entry, HISTORY, Kind};
use crate::model::{Field, Inputs};

/// What chance made a player spend, against what the same results cost on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    pub spent: f64,
    pub mean_cost: f64,
}

impl Luck {
    /// In meso. It is negative after bad luck.
    pub fn saved(self) -> f64 {
        self.mean_cost - self.spent
    }

    /// As a percentage of the mean. `None` if the meso bought nothing, so that the mean is 0.
    pub fn saved_percent(self) -> Option<f64> {
        (self.mean_cost > 0.0).then(|| 100.0 * self.saved() / self.mean_cost)
    }
}

impl Entry {
    /// `None` unless both what was spent and its mean are known. What the player got for free says nothing of luck.
    pub fn luck(&self) -> Option<Luck> {
        let spent = self.spent? - self.spent_without_mean;
        let mean_cost = self.mean_cost?;
        (spent > 0.0).then_some(Luck { spent, mean_cost })
    }

    /// One entry that stands for this one and a later one.
    fn plus(&self, later: &Self) -> Self {
        let both = [self, later];
        let add = |first: f64, second: f64| first + second;
        let lucks = || both.into_iter().filter_map(Self::luck);
        let spent = both.into_iter().filter_map(|entry| entry.spent).reduce(add);
        let gain = self.gain + later.gain + self.gain * later.gain / 100.0;
        Self {
            spent,
            mean_cost: lucks().map(|luck| luck.mean_cost).reduce(add),
            spent_without_mean: spent.unwrap_or(0.0) - lucks().map(|luck| luck.spent).sum::<f64>(),
            fragments: self.fragments + later.fragments,
            count: self.count + later.count,
            ..Self::new(&later.date, Kind::Earlier, "", gain)
        }
    }
}

/// The sum of the history up to each of its entries. The last is its total.
pub fn running_totals(inputs: &Inputs) -> Vec<Entry> {
    let add = |total: &mut Entry, row| {
        *total = total.plus(&Entry::read(row));
        Some(total.clone())
    };
    inputs
        .list(&HISTORY)
        .iter()
        .scan(Entry::default(), add)
        .collect()
}

/// The history's rows with these entries after them. If that is too many, the oldest are summed into one row, which
/// leaves every total as it is.
pub fn extended(inputs: &Inputs, entries: impl IntoIterator<Item = Entry>) -> Vec<Inputs> {
    let mut rows = inputs.list(&HISTORY).to_vec();
    rows.extend(entries.into_iter().map(|entry| entry.row()));
    while rows.len() > Field::MOST_ROWS {
        let oldest = Entry::read(&rows.remove(0));
        rows[0] = oldest.plus(&Entry::read(&rows[0])).row();
    }
    rows
}
