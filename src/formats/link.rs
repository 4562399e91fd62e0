//! A scenario as what follows the `#` of a link.

use super::fragment::{self, Packed};
use super::json;
use super::request::{FindGame, Request};
use super::stored::{self, Stored};
use crate::fault::{Place, Result};
use crate::model::{Document, ItemId, Part, Resolved, Scenario, ToolId};
use serde::{Deserialize, Serialize};

/// The longest link that is safe to paste into chat, with room for a few words.
pub const CHAT_LIMIT: usize = 1900;

pub struct Link {
    pub scenario: Scenario,
    /// How many of the author's items the link had no room for.
    pub items_left_out: usize,
}

#[derive(Serialize, Deserialize)]
struct Body {
    scenario: Stored,
    #[serde(default)]
    items_left_out: usize,
}

/// Format 1 is shorter, and every release opens it, so it is used wherever it holds the whole document.
pub fn write(
    work: &Resolved,
    view: Option<ToolId>,
    items_left_out: usize,
    find_game: FindGame,
) -> Result<String> {
    let request = Request::new(work, view.clone());
    let packed = if items_left_out == 0 && holds_all_of(&request, &work.fitted, find_game) {
        Packed {
            format: 1,
            text: json::write(&request),
        }
    } else {
        let scenario = Stored::new(&Scenario {
            document: work.fitted.clone(),
            view,
        });
        let text = json::write(&Body {
            scenario,
            items_left_out,
        });
        Packed {
            format: stored::FORMAT,
            text,
        }
    };
    fragment::write(&packed)
}

fn holds_all_of(request: &Request, document: &Document, find_game: FindGame) -> bool {
    let inventory = &document.inventory;
    let is_read_back = |Scenario { document: read, .. }| {
        read.question == document.question
            && read.sets == document.sets
            && *read.inventory == inventory.numbered_from(ItemId::default())
    };
    document.swaps.is_empty()
        && inventory
            .columns
            .iter()
            .all(|column| column.part == Part::Base)
        && request
            .clone()
            .into_scenario(find_game)
            .is_ok_and(is_read_back)
}

pub fn read(fragment: &str, find_game: FindGame) -> Result<Link> {
    let Packed { format, text } = fragment::read(fragment, stored::FORMAT)?;
    let open = || {
        let link = if format == stored::FORMAT {
            let Body {
                scenario,
                items_left_out,
            } = json::read_own(&text)?;
            Link {
                scenario: scenario.into_scenario(find_game)?,
                items_left_out,
            }
        } else {
            let scenario = json::read::<Request>(&text)?.into_scenario(find_game)?;
            Link {
                scenario,
                items_left_out: 0,
            }
        };
        Resolved::new(link.scenario.document.clone()).map(|_| link)
    };
    open().map_err(|fault| fault.at(Place::Link))
}
