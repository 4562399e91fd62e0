//! A comparison in words.

use crate::analysis::map::Flip;
use crate::analysis::{Comparison, Winner};
use crate::model::describe;
use crate::model::{Resolved, Side};
use crate::text::{capitalised, gain};

/// The most characters in which an option is described in place of its letter.
const LONGEST_NAME: usize = 32;

pub struct Verdict {
    pub headline: String,
    pub detail: String,
    /// Both options with their gains, and the verdict: a message for chat.
    pub summary: String,
    /// What a map calls the ground where A wins, where B wins, and where they tie.
    pub regions: [String; 3],
}

impl Verdict {
    /// `flips` are the nearest places along the map's axes where the other option wins, if there is a map.
    pub fn new(work: &Resolved, comparison: &Comparison, flips: Option<&[Flip]>) -> Self {
        let options = work.options();
        let described = options
            .each_ref()
            .map(|option| describe::change(&work.model, option));
        let is_short = |name: &String| name.chars().count() <= LONGEST_NAME;
        let are_named = described.iter().all(is_short) && described[0] != described[1];
        let name = |side: Side| match are_named {
            true => described[side.index()].clone(),
            false => format!("option {}", side.letter()),
        };
        let winning = |winner: Side, loser: Side| {
            let keeps = options[winner.index()]
                .iter()
                .all(|entry| entry.amount == 0.0);
            let headline = if keeps {
                "Keep what you have.".into()
            } else {
                format!("Take {}.", name(winner))
            };
            let detail = flips.map(|flips| flip_sentence(&name(loser), flips));
            (headline, detail.unwrap_or_default())
        };
        let (headline, detail) = match comparison.winner {
            Winner::A => winning(Side::A, Side::B),
            Winner::B => winning(Side::B, Side::A),
            Winner::Tie => ("They are equal for you.".into(), "Take either.".into()),
            Winner::Undefined => {
                let reason = work.warnings().first().map(ToString::to_string);
                let no_reason = || "Neither option gives a result to compare.".into();
                ("No verdict.".into(), reason.unwrap_or_else(no_reason))
            }
        };
        let region = |side: Side| match are_named {
            true => format!("{}: {} wins", side.letter(), name(side)),
            false => format!("{} wins", side.letter()),
        };
        let [a, b] = Side::BOTH
            .map(Side::index)
            .map(|at| format!("{} ({})", described[at], gain(comparison.gains[at])));
        Self {
            summary: format!("{a} against {b}: {headline} {detail}"),
            headline,
            detail,
            regions: [region(Side::A), region(Side::B), "Equal".into()],
        }
    }
}

/// `above 493% total damage, or below 35% attack`.
pub fn places(flips: &[Flip]) -> String {
    let phrases: Vec<&str> = flips.iter().map(|flip| flip.phrase.as_str()).collect();
    phrases.join(", or ")
}

fn flip_sentence(loser: &str, flips: &[Flip]) -> String {
    let loser = capitalised(loser);
    if flips.is_empty() {
        return format!("{loser} does not take over along either axis, on this map or near it.");
    }
    format!("{loser} takes over {}.", places(flips))
}
