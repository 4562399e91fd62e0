//! What Blade & Soul adds to the dialog for pictures.

use crate::formats::pictures::Card;
use crate::games::blade_and_soul::Tool;
use crate::games::blade_and_soul::pictures::SoulShieldPictures;
use crate::message::{Message, message};
use crate::model::GameTool;
use crate::web::pictures::{Destination, PictureView};

impl PictureView for SoulShieldPictures {
    const WHAT_TO_SNIP: Message = message!("blade_and_soul-picture-review-snip");
    const WHAT_TO_HOVER: Message = message!("blade_and_soul-picture-review-hover");

    fn destination(_cards: &[Card<Self::Kind>]) -> Destination {
        Destination {
            text: message!("blade_and_soul-picture-review-accept"),
            tool: Some(Tool::Gear.id()),
        }
    }
}
