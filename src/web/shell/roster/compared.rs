//! The characters that the player has ticked for comparison.

use crate::model::Resolved;
use crate::session::{Character, SaveSlot};
use crate::web::context::{ComparedCharacter, ComparedCharacters};
use yew::prelude::*;

/// The ticked characters of the roster, apart from the one on screen. They are resolved again only when one changes.
#[hook]
pub fn use_compared(
    roster: &[Character],
    ticked: &[SaveSlot],
    shown: Option<&SaveSlot>,
) -> ComparedCharacters {
    let is_compared =
        |character: &&Character| ticked.contains(&character.slot) && Some(&character.slot) != shown;
    let characters: Vec<Character> = roster.iter().filter(is_compared).cloned().collect();
    use_memo(characters, |characters| {
        characters.iter().filter_map(resolved).collect()
    })
}

fn resolved(character: &Character) -> Option<ComparedCharacter> {
    let work = Resolved::new(character.document.clone()).ok()?;
    Some(ComparedCharacter {
        name: character.title_given(&work).to_string(),
        work: work.into(),
    })
}
