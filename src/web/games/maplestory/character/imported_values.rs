//! The folds of the import's preview that list everything that was read.

use super::buff_list::full_name;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Slot};
use crate::games::maplestory::ids::{GAME_RANGE, REGION};
use crate::games::maplestory::import::{CharacterDraft, ImportedValue};
use crate::games::maplestory::page::form;
use crate::games::maplestory::tools::clears::COMBAT_POWER;
use crate::message::{Message, ToMessage, message};
use crate::model::{Model, describe};
use crate::web::design::{Fold, cells};
use yew::prelude::*;

pub fn imported_values(present: &Model, draft: &CharacterDraft) -> Html {
    let inputs = draft.inputs();
    let model = Model::new(&present.rules, &inputs);
    let stat_order = [
        vec![REGION],
        form::field_ids(&model),
        vec![GAME_RANGE, COMBAT_POWER],
    ]
    .concat();
    let (mut items, mut stats, mut levels) = (Vec::new(), Vec::new(), Vec::new());
    for imported in draft
        .values
        .iter()
        .filter(|imported| imported.value.is_some())
    {
        match Slot::with_id(imported.field.as_str()) {
            Some(slot) => items.push(Equip::worn(&inputs, slot)),
            None if stat_order.contains(&imported.field) => stats.push(imported),
            None => levels.push(imported),
        }
    }
    stats.sort_by_key(|imported| stat_order.iter().position(|id| *id == imported.field));
    let buffs = Vec::from_iter(draft.buffs.iter().map(full_name));
    html! {
        <div class="imported">
            if !stats.is_empty() {
                <Fold title={message!("maplestory-preview-stats", count = stats.len())}>{ value_table(&model, &stats) }</Fold>
            }
            if !items.is_empty() {
                <Fold title={message!("maplestory-preview-items", count = items.len())}>{ item_table(&items) }</Fold>
            }
            if !levels.is_empty() {
                <Fold title={message!("maplestory-preview-levels")}>{ value_table(&model, &levels) }</Fold>
            }
            if !buffs.is_empty() {
                <Fold title={message!("maplestory-preview-buffs", count = buffs.len())}><p>{ Message::commas(&buffs) }</p></Fold>
            }
        </div>
    }
}

fn value_table(model: &Model, values: &[&ImportedValue]) -> Html {
    let row = |imported: &&ImportedValue| {
        let field = model.rules.field(&imported.field).ok()?;
        let texts = [
            describe::value(field, &model.inputs),
            imported.derivation.to_message(),
        ];
        Some(html! { <tr>{ cells(model.title(&imported.field), texts) }</tr> })
    };
    html! { <table><tbody>{ for values.iter().filter_map(row) }</tbody></table> }
}

/// It has a column only for what some item has, so a Heroic character gets none for bonus potential.
fn item_table(items: &[Equip]) -> Html {
    let lines = |item: &Equip, layer| {
        let potential = item.potential(layer);
        (!potential.is_blank()).then_some(potential).to_message()
    };
    let column = |heading: Message, text: &dyn Fn(&Equip) -> Message| {
        (heading, Vec::from_iter(items.iter().map(text)))
    };
    let mut columns = vec![
        column(message!("maplestory-preview-item-name"), &|item| {
            item.name().to_message()
        }),
        column(message!("maplestory-preview-item-stars"), &|item| {
            item.stars().to_message()
        }),
        column(message!("maplestory-preview-item-set"), &|item| {
            item.set().map(|set| &set.name).to_message()
        }),
    ];
    columns
        .extend(PotentialLayer::BOTH.map(|layer| column(layer.name(), &|item| lines(item, layer))));
    columns.retain(|(_, texts)| texts.iter().any(|text| !text.is_empty()));
    html! {
        <table class="stacked imported-items">
            <thead>
                <tr>
                    <td />
                    for (heading, _) in &columns {
                        <th>{ heading }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (index, item) in items.iter().enumerate() {
                    <tr>
                        <th>{ &item.slot.name }</th>
                        for (heading, texts) in &columns {
                            <td data-label={heading}>{ (!texts[index].is_empty()).then(|| texts[index].to_string()) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
