//! Buttons, boxes and menus that act on the page.

use super::browser;
use super::page::{Click, Page, show};
use super::state::{Action, Reader};
use super::widgets::{element, group, line, text};
use crate::error::Result;
use crate::model::{Choice, Scenario};
use std::rc::Rc;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// A box whose text is read into the scenario as it is typed. It keeps that text until it loses focus, so the caret
/// never jumps, and for as long as the text is refused.
pub struct TextBox {
    pub name: String,
    pub label: String,
    pub text: String,
    pub placeholder: String,
    pub class: &'static str,
    /// The id of a list of suggestions.
    pub list: Option<String>,
    pub read: Reader,
}

impl TextBox {
    pub fn words(name: &str, label: &str, text: &str, read: Reader) -> Self {
        Self {
            name: name.into(),
            label: label.into(),
            text: text.into(),
            placeholder: String::new(),
            class: "words",
            list: None,
            read,
        }
    }

    pub fn number(name: &str, label: &str, value: Option<f64>, read: Reader) -> Self {
        Self {
            class: "number",
            ..Self::words(
                name,
                label,
                &value.map(crate::text::number).unwrap_or_default(),
                read,
            )
        }
    }
}

pub fn reader(read: impl Fn(&mut Scenario, &str) -> Result<()> + 'static) -> Reader {
    Rc::new(read)
}

pub fn suggestions(id: &str, names: &mut dyn Iterator<Item = &str>) -> Html {
    html! { <datalist id={id.to_owned()}>{ for names.map(|name| element("option", "", vec![text(name)])) }</datalist> }
}

pub fn labelled(label: &str, control: Html) -> Html {
    element("label", "field", vec![line("span", "", label), control])
}

