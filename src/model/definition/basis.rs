//! What a tool's answer is made of. The formula's graph then says which unknown fields it depends on.

use crate::message::Message;
use crate::model::ids::{FieldId, OutputId};
use crate::model::inputs::Inputs;
use crate::model::options::Amount;

#[derive(Default)]
pub struct Basis {
    /// The outputs that the tool shows, or computes from.
    pub outputs: Vec<OutputId>,
    /// An amount of each stat whose gain the tool weighs.
    pub gains: Vec<Amount>,
    /// Fields that the tool reads outside the formula. There is no answer while one is unknown.
    pub fields: Vec<FieldId>,
    /// Fields that the tool reads outside the formula, and whose whole range it tries while they are unknown.
    pub rough_fields: Vec<FieldId>,
    /// Settings that the tool never reads, so that it does not matter whose they are.
    pub unread_fields: Vec<FieldId>,
    pub preconditions: Vec<Precondition>,
    /// Sentences that name the guesses which the answer rests on, other than whole fields.
    pub guesses: Vec<Message>,
}

impl Basis {
    pub fn of_outputs(outputs: impl IntoIterator<Item = OutputId>) -> Self {
        Self {
            outputs: outputs.into_iter().collect(),
            ..Self::default()
        }
    }

    pub fn of_gains(gains: Vec<Amount>) -> Self {
        Self {
            gains,
            ..Self::default()
        }
    }
}

/// Something other than a number of the formula that stands in the way of an answer.
pub enum Precondition {
    /// Something is not entered. The name is what to ask for: `your weapons`.
    Missing { name: Message },
    /// The game does not allow what is entered. The request is a sentence that says what to change.
    NotAllowed { request: Message },
    /// Items or upgrades that the totals include. It is met once any of the fields is given, or the player has
    /// confirmed that they have none.
    Held { name: Message, fields: Vec<FieldId> },
}

/// A game's reason to suspect that some of a document's values are wrong.
pub struct Doubt {
    pub message: Message,
    /// Other values that the suspect fields may really have.
    pub plausible: Vec<Inputs>,
    pub kind: DoubtKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DoubtKind {
    /// It is mentioned whenever it would change a figure.
    Serious,
    /// It is mentioned only when it would change the winner, and the verdict then waits for it.
    Slight,
    /// It is mentioned only when it would change the winner, under a verdict that stands without it.
    Refinement,
}
