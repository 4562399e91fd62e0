//! The boxes under the question: only the numbers that the comparison depends on.

use crate::analysis::deciding_fields;
use crate::message::message;
use crate::model::{FieldId, Inputs, OutputId, Resolved, WhenEmpty};
use crate::session::ControlId;
use crate::web::browser::dom;
use crate::web::context::Screen;
use crate::web::design::Button;
use crate::web::forms::asked_field;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DecidingBoxesProps {
    pub screen: Screen,
    /// The field that the verdict asks for, which must be in view.
    #[prop_or_default]
    pub asked: Option<FieldId>,
}

#[component]
pub fn DecidingBoxes(DecidingBoxesProps { screen, asked }: &DecidingBoxesProps) -> Html {
    let wants_parts = use_state(|| false);
    let work = &screen.work;
    let model = &work.model;
    let options = work.options();
    let output = OutputId::new(&work.output().id);
    // Which numbers decide does not depend on their values, so this is not worked out again while one is typed.
    let question = (
        model.rules.clone(),
        options.clone(),
        output.clone(),
        settings(work),
    );
    let deciding = use_memo(question, |_| {
        deciding_fields(model, &output, &options.changes())
    });
    let choices = model
        .rules
        .fields
        .iter()
        .filter(|field| field.when_empty == WhenEmpty::AnyChoice);
    let is_wanted = |part: &FieldId| {
        let is_given = work.fitted.has_given(part) && !work.fitted.is_prefilled(part);
        *wants_parts
            || is_given
            || asked.as_ref() == Some(part)
            || screen
                .pending_texts
                .of(&ControlId::Field(part.clone()))
                .is_some()
    };
    let numbers = with_totals(work, &deciding, is_wanted);
    let hides_parts = deciding.iter().any(|id| !numbers.contains(&id));
    html! {
        <>
            <div class="asked" role="group" aria-label={message!("compare-your-numbers")}
                onkeydown={|event: KeyboardEvent| dom::move_to_next_box(&event)}>
                { for numbers.into_iter().chain(choices.map(|field| &field.id)).map(|id| asked_field(screen, id)) }
            </div>
            if hides_parts {
                <Button text={message!("compare-type-parts")} class="link" onpress={move |()| wants_parts.set(true)} />
            }
        </>
    }
}

/// The inputs without the numbers that can be unknown.
fn settings(work: &Resolved) -> Inputs {
    let mut inputs = work.model.inputs.clone();
    for field in work
        .model
        .rules
        .fields
        .iter()
        .filter(|field| matches!(field.when_empty, WhenEmpty::AnyNumber(_)))
    {
        inputs.put(&field.id, None);
    }
    inputs
}

/// Where several parts of a total decide, offers the total's box in their place. The parts show too once one of them is
/// wanted, and alone once the player has given them all.
fn with_totals<'a>(
    work: &'a Resolved,
    deciding: &'a [FieldId],
    is_wanted: impl Fn(&FieldId) -> bool,
) -> Vec<&'a FieldId> {
    let document = &work.fitted;
    let is_open = |part: &FieldId| document.is_prefilled(part) || work.model.is_unknown(part);
    let mut ids: Vec<&FieldId> = deciding.iter().collect();
    for total in &work.model.rules.totals {
        let parts: Vec<&FieldId> = deciding
            .iter()
            .filter(|id| total.parts.contains(id))
            .collect();
        let is_useful = document.has_given(&total.field) || parts.iter().any(|part| is_open(part));
        if parts.len() < 2 || !is_useful {
            continue;
        }
        let first = ids
            .iter()
            .position(|id| *id == parts[0])
            .unwrap_or_default();
        ids.insert(first, &total.field);
        if !parts.iter().any(|part| is_wanted(part)) {
            ids.retain(|id| !parts.contains(id));
        }
    }
    ids
}
