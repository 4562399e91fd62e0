//! The control that suits a field's kind.

use super::choice::ChoiceMenu;
use super::text_box::{BoxKind, TextBox, Typed};
use crate::message::{Message, message};
use crate::model::{Field, FieldId, Inputs, Kind, Notation, RowId};
use crate::session::{Action, ControlId};
use crate::text;
use crate::web::context::Screen;
use crate::web::design::Checkbox;
use crate::wording::control_labels;
use yew::prelude::*;

/// A field, or a column of a list, together with the inputs that hold its value.
pub struct BoundField<'a> {
    pub field: &'a Field,
    /// The character's inputs, or the row's.
    pub inputs: &'a Inputs,
    pub row: Option<ListRow<'a>>,
}

pub struct ListRow<'a> {
    pub list: &'a Field,
    pub id: RowId,
    pub index: usize,
    /// What counts while the cell is empty.
    pub implied: Option<f64>,
}

impl BoundField<'_> {
    fn control_id(&self) -> ControlId {
        let id = self.field.id.clone();
        match &self.row {
            None => ControlId::Field(id),
            Some(row) => ControlId::Cell {
                list: row.list.id.clone(),
                row: row.id,
                column: id,
            },
        }
    }

    /// The control's `name` attribute, which scripts find it by.
    fn name(&self) -> String {
        match &self.row {
            None => self.field.id.to_string(),
            Some(row) if row.list.is_record => format!("{}.{}", row.list.id, self.field.id),
            Some(row) => format!("{}.{}.{}", row.list.id, row.index, self.field.id),
        }
    }

    fn label(&self) -> Message {
        match &self.row {
            None => self.field.title(),
            Some(row) if row.list.is_record => control_labels::in_record(row.list, self.field),
            Some(row) => control_labels::in_row(&self.field.title(), row.index),
        }
    }

    /// The number that counts while the box is empty, or a question mark if it is then unknown.
    fn placeholder(&self, screen: &Screen) -> Option<AttrValue> {
        let value = match &self.row {
            _ if self.inputs.get(&self.field.id).is_some() => return None,
            Some(row) => row.implied?,
            None if screen.work.model.is_unknown(&self.field.id)
                && !screen.work.model.is_sample(&self.field.id) =>
            {
                return Some("?".into());
            }
            None => screen.work.model.value(&self.field.id),
        };
        value.is_finite().then(|| text::precise(value).into())
    }

    pub fn control(&self, screen: &Screen) -> Html {
        self.placed_control(screen, false)
    }

    /// Where an answer asks for a choice, a sample is not shown, since the answer does not use it. A typed formula's
    /// default is shown, since all of its choices are listed whether or not they count.
    fn placed_control(&self, screen: &Screen, is_asked: bool) -> Html {
        let Self { field, inputs, .. } = self;
        let name = self.name();
        match &field.kind {
            Kind::Switch { .. } => {
                let checked = field.is_on(inputs);
                let is_example = self.control_id().is_example(&screen.work.document);
                let action = self
                    .control_id()
                    .setting(Some((!checked).into()))
                    .map(Action::Edit);
                html! { <Checkbox {name} label={self.label()} {checked} {is_example} {action} /> }
            }
            Kind::Choice(choices) => {
                let model = &screen.work.model;
                let hides_sample = is_asked && model.rules.source.is_none();
                let is_unmade = self.row.is_none()
                    && model.is_unknown(&field.id)
                    && (hides_sample || !model.is_sample(&field.id));
                let chosen = (!is_unmade).then(|| {
                    AttrValue::from(field.chosen(inputs).unwrap_or(&choices[0]).id.to_string())
                });
                let is_example = !is_unmade && self.control_id().is_example(&screen.work.document);
                html! { <ChoiceMenu {name} label={self.label()} control_id={self.control_id()} choices={choices.clone()} {chosen} {is_example} /> }
            }
            Kind::Number => {
                let typed = Typed::new(screen, self.control_id());
                let kind = if field.is_minutes {
                    BoxKind::Time
                } else {
                    BoxKind::Number
                };
                html! { <TextBox {name} {typed} {kind} placeholder={self.placeholder(screen)} /> }
            }
            Kind::Text(Notation { names: Some(_), .. }) => html! {
                <TextBox {name} typed={Typed::new(screen, self.control_id())} kind={BoxKind::Name} placeholder={message!("picker-pick-or-type")} />
            },
            Kind::Text(_) | Kind::List(_) => {
                html! { <TextBox {name} typed={Typed::new(screen, self.control_id())} kind={BoxKind::Words} /> }
            }
        }
    }
}

/// The control for one of the character's fields, which may have been given fewer choices.
pub fn control_for(screen: &Screen, field: &Field) -> Html {
    BoundField {
        field,
        inputs: &screen.work.document.inputs,
        row: None,
    }
    .control(screen)
}

pub fn control(screen: &Screen, id: &FieldId) -> Html {
    screen
        .work
        .model
        .described(id)
        .map(|field| control_for(screen, &field))
        .unwrap_or_default()
}

/// A field's control beside its label.
pub fn labelled_field(screen: &Screen, id: &FieldId) -> Html {
    html! {
        <label class="field" key={id.as_str()}>
            <span>{ screen.work.model.title(id) }</span>
            { control(screen, id) }
        </label>
    }
}

/// The control with which an answer asks for a field, with its label and where the game shows it.
pub fn asked_field(screen: &Screen, id: &FieldId) -> Html {
    let Ok(field) = screen.work.model.described(id) else {
        return Html::default();
    };
    let bound = BoundField {
        field: &field,
        inputs: &screen.work.document.inputs,
        row: None,
    };
    html! {
        <label class="asked-field" key={id.as_str()}>
            <span>{ field.title() }</span>
            { bound.placed_control(screen, true) }
            <small>{ &field.where_shown }</small>
        </label>
    }
}
