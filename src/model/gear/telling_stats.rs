//! Finds the stats by which a player can tell a piece from others like it in their bag.

use super::inventory::Inventory;
use super::item::{Item, StatColumn};

impl Inventory {
    /// A few of the item's stats that no other item of the same slot, set and name has together. It is empty if there
    /// is no such item, and has them all if another item differs only by having more.
    pub fn telling_stats(&self, item: &Item) -> Vec<&StatColumn> {
        let is_neighbour = |other: &&Item| {
            other.slot == item.slot
                && other.set == item.set
                && other.name == item.name
                && other.stats() != item.stats()
        };
        let items = self.items.iter().map(|other| &**other);
        let mut alike: Vec<&Item> = items.filter(is_neighbour).collect();
        let columns = self.columns.iter();
        let mut unused = Vec::from_iter(columns.filter(|column| item.stat(column) != 0.0));
        let mut telling = Vec::new();
        let shares = |other: &Item, column: &StatColumn| other.stat(column) == item.stat(column);
        while !alike.is_empty()
            && let Some(rarest) = (0..unused.len()).min_by_key(|&at| {
                alike
                    .iter()
                    .filter(|other| shares(other, unused[at]))
                    .count()
            })
        {
            let column = unused.remove(rarest);
            alike.retain(|other| shares(other, column));
            telling.push(column);
        }
        telling
    }
}

#[cfg(test)]
mod tests {
    use crate::formats::table;
    use crate::games;
    use crate::model::GameId;

    /// The telling stats of the first row.
    fn telling(rows: &str) -> Vec<String> {
        let formula = "input a = 0\ninput b = 0\ninput c = 0\nhit = a + b + c";
        let game = games::find(&GameId::new("custom"), Some(formula)).unwrap();
        let read = table::read(&format!("Set,Slot,a,b,c\n{rows}"), &game.rules).unwrap();
        let columns = read.inventory.telling_stats(&read.inventory.items[0]);
        Vec::from_iter(columns.iter().map(|column| column.field.to_string()))
    }

    #[test]
    fn a_piece_with_none_like_it_needs_no_stats() {
        let other_set_other_slot_and_copy =
            "Wolf,Hat,1,2,3\nBear,Hat,1,2,4\nWolf,Ring,1,2,4\nWolf,Hat,1,2,3";
        assert!(telling(other_set_other_slot_and_copy).is_empty());
    }

    #[test]
    fn one_stat_is_enough_if_no_neighbour_has_that_roll() {
        assert_eq!(
            telling("Wolf,Hat,1,2,3\nWolf,Hat,1,2,4\nWolf,Hat,1,5,"),
            ["c"]
        );
    }

    #[test]
    fn rolls_that_neighbours_share_are_combined() {
        assert_eq!(
            telling("Wolf,Hat,1,2,3\nWolf,Hat,1,9,3\nWolf,Hat,9,2,3"),
            ["a", "b"]
        );
    }

    #[test]
    fn a_stat_that_the_piece_lacks_is_never_named() {
        assert_eq!(telling("Wolf,Hat,1,2,\nWolf,Hat,1,2,3"), ["a", "b"]);
    }
}
