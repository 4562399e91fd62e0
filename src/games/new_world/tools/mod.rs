//! What the game's own tabs compute. Their views are in `src/web/games/new_world/`.

pub mod attribute_split;
pub mod best_charms;
pub mod gem_table;
pub mod hit_summary;
pub mod hit_table;
pub mod next_steps;
pub mod perk_advice;
pub mod perk_ranking;
mod rivals;
