//! The boxes that stand beside an answer.

use crate::analysis::{Assumption, Reason};
use crate::message::{Message, message};
use crate::model::{FieldId, Model};
use crate::web::context::{Screen, use_answer_context};
use crate::web::design::{Card, icons};
use crate::web::forms::{asked_field, control};
use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Columns {
    Two,
    Three,
    Four,
}

/// The fields' controls in a grid, each under its label.
pub fn boxes(screen: &Screen, columns: Columns, ids: &[FieldId]) -> Html {
    let columns = match columns {
        Columns::Two => "two",
        Columns::Three => "three",
        Columns::Four => "four",
    };
    html! {
        <div class={classes!("boxes", columns)}>
            for id in ids {
                <label key={id.as_str()}>
                    <span>{ screen.work.model.title(id) }</span>
                    { control(screen, id) }
                </label>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct OtherBoxesProps {
    pub screen: Screen,
    /// The fields that have a box elsewhere on the screen.
    pub except: Vec<FieldId>,
}

/// A box for each other field that the answer depends on, and that is empty or still holds a sample.
/// A box stays once it has appeared, so that it does not vanish at the first digit.
#[component]
pub fn OtherBoxes(OtherBoxesProps { screen, except }: &OtherBoxesProps) -> Html {
    let assumptions = use_answer_context().assumptions;
    let shown = use_mut_ref(Vec::<FieldId>::new);
    let mut shown = shown.borrow_mut();
    let is_wanted = |assumption: &&Assumption| match &assumption.reason {
        Reason::Required(_) | Reason::Empty(_) => true,
        Reason::Example(id) => screen.work.model.is_unknown(id),
        _ => false,
    };
    for id in assumptions
        .list
        .iter()
        .filter(is_wanted)
        .filter_map(Assumption::field)
    {
        if !shown.contains(id) && !except.contains(id) {
            shown.push(id.clone());
        }
    }
    shown.retain(|id| !except.contains(id));
    html! {
        if !shown.is_empty() {
            <Card title={message!("boxes-also-count")} icon={icons::LuPencilLine}>
                <div class="asked">{ for shown.iter().map(|id| asked_field(screen, id)) }</div>
            </Card>
        }
    }
}

/// Says where the game shows each of these fields that is still empty. Neighbours in one place share a line.
pub fn where_to_find(model: &Model, ids: &[FieldId]) -> Html {
    let empty = ids.iter().filter(|id| model.is_empty(id));
    let fields: Vec<_> = empty
        .filter_map(|id| model.described(id).ok())
        .filter(|field| field.is_number() && !field.where_shown.is_empty())
        .collect();
    html! {
        if !fields.is_empty() {
            <Card title={message!("boxes-where")} icon={icons::LuSearch}>
                <dl class="where-to-find">
                    for alike in fields.chunk_by(|one, other| one.where_shown.to_string() == other.where_shown.to_string()) {
                        <dt>{ Message::commas(alike.iter().map(|field| field.title())) }</dt>
                        <dd>{ &alike[0].where_shown }</dd>
                    }
                </dl>
            </Card>
        }
    }
}
