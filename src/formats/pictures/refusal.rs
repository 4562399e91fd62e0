//! Tells the player why a picture was not read, and what to do.

use crate::message::{Message, message};
use pictures::reading::Refusal;

pub fn refusal_message(refusal: Refusal) -> Message {
    match refusal {
        Refusal::NoPanel => message!("pictures-refused-no-panel"),
        Refusal::NotEnglish => message!("pictures-refused-not-english"),
        Refusal::Shrunken => message!("pictures-refused-shrunken"),
        Refusal::Blurred => message!("pictures-refused-blurred"),
        Refusal::NotAPicture => message!("pictures-refused-not-a-picture"),
        Refusal::TooManyBytes { megabytes } => message!("pictures-refused-bytes", megabytes),
        Refusal::TooManyPixels { megapixels } => message!("pictures-refused-pixels", megapixels),
        Refusal::ReaderNotLoaded => message!("pictures-refused-not-loaded"),
        Refusal::ReaderCrashed => message!("pictures-refused-crashed"),
    }
}
