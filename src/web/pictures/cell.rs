//! One value of the review, in a box or a menu, with any doubt about it.

use super::view::OwnControl;
use crate::fault::Result;
use crate::formats::number;
use crate::formats::pictures::{Cell, Doubt};
use crate::message::{Message, ToMessage, message};
use crate::model::{Choice, Field, Kind, Value};
use crate::text;
use crate::web::design::{Button, Checkbox, icon, icons};
use crate::web::forms::{Menu, MenuOption};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// `own_control` replaces the one that suits the cell's field.
pub fn view(
    cell: &Cell,
    name: AttrValue,
    onchange: Callback<Option<Value>>,
    own_control: Option<OwnControl>,
) -> Html {
    let class = classes!(
        "picture-cell",
        own_control.is_some().then_some("whole-row"),
        matches!(cell.field.kind, Kind::Text(_)).then_some("wide"),
        cell.doubt.is_some().then_some("is-doubtful")
    );
    let describe = |value: &Value| match &own_control {
        Some(own) => (own.describe)(value),
        None => value_text(&cell.field, value),
    };
    let doubt = (cell.doubt.as_ref()).map(|doubt| doubt_note(doubt, describe, &onchange));
    html! {
        <div key={cell.field.id.as_str()} {class}>
            <label>
                <span>{ cell.field.title() }</span>
                { own_control.map_or_else(|| control(cell, name, &onchange), |own| own.view) }
            </label>
            if let Some(doubt) = doubt {
                { doubt }
            }
        </div>
    }
}

fn control(cell: &Cell, name: AttrValue, onchange: &Callback<Option<Value>>) -> Html {
    let Cell { field, value, .. } = cell;
    match &field.kind {
        Kind::Choice(choices) => {
            let option = |choice: &Choice| MenuOption {
                value: choice.id.to_string().into(),
                ..MenuOption::plain(choice.label.to_string())
            };
            let options = Vec::from_iter(choices.iter().map(option));
            let chosen = match value {
                Some(Value::Text(id)) => id.clone(),
                _ => String::new(),
            };
            let choices = choices.clone();
            let onpick = onchange.reform(move |at: usize| Some(choices[at].id.clone().into()));
            html! { <Menu {name} label={field.title()} {options} {chosen} {onpick} placeholder={message!("menu-pick")} /> }
        }
        Kind::Switch { .. } => {
            let checked = *value == Some(Value::Switch(true));
            let ontoggle = onchange.reform(move |()| Some((!checked).into()));
            html! { <Checkbox {name} label={field.title()} {checked} {ontoggle} /> }
        }
        Kind::Number | Kind::Text(_) | Kind::List(_) => {
            html! { <ValueBox {name} cell={cell.clone()} {onchange} /> }
        }
    }
}

fn doubt_note(
    doubt: &Doubt,
    describe: impl Fn(&Value) -> Message,
    onchange: &Callback<Option<Value>>,
) -> Html {
    // Ticking a box takes one click already.
    let suggestion = (doubt.suggestion.clone()).filter(|value| !matches!(value, Value::Switch(_)));
    html! {
        <div>
            <p class="doubt">{ icon(icons::LuTriangleAlert) }{ &doubt.reason }</p>
            if let Some(suggestion) = suggestion {
                <Button text={message!("picture-review-use-suggestion", value = describe(&suggestion))} class="link"
                    onpress={onchange.reform(move |()| Some(suggestion.clone()))} />
            }
        </div>
    }
}

fn value_text(field: &Field, value: &Value) -> Message {
    match (value, &field.kind) {
        (Value::Number(number), _) => Message::verbatim(text::number(*number)),
        (Value::Text(id), Kind::Choice(choices)) => {
            let choice = choices.iter().find(|choice| choice.id.as_str() == id);
            choice.map(|choice| &choice.label).to_message()
        }
        (Value::Text(text), _) => Message::verbatim(text),
        (Value::Switch(_) | Value::List(_), _) => Message::default(),
    }
}

fn read(typed: &str, field: &Field) -> Result<Option<Value>> {
    let value = match typed.trim() {
        "" => return Ok(None),
        typed if field.is_number() => number::read_value(typed, field)?.into(),
        typed => typed.into(),
    };
    field.check(&value)?;
    Ok(Some(value))
}

#[derive(PartialEq, Properties)]
struct ValueBoxProps {
    name: AttrValue,
    cell: Cell,
    onchange: Callback<Option<Value>>,
}

/// It shows exactly what was typed until the player leaves it, and afterwards too if that was refused.
#[component]
fn ValueBox(props: &ValueBoxProps) -> Html {
    let ValueBoxProps { name, cell, .. } = props;
    let field = &cell.field;
    let typed = use_state(|| None::<String>);
    let fault = typed.as_ref().and_then(|typed| read(typed, field).err());
    let text = (*typed).clone().unwrap_or_else(|| {
        let text = cell.value.as_ref().map(|value| value_text(field, value));
        text.unwrap_or_default().to_string()
    });
    let oninput = {
        let (typed, field, onchange) = (typed.setter(), field.clone(), props.onchange.clone());
        move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            if let Ok(value) = read(&text, &field) {
                onchange.emit(value);
            }
            typed.set(Some(text));
        }
    };
    let is_refused = fault.is_some();
    let onblur = move |_| {
        if !is_refused {
            typed.set(None);
        }
    };
    let is_number = field.is_number();
    let select_number = move |event: FocusEvent| {
        if is_number {
            event.target_unchecked_into::<HtmlInputElement>().select();
        }
    };
    let fault_id = is_refused.then(|| AttrValue::from(format!("{name}-error")));
    html! {
        <span class={if is_number { "number" } else { "words" }}>
            <input {name} aria-label={field.title()} value={text} {oninput} {onblur} onfocus={select_number}
                inputmode={is_number.then_some("decimal")} autocomplete="off" spellcheck="false" data-scratch=""
                aria-invalid={is_refused.then_some("true")} aria-describedby={fault_id.clone()} />
            if let Some(fault) = fault {
                <span class="message" id={fault_id}>{ fault.to_message() }</span>
            }
        </span>
    }
}
