//! The card in which the player picks an item and enters the perks that it has.

use crate::games::new_world::ids::*;
use crate::games::new_world::page::descriptions;
use crate::games::new_world::page::warnings::uncounted_perk;
use crate::games::new_world::rules::equipped_perks::EquippedPerk;
use crate::games::new_world::tables::ChoiceRow;
use crate::games::new_world::tables::items::GearItem;
use crate::games::new_world::tables::perks::Perk;
use crate::message::{Message, message};
use crate::model::{Field, FieldId, Inputs, RowId};
use crate::session::{Action, Edit};
use crate::web::context::{Screen, ScreenProps};
use crate::web::design::{Button, Card, RemoveButton, icons, note, warning};
use crate::web::forms::{Cells, labelled_field, use_focus};
use crate::web::games::shared::{Columns, boxes};
use yew::prelude::*;

/// The fields in the card's grid.
pub fn item_fields(inputs: &Inputs) -> Vec<FieldId> {
    vec![RANKED_ITEM, GearItem::to_rank(inputs).gear_score_field()]
}

#[component]
pub fn ItemPerks(ScreenProps { screen }: &ScreenProps) -> Html {
    let focus = use_focus();
    let inputs = &screen.work.model.inputs;
    let item = GearItem::to_rank(inputs);
    let equipped = EquippedPerk::all(inputs);
    let rows = screen.work.document.inputs.rows(&PERKS);
    let own = rows
        .iter()
        .flat_map(|rows| rows.with_ids())
        .filter(|(_, cells)| GearItem::of_perk_row(cells) == item);
    let add = Edit::AddRow {
        list: PERKS,
        cells: item.new_perk_row(),
    };
    let count = rows.map_or(0, |rows| rows.len());
    let others = GearItem::all().iter().filter(|other| *other != item);
    let others: Vec<Html> = others
        .filter_map(|other| other_item(other, &equipped))
        .collect();
    html! {
        <Card title={message!("new_world-perks-gear")} icon={icons::LuShirt}>
            { boxes(screen, Columns::Two, &item_fields(inputs)) }
            <div class="lines">{ labelled_field(screen, &item.socket_field()) }</div>
            <>{ for own.map(|(row, cells)| perk_row(screen, item, row, cells)) }</>
            { problems(item, &equipped) }
            <Button text={message!("new_world-perks-add-own")} icon={icons::LuPlus} action={Action::from(add)}
                onpress={focus.reform(move |()| format!("{PERKS}.{count}.{PERK}"))} disabled={count >= Field::MOST_ROWS} />
            if !others.is_empty() {
                <h3 class="bars-title">{ message!("new_world-perks-other-items") }</h3>
                <ul class="other-items">{ for others }</ul>
            }
        </Card>
    }
}

fn perk_row(screen: &Screen, item: &GearItem, row: RowId, typed: &Inputs) -> Html {
    let cells = Cells::of_row(screen, &PERKS, row);
    let perk = Perk::only_match(typed.text(&PERK));
    let description = perk.map(|perk| descriptions::perk(perk, item, &screen.work.model.inputs));
    let what = perk.map_or(message!("new_world-perks-empty-row"), Perk::label);
    html! {
        <div class="perk-row" key={row.0}>
            { cells.control(&PERK, None) }
            <RemoveButton {what} action={Action::from(Edit::RemoveRow { list: PERKS, row })} />
            { note(description.unwrap_or_default()) }
            <>{ perk.and_then(|perk| perk.most_stacks).map(|most| cells.labelled(&STACKS, Some(most))) }</>
        </div>
    }
}

fn problems(item: &GearItem, equipped: &[EquippedPerk]) -> Html {
    let on_item = equipped.iter().filter(|perk| perk.item == item);
    html! { <>{ for on_item.filter_map(uncounted_perk).map(warning) }</> }
}

/// An item's perks, after a button that picks the item. `None` if it has none.
fn other_item(item: &GearItem, equipped: &[EquippedPerk]) -> Option<Html> {
    let on_item = equipped.iter().filter(|perk| perk.item == item);
    let names = Message::commas(on_item.map(EquippedPerk::label));
    let pick = Edit::Set(RANKED_ITEM, Some(item.id.clone().into()));
    (!names.is_empty()).then(|| {
        html! {
            <li key={item.id.as_str()}>
                <div><Button text={item.label()} class="link" action={Action::from(pick)} /></div>
                <span>{ names }</span>
                { problems(item, equipped) }
            </li>
        }
    })
}
