//! A tooltip's rows of stats, such as `STR +237 (35 +130 +72)`, in either layout.

use super::wordings::{LabelledAmount, stat_id};
use crate::reading::Value;
use crate::reading::maplestory::Item;
use std::ops::Range;

/// The rows that an [`Item`] keeps. The others add no damage.
const KEPT_IDS: [&str; 12] = [
    "str", "dex", "int", "luk", "hp", "hp_pct", "att", "matt", "boss", "ied", "damage", "all_pct",
];
/// No flame, star or scroll gives these.
const BASE_ONLY_IDS: [&str; 2] = ["hp_pct", "ied"];

/// Where a part of a row comes from, which only its colour tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Flame,
    Scrolls,
    Stars,
    /// The oldest tooltips show these as one part.
    ScrollsAndStars,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StatRow {
    pub id: &'static str,
    pub base: u32,
    pub parts: Vec<(Source, u32)>,
}

impl StatRow {
    /// It is `None` unless the parts add up to the total, and their sources are in the layout's `order`. `source_of` is
    /// given the bytes of the text that a part takes up.
    pub fn parse(
        text: &str,
        order: &[Source],
        source_of: impl Fn(Range<usize>) -> Option<Source>,
    ) -> Option<Self> {
        let row = LabelledAmount::parse(text)?;
        let (id, total) = (stat_id(row.label, row.is_percent)?, row.amount as u32);
        if row.rest.is_empty() {
            return Some(Self {
                id,
                base: total,
                parts: Vec::new(),
            });
        }
        let brackets = row.rest.strip_prefix('(')?.strip_suffix(')')?;
        let amount = |term: &str| {
            if row.is_percent {
                term.trim().strip_suffix('%')
            } else {
                Some(term.trim())
            }?
            .parse::<u32>()
            .ok()
        };
        let mut terms = brackets.split('+');
        let base_term = terms.next()?;
        let mut start = text.rfind(brackets)? + base_term.len();
        let mut later_sources = order.iter();
        let mut parts = Vec::new();
        for term in terms {
            let source = source_of(start..start + 1 + term.trim_end().len())?;
            parts.push((
                *later_sources.find(|&&later| later == source)?,
                amount(term)?,
            ));
            start += 1 + term.len();
        }
        let base = amount(base_term)?;
        let sum = parts
            .iter()
            .try_fold(base, |sum, &(_, amount)| sum.checked_add(amount))?;
        (sum == total).then_some(Self { id, base, parts })
    }

    pub fn add_to(&self, item: &mut Item) {
        if !KEPT_IDS.contains(&self.id) {
            return;
        }
        let sure = |amount: u32| Value::Sure(amount.into());
        if self.base > 0 {
            item.base_stats.insert(self.id.into(), sure(self.base));
        }
        for &(source, amount) in &self.parts {
            match source {
                Source::Flame => item.flame.insert(self.id.into(), sure(amount)),
                Source::Scrolls => item.scroll_stats.insert(self.id.into(), sure(amount)),
                Source::Stars => item.star_stats.insert(self.id.into(), sure(amount)),
                Source::ScrollsAndStars => {
                    item.scroll_stats.insert(self.id.into(), Value::Doubtful);
                    item.star_stats.insert(self.id.into(), Value::Doubtful)
                }
            };
        }
    }
}

/// Marks every part of a stat as doubtful, for a row whose label alone was read.
pub fn doubt(item: &mut Item, id: &str) {
    if KEPT_IDS.contains(&id) {
        item.base_stats.insert(id.into(), Value::Doubtful);
        if !BASE_ONLY_IDS.contains(&id) {
            for stats in [
                &mut item.flame,
                &mut item.scroll_stats,
                &mut item.star_stats,
            ] {
                stats.insert(id.into(), Value::Doubtful);
            }
        }
    }
}

/// Marks every stat that has no row as doubtful, for a tooltip in which a row may be hidden, cut off or unreadable.
pub fn doubt_all_but(item: &mut Item, ids_read: &[&str]) {
    for id in KEPT_IDS.into_iter().filter(|id| !ids_read.contains(id)) {
        doubt(item, id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ORDER: [Source; 3] = [Source::Flame, Source::Scrolls, Source::Stars];

    /// `+24` has the colour of a flame, and `+145` that of stars.
    fn parse(text: &str) -> Option<StatRow> {
        StatRow::parse(text, &ORDER, |part| match &text[part] {
            "+24" | "+5%" => Some(Source::Flame),
            "+145" => Some(Source::Stars),
            _ => None,
        })
    }

    #[test]
    fn parts_take_their_sources_from_their_colours() {
        let parts = vec![(Source::Flame, 24), (Source::Stars, 145)];
        assert_eq!(
            parse("STR : +209 (40 +24 +145)"),
            Some(StatRow {
                id: "str",
                base: 40,
                parts
            })
        );
        assert_eq!(
            parse("All Stats: +5% (0%+5%)"),
            Some(StatRow {
                id: "all_pct",
                base: 0,
                parts: vec![(Source::Flame, 5)]
            })
        );
        assert_eq!(
            parse("MaxHP : +360"),
            Some(StatRow {
                id: "hp",
                base: 360,
                parts: Vec::new()
            })
        );
    }

    #[test]
    fn a_row_that_fails_a_check_is_not_read() {
        for text in [
            "STR +208 (40 +24 +145)",
            "STR +209 (40 +145 +24)",
            "STR +88 (40 +24 +24)",
            "STR +47 (40 +7)",
            "STR +209 (40 +24 +145",
        ] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
