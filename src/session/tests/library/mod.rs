//! Characters, calculators and backups.

mod backups;
mod calculators;
mod characters;
mod releases;
mod shared_pieces;
