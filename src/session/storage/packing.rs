//! How further characters, drafts and replaced work are written to storage: compressed, and with their pieces in shared blocks.

use super::link_copy::LinkCopy;
use crate::fault::Result;
use crate::formats::fragment::{self, Packed};
use crate::formats::json;
use crate::formats::saved::{self, GroupId, Label, SavedCharacter};
use crate::formats::shared::{self, Block, BlockId, SharedScenario};
use crate::games;
use crate::model::{Inventory, Resolved};
use crate::session::host::{Storage, WriteRefused};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

const BLOCK_PREFIX: &str = "breakeven.3.pieces.";

#[derive(Serialize, Deserialize)]
struct Body {
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    group: Option<GroupId>,
    scenario: SharedScenario,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    copy: Option<LinkCopy>,
}

/// What an entry in storage holds.
pub struct Content {
    pub character: SavedCharacter,
    /// For a draft, what is known of the link that it came from.
    pub copy: Option<LinkCopy>,
    pub blocks: Vec<BlockId>,
}

impl Content {
    /// A character that holds its own items, and so uses no blocks.
    pub fn unshared(character: SavedCharacter) -> Self {
        Self {
            character,
            copy: None,
            blocks: Vec::new(),
        }
    }
}

struct CachedBlock {
    packed: Rc<str>,
    rows: Rc<Inventory>,
}

pub struct Packer {
    storage: Rc<dyn Storage>,
    /// Every block that this tab has seen. A block stays after it leaves storage, since undo may restore its character.
    cached_blocks: RefCell<BTreeMap<BlockId, CachedBlock>>,
}

fn compress(text: String) -> Result<String> {
    let format = shared::FORMAT;
    fragment::write(&Packed { format, text })
}

fn decompress(packed: &str) -> Option<String> {
    Some(fragment::read(packed, shared::FORMAT).ok()?.text)
}

fn key(id: &BlockId) -> String {
    format!("{BLOCK_PREFIX}{}", id.0)
}

impl Packer {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            storage,
            cached_blocks: RefCell::default(),
        }
    }

    /// The text of an entry, and the blocks that it names. Those reach storage only with [`Self::write_blocks_then`].
    pub fn pack(
        &self,
        character: &SavedCharacter,
        copy: Option<&LinkCopy>,
    ) -> (String, Vec<BlockId>) {
        let (scenario, blocks) = SharedScenario::new(&character.scenario);
        let ids = scenario.blocks.clone();
        let Label { name, group } = character.label.clone();
        let packed = || {
            for block in blocks {
                if !self.cached_blocks.borrow().contains_key(&block.id) {
                    self.cache(&block, compress(block.json.to_string())?.into())?;
                }
            }
            compress(json::write(&Body {
                name,
                group,
                scenario,
                copy: copy.cloned(),
            }))
        };
        match packed() {
            Ok(text) => (text, ids),
            // Compression has the size limits of a link. A document that exceeds them is stored uncompressed.
            Err(_) => (saved::write(std::slice::from_ref(character)), Vec::new()),
        }
    }

    /// `None` for text that is damaged, or from a later release.
    pub fn unpack(&self, text: &str) -> Option<Content> {
        let Some(json) = Some(text)
            .filter(|text| text.starts_with('v'))
            .and_then(decompress)
        else {
            let [character] =
                <[SavedCharacter; 1]>::try_from(saved::read(text, games::find).ok()?).ok()?;
            return Some(Content::unshared(character));
        };
        let Body {
            name,
            group,
            scenario,
            copy,
        } = json::read_own(&json).ok()?;
        let blocks = scenario.blocks.clone();
        let scenario = scenario
            .into_scenario(games::find, &mut |id| self.rows(id))
            .ok()?;
        Resolved::new(scenario.document.clone()).ok()?;
        Some(Content {
            character: SavedCharacter {
                label: Label { name, group },
                scenario,
            },
            copy,
            blocks,
        })
    }

    fn cache(&self, block: &Block, packed: Rc<str>) -> Result<()> {
        let rows = block.read()?.into();
        self.cached_blocks
            .borrow_mut()
            .insert(block.id.clone(), CachedBlock { packed, rows });
        Ok(())
    }

    /// Caches a compressed block from storage or from the tab's memory. A damaged one is ignored.
    pub fn cache_packed(&self, packed: Rc<str>) -> Option<()> {
        self.cache(&Block::new(decompress(&packed)?), packed).ok()
    }

    fn rows(&self, id: &BlockId) -> Option<Rc<Inventory>> {
        if !self.cached_blocks.borrow().contains_key(id) {
            self.cache_packed(self.storage.get(&key(id))?.into())?;
        }
        Some(self.cached_blocks.borrow().get(id)?.rows.clone())
    }

    pub fn packed(&self, id: &BlockId) -> Option<Rc<str>> {
        Some(self.cached_blocks.borrow().get(id)?.packed.clone())
    }

    /// Writes the blocks that storage lacks, and then the entry. If any write fails, the new blocks are removed again.
    pub fn write_blocks_then(
        &self,
        blocks: &[BlockId],
        write_entry: impl FnOnce() -> Result<(), WriteRefused>,
    ) -> Result<(), WriteRefused> {
        let is_missing = |id: &&BlockId| self.storage.get(&key(id)).is_none();
        let missing: Vec<&BlockId> = blocks.iter().filter(is_missing).collect();
        let put_block = |id: &&BlockId| {
            self.storage
                .put(&key(id), Some(&self.packed(id).ok_or(WriteRefused)?))
        };
        let outcome = missing
            .iter()
            .try_for_each(put_block)
            .and_then(|()| write_entry());
        if outcome.is_err() {
            missing.into_iter().for_each(|id| self.remove_block(id));
        }
        outcome
    }

    /// A failure is ignored, since an unused block does no harm beyond taking up room.
    pub fn remove_block(&self, id: &BlockId) {
        let _ = self.storage.put(&key(id), None);
    }
}
