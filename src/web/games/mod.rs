//! Each game's own views.

mod blade_and_soul;
mod custom;
mod deepest_world;
mod maplestory;
mod neopets;
mod new_world;
mod shared;
mod views;

pub use custom::{edit_formula, templates};

use crate::model::GameId;
use views::Views;

static VIEWS: &[Views] = &[
    Views::new::<maplestory::MapleStoryViews>(),
    Views::new::<blade_and_soul::BladeAndSoulViews>(),
    Views::new::<new_world::NewWorldViews>(),
    Views::new::<neopets::NeopetsViews>(),
    Views::new::<deepest_world::DeepestWorldViews>(),
    Views::new::<custom::CustomViews>(),
];

pub fn views(game: &GameId) -> &'static Views {
    let registered = VIEWS.iter().find(|views| views.game == *game);
    registered.expect("every game has its views in `VIEWS`")
}
