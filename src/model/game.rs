//! What a game must say about itself to get every tool.

use super::{Field, Guide, Inputs, Model, Plan, Scenario, Set, Sheet};
use crate::error::Result;
use crate::text::quoted;

pub trait Game {
    fn id(&self) -> &'static str;

    fn name(&self) -> &'static str;

    fn fields(&self) -> &[Field];

    /// Fills in what a player sees on a first visit.
    fn example(&self, scenario: &mut Scenario);

    /// Refuses inputs that are each allowed, but not together.
    fn check(&self, _inputs: &Inputs) -> Result<()> {
        Ok(())
    }

    /// Writes the formula for the sheet's inputs. Choices and lists are settled here; numbers stay inputs.
    fn formula(&self, sheet: &Sheet);

    /// The output that gains are measured in.
    fn main_output(&self) -> &str;

    /// What the page offers for these inputs.
    fn guide(&self, model: &Model) -> Guide;

    /// What a player should know about these results.
    fn warnings(&self, _model: &Model) -> Vec<String> {
        Vec::new()
    }

    /// A label that follows a choice, in place of the field's own. It must not follow what is typed.
    fn label(&self, _field: &str, _inputs: &Inputs) -> Option<String> {
        None
    }

    /// These too may follow choices, but not what is typed.
    fn lines(&self, _inputs: &Inputs) -> Vec<Line> {
        Vec::new()
    }

    fn sums(&self) -> &[Sum] {
        &[]
    }

    /// Gives a new value to a field that the formula takes from other inputs (see [`Sheet::derived`]).
    fn write_derived(&self, _inputs: &mut Inputs, _field: &str, _value: f64) {}

    /// For a game whose players list the items they own.
    fn gear(&self) -> Option<Gear> {
        None
    }

    /// A search of the game's own.
    fn plan(&self, task: &str, _model: &Model) -> Result<Plan> {
        bail!("This game has no search called {}.", quoted(task))
    }

    /// The text that the game was made from, if a player typed it.
    fn source(&self) -> Option<&str> {
        None
    }

    /// What the game computes outside its formula, for a comment on the formula's text.
    fn outside_formula(&self) -> &'static str {
        ""
    }
}

impl PartialEq for dyn Game {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id() && self.source() == other.source()
    }
}

/// A name that a change can use to add the same amount to several fields.
pub struct Line {
    pub id: &'static str,
    pub label: String,
    pub fields: Vec<&'static str>,
}

/// An axis that is one field plus others, which are held still.
pub struct Sum {
    pub id: &'static str,
    pub label: &'static str,
    pub field: &'static str,
    pub plus: &'static [&'static str],
}

#[derive(Default)]
pub struct Gear {
    /// The fields that items can give.
    pub stats: Vec<String>,
    /// Other headers for a stat's column, or for the slot and set columns, each with the id that it stands for.
    pub spellings: &'static [(&'static str, &'static str)],
    /// Empty when slots are whatever the item table calls them.
    pub slots: &'static [&'static str],
    pub sets: Vec<Set>,
    /// A piece is never safe to discard for one with less of these.
    pub always_wanted: &'static [&'static str],
}
