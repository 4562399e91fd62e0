//! Puts a stage's items into the slots, and keeps them suited to the character.

use super::stage::Stage;
use crate::games::maplestory::equipment::columns::{Guess, NAME, SAMPLE_STAGE, SAMPLES};
use crate::games::maplestory::equipment::equip::Equip;
use crate::games::maplestory::equipment::samples;
use crate::games::maplestory::equipment::slots::{Kind, SLOTS};
use crate::games::maplestory::ids::{CLASS, CLASS_STATS, MARKET, REGION};
use crate::model::{FieldId, Inputs, Value};

/// Fills every slot in which the player has entered nothing, unless they wear that item in another slot.
pub fn fill(stage: Stage, inputs: &mut Inputs) {
    let (free, own): (Vec<Equip>, Vec<Equip>) = SLOTS
        .iter()
        .map(|slot| Equip::worn(inputs, slot))
        .partition(|item| samples::has_nothing_else(&item.cells));
    for Equip { slot, .. } in free {
        let cells = stage.item(slot, inputs);
        let is_in_the_way = |item: &Equip| {
            item.name() == cells.text(&NAME) || slot.kind == Kind::Bottom && item.is_overall()
        };
        let is_filled = !cells.is_empty() && !own.iter().any(is_in_the_way);
        inputs.put(
            &slot.id,
            is_filled.then(|| Value::record(with_stage(cells, stage))),
        );
    }
}

fn with_stage(mut cells: Inputs, stage: Stage) -> Inputs {
    if samples::has_any(&cells) {
        let guessed = cells
            .record(&SAMPLES)
            .clone()
            .with(&SAMPLE_STAGE, stage.id());
        cells.set(&SAMPLES, Value::record(guessed));
    }
    cells
}

/// Keeps the samples suited to the class, the world and each item's name, after the player has changed one of those.
pub fn follow(changed: &FieldId, inputs: &mut Inputs) {
    let changes_class = [CLASS, CLASS_STATS].contains(changed);
    let changes_all = changes_class || [REGION, MARKET].contains(changed);
    for slot in SLOTS
        .iter()
        .filter(|slot| changes_all || slot.id == *changed)
    {
        let mut item = Equip::worn(inputs, slot);
        if item.cells.get(&SAMPLES).is_none() {
            continue;
        }
        samples::forget_replaced(&mut item.cells);
        let cells = match Stage::of(&item.cells) {
            Some(stage) if changes_all && is_untouched(&item, stage, inputs) => {
                with_stage(stage.item(slot, inputs), stage)
            }
            Some(stage) => with_stage(guessed_again(item, stage, inputs, changes_class), stage),
            None => item.cells,
        };
        inputs.put(&slot.id, (!cells.is_empty()).then(|| Value::record(cells)));
    }
}

/// Whether the player has neither entered anything in the item nor emptied any of its cells.
fn is_untouched(item: &Equip, stage: Stage, inputs: &Inputs) -> bool {
    let usual = stage.upgraded(item, inputs);
    let is_there =
        |column: &FieldId| usual.get(column).is_none() || item.cells.get(column).is_some();
    // The bonus potential is left out, since a change of world may be about to add it.
    let parts = [Guess::Stars, Guess::Potential, Guess::Flame];
    samples::has_nothing_else(&item.cells)
        && !item.name().is_empty()
        && parts
            .iter()
            .flat_map(|guess| guess.columns())
            .all(|column| is_there(&column))
}

/// Replaces each part that is still wholly a sample. Without `may_fill_empty`, a part with an emptied cell is left alone.
fn guessed_again(item: Equip, stage: Stage, inputs: &Inputs, may_fill_empty: bool) -> Inputs {
    let usual = stage.upgraded(&item, inputs);
    let mut cells = item.cells;
    for guess in [
        Guess::Stars,
        Guess::Potential,
        Guess::BonusPotential,
        Guess::Flame,
    ] {
        let columns = guess.columns();
        let is_as_guessed = |column: &FieldId| match cells.get(column) {
            Some(_) => cells.is_sample(column),
            None => may_fill_empty || usual.get(column).is_none(),
        };
        if samples::is_guessed(&cells, guess) && columns.iter().all(is_as_guessed) {
            for column in &columns {
                cells.put(column, usual.get(column).cloned());
            }
            samples::mark(&mut cells, guess);
        }
    }
    samples::forget_replaced(&mut cells);
    cells
}
