//! How many pieces of a set an outfit has.

use super::catalogue;
use super::equip::Equip;
use super::set_table::EquipSet;

/// A lucky item also counts in a set that has a piece for its slot, once this many others of the set are worn.
const PIECES_FOR_LUCK: usize = 3;

pub fn pieces(outfit: &[Equip], set: &EquipSet) -> usize {
    let own = outfit.iter().filter(|item| item.set() == Some(set)).count();
    // Only one lucky item works at a time.
    let lucky = outfit.iter().find(|item| item.is_lucky());
    let fits = |item: &Equip| item.set() != Some(set) && catalogue::has_piece(set, item.slot.kind);
    own + usize::from(own >= PIECES_FOR_LUCK && lucky.is_some_and(fits))
}
