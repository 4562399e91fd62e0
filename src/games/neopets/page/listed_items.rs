//! What the tables say about the weapons and abilities that a fighter has.

use crate::games::neopets::rules::tables::ItemRow;
use crate::message::Message;
use crate::model::{FieldId, Model, Patch};

pub struct ListedItem {
    pub field: FieldId,
    pub name: &'static str,
    pub notation: &'static str,
    pub doubts: Message,
    /// Replaces the name with the full notation, which the player can then change. `None` if there are no figures.
    pub edit: Option<Patch>,
}

/// One for each of the `fields` that names a listed weapon or ability.
pub fn listed_items(model: &Model, fields: &[FieldId]) -> Vec<ListedItem> {
    let item = |field: &FieldId| {
        let row = ItemRow::find(model.inputs.text(field))?;
        let written_out = format!("{}: {}", row.name, row.notation);
        let edited = model.inputs.clone().with(field, written_out.as_str());
        Some(ListedItem {
            field: field.clone(),
            name: &row.name,
            notation: &row.notation,
            doubts: row.doubts(),
            edit: row
                .has_figures()
                .then(|| Patch::between(&model.inputs, &edited)),
        })
    };
    fields.iter().filter_map(item).collect()
}
