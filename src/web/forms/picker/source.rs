//! Asks the open game what to list for a box.

use crate::model::{Inputs, PickerList, PickerTarget};
use crate::session::ControlId;
use crate::web::context::Dispatch;

/// `None` if the game has no list for that box.
pub fn list_from_game(dispatch: &Dispatch, control_id: &ControlId) -> Option<PickerList> {
    let work = dispatch.peek(|session| session.shown().resolved.clone());
    let no_cells = Inputs::default();
    let target = match control_id {
        ControlId::Field(field) => PickerTarget {
            field,
            list: None,
            row: &no_cells,
        },
        ControlId::Cell { list, row, column } => {
            let rows = work.document.inputs.rows(list);
            PickerTarget {
                field: column,
                list: Some(list),
                row: rows.and_then(|rows| rows.row(*row)).unwrap_or(&no_cells),
            }
        }
        _ => return None,
    };
    work.game().adviser.picker_list(&work.model, &target)
}
