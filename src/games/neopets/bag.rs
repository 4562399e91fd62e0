//! The eight weapons that the player takes into a fight.

use super::fighter::{Fighter, HANDS};
use super::tables::Listed;
use super::weapon::listed;
use crate::model::{FieldId, Model, Patch};

#[derive(Clone, Debug, PartialEq)]
pub struct BagSlot {
    pub field: FieldId,
    /// For a weapon in use, whose field is in the form already: what to show in place of a second field.
    pub in_use: Option<InUse>,
    /// For a listed weapon.
    pub icons: Option<ListedIcons>,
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
    /// Writes the weapon out in its notation, for the player to change.
    pub edit: Patch,
}

pub fn bag(model: &Model) -> Vec<BagSlot> {
    let slot = |(position, field): (usize, &FieldId)| {
        let text = model.inputs.text(field);
        let listed = listed(text);
        let in_use = || InUse {
            label: model.title(field),
            weapon: listed.map_or(text, |listed| listed.label).into(),
        };
        BagSlot {
            field: field.clone(),
            in_use: (position < HANDS).then(in_use),
            icons: listed.map(|listed| icons(model, field, listed)),
        }
    };
    let fields = Fighter::Own.fields().weapons;
    fields.iter().enumerate().map(slot).collect()
}

fn icons(model: &Model, field: &FieldId, listed: &Listed) -> ListedIcons {
    let written_out = format!("{}: {}", listed.label, listed.notation);
    let edited = model.inputs.clone().with(field, written_out.as_str());
    ListedIcons {
        notation: listed.notation,
        edit: Patch::between(&model.inputs, &edited),
    }
}
