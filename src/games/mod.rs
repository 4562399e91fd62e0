//! One folder a game: its fields, formula, tables, presets and own analyses.

pub mod blade_and_soul;
pub mod custom;
pub mod deepest_world;
pub mod maplestory;
pub mod neopets;
pub mod new_world;
#[cfg(test)]
pub mod tests;

use crate::error::Result;
use crate::model::{Game, Inputs, Scenario};
use crate::text::{quoted, suggestion};
use std::rc::Rc;

thread_local! {
    static GAMES: Vec<Rc<dyn Game>> = vec![
        Rc::new(maplestory::MapleStory::new()),
        Rc::new(blade_and_soul::BladeAndSoul::new()),
        Rc::new(new_world::NewWorld::new()),
        Rc::new(neopets::Neopets::new()),
        Rc::new(deepest_world::DeepestWorld::new()),
        Rc::new(custom::Custom::first_example()),
    ];
}

/// Every game, the front page first.
pub fn all() -> Vec<Rc<dyn Game>> {
    GAMES.with(Clone::clone)
}

/// The game of that id. Only the custom game takes a formula.
pub fn find(id: &str, formula: Option<&str>) -> Result<Rc<dyn Game>> {
    let games = all();
    match (games.iter().find(|game| game.id() == id), formula) {
        (None, _) => {
            bail!(
                "There is no game {}.{}",
                quoted(id),
                suggestion(id, &mut games.iter().map(|game| game.id()))
            )
        }
        (Some(game), None) => Ok(game.clone()),
        (Some(_), Some(text)) if id == custom::ID => Ok(Rc::new(custom::Custom::new(text)?)),
        (Some(_), Some(_)) => bail!("formula: Only the game “custom” takes a formula."),
    }
}

/// What a player sees on a first visit.
pub fn example(game: &Rc<dyn Game>) -> Scenario {
    let mut scenario = Scenario::new(game.clone(), Inputs::default());
    game.example(&mut scenario);
    scenario
}
