//! The legion board: what each cell gives, and the search for the best split of the cells.
//!
//! The search counts cells and ignores the shapes of pieces, so the player leaves out any cells that only connect areas.

use super::point_allocation::{AllocatedStat, StatLevel};
use crate::fault::Result;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::gain::Stat;
use crate::games::table::{Table, table};
use crate::message::{Message, message};
use crate::model::{Amount, Budget, Field, FieldId, GameTool, Model, Resolved, SearchPlan};
use crate::query::{Progress, Query, SearchReport, search_builds};
use serde::{Deserialize, Serialize};

const MOST_INNER_CELLS: f64 = 15.0;
const MOST_OUTER_CELLS: f64 = 40.0;

static CELLS: Table<CellAmount> = table!("maplestory/data/legion_cells.csv");

#[derive(Deserialize)]
struct CellAmount {
    id: String,
    amount_per_cell: f64,
}

fn amount_per_cell(id: &str) -> f64 {
    let row = CELLS.iter().find(|row| row.id == id);
    row.unwrap_or_else(|| panic!("legion_cells.csv has no row {id}"))
        .amount_per_cell
}

/// The cells of the board that give one stat.
pub struct Area {
    /// The field that holds how many are filled.
    pub cells: FieldId,
    name: Message,
    pub stat: Stat,
    raises: FieldId,
    pub per_cell: f64,
    is_outer: bool,
}

pub fn areas(class: &Class) -> Vec<Area> {
    let inner = |cells, attribute: Attribute, raises, row: &str| Area {
        cells,
        name: attribute.name(),
        stat: Stat::Base(attribute),
        raises,
        per_cell: amount_per_cell(row),
        is_outer: false,
    };
    let outer = |cells, stat: Stat, raises| Area {
        cells,
        name: Message::keyed("maplestory-legion-area", &stat.id()),
        stat,
        raises,
        per_cell: amount_per_cell(&stat.id()),
        is_outer: true,
    };
    let mut areas = Vec::new();
    let stat_fields = [
        (LEGION_MAIN, MAIN_BASE),
        (LEGION_SECONDARY, SECONDARY_BASE),
        (LEGION_TERTIARY, TERTIARY_BASE),
    ];
    for (&attribute, (cells, raises)) in class.stats.iter().zip(stat_fields) {
        let row = if attribute == Attribute::Hp {
            "hp"
        } else {
            "stat"
        };
        areas.push(inner(cells, attribute, raises, row));
    }
    areas.extend([
        inner(LEGION_ATT, class.attack, ATT_BASE, "attack"),
        outer(LEGION_BOSS, Stat::Boss, BOSS_PCT),
        outer(LEGION_IED, Stat::Ied, IED),
        outer(LEGION_CRIT_RATE, Stat::CritRate, CRIT_RATE),
        outer(LEGION_CRIT_DAMAGE, Stat::CritDamage, CRIT_DAMAGE),
    ]);
    areas
}

impl Area {
    pub fn size(&self) -> f64 {
        if self.is_outer {
            MOST_OUTER_CELLS
        } else {
            MOST_INNER_CELLS
        }
    }
}

pub fn cell_fields() -> [FieldId; 8] {
    [
        LEGION_BOSS,
        LEGION_IED,
        LEGION_CRIT_RATE,
        LEGION_CRIT_DAMAGE,
        LEGION_MAIN,
        LEGION_SECONDARY,
        LEGION_TERTIARY,
        LEGION_ATT,
    ]
}

pub fn fields() -> Vec<Field> {
    const WHOLE_BOARD: f64 = 440.0;
    let inner = |id| Field::whole(id, 0.0, MOST_INNER_CELLS).none_if_empty();
    let outer = |id| Field::whole(id, 0.0, MOST_OUTER_CELLS).none_if_empty();
    vec![
        inner(LEGION_MAIN),
        inner(LEGION_SECONDARY),
        inner(LEGION_TERTIARY),
        inner(LEGION_ATT),
        outer(LEGION_BOSS),
        outer(LEGION_IED),
        outer(LEGION_CRIT_RATE),
        outer(LEGION_CRIT_DAMAGE),
        Field::whole(LEGION_CELLS, 0.0, WHOLE_BOARD).optional(),
        Field::whole(LEGION_MOST_OUTER, 0.0, MOST_OUTER_CELLS).neutral(MOST_OUTER_CELLS),
    ]
}

pub fn allocated_stats(model: &Model) -> Vec<AllocatedStat> {
    let allocated = |area: Area| {
        let step = |cells: usize| StatLevel {
            label: message!("maplestory-legion-cell-count", cells),
            gives: Amount::new(area.raises.clone(), area.per_cell * cells as f64),
            cost: cells as f64,
        };
        let open = if area.is_outer {
            model.value(&LEGION_MOST_OUTER)
        } else {
            area.size()
        };
        AllocatedStat {
            steps: (0..=area.size() as usize).map(step).collect(),
            highest: open as usize,
            name: area.name,
            level: area.cells,
        }
    };
    areas(Class::of(&model.inputs))
        .into_iter()
        .map(allocated)
        .collect()
}

/// The number that the player entered, or else the number of cells that they fill now.
pub fn cells_to_share(model: &Model) -> f64 {
    let filled = || {
        allocated_stats(model)
            .iter()
            .map(|allocated| allocated.present(model).cost)
            .sum()
    };
    model.inputs.number(&LEGION_CELLS).unwrap_or_else(filled)
}

/// What the player must enter or correct before their cells can be rearranged.
pub fn unfinished(model: &Model) -> Option<Message> {
    let stats = allocated_stats(model);
    let cells_in = |allocated: &AllocatedStat| allocated.present(model).cost;
    let filled: f64 = stats.iter().map(cells_in).sum();
    let cells = cells_to_share(model);
    if filled > cells {
        return Some(message!("maplestory-legion-overfilled", filled, cells));
    }
    if let Some(area) = stats
        .iter()
        .find(|area| cells_in(area) > area.highest as f64)
    {
        return Some(message!(
            "maplestory-legion-area-overfilled",
            area = area.name,
            most = area.highest
        ));
    }
    (cells == 0.0).then(|| message!("maplestory-legion-no-cells"))
}

/// The best split of the player's cells.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LegionSearch;

impl Query for LegionSearch {
    type Answer = SearchReport;

    fn answer(
        &self,
        work: &Resolved,
        progress: &mut dyn Progress<SearchReport>,
    ) -> Result<SearchReport> {
        search_builds(work, plan(&work.model)?, &Tool::Legion.id(), progress)
    }
}

fn plan(model: &Model) -> Result<SearchPlan> {
    let slots = allocated_stats(model)
        .into_iter()
        .map(|allocated| allocated.slot(model));
    Ok(SearchPlan {
        slots: slots.collect::<Result<_>>()?,
        budget: Some(Budget {
            unit: message!("maplestory-legion-unit"),
            most: cells_to_share(model),
        }),
        held_name: message!("maplestory-legion-current"),
        ..SearchPlan::default()
    })
}
