//! What the page says about the assumptions behind an answer.

use crate::analysis::{Assumption, Assumptions, Reason, SupposedValues};
use crate::message::{Message, message};
use crate::model::describe;
use crate::model::{FieldId, Kind, Model, ProvenanceKey, Resolved, Section};

/// The most names in one sentence. The form marks them all.
const MOST_NAMED: usize = 4;
/// The most names in a headline.
const MOST_REQUESTED: usize = 3;

/// What stands in place of an answer that depends on something that the player has not given.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenQuestion {
    /// The field that would settle it.
    pub field: Option<FieldId>,
    pub headline: Message,
    pub detail: Message,
}

impl OpenQuestion {
    /// `detail` is given the condition under which the answer changes, such as `above 11% attack`.
    pub fn new(
        model: &Model,
        supposed: &SupposedValues,
        detail: impl FnOnce(Message) -> Message,
    ) -> Self {
        const DIGITS: i32 = 3;
        let values = || supposed.values.numbers();
        let phrases =
            values().map(|(id, value)| model.phrase(id, Message::significant(value, DIGITS)));
        let amount = Message::and_at_most(phrases, MOST_NAMED);
        let condition = match supposed.is_above {
            Some(is_above) => message!("flip-past", amount, is_above),
            None => message!("depends-with", amounts = amount),
        };
        let names = values().map(|(id, _)| unbroken_title(model, id));
        Self {
            field: values().next().map(|(id, _)| id.clone()),
            headline: message!(
                "depends-on",
                names = Message::and_at_most(names, MOST_NAMED)
            ),
            detail: detail(condition),
        }
    }
}

/// A field's title inside a headline, where its unit must not wrap onto a line of its own.
pub(super) fn unbroken_title(model: &Model, id: &FieldId) -> Message {
    match model.described(id) {
        Ok(field) if field.is_percent => message!("title-percent-unbroken", label = field.label),
        _ => model.title(id).inline(),
    }
}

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

/// `Add strength and your weapons to finish.`, if there is no answer until then.
pub fn request(assumptions: &Assumptions, model: &Model) -> Option<Message> {
    let mut names = Vec::new();
    let mut sentences = Vec::new();
    for assumption in &assumptions.list {
        match &assumption.reason {
            Reason::Required(id) => names.push(unbroken_title(model, id)),
            Reason::Missing { name } | Reason::NothingHeld { name } => names.push(name.clone()),
            Reason::NotAllowed { request } => sentences.push(request.clone()),
            _ => {}
        }
    }
    if !names.is_empty() {
        sentences.insert(
            0,
            message!(
                "assumption-enter",
                names = Message::and_at_most(names, MOST_REQUESTED)
            ),
        );
    }
    (!sentences.is_empty()).then(|| Message::sentences(sentences))
}

/// Whether there is a request, and it is for nothing but empty fields, which get boxes of their own.
pub fn requests_only_boxes(assumptions: &Assumptions) -> bool {
    let reasons = || assumptions.list.iter().map(|assumption| &assumption.reason);
    let has_no_box = |reason: &Reason| {
        matches!(
            reason,
            Reason::Missing { .. } | Reason::NothingHeld { .. } | Reason::NotAllowed { .. }
        )
    };
    assumptions.lacks_required_input() && !reasons().any(has_no_box)
}

/// The title over the boxes for these empty fields.
pub fn title_of_boxes(model: &Model, ids: &[FieldId]) -> Message {
    match ids {
        [only] if is_choice(model, only) => {
            message!("asked-choice", name = unbroken_title(model, only))
        }
        [only] => message!("asked-one", name = unbroken_title(model, only)),
        _ => message!("asked-several"),
    }
}

/// The answer with a word or two before it about its assumptions, for where there is no room for the remarks.
pub fn tagged(assumptions: &Assumptions, answer: &str) -> Message {
    match assumptions {
        _ if assumptions.lacks_required_input() => Message::verbatim(answer),
        Assumptions {
            is_example: true, ..
        } => message!("assumption-tag-example", answer),
        Assumptions { list, .. } if !list.is_empty() => message!("assumption-tag", answer),
        _ => Message::verbatim(answer),
    }
}

/// What to say over the figures that stand apart from any verdict. It may be empty.
pub fn caveat(work: &Resolved, assumptions: &Assumptions) -> Message {
    let is_doubt = |assumption: &Assumption| matches!(assumption.reason, Reason::Doubt(_));
    if assumptions.is_example {
        message!("assumption-caveat-example")
    } else if work.model.not_given.iter().any(|field| field.is_sample) {
        message!("assumption-caveat-samples")
    } else if assumptions.list.iter().any(is_doubt) {
        message!("assumption-caveat-doubt")
    } else {
        Message::default()
    }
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

/// `level, weapon 3 and the inventory`. Those outside the form come first, since nothing else shows them.
pub fn example_parts(work: &Resolved, provenance_keys: &[ProvenanceKey]) -> Message {
    let form = || {
        work.page_setup()
            .form
            .iter()
            .filter(|section| !section.is_folded)
    };
    let mut hidden = Vec::new();
    let mut shown = Vec::new();
    for provenance_key in provenance_keys {
        match provenance_key {
            ProvenanceKey::Field(id) => {
                let is_shown = form().flat_map(Section::ids).any(|listed| listed == id);
                let names = if is_shown { &mut shown } else { &mut hidden };
                names.push(work.model.title(id).inline());
            }
            ProvenanceKey::Items => hidden.push(message!("example-inventory")),
            ProvenanceKey::Limits => hidden.push(message!("example-limits")),
            ProvenanceKey::Worn => {}
        }
    }
    Message::and_at_most([hidden, shown].concat(), MOST_NAMED)
}

fn is_choice(model: &Model, id: &FieldId) -> bool {
    let field = model.rules.field(id);
    field.is_ok_and(|field| matches!(field.kind, Kind::Choice(_)))
}

/// `boss Lucid`, or `0% attack`.
fn with_value(model: &Model, id: &FieldId) -> Message {
    match model.described(id) {
        Ok(field) if !field.is_number() => {
            message!(
                "assumption-choice",
                label = field.label,
                value = describe::value(&field, &model.inputs)
            )
        }
        _ => model.phrase(id, Message::precise(model.value(id))),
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
