//! The picker's box, and what typing, keys, clicks and leaving it do.

use super::dropdown::{Dropdown, Row};
use super::list_box::{LIST_ID, ListBox, row_id};
use crate::model::PickerList;
use crate::web::design::SAMPLE_TITLE;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub enum PickerMode {
    /// Any text is a value. Taking an entry is the same as typing its name.
    Open {
        ontype: Callback<String>,
        /// Is called on Enter, and on leaving the box.
        onfinish: Callback<()>,
    },
    /// Only an entry is a value. Typing just searches, and afterwards the box shows its `text` again.
    Closed {
        /// Is given the entry's id.
        onpick: Callback<String>,
        /// Is given a text that the box was left with and that means no entry. It may be empty.
        onunlisted: Callback<String>,
    },
}

#[derive(Clone, PartialEq, Properties)]
pub struct PickerProps {
    pub name: AttrValue,
    pub label: AttrValue,
    /// The present value.
    pub text: AttrValue,
    pub mode: PickerMode,
    /// Makes the list, each time that the box takes the focus.
    pub list: Callback<(), PickerList>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub is_example: bool,
    /// The id of the element that says why the text is refused, if it is.
    #[prop_or_default]
    pub refusal_id: Option<AttrValue>,
}

/// The list is placed against the parent element, which must be positioned.
#[component]
pub fn Picker(props: &PickerProps) -> Html {
    let picker = Rc::new(Controller {
        props: props.clone(),
        input: use_node_ref(),
        state: use_mut_ref(State::default),
        render: use_force_update(),
    });
    use_effect({
        let picker = picker.clone();
        move || {
            if picker.state.borrow().keeps_text_selected {
                picker.select_text();
            }
        }
    });
    let (search, dropdown) = {
        let state = picker.state.borrow();
        (state.search.clone(), state.dropdown.clone())
    };
    let active = dropdown.as_ref().and_then(|dropdown| dropdown.active);
    html! {
        <>
            <input ref={&picker.input} name={&props.name} aria-label={&props.label}
                value={search.map_or(props.text.clone(), AttrValue::from)} placeholder={props.placeholder.clone()}
                onfocus={picker.on(|picker, _| picker.select_text())} onblur={picker.on(|picker, _| picker.leave())}
                oninput={picker.on(|picker, _| picker.type_in())} onclick={picker.on(|picker, _| picker.open())}
                onkeydown={picker.on(Controller::press)}
                role="combobox" aria-expanded={dropdown.is_some().to_string()}
                aria-controls={dropdown.is_some().then_some(LIST_ID)} aria-activedescendant={active.map(row_id)}
                aria-invalid={props.refusal_id.is_some().then_some("true")} aria-describedby={props.refusal_id.clone()}
                data-choices={picker.is_closed().then_some("")} autocomplete="off" spellcheck="false"
                class={props.is_example.then_some("example")} title={props.is_example.then(|| SAMPLE_TITLE.to_string())} />
            if let Some(dropdown) = dropdown {
                <ListBox {dropdown} ontake={picker.on(Controller::take)} />
            }
        </>
    }
}

/// It is changed in place, so that a key is handled correctly even if the last one has not been rendered yet.
#[derive(Default)]
struct State {
    /// It is made on first use, and kept until the box loses the focus.
    list: Option<Rc<PickerList>>,
    /// What has been typed into a closed picker. The box must be rendered with it, or Yew would overwrite it.
    search: Option<String>,
    /// There is one while the list is shown.
    dropdown: Option<Dropdown>,
    /// Set from a pick by key until the next event, so that what is typed next starts a new search.
    keeps_text_selected: bool,
}

struct Controller {
    props: PickerProps,
    input: NodeRef,
    state: Rc<RefCell<State>>,
    render: UseForceUpdateHandle,
}

