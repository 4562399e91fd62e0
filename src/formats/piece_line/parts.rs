//! Groups a line's tokens into names and numbers, and pairs each stat with its amount.

use super::names::{Meaning, Name, Names};
use super::tokens::{TokenKind, tokens};
use std::ops::Range;

pub struct LinePart<'a> {
    pub kind: PartKind<'a>,
    /// Where it is in the line, in bytes.
    pub span: Range<usize>,
    pub is_percent: bool,
}

pub enum PartKind<'a> {
    /// With more than one name, it is unclear which was meant.
    Named(Vec<&'a Name>),
    Number(String),
    Quoted(String),
    Unknown,
}

impl LinePart<'_> {
    fn may_be_stat(&self) -> bool {
        let is_stat = |name: &&Name| matches!(name.meaning, Meaning::Stat(_));
        matches!(&self.kind, PartKind::Named(names) if names.iter().any(is_stat))
    }

    pub fn means(&self, meaning: &Meaning) -> bool {
        matches!(&self.kind, PartKind::Named(names) if names[0].meaning == *meaning)
    }
}

pub fn parts<'a>(line: &str, names: &'a Names) -> Vec<LinePart<'a>> {
    let tokens = tokens(line);
    let mut parts: Vec<LinePart> = Vec::new();
    let mut rest = &tokens[..];
    while let [first, ..] = rest {
        let (count, kind) = match (names.at_start_of(rest), first.kind) {
            (Some((count, names)), _) => (count, PartKind::Named(names)),
            (None, TokenKind::Number) => (1, PartKind::Number(first.text.clone())),
            (None, TokenKind::Quoted) => (1, PartKind::Quoted(first.text.clone())),
            (None, TokenKind::Word) => (1, PartKind::Unknown),
        };
        let last = &rest[count - 1];
        match (&kind, parts.last_mut()) {
            (PartKind::Unknown, Some(before)) if matches!(before.kind, PartKind::Unknown) => {
                before.span.end = last.span.end;
            }
            _ => parts.push(LinePart {
                kind,
                span: first.span.start..last.span.end,
                is_percent: last.is_percent,
            }),
        }
        rest = &rest[count..];
    }
    parts
}

/// Which side of a stat's name its amount is on.
#[derive(Clone, Copy)]
pub enum Order {
    StatFirst,
    AmountFirst,
    /// After the stat if there is one there, and otherwise before it.
    Mixed,
}

impl Order {
    /// Of two orders that fit a line equally well, the earlier is taken.
    pub const ALL: [Self; 3] = [Self::StatFirst, Self::AmountFirst, Self::Mixed];

    /// For each part that may be a stat, the position of its amount. No number is given to two stats.
    pub fn amounts(self, parts: &[LinePart]) -> Vec<Option<usize>> {
        let mut amounts = vec![None; parts.len()];
        for at in (0..parts.len()).filter(|&at| parts[at].may_be_stat()) {
            let is_free = |&other: &usize| {
                let is_number = |part: &LinePart| matches!(part.kind, PartKind::Number(_));
                let is_slot = other > 0 && parts[other - 1].means(&Meaning::SlotKeyword);
                parts.get(other).is_some_and(is_number)
                    && !is_slot
                    && !amounts.contains(&Some(other))
            };
            let [after, before] =
                [Some(at + 1), at.checked_sub(1)].map(|side| side.filter(is_free));
            amounts[at] = match self {
                Self::StatFirst => after,
                Self::AmountFirst => before,
                Self::Mixed => after.or(before),
            };
        }
        amounts
    }
}
