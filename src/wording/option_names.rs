//! What to call the options of a comparison.

use crate::chart::Regions;
use crate::message::{Message, ToMessage, message};
use crate::model::describe;
use crate::model::{Alternative, Model, Options, Resolved, Side};

/// The most characters in which an option is described in place of its letter.
const LONGEST_NAME: usize = 32;

/// What to call each option.
pub struct OptionNames {
    /// Each option's changes.
    pub changes: Vec<Message>,
    /// The player's name for each, or else its changes if those are short and tell it apart.
    short: Vec<Option<Message>>,
    pub(super) options: Options,
}

impl OptionNames {
    pub fn new(work: &Resolved) -> Self {
        Self::under(&work.model, work.options())
    }

    /// With the labels that `model` gives the stats.
    pub fn under(model: &Model, options: Options) -> Self {
        let describe = |option: &Alternative| describe::change(model, &option.change);
        let changes: Vec<Message> = options.iter().map(describe).collect();
        let short = |(option, own): (&Alternative, &Message)| {
            let is_unique = changes.iter().filter(|other| *other == own).count() == 1;
            match option.name.is_empty() {
                true => (is_unique && own.to_string().chars().count() <= LONGEST_NAME)
                    .then(|| own.clone()),
                false => Some(option.name.to_message()),
            }
        };
        Self {
            short: options.iter().zip(&changes).map(short).collect(),
            changes,
            options,
        }
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        Side::all().take(self.changes.len())
    }

    /// `9% attack`, `the new ring` or `option B`.
    pub fn short(&self, side: Side) -> Message {
        let own = self.short[side.index()].clone();
        own.unwrap_or_else(|| message!("option-by-letter", letter = side.letter()))
    }

    pub(super) fn only_removes(&self, side: Side) -> bool {
        let change = &self.options[side.index()].change;
        change.iter().all(|part| part.amount <= 0.0)
    }

    /// `the new ring (9% attack)`, or the changes alone.
    pub fn full(&self, side: Side) -> Message {
        let changes = &self.changes[side.index()];
        match self.options[side.index()].name.as_str() {
            "" => changes.clone(),
            name => message!("option-with-changes", name, changes),
        }
    }

    /// `30% boss damage vs 9% attack`.
    pub fn title(&self) -> Message {
        match self.changes.len() {
            Side::FEWEST => message!(
                "comparison-of-two",
                a = self.short(Side::A),
                b = self.short(Side::B)
            ),
            count => message!("comparison-of-several", count),
        }
    }

    pub fn regions(&self) -> Regions {
        let label = |side: Side| match &self.short[side.index()] {
            Some(name) => message!("region-named-option", letter = side.letter(), name),
            None => message!("region-option", letter = side.letter()),
        };
        let key = |side: Side| {
            message!(
                "region-named-option",
                letter = side.letter(),
                name = self.full(side)
            )
        };
        Regions {
            labels: self.sides().map(|side| label(side).to_string()).collect(),
            keys: self.sides().map(|side| key(side).to_string()).collect(),
            tie: message!("region-tie").to_string(),
        }
    }
}
