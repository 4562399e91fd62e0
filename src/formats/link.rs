//! A scenario as what follows the `#` of a link.

use super::fragment::{self, Packed};
use super::json;
use super::request::{FindGame, Request};
use super::stored::Stored;
use crate::fault::{Place, Result};
use crate::model::example;
use crate::model::{Document, ItemId, ProvenanceKey, Resolved, Scenario, ToolId, ValueOrigin};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Format 4 has the JSON of format 2, with a compression dictionary that suits it. No link has format 3.
pub const FORMAT: u32 = 4;

/// The longest link that is safe to paste into chat, with room for a few words.
pub const CHAT_LIMIT: usize = 1900;

pub struct Link {
    pub scenario: Scenario,
    pub options: LinkOptions,
}

/// What a link holds besides its scenario.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LinkOptions {
    /// How many of the author's items it had no room for.
    pub items_left_out: usize,
    /// Whether it opens the chart alone.
    pub is_embedded: bool,
    /// Whether it asks its question of the reader's own character, instead of opening a copy.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_for_reader: bool,
}

#[derive(Serialize, Deserialize)]
struct Body {
    scenario: Stored,
    #[serde(default, rename = "manner")]
    options: LinkOptions,
    /// Whether the example's extras were left out, to be put back by whoever opens the link.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    extras: bool,
}

/// Values that do not fit the formula are left out.
pub fn write(work: &Resolved, view: Option<ToolId>, options: LinkOptions) -> Result<String> {
    let mut document = Document::clone(&work.fitted);
    // Small ids make a shorter link. The example's items are recognised by their ids, so those must stay.
    if document.provenance.of(&ProvenanceKey::Items) != Some(ValueOrigin::Example) {
        document.inventory = document.inventory.numbered_from(ItemId::default()).into();
    }
    let extras = example::take_untouched_extras(&mut document);
    let scenario = Stored::new(&Scenario {
        document: document.into(),
        view,
    });
    fragment::write(&Packed {
        format: FORMAT,
        text: json::write(&Body {
            scenario,
            options,
            extras,
        }),
    })
}

/// Reads a link of any release, and checks its document.
pub fn read(fragment: &str, find_game: FindGame) -> Result<Link> {
    let Packed { format, text } = fragment::read(fragment, FORMAT)?;
    let open = || {
        let link = if format == 1 {
            Link::of(json::read::<Request>(&text)?.migrated(), find_game)?
        } else {
            let Body {
                scenario,
                options,
                extras,
            } = json::read_own(&text)?;
            let mut scenario = scenario.into_scenario(find_game)?;
            if extras {
                example::restore_extras(Rc::make_mut(&mut scenario.document));
            }
            Link { scenario, options }
        };
        Resolved::new(link.scenario.document.clone()).map(|_| link)
    };
    open().map_err(|fault| fault.at(Place::Link))
}

impl Link {
    /// The caller must still check the document.
    pub fn of(request: Request, find_game: FindGame) -> Result<Self> {
        let options = LinkOptions {
            is_embedded: request.embed.unwrap_or_default(),
            ..LinkOptions::default()
        };
        Ok(Self {
            scenario: request.into_scenario(find_game)?,
            options,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    #[test]
    fn links_of_earlier_releases_are_about_as_short_or_shorter_when_written_again() {
        let releases = [
            include_str!("../../tests/fixtures/release-1/pages.json"),
            include_str!("../../tests/fixtures/release-2/pages.json"),
        ];
        for pages in releases {
            let pages: Vec<serde_json::Value> = json::read_own(pages).unwrap();
            let (mut old_total, mut new_total) = (0, 0);
            for page in pages {
                let old = page["fragment"].as_str().unwrap();
                let Link { scenario, options } = read(old, games::find).unwrap();
                let work = Resolved::new(scenario.document).unwrap();
                let new = write(&work, scenario.view, options).unwrap();
                assert!(
                    new.len() <= old.len() * 11 / 10,
                    "{}: {} for {}",
                    page["name"],
                    new.len(),
                    old.len()
                );
                let reopened = read(&new, games::find).unwrap().scenario.document;
                assert!(
                    Resolved::new(reopened).unwrap().model == work.model,
                    "{}",
                    page["name"]
                );
                old_total += old.len();
                new_total += new.len();
            }
            assert!(new_total < old_total, "{new_total} for {old_total}");
        }
    }
}
