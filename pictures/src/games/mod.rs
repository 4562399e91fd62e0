//! Each game's layouts and wordings.

pub mod blade_and_soul;
pub mod maplestory;

use crate::ocr::Ocr;
use crate::picture::Picture;
use crate::reading::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Maplestory,
    BladeAndSoul,
}

impl Game {
    /// It is `None` for a game whose panels are not read.
    pub fn with_id(id: &str) -> Option<Self> {
        match id {
            "maplestory" => Some(Self::Maplestory),
            "blade_and_soul" => Some(Self::BladeAndSoul),
            _ => None,
        }
    }
}

/// Finds and reads a game's panels.
pub fn read(game: Game, picture: &Picture, ocr: &mut dyn Ocr) -> Outcome {
    match game {
        Game::Maplestory => maplestory::LAYOUTS.read(picture, ocr),
        Game::BladeAndSoul => blade_and_soul::LAYOUTS.read(picture, ocr),
    }
}
