//! A box whose text goes into the document as it is typed.

use super::picker::{Picker, PickerMode, list_from_game};
use crate::message::message;
use crate::model::PickerList;
use crate::session::{Action, ControlId};
use crate::web::context::{Dispatch, Screen, use_dispatch};
use crate::web::design::SAMPLE_TITLE;
use crate::wording::control_labels;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// What one box shows.
#[derive(Clone, PartialEq)]
pub struct Typed {
    control_id: ControlId,
    label: AttrValue,
    /// While the player is typing or their text is refused, this is exactly what they typed, so the caret never jumps.
    text: AttrValue,
    refusal: Option<AttrValue>,
    is_example: bool,
    can_be_negative: bool,
}

impl Typed {
    pub fn new(screen: &Screen, control_id: ControlId) -> Self {
        let pending = screen.pending_texts.of(&control_id);
        let text = pending
            .map(|pending| pending.text.clone())
            .or_else(|| control_id.text(&screen.work));
        Self {
            label: control_labels::label(&control_id, &screen.work)
                .unwrap_or_default()
                .into(),
            text: text.unwrap_or_default().into(),
            refusal: pending
                .and_then(|pending| pending.fault.as_ref())
                .map(|fault| fault.to_string().into()),
            is_example: control_id.is_example(&screen.work.document),
            can_be_negative: control_id.can_be_negative(&screen.work),
            control_id,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum BoxKind {
    Number,
    /// A number that is often negative.
    Amount,
    /// Minutes and seconds, which need the colon that a number pad lacks.
    Time,
    Words,
    /// Words, with a picker.
    Name,
    Slot,
    Formula,
}

impl BoxKind {
    fn class(self) -> &'static str {
        match self {
            Self::Number | Self::Time => "number",
            Self::Amount => "amount",
            Self::Words | Self::Name => "words",
            Self::Slot => "slot",
            Self::Formula => "formula",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct TextBoxProps {
    pub name: AttrValue,
    pub typed: Typed,
    #[prop_or(BoxKind::Number)]
    pub kind: BoxKind,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// The id of its [`Suggestions`].
    #[prop_or_default]
    pub list: Option<AttrValue>,
}

#[component]
pub fn TextBox(
    TextBoxProps {
        name,
        typed,
        kind,
        placeholder,
        list,
    }: &TextBoxProps,
) -> Html {
    let dispatch = use_dispatch();
    let Typed {
        control_id,
        label,
        text,
        refusal,
        is_example,
        can_be_negative,
    } = typed.clone();
    let sign = can_be_negative.then(|| {
        let other_sign = Action::Type(control_id.clone(), with_other_sign(&text));
        html! {
            // A phone's number pad has no minus. The press must not take the focus, or the pad would close.
            <button type="button" class="sign" tabindex="-1" aria-label={message!("change-sign", label = label.as_str())}
                onmousedown={|event: MouseEvent| event.prevent_default()}
                onclick={dispatch.on(move |_| other_sign.clone())}>{ "±" }</button>
        }
    });
    let message_id = refusal
        .as_ref()
        .map(|_| AttrValue::from(format!("{name}-error")));
    let message = html! {
        if let Some(refusal) = &refusal {
            <span class="message" id={message_id.clone()}>{ refusal }</span>
        }
    };
    if *kind == BoxKind::Name {
        let (mode, list) = open_picker_props(&dispatch, control_id);
        return html! {
            <span class={kind.class()}>
                <Picker {name} {label} {text} {mode} {list} placeholder={placeholder.clone()} {is_example}
                    refusal_id={message_id} />
                { message }
            </span>
        };
    }
    let maxlength = control_id.most_characters().map(|most| most.to_string());
    let oninput = dispatch.on(move |event: InputEvent| {
        // A `<textarea>` has the same property for its text.
        Action::Type(
            control_id.clone(),
            event.target_unchecked_into::<HtmlInputElement>().value(),
        )
    });
    let onblur = dispatch.on(|_| Action::Finish);
    // Typing replaces a number or a sample, and never adds digits to it.
    let is_replaced =
        is_example || matches!(kind, BoxKind::Number | BoxKind::Amount | BoxKind::Time);
    let select_text = move |event: FocusEvent| {
        if is_replaced {
            event.target_unchecked_into::<HtmlInputElement>().select();
        }
    };
    // Enter confirms a number, as leaving the box does. If later typing is refused, the document keeps that number.
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            dispatch.send(Action::Finish);
        }
    };
    html! {
        <span class={kind.class()}>
            if *kind == BoxKind::Formula {
                <textarea {name} aria-label={label} value={text} {oninput} {onblur}
                    spellcheck="false" autocapitalize="off" />
            } else {
                <input {name} aria-label={label} value={text} {placeholder} {list} {oninput} {onblur} {onkeydown} {maxlength} onfocus={select_text}
                    autocomplete="off" spellcheck="false"
                    inputmode={matches!(kind, BoxKind::Number | BoxKind::Amount).then_some("decimal")}
                    class={is_example.then_some("example")} title={is_example.then(|| SAMPLE_TITLE.to_string())}
                    aria-invalid={refusal.as_ref().map(|_| "true")}
                    aria-describedby={message_id.clone()} />
            }
            { sign.unwrap_or_default() }
            { message }
        </span>
    }
}

/// The mode and the list of a picker whose text goes into `control_id`.
fn open_picker_props(
    dispatch: &Dispatch,
    control_id: ControlId,
) -> (PickerMode, Callback<(), PickerList>) {
    let typed_into = control_id.clone();
    let mode = PickerMode::Open {
        ontype: dispatch.on(move |text| Action::Type(typed_into.clone(), text)),
        onfinish: dispatch.on(|()| Action::Finish),
    };
    let dispatch = dispatch.clone();
    let list =
        move |()| list_from_game(&dispatch, &control_id).unwrap_or_else(|| Vec::new().into());
    (mode, list.into())
}

fn with_other_sign(text: &str) -> String {
    match text.trim().strip_prefix(['-', '−']) {
        Some(size) => size.into(),
        None => format!("-{}", text.trim().trim_start_matches('+')),
    }
}

#[derive(PartialEq, Properties)]
pub struct SuggestionsProps {
    pub id: AttrValue,
    pub names: Vec<String>,
}

#[component]
pub fn Suggestions(SuggestionsProps { id, names }: &SuggestionsProps) -> Html {
    html! {
        <datalist {id}>
            for name in names {
                <option>{ name }</option>
            }
        </datalist>
    }
}
