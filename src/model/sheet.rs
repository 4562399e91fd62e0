//! Where a game writes its formula.

use super::{Field, Inputs};
use crate::formula::{Builder, Expr, Graph};
use std::cell::Cell;
use std::ops::Deref;

/// Where a numeric field's value comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reading {
    Unset,
    /// Entered, neutral, or following a choice.
    Own(f64),
    /// Computed from other inputs, whatever was entered.
    Derived(f64),
}

/// A graph builder whose inputs are a game's fields. Asking for an id that the game lacks is a bug, and panics.
pub struct Sheet<'a> {
    pub inputs: &'a Inputs,
    fields: &'a [Field],
    builder: Builder,
    readings: Vec<Cell<Reading>>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(fields: &'a [Field], inputs: &'a Inputs) -> Self {
        let reading = |field: &Field| {
            inputs
                .number(&field.id)
                .or(field.neutral)
                .map_or(Reading::Unset, Reading::Own)
        };
        Self {
            inputs,
            fields,
            builder: Builder::default(),
            readings: fields.iter().map(reading).map(Cell::new).collect(),
        }
    }

    pub(super) fn into_parts(self) -> (Graph, Vec<Reading>) {
        (
            self.builder.finish(),
            self.readings.into_iter().map(Cell::into_inner).collect(),
        )
    }

    fn index(&self, id: &str) -> usize {
        self.fields
            .iter()
            .position(|field| field.id == id)
            .unwrap_or_else(|| panic!("no field {id}"))
    }

    pub fn stat(&self, id: &str) -> Expr<'_> {
        self.builder.input(self.index(id))
    }

    /// A field that can be unset. It follows `default` if there is one, and is otherwise left out of the formula.
    pub fn optional(&self, id: &str, default: Option<f64>) -> Option<Expr<'_>> {
        match default {
            Some(default) => Some(self.stat_or(id, default)),
            None => self.inputs.number(id).map(|_| self.stat(id)),
        }
    }

    /// An override, which follows `default` while it is unset.
    pub fn stat_or(&self, id: &str, default: f64) -> Expr<'_> {
        self.readings[self.index(id)].set(Reading::Own(self.inputs.number(id).unwrap_or(default)));
        self.stat(id)
    }

    /// A field whose present value follows from other inputs, but which changes and items can still add to.
    pub fn derived(&self, id: &str, value: f64) -> Expr<'_> {
        self.readings[self.index(id)].set(Reading::Derived(value));
        self.stat(id)
    }
}

impl Deref for Sheet<'_> {
    type Target = Builder;

    fn deref(&self) -> &Builder {
        &self.builder
    }
}
