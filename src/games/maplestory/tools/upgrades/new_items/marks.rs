//! What the player has said about a new item: that they own it, its price, and their spares of it.

use super::path::{PATH, PathItem};
use crate::games::maplestory::equipment::columns::MOST_SPARES;
use crate::games::maplestory::tools::upgrades::fields::MOST_MESO;
use crate::message::message;
use crate::model::{Field, FieldId, Inputs};

/// A record with three columns for each item of the path, such as `eternal_hat_owned`.
pub const NEW_ITEMS: FieldId = FieldId::fixed("new_items");

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marks {
    pub is_owned: bool,
    pub price: Option<f64>,
    pub spares: usize,
}

/// The columns for the item of this id: whether it is owned, its price and its spares.
pub fn columns(item: &str) -> [FieldId; 3] {
    ["owned", "price", "spares"].map(|mark| FieldId::new(&format!("{item}_{mark}")))
}

pub fn fields() -> Vec<Field> {
    let of_item = |item: &PathItem| {
        let [owned, price, spares] = columns(&item.id);
        let name = item.listed().name.as_str();
        [
            Field::switch(owned, false).labelled(message!("maplestory-new-item-owned", name)),
            Field::number(price, 0.0, MOST_MESO)
                .optional()
                .labelled(message!("maplestory-new-item-price", name)),
            Field::whole(spares, 0.0, MOST_SPARES)
                .none_if_empty()
                .labelled(message!("maplestory-new-item-spares", name)),
        ]
    };
    vec![Field::record(
        NEW_ITEMS,
        Vec::from_iter(PATH.iter().flat_map(of_item)),
    )]
}

impl Marks {
    pub fn of(inputs: &Inputs, item: &str) -> Self {
        let cells = inputs.record(&NEW_ITEMS);
        let [owned, price, spares] = columns(item);
        Self {
            is_owned: cells.is_on(&owned),
            price: cells.number(&price),
            spares: cells.number(&spares).unwrap_or(0.0) as usize,
        }
    }

    /// What the item itself costs, or `None` if the player neither owns it nor has priced it.
    pub fn cost(self) -> Option<f64> {
        if self.is_owned { Some(0.0) } else { self.price }
    }
}
