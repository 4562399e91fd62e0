//! The engine's half of `readPicture`. `static/assets/read-picture.js` has the other.

use crate::fault::{Fault, Result};
use crate::formats::json;
use crate::formats::pictures::{PanelResponse, refusal_message};
use crate::games;
use crate::message::{Message, message};
use crate::model::GameId;
use pictures::reading::{Outcome, Refusal};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a game and an image")]
struct Request {
    game: GameId,
    /// What the reader made of the image.
    outcome: Outcome,
}

#[derive(Serialize)]
pub struct Picture {
    #[serde(flatten)]
    foremost: PanelResponse,
    others: Vec<PanelResponse>,
}

pub fn check_picture(request: &str) -> Result<Picture> {
    let Request { game, outcome } = json::read(request)?;
    games::find(&game, None)?;
    let calls = games::calls().into_iter();
    let readers = Vec::from_iter(calls.filter_map(|(id, calls)| Some((id, calls.read_panel?))));
    let Some((_, respond)) = readers.iter().find(|(id, _)| *id == game) else {
        let games = Message::and(readers.iter().map(|(id, _)| id));
        return Err(Fault::from(message!("pictures-other-game", games)).at_path("game"));
    };
    let readings = outcome.map_err(refusal_message)?;
    let mut panels = readings
        .iter()
        .filter_map(|reading| respond(&reading.panel));
    Ok(Picture {
        foremost: panels
            .next()
            .ok_or_else(|| refusal_message(Refusal::NoPanel))?,
        others: panels.collect(),
    })
}
