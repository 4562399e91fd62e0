//! The spares that the player owns, and the items that they will soon replace.
//!
//! These boxes stand apart from the steps, which move while they are typed in.

use crate::games::maplestory::equipment::Equip;
use crate::games::maplestory::equipment::columns::{REPLACING, SPARES};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::swap::outfit;
use crate::message::message;
use crate::web::context::Screen;
use crate::web::design::{Fold, Table, headings};
use crate::web::forms::Cells;
use yew::prelude::*;

pub fn view(screen: &Screen) -> Html {
    let inputs = &screen.work.model.inputs;
    let wearer = Wearer::of(inputs);
    let can_change =
        |item: &Equip| item.takes_stars(wearer) || item.takes_cubes(wearer) || item.takes_flames();
    let mut items = outfit(inputs, None);
    items.retain(|item| !item.cells.is_empty() && can_change(item));
    let row = |item: &Equip| {
        let cells = Cells::of_record(screen, &item.slot.id);
        html! {
            <tr key={item.slot.id.as_str()}>
                <th>{ item.title() }</th>
                <td>
                    if item.takes_stars(wearer) && !item.has_special_stars() {
                        { cells.control(&SPARES, None) }
                    }
                </td>
                <td><label>{ cells.control(&REPLACING, None) }</label></td>
            </tr>
        }
    };
    let title = message!("maplestory-plan-marks");
    let titles = [
        message!("maplestory-plan-marks-item"),
        message!("maplestory-plan-marks-spares"),
        message!("maplestory-item-replacing"),
    ];
    html! {
        <Fold title={&title}>
            <Table label={&title} class="item-marks" headings={headings(&titles)}>{ for items.iter().map(row) }</Table>
        </Fold>
    }
}