impl Controller {
    /// A callback that handles an event and then renders the picker again.
    fn on<T: 'static>(self: &Rc<Self>, handle: fn(&Self, T)) -> Callback<T> {
        let picker = self.clone();
        Callback::from(move |event| {
            picker.state.borrow_mut().keeps_text_selected = false;
            handle(&picker, event);
            picker.render.force_update();
        })
    }

    fn is_closed(&self) -> bool {
        matches!(self.props.mode, PickerMode::Closed { .. })
    }

    fn box_text(&self) -> String {
        self.input
            .cast::<HtmlInputElement>()
            .map(|input| input.value())
            .unwrap_or_default()
    }

    fn select_text(&self) {
        if let Some(input) = self.input.cast::<HtmlInputElement>() {
            input.select();
        }
    }

    fn dropdown(&self) -> Option<Dropdown> {
        self.state.borrow().dropdown.clone()
    }

    fn list(&self) -> Rc<PickerList> {
        let mut state = self.state.borrow_mut();
        state
            .list
            .get_or_insert_with(|| self.props.list.emit(()).into())
            .clone()
    }

    fn show_list(&self, query: &str) {
        let dropdown = Dropdown::new(&self.list(), query, &self.box_text(), self.is_closed());
        self.state.borrow_mut().dropdown = Some(dropdown);
    }

    /// Hides the list. Gives the search that it ends, if there was one.
    fn hide_list(&self) -> Option<String> {
        let mut state = self.state.borrow_mut();
        state.dropdown = None;
        state.search.take()
    }

    /// Shows the whole list, unless it is open already.
    fn open(&self) {
        if self.dropdown().is_none() {
            self.select_text();
            self.show_list("");
        }
    }

    fn type_in(&self) {
        let text = self.box_text();
        self.show_list(&text);
        match &self.props.mode {
            PickerMode::Open { ontype, .. } => ontype.emit(text),
            PickerMode::Closed { .. } => self.state.borrow_mut().search = Some(text),
        }
    }

    fn press(&self, event: KeyboardEvent) {
        // While an input method is composing a character, the keys are its own.
        if event.is_composing() {
            return;
        }
        match event.key().as_str() {
            "ArrowDown" => self.press_arrow(&event, 1),
            "ArrowUp" => self.press_arrow(&event, -1),
            "Enter" => self.press_enter(),
            "Tab" => {
                let dropdown = self.dropdown().filter(|dropdown| dropdown.tab_takes_active);
                if let Some(row) = dropdown.as_ref().and_then(Dropdown::active_row) {
                    self.take(row.clone());
                }
            }
            // The press closes only the list, and not a drawer or a dialog around it.
            "Escape" if self.dropdown().is_some() => {
                event.prevent_default();
                self.hide_list();
            }
            _ => {}
        }
    }

    fn press_arrow(&self, event: &KeyboardEvent, step: isize) {
        event.prevent_default();
        if self.dropdown().is_none() {
            self.show_list("");
        }
        if let Some(dropdown) = &mut self.state.borrow_mut().dropdown {
            dropdown.move_active(step);
        }
    }

    fn press_enter(&self) {
        let dropdown = self.dropdown();
        if let Some(row) = dropdown.as_ref().and_then(Dropdown::active_row) {
            if let PickerMode::Open { onfinish, .. } = &self.props.mode {
                onfinish.emit(());
            }
            self.take(row.clone());
            self.state.borrow_mut().keeps_text_selected = self.is_closed();
        } else if !dropdown.is_some_and(|dropdown| dropdown.is_unmatched) {
            // An unmatched search stays open, with its advice.
            self.finish();
        }
    }

    fn take(&self, row: Row) {
        self.hide_list();
        match &self.props.mode {
            PickerMode::Open { ontype, .. } => ontype.emit(row.name.to_string()),
            PickerMode::Closed { onpick, .. } => onpick.emit(row.id),
        }
    }

    fn leave(&self) {
        self.finish();
        self.state.take();
    }

    /// Ends the typing without a pick. A closed picker still takes an entry that the text describes in full.
    fn finish(&self) {
        let dropdown = self
            .dropdown()
            .filter(|dropdown| dropdown.leaving_takes_active);
        let search = self
            .hide_list()
            .filter(|search| *search != *self.props.text);
        match (&self.props.mode, search) {
            (PickerMode::Open { onfinish, .. }, _) => onfinish.emit(()),
            (PickerMode::Closed { .. }, None) => {}
            (PickerMode::Closed { onpick, onunlisted }, Some(search)) => {
                let list = self.list();
                let active = dropdown
                    .as_ref()
                    .and_then(Dropdown::active_row)
                    .map(|row| &row.id);
                match active.or_else(|| Some(&list.entry_named(&search)?.id)) {
                    Some(id) => onpick.emit(id.clone()),
                    None => onunlisted.emit(search),
                }
            }
        }
    }
}
