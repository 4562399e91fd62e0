//! Menus of potential lines.

use crate::games::maplestory::equipment::pools::{self, Place};
use crate::games::maplestory::equipment::{Equip, LINES_PER_ITEM, Layer, line_fields};
use crate::games::maplestory::gain::Gain;
use crate::games::maplestory::wearer::Wearer;
use crate::model::{FieldId, RowId};
use crate::session::Edit;
use crate::web::forms::{Cells, Menu, MenuOption};
use crate::wording::entries;
use yew::prelude::*;

const PROMPT: &str = "–";

/// It offers the lines that can be in that `place`, and the `held` one even if it could not.
pub fn line_menu(cells: Cells, column: &FieldId, place: Place, held: Option<Gain>) -> Html {
    html! {
        <LineMenu list={cells.list.id.clone()} row={cells.row} column={column.clone()} {place} {held}
            label={entries::in_record(cells.list, cells.column(column))} wearer={Wearer::of(&cells.screen.work.model.inputs)} />
    }
}

/// None of these changes with a stat, so that typing one does not list every item's pools again.
#[derive(PartialEq, Properties)]
struct LineMenuProps {
    list: FieldId,
    row: RowId,
    column: FieldId,
    label: AttrValue,
    place: Place,
    wearer: Wearer,
    held: Option<Gain>,
}

#[component]
fn LineMenu(props: &LineMenuProps) -> Html {
    let &LineMenuProps {
        ref list,
        row,
        ref column,
        ref label,
        place,
        wearer,
        held,
    } = props;
    let mut lines = pools::wanted_lines(place, wearer);
    let is_named = |line: &Gain| line.to_string() != Gain::NOTHING.to_string();
    let held = held.map(|line| Some(line).filter(is_named).unwrap_or(Gain::NOTHING));
    lines.extend(held.filter(|line| is_named(line) && !lines.contains(line)));
    lines.push(Gain::NOTHING);
    let value = |line: Gain| line_fields::option_value(line, wearer.class);
    let option = |line: Gain| {
        let edit = Edit::SetCell {
            list: list.clone(),
            row,
            column: column.clone(),
            value: Some(line.id().as_str().into()),
        };
        MenuOption::new(&value(line), &line.to_string(), edit)
    };
    let prompt = held.is_none().then(|| MenuOption::plain(PROMPT.into()));
    let options: Vec<MenuOption> = prompt
        .into_iter()
        .chain(lines.into_iter().map(option))
        .collect();
    html! {
        <Menu name={line_fields::control_name(list, column)} {label} {options} chosen={held.map_or(PROMPT.into(), value)} />
    }
}

/// The menus for one of an item's potentials.
pub fn line_menus(cells: Cells, item: &Equip, layer: Layer) -> [Html; LINES_PER_ITEM] {
    let wearer = Wearer::of(&cells.screen.work.model.inputs);
    let held = item.potential(layer).lines;
    let columns = layer.line_columns();
    std::array::from_fn(|at| {
        line_menu(cells, &columns[at], item.place(layer, at, wearer), held[at])
    })
}

/// Its tier beside a heading, and its lines.
pub fn editor(cells: Cells, item: &Equip, layer: Layer, heading: &str) -> Html {
    html! {
        <div class="lines">
            <div class="field"><h3>{ heading }</h3>{ cells.control(&layer.tier_column(), None) }</div>
            { for line_menus(cells, item, layer) }
        </div>
    }
}
