//! The English for the faults and warnings that only one game has.

mod blade_and_soul;
mod custom;
mod deepest_world;
mod maplestory;
mod maplestory_bosses;
mod maplestory_gear;
mod maplestory_import;
mod maplestory_upgrades;
mod neopets;
mod new_world;

impl std::fmt::Display for super::big_table::TablesMissing {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("This game's lists of names could not be fetched, so no name counts. Check your connection, and reload.")
    }
}