/// The text of an `<input>` or a `<textarea>`, which have the same property for it.
fn typed(event: &InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

impl Page<'_> {
    fn button_with(
        &self,
        words: &str,
        class: &'static str,
        label: Option<String>,
        is_pressed: Option<bool>,
        click: Option<Click>,
    ) -> Html {
        let (disabled, pressed) = (
            click.is_none(),
            is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" }),
        );
        let onclick = click.map(|click| self.send.reform(move |_: MouseEvent| click()));
        html! { <button type="button" {class} aria-label={label} aria-pressed={pressed} {disabled} {onclick}>{ text(words) }</button> }
    }

    pub fn button(&self, words: &str, class: &'static str, click: Click) -> Html {
        self.button_with(words, class, None, None, Some(click))
    }

    pub fn button_if(
        &self,
        is_enabled: bool,
        words: &str,
        class: &'static str,
        click: Click,
    ) -> Html {
        self.button_with(words, class, None, None, is_enabled.then_some(click))
    }

    /// One of several, of which the present one is pressed.
    pub fn chip(&self, words: &str, is_pressed: bool, click: Click) -> Html {
        self.button_with(words, "", None, Some(is_pressed), Some(click))
    }

    pub fn remove_button(&self, what: &str, click: Click) -> Html {
        self.button_with(
            "×",
            "remove",
            Some(format!("Remove {what}")),
            None,
            Some(click),
        )
    }

    pub fn text_box(
        &self,
        TextBox {
            name,
            label,
            text,
            placeholder,
            class,
            list,
            read,
        }: TextBox,
    ) -> Html {
        let draft = self.state.drafts.get(&name);
        let (value, error) = (
            draft.map_or(text, |draft| draft.text.clone()),
            draft.and_then(|draft| draft.error.as_ref()),
        );
        let (name, label) = (AttrValue::from(name), AttrValue::from(label));
        let (typed_name, typed_label, left) = (name.clone(), label.clone(), name.clone());
        let oninput = self.send.reform(move |event| Action::Type {
            name: typed_name.to_string(),
            label: typed_label.to_string(),
            text: typed(&event),
            read: read.clone(),
        });
        let onblur = self.send.reform(move |_| Action::Blur(left.to_string()));
        let message_id = error.map(|_| AttrValue::from(format!("{name}-error")));
        let message =
            error.map(|error| html! { <span class="message" id={message_id.clone()}>{ self::text(&error.0) }</span> });
        let input = match class {
            "formula" => {
                html! { <textarea {name} aria-label={label} {value} {oninput} {onblur} spellcheck="false" autocapitalize="off" /> }
            }
            _ => html! {
                <input {name} aria-label={label} {value} {placeholder} {list} {oninput} {onblur} autocomplete="off" spellcheck="false"
                    inputmode={(class == "number").then_some("decimal")} aria-invalid={error.map(|_| "true")} aria-describedby={message_id} />
            },
        };
        element("span", class, vec![input, message.unwrap_or_default()])
    }

    /// A box whose text is no part of the scenario: see [`Page::scratch`].
    pub fn scratch_box(&self, name: &'static str, label: &'static str, is_tall: bool) -> Html {
        let value = self.scratch(name).to_owned();
        let oninput = self.send.reform(move |event| {
            let text = typed(&event);
            show(move |panels| panels.scratch.put(name, Some(text.clone())))()
        });
        html! { <@{if is_tall { "textarea" } else { "input" }} {name} aria-label={label} placeholder={label} {value} {oninput} data-scratch="" autocomplete="off" spellcheck="false" /> }
    }

    /// A box that acts once, when the player is done with it.
    pub fn commit_box(
        &self,
        label: &str,
        value: &str,
        on_commit: Rc<dyn Fn(String) -> Action>,
    ) -> Html {
        let onchange = self.send.reform(move |event: Event| {
            on_commit(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let mut input = yew::virtual_dom::VTag::new("input");
        input.add_attribute("aria-label", label.to_owned());
        // As an attribute, the value is only where the box starts, and a render in mid-edit leaves the text alone.
        input.add_attribute("value", value.to_owned());
        input.add_attribute("data-scratch", "");
        html! { <span key={value.to_owned()} {onchange}>{ Html::from(input) }</span> }
    }

    pub fn menu(
        &self,
        name: &str,
        label: &str,
        choices: &[Choice],
        chosen: &str,
        on_choose: Rc<dyn Fn(String) -> Action>,
    ) -> Html {
        let onchange = self.send.reform(move |event: Event| {
            on_choose(event.target_unchecked_into::<HtmlSelectElement>().value())
        });
        browser::sync_menus_after_render();
        let options =
            choices.iter().map(|choice| html! { <option value={choice.id.clone()} selected={choice.id == chosen}>{ text(&choice.label) }</option> });
        html! { <select name={name.to_owned()} aria-label={label.to_owned()} data-value={chosen.to_owned()} {onchange}>{ for options }</select> }
    }

    /// A menu that edits the scenario.
    pub fn select(
        &self,
        name: &str,
        label: &str,
        choices: &[Choice],
        chosen: &str,
        read: Reader,
    ) -> Html {
        self.menu(
            name,
            label,
            choices,
            chosen,
            Rc::new(move |id| {
                let read = read.clone();
                Action::Edit("", Rc::new(move |scenario| drop(read(scenario, &id))))
            }),
        )
    }

    pub fn checkbox(&self, name: &str, label: &str, checked: bool, toggle: Click) -> Html {
        let onchange = self.send.reform(move |_: Event| toggle());
        html! { <input type="checkbox" name={name.to_owned()} aria-label={label.to_owned()} {checked} {onchange} /> }
    }

    /// A button that asks for a file, and is given its text.
    pub fn file_button(
        &self,
        words: &str,
        accept: &'static str,
        on_text: Callback<Result<String>>,
    ) -> Html {
        let onchange =
            Callback::from(move |event: Event| browser::receive(&event, on_text.clone()));
        html! { <label class="file">{ text(words) }<input type="file" {accept} {onchange} /></label> }
    }

    /// A section that folds away. Its content is built only once it has been opened.
    pub fn fold(&self, title: &str, content: &dyn Fn() -> Vec<Html>) -> Html {
        let is_built = self
            .state
            .panels
            .unfolded
            .iter()
            .any(|known| known == title);
        let summary = self.steady(&format!("fold {title}"), (), &|| {
            let opened = title.to_owned();
            let open = show(move |panels| panels.unfolded.push(opened.clone()));
            let onclick = (!is_built).then(|| self.send.reform(move |_: MouseEvent| open()));
            html! { <summary {onclick}>{ text(title) }</summary> }
        });
        element(
            "details",
            "",
            vec![
                summary,
                group(if is_built { content() } else { Vec::new() }),
            ],
        )
    }
}
