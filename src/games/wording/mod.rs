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
