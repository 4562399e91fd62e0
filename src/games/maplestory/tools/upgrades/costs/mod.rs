//! The odds and prices of cubes, stars, flames and symbols. Nothing here depends on a character's stats.

pub mod cube_rolls;
pub mod cubes;
pub mod flames;
pub mod star_force;
pub mod star_runs;
pub mod symbols;
pub mod targets;
