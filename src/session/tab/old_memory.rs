//! Converts the memory of a tab that ran the first release before it was reloaded.

use super::memory::RememberedDocument;
use crate::formats::fragment::checksum;
use crate::formats::json;
use crate::formats::saved::{self, SavedCharacter};
use crate::formats::stored::Stored;
use crate::games;
use crate::model::{Document, Scenario};
use crate::session::storage::{CopyId, LinkCopy, SaveSlot, SavedStore};

/// The memory was a file with one build, which had this name if it came from a link.
const LINK_COPY_NAME: &str = "visiting";

/// The documents to restore, of which the last is shown. `None` if the text is not such a memory.
pub fn convert(text: &str, store: &SavedStore) -> Option<Vec<RememberedDocument>> {
    let SavedCharacter { label, scenario } = saved::read(text, games::find).ok()?.pop()?;
    if label.name == LINK_COPY_NAME {
        return Some(vec![as_copy(&scenario)]);
    }
    let game = scenario.document.game_id();
    let slot = SaveSlot::first(game);
    let Some(stored) = store.work(&slot) else {
        let document = Document::example(&games::find(game, None).ok()?).into();
        let saved = Stored::new(&Scenario {
            document,
            view: None,
        })
        .into();
        return Some(vec![RememberedDocument::Unsaved {
            slot,
            scenario: Stored::new(&scenario),
            saved,
        }]);
    };
    // Nothing says whether the tab's version is older or newer than the saved one, so it is kept as a draft.
    let draft = (stored.document != scenario.document).then(|| as_copy(&scenario));
    let own = RememberedDocument::Saved {
        slot,
        tool: scenario.tool().id.clone(),
    };
    Some(draft.into_iter().chain([own]).collect())
}

/// The copy's id is a checksum of its content, so converting the same memory again makes no second draft.
fn as_copy(scenario: &Scenario) -> RememberedDocument {
    let scenario = Stored::new(scenario);
    let copy = LinkCopy {
        id: CopyId(checksum(&json::write(&scenario))),
        is_edited: true,
        ..LinkCopy::default()
    };
    RememberedDocument::Copy { scenario, copy }
}
