//! A comparison in words.

use super::map::Flip;
use super::{Comparison, Winner};
use crate::model::{Change, Model};
use crate::text;

/// `30% boss damage and 9% attack in place of 30% ignore defence`.
pub fn describe(model: &Model, change: &Change) -> String {
    let list = |sign: f64| {
        let phrase = |(id, amount): &(String, f64)| {
            Some(
                model
                    .described(id)
                    .ok()?
                    .phrase(&text::significant(amount.abs(), 5)),
            )
        };
        change
            .iter()
            .filter(|entry| entry.1 * sign > 0.0)
            .filter_map(phrase)
            .collect::<Vec<_>>()
            .join(" and ")
    };
    match (list(1.0), list(-1.0)) {
        (added, removed) if added.is_empty() && removed.is_empty() => "no change".into(),
        (added, removed) if removed.is_empty() => added,
        (added, removed) if added.is_empty() => format!("the loss of {removed}"),
        (added, removed) => format!("{added} in place of {removed}"),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub headline: String,
    pub detail: String,
    /// What to call A and B: what they are if that is short, else their letters.
    pub names: [String; 2],
}

impl Verdict {
    /// `flips` are the nearest places along the map's axes where the other option wins, if there is a map.
    pub fn new(
        model: &Model,
        options: &[Change; 2],
        comparison: &Comparison,
        flips: Option<&[Flip]>,
    ) -> Self {
        const LONGEST_NAME: usize = 32;
        let described = options.each_ref().map(|option| describe(model, option));
        let are_short = described
            .iter()
            .all(|name| name.chars().count() <= LONGEST_NAME)
            && described[0] != described[1];
        let names = if are_short {
            described
        } else {
            ["option A".into(), "option B".into()]
        };
        let (headline, detail) = match comparison.winner {
            Winner::Tie => ("They are equal for you.".into(), "Take either.".into()),
            Winner::Undefined => {
                let reason = model.warnings().into_iter().next();
                (
                    "No verdict.".into(),
                    reason.unwrap_or_else(|| "Neither option gives a result to compare.".into()),
                )
            }
            winner => {
                let (winning, losing) = (winner as usize, 1 - winner as usize);
                let keeps = options[winning].iter().all(|entry| entry.1 == 0.0);
                let headline = if keeps {
                    "Keep what you have.".into()
                } else {
                    format!("Take {}.", names[winning])
                };
                (
                    headline,
                    flips.map_or(String::new(), |flips| flip_sentence(&names[losing], flips)),
                )
            }
        };
        Self {
            headline,
            detail,
            names,
        }
    }
}

fn flip_sentence(loser: &str, flips: &[Flip]) -> String {
    let mut letters = loser.chars();
    let loser: String = letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect();
    if flips.is_empty() {
        return format!("{loser} does not take over along either axis, on this map or near it.");
    }
    format!(
        "{loser} takes over {}.",
        flips
            .iter()
            .map(|flip| flip.phrase.as_str())
            .collect::<Vec<_>>()
            .join(", or ")
    )
}
