//! The weapons and abilities that the player takes into a fight.

use super::fighter::Fighter;
use super::lists::{Reservation, listed};
use super::notation::NotationFault;
use super::weapon::Weapon;
use crate::games::big_table::Row;
use crate::model::{FieldId, Model, Patch};

pub struct BagSlot {
    pub field: FieldId,
    /// For one in use, whose field is in the form already: what to show in place of a second field.
    pub in_use: Option<InUse>,
    /// For a listed weapon.
    pub icons: Option<ListedIcons>,
    /// For a name that is not listed, and has no figures of the player's.
    pub lack: Option<NotationFault>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InUse {
    /// The field's.
    pub label: String,
    pub weapon: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedIcons {
    pub notation: &'static str,
    pub reservation: Reservation,
    /// Writes the weapon out in its notation, for the player to change. `None` if it has no figures.
    pub edit: Option<Patch>,
}

pub fn bag(model: &Model) -> Vec<BagSlot> {
    let fields = Fighter::Own.fields();
    let slot = |field: &FieldId| {
        let text = model.inputs.text(field);
        let row = listed(text);
        let is_in_use = fields.is_in_use(field);
        BagSlot {
            field: field.clone(),
            in_use: is_in_use.then(|| InUse {
                label: model.title(field),
                weapon: row.map_or(text, |row| row.name()).into(),
            }),
            icons: row.map(|row| icons(model, field, row)),
            lack: Weapon::read(text)
                .filter(|_| row.is_none())
                .and_then(|weapon| weapon.lack()),
        }
    };
    fields
        .weapons
        .iter()
        .chain(fields.abilities)
        .map(slot)
        .collect()
}

fn icons(model: &Model, field: &FieldId, row: &'static Row) -> ListedIcons {
    let notation = row.text("notation");
    let written_out = format!("{}: {notation}", row.name());
    let edited = model.inputs.clone().with(field, written_out.as_str());
    ListedIcons {
        notation,
        reservation: Reservation(row),
        edit: (!notation.is_empty()).then(|| Patch::between(&model.inputs, &edited)),
    }
}
