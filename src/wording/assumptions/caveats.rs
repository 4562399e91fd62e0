//! Short caveats, for places that have no room for a verdict's remarks.

use super::field_names::{MOST_NAMED, is_choice, with_value};
use crate::analysis::{Assumption, Assumptions, Reason};
use crate::message::{Message, message};
use crate::model::{ProvenanceKey, Resolved, Section};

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
                names.push(match is_choice(&work.model, id) {
                    true => with_value(&work.model, id),
                    false => work.model.title(id).inline(),
                });
            }
            ProvenanceKey::Items => hidden.push(message!("example-inventory")),
            ProvenanceKey::Limits => hidden.push(message!("example-limits")),
            ProvenanceKey::Worn => {}
        }
    }
    Message::and_at_most([hidden, shown].concat(), MOST_NAMED)
}
