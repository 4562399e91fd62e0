//! A list field, as one card a row, so that no control is out of sight at any width.

use super::field::{BoundField, ListRow};
use super::focus::use_focus;
use crate::model::{Field, FieldId, Inputs, Rows};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::{Button, RemoveButton, icons};
use crate::wording::control_labels;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub screen: Screen,
    pub id: FieldId,
    /// The text of the button that adds a row.
    pub add: AttrValue,
    /// What a new row starts as.
    #[prop_or_default]
    pub blank: Inputs,
}

#[component]
pub fn List(
    ListProps {
        screen,
        id: list,
        add,
        blank,
    }: &ListProps,
) -> Html {
    let focus = use_focus();
    let Ok(field) = screen.work.model.rules.field(list) else {
        return Html::default();
    };
    let no_rows = Rows::default();
    let rows = screen.work.document.inputs.rows(list).unwrap_or(&no_rows);
    let add_row = Edit::AddRow {
        list: list.clone(),
        cells: blank.clone(),
    };
    let first_of_new_row = format!("{list}.{}.{}", rows.len(), field.columns()[0].id);
    html! {
        <>
            <ul class="row-cards" aria-label={field.label.clone()}>
                for (index, (id, inputs)) in rows.with_ids().enumerate() {
                    <li key={id.0}>
                        for column in field.columns() {
                            <label>
                                <span class="note">{ column.title() }</span>
                                { BoundField { field: column, inputs, row: Some(ListRow { list: field, id, index, implied: None }) }.control(screen) }
                            </label>
                        }
                        <RemoveButton what={control_labels::in_row(&field.label, index)}
                            action={Action::from(Edit::RemoveRow { list: list.clone(), row: id })} />
                    </li>
                }
            </ul>
            <Button text={add} icon={icons::LuPlus} action={Action::from(add_row)}
                onpress={focus.reform(move |()| first_of_new_row.clone())}
                disabled={rows.len() >= Field::MOST_ROWS} />
        </>
    }
}
