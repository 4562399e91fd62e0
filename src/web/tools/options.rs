//! The editor for A or for B.

use super::axes::{field_options, numeric_fields};
use crate::model::{Amount, FieldId, Question, RowId, Side};
use crate::session::{Action, Entry, QuestionEdit};
use crate::text;
use crate::web::context::Screen;
use crate::web::forms::{BoxKind, Button, Menu, RemoveButton, TextBox, Typed};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OptionEditorProps {
    pub screen: Screen,
    pub side: Side,
    pub gain: Option<f64>,
}

#[component]
pub fn OptionEditor(OptionEditorProps { screen, side, gain }: &OptionEditorProps) -> Html {
    let model = &screen.work.model;
    let side = *side;
    let amounts = &screen.work.options()[side.index()];
    let mut changeable: Vec<FieldId> = numeric_fields(model);
    changeable.extend(model.lines.iter().map(|line| line.id.clone()));
    let row = |(index, (row, Amount { field, .. })): (usize, (RowId, &Amount))| {
        let name = |part: &str| format!("{}.{index}.{part}", side.id());
        let label = AttrValue::from(format!("{}, stat {}", side.letter(), index + 1));
        let options = field_options(model, &changeable, Some(field), &|id| {
            QuestionEdit::SetStat(side, row, id).into()
        });
        html! {
            <div class="entry" key={row.0}>
                <TextBox name={name("amount")} kind={BoxKind::Amount}
                    typed={Typed::new(screen, Entry::Amount(side, row))} />
                <Menu name={name("stat")} label={&label} {options} chosen={field.to_string()} />
                <RemoveButton what={label}
                    action={Action::from(QuestionEdit::RemoveAmount(side, row))} />
            </div>
        }
    };
    let first = changeable
        .first()
        .filter(|_| amounts.len() < Question::MOST_AMOUNTS);
    let add = first.map(|first| Action::from(QuestionEdit::AddAmount(side, first.clone())));
    html! {
        <div class={classes!("option", side.id())}>
            <b>{ side.letter() }</b>
            <div class="entries">
                <>{ for amounts.with_ids().enumerate().map(row) }</>
                <div class="row">
                    <Button text="Add a stat" class="link" disabled={add.is_none()} action={add} />
                    if amounts.len() > 1 {
                        <span class="note">{ "Minus removes a line" }</span>
                    }
                </div>
            </div>
            <strong data-gain={side.letter()}>{ text::gain(*gain) }</strong>
        </div>
    }
}
