use crate::games::test_support::{resolved, with};
use crate::model::{Document, Resolved, Swap};
use serde_json::{Value as Json, json};

/// A Hero with 1,000 STR and 1,000 attack, and nothing else but the overrides.
pub fn hero(overrides: Json) -> Resolved {
    let plain = json!({"main_base": 1000, "att_base": 1000});
    resolved("maplestory", with(plain, overrides))
}

pub fn swapped(work: &Resolved, swap: &Swap) -> Resolved {
    let mut document = Document::clone(&work.document);
    document.swaps.record(swap);
    for (id, value) in swap.records.iter() {
        document.inputs.set(id, value.clone());
    }
    Resolved::strictly(document).unwrap()
}
