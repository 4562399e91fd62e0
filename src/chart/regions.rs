//! The names of a map's regions, in each of which one side wins.

use crate::analysis::Winner;
use crate::analysis::map::{Subject, TIED};
use crate::message::Message;
use crate::model::Side;

/// The lists are indexed by side. A wins where the map's value is below zero, and B where it is above.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Regions {
    /// Short, to be written on the map.
    pub labels: Vec<String>,
    /// In full, for the legend.
    pub keys: Vec<String>,
    pub tie: String,
}

impl Regions {
    pub fn of_sign(below: &Message, above: &Message, tie: &Message) -> Self {
        let labels = vec![below.to_string(), above.to_string()];
        Self {
            keys: labels.clone(),
            labels,
            tie: tie.to_string(),
        }
    }

    /// Each region's winner, with its label.
    pub fn labelled(&self) -> impl Iterator<Item = (Winner, &String)> {
        let sides = Side::all().map(Winner::Side).zip(&self.labels);
        sides.chain([(Winner::Tie, &self.tie)])
    }
}

/// Whether the map's values are the index of the winner, as they are for three or more options.
pub fn is_by_winner(subject: &Subject) -> bool {
    matches!(subject, Subject::Options(options) if options.len() > Side::FEWEST)
}

/// Who wins where a map has this value.
pub fn winner(is_by_winner: bool, value: f64) -> Winner {
    match value {
        _ if !is_by_winner => Winner::of(value),
        TIED => Winner::Tie,
        0.0.. => Side::at(value as usize).map_or(Winner::Undefined, Winner::Side),
        _ => Winner::Undefined,
    }
}
