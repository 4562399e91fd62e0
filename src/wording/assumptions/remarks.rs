//! The remarks under a verdict, one for each kind of assumption.

use super::field_names::{MOST_NAMED, is_choice, with_value};
use crate::analysis::{Assumption, Assumptions, Reason};
use crate::message::{Message, message};
use crate::model::{Model, ProvenanceKey};

/// One sentence about assumptions of one kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub text: Message,
    pub acceptance: Option<Acceptance>,
    pub is_about_samples: bool,
}

/// A button with which the player says that the assumptions are right.
#[derive(Clone, Debug, PartialEq)]
pub struct Acceptance {
    pub text: Message,
    pub provenance_keys: Vec<ProvenanceKey>,
}

/// While every number is the example's, its fields are not listed.
pub fn remarks(assumptions: &Assumptions, model: &Model) -> Vec<Remark> {
    let mut held = Group::default();
    let mut example = Group::default();
    let mut starter = Group::default();
    let mut empty = Group::default();
    let mut others = Vec::new();
    for assumption in &assumptions.list {
        match &assumption.reason {
            Reason::Required(_) | Reason::Missing { .. } | Reason::NotAllowed { .. } => {}
            Reason::NothingHeld { name } => held.add(name.clone(), assumption),
            Reason::Example(id) if is_choice(model, id) => {
                example.add(with_value(model, id), assumption)
            }
            Reason::Example(id) => example.add(model.title(id).inline(), assumption),
            Reason::ExampleItems { count } => {
                example.add(message!("item-count", count), assumption)
            }
            Reason::ExampleLimits => example.add(message!("assumption-limits"), assumption),
            Reason::Starter(id) => starter.add(with_value(model, id), assumption),
            Reason::Empty(id) => empty.add(model.title(id).inline(), assumption),
            Reason::NothingWorn { slots } => {
                let text = message!(
                    "assumption-nothing-worn",
                    count = slots.len(),
                    slots = Message::and_at_most(slots, MOST_NAMED)
                );
                others.push(acceptable(
                    text,
                    message!("accept-nothing-worn"),
                    assumption.provenance_keys.clone(),
                ));
            }
            Reason::Doubt(message) => others.push(Remark {
                text: message.clone(),
                acceptance: None,
                is_about_samples: false,
            }),
        }
    }
    let mut remarks = Vec::new();
    if let Some(names) = held.names() {
        remarks.push(acceptable(
            message!("assumption-none-held", names),
            message!("accept-none-held"),
            held.provenance_keys,
        ));
    }
    if let Some(names) = example.names().filter(|_| !assumptions.is_example) {
        remarks.push(Remark {
            is_about_samples: true,
            ..acceptable(
                message!("assumption-example", names),
                message!("accept-example"),
                example.provenance_keys,
            )
        });
    }
    if let Some(names) = starter.names() {
        remarks.push(acceptable(
            message!("assumption-starter", names),
            message!("accept-assumed"),
            starter.provenance_keys,
        ));
    }
    if let Some(names) = empty
        .names()
        .filter(|_| !assumptions.lacks_required_input())
    {
        remarks.push(Remark {
            text: message!("assumption-empty", names),
            acceptance: None,
            is_about_samples: false,
        });
    }
    remarks.extend(others);
    remarks
}

fn acceptable(text: Message, button: Message, provenance_keys: Vec<ProvenanceKey>) -> Remark {
    Remark {
        text,
        acceptance: Some(Acceptance {
            text: button,
            provenance_keys,
        }),
        is_about_samples: false,
    }
}

/// Assumptions that share a sentence.
#[derive(Default)]
struct Group {
    names: Vec<Message>,
    provenance_keys: Vec<ProvenanceKey>,
}

impl Group {
    fn add(&mut self, name: Message, assumption: &Assumption) {
        self.names.push(name);
        self.provenance_keys
            .extend_from_slice(&assumption.provenance_keys);
    }

    fn names(&self) -> Option<Message> {
        (!self.names.is_empty()).then(|| Message::and_at_most(&self.names, MOST_NAMED))
    }
}
