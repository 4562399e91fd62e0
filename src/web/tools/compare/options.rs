//! The editors for the options.

use crate::formula::Interval;
use crate::message::message;
use crate::model::{Alternative, Amount, FieldId, Question, Resolved, RowId, Side};
use crate::session::{Action, ControlId, OptionEdit, QuestionEdit};
use crate::web::context::Screen;
use crate::web::design::{Button, RemoveButton, icons};
use crate::web::forms::{BoxKind, Menu, TextBox, Typed, use_focus};
use crate::web::tools::maps::axes::{field_options, fields_read_by};
use crate::wording::estimates;
use yew::prelude::*;

pub fn editors(screen: &Screen, gains: &[Option<Interval>]) -> Html {
    let options = screen.work.options();
    let is_several = options.len() > Side::FEWEST;
    let gain = |side: Side| gains.get(side.index()).copied().flatten();
    html! {
        <div class="options">
            for (side, (id, option)) in Side::all().zip(options.with_ids()) {
                <OptionEditor key={id.0} screen={screen.clone()} {side} {id} option={option.clone()}
                    gain={gain(side)} {is_several} />
            }
        </div>
    }
}

/// The button that adds an option. It starts as the first common line whose stat no other option changes.
pub fn add_button(work: &Resolved) -> Html {
    let options = work.options();
    let amounts = || options.iter().flat_map(|option| option.change.iter());
    let mut lines = work.page_setup().common_lines.iter();
    let unused = lines.find(|line| amounts().all(|amount| amount.field != line.field));
    let change = unused.cloned().map(Amount::alone).unwrap_or_default();
    html! {
        <Button text={message!("compare-add-option")} icon={icons::LuPlus} class="quiet" disabled={options.len() >= Side::MOST}
            action={Action::from(QuestionEdit::AddOption(change.into()))} />
    }
}

#[derive(PartialEq, Properties)]
struct OptionEditorProps {
    screen: Screen,
    side: Side,
    id: RowId,
    option: Alternative,
    gain: Option<Interval>,
    /// Whether there are more options than the fewest.
    is_several: bool,
}

#[component]
fn OptionEditor(props: &OptionEditorProps) -> Html {
    let OptionEditorProps { screen, option, .. } = props;
    let &OptionEditorProps {
        side,
        id,
        gain,
        is_several,
        ..
    } = props;
    let is_naming = use_state(|| false);
    let model = &screen.work.model;
    let amounts = &option.change;
    let letter = side.letter();
    let editing = |edit| Action::from(QuestionEdit::Option(id, edit));
    // A stat that the measured output does not read would always gain nothing.
    let mut changeable: Vec<FieldId> = fields_read_by(model, &[screen.work.output()]);
    changeable.extend(model.lines.iter().map(|line| line.id.clone()));
    let row = |(index, (row, Amount { field, .. })): (usize, (RowId, &Amount))| {
        let name = |part: &str| format!("{}.{index}.{part}", side.id());
        let label = AttrValue::from(message!("compare-option-stat", letter, number = index + 1));
        let choosing = |stat| editing(OptionEdit::SetStat(row, stat));
        let options = field_options(model, &changeable, Some(field), &choosing);
        html! {
            <div class="entry" key={row.0}>
                <TextBox name={name("amount")} kind={BoxKind::Amount}
                    typed={Typed::new(screen, ControlId::Amount { option: id, row })} />
                <Menu name={name("stat")} label={&label} {options} chosen={field.to_string()} />
                <RemoveButton what={label} action={editing(OptionEdit::RemoveAmount(row))} />
            </div>
        }
    };
    let first = changeable
        .first()
        .filter(|_| amounts.len() < Question::MOST_AMOUNTS);
    let add = first.map(|first| editing(OptionEdit::AddAmount(first.clone())));
    let has_name_box = is_several
        || *is_naming
        || !option.name.is_empty()
        || screen
            .pending_texts
            .of(&ControlId::OptionName(id))
            .is_some();
    let name = AttrValue::from(format!("{}.name", side.id()));
    let start_naming = use_focus().reform({
        let is_naming = is_naming.setter();
        let name = name.clone();
        move |()| {
            is_naming.set(true);
            name.to_string()
        }
    });
    html! {
        <div class={classes!("option", side.id())}>
            <b>{ letter }</b>
            if has_name_box {
                <TextBox {name} kind={BoxKind::Words} placeholder={AttrValue::from(message!("compare-option-name"))}
                    typed={Typed::new(screen, ControlId::OptionName(id))} />
            }
            <div class="entries">
                <>{ for amounts.with_ids().enumerate().map(row) }</>
                if amounts.len() > 1 {
                    <span class="note">{ message!("compare-minus-removes") }</span>
                }
            </div>
            <div class="row">
                <Button text={message!("compare-add-stat")} class="link" disabled={add.is_none()} action={add} />
                if !has_name_box {
                    <Button text={message!("compare-name-it")} label={AttrValue::from(message!("compare-name-option", letter))} class="link"
                        onpress={start_naming} />
                }
                if is_several {
                    <Button text={message!("compare-remove")} label={AttrValue::from(message!("compare-remove-option", letter))} class="link"
                        action={Action::from(QuestionEdit::RemoveOption(id))} />
                }
            </div>
            <strong data-gain={letter}>{ estimates::gain(gain) }</strong>
        </div>
    }
}
