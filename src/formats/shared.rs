//! Format 3: characters that share their inventories, so that each piece is stored once however many characters have it.
//!
//! An inventory is cut into blocks of rows. A block is named by a hash of its text, and has no marks, since characters
//! mostly differ in what they wear. A character names its blocks, and has its own marks.

use super::json;
use super::request::FindGame;
use super::stored::{Items, Stored};
use crate::fault::{Counted, FileFault, Result, TableFault, at_most};
use crate::model::{Document, Inventory, Item, Mark, Memo, Scenario};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use xxhash_rust::xxh3::xxh3_128;

pub const FORMAT: u32 = 3;

/// A block ends at each item whose id is a multiple of this. So adding or removing an item changes only one block.
const MEAN_BLOCK_ROWS: u64 = 251;
const MOST_BLOCK_ROWS: usize = 512;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BlockId(pub String);

/// Some rows of an inventory.
#[derive(Clone)]
pub struct Block {
    pub id: BlockId,
    pub json: Rc<str>,
}

impl Block {
    pub fn new(json: String) -> Self {
        Self {
            id: BlockId(format!("{:032x}", xxh3_128(json.as_bytes()))),
            json: json.into(),
        }
    }

    pub fn read(&self) -> Result<Inventory> {
        json::read_own::<Items>(&self.json)?.into_inventory()
    }
}

thread_local! {
    static BLOCKS: Memo<Inventory, Vec<Block>> = const { Memo::new() };
}

fn blocks(inventory: &Inventory) -> Vec<Block> {
    let unmarked = |item: &Rc<Item>| {
        let mut item = Item::clone(item);
        item.marks = Default::default();
        Rc::new(item)
    };
    let block = |rows: &[Rc<Item>]| {
        Block::new(json::write(&Items::new(&Inventory {
            columns: inventory.columns.clone(),
            note_headers: inventory.note_headers.clone(),
            items: rows.iter().map(unmarked).collect(),
        })))
    };
    let runs = inventory
        .items
        .split_inclusive(|item| item.id.0 % MEAN_BLOCK_ROWS == 0);
    runs.flat_map(|run| run.chunks(MOST_BLOCK_ROWS))
        .map(block)
        .collect()
}

/// A scenario that refers to blocks of items, which are stored separately.
#[derive(Serialize, Deserialize)]
pub struct SharedScenario {
    /// Its inventory has the columns, and no items.
    rest: Stored,
    pub blocks: Vec<BlockId>,
    /// The rows, from 0, that have each of [`Mark::ALL`].
    marks: [Vec<usize>; 3],
}

impl SharedScenario {
    /// Also gives the blocks that it names.
    pub fn new(scenario: &Scenario) -> (Self, Vec<Block>) {
        let inventory = &scenario.document.inventory;
        let blocks = BLOCKS.with(|memo| memo.get(inventory, blocks));
        let mut document = Document::clone(&scenario.document);
        document.inventory_mut().items.clear();
        let rows = || 0..inventory.items.len();
        let shared = Self {
            rest: Stored::new(&Scenario {
                document: document.into(),
                view: scenario.view.clone(),
            }),
            blocks: blocks.iter().map(|block| block.id.clone()).collect(),
            marks: Mark::ALL.map(|mark| {
                rows()
                    .filter(|&row| inventory.items[row].is(mark))
                    .collect()
            }),
        };
        (shared, blocks)
    }

    /// The caller must still check the document.
    pub fn into_scenario(
        self,
        find_game: FindGame,
        find_block: &mut dyn FnMut(&BlockId) -> Option<Rc<Inventory>>,
    ) -> Result<Scenario> {
        let mut scenario = self.rest.into_scenario(find_game)?;
        let inventory = Rc::make_mut(&mut scenario.document).inventory_mut();
        for id in &self.blocks {
            let block = find_block(id).ok_or(FileFault::MissingPieces)?;
            if block.columns != inventory.columns || block.note_headers != inventory.note_headers {
                return Err(TableFault::UnevenColumns.into());
            }
            inventory.items.extend(block.items.iter().cloned());
            at_most(inventory.items.len(), Inventory::MOST_ITEMS, Counted::Items)?;
        }
        for (mark, rows) in Mark::ALL.into_iter().zip(self.marks) {
            for row in rows {
                let item = inventory
                    .items
                    .get_mut(row)
                    .ok_or(TableFault::UnevenColumns)?;
                Rc::make_mut(item).set_mark(mark, true);
            }
        }
        Ok(scenario)
    }
}
