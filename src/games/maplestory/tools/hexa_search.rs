//! The best stats for the levels that a player has rolled on their HEXA cores.

use super::hexa::{Core, UNITS, core_name};
use crate::fault::{Fault, Result};
use crate::games::maplestory::ids::{HEXA_CORES, SEARCHED_CORE, Tool};
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::{Message, message};
use crate::model::{Candidate, FieldId, GameTool, Inputs, Link, Model, Resolved, SearchPlan, Slot};
use crate::query::{Progress, Query, SearchReport, search_builds};
use serde::{Deserialize, Serialize};

const MOST_LEVELS: f64 = 20.0;
/// The game lets a stat be the main line of one core, and a side line of two.
const MOST_MAIN_USES: f64 = 1.0;
const MOST_SIDE_USES: f64 = 2.0;

/// The cores that have anything entered, each with its position.
fn entered_cores(inputs: &Inputs) -> Vec<(usize, Core)> {
    let cores = HEXA_CORES
        .map(|id| Core::of(inputs, &id))
        .into_iter()
        .enumerate();
    cores.filter(|(_, core)| *core != Core::default()).collect()
}

/// How often each stat may be a main line, and then how often each may be a side line.
pub fn most_uses() -> Vec<f64> {
    [MOST_MAIN_USES, MOST_SIDE_USES]
        .map(|most| vec![most; UNITS.len()])
        .concat()
}

/// The position in [`most_uses`] that each of a core's lines counts towards.
fn uses(core: Core) -> impl Iterator<Item = usize> {
    let offsets = [0, UNITS.len(), UNITS.len()];
    let lines = core.stats.into_iter().zip(offsets);
    lines.filter_map(|(stat, offset)| Some(stat? + offset))
}

fn are_allowed_together(cores: impl IntoIterator<Item = Core>) -> bool {
    let mut left = most_uses();
    for position in cores.into_iter().flat_map(uses) {
        left[position] -= 1.0;
    }
    left.iter().all(|&left| left >= 0.0)
}

fn unfinished_core(at: usize, core: Core) -> Option<Message> {
    if core.levels.iter().sum::<f64>() > MOST_LEVELS {
        return Some(message!(
            "maplestory-hexa-levels-too-high",
            core = at + 1,
            most = MOST_LEVELS
        ));
    }
    (!core.is_complete()).then(|| message!("maplestory-hexa-enter-core", core = at + 1))
}

fn searched_core(inputs: &Inputs) -> usize {
    let is_chosen = |id: &FieldId| id.as_str() == inputs.text(&SEARCHED_CORE);
    HEXA_CORES.iter().position(is_chosen).unwrap_or(0)
}

/// What the player must enter or correct before the core that they have chosen can be searched.
pub fn unfinished(inputs: &Inputs) -> Option<Message> {
    let at = searched_core(inputs);
    unfinished_core(at, Core::of(inputs, &HEXA_CORES[at]))
}

/// The same, before all of their cores can be searched together.
pub fn unfinished_cores(inputs: &Inputs) -> Option<Message> {
    let cores = entered_cores(inputs);
    if cores.is_empty() {
        return unfinished_core(0, Core::default());
    }
    let unfinished = cores
        .iter()
        .find_map(|&(at, core)| unfinished_core(at, core));
    let is_allowed = are_allowed_together(cores.into_iter().map(|(_, core)| core));
    unfinished.or_else(|| (!is_allowed).then(|| message!("maplestory-hexa-stat-overused")))
}

/// A slot for each core that is entered. The candidates' links are positions in [`most_uses`].
pub fn linked_slots(model: &Model) -> Result<Vec<Slot>> {
    let cores = entered_cores(&model.inputs).into_iter();
    cores.map(|(at, _)| slot(model, at, |_| true)).collect()
}

/// The name, the old stat and the new stat of each line that differs between two candidates' records.
pub fn changed_lines(before: &Inputs, after: &Inputs) -> Vec<[Message; 3]> {
    let name =
        |stat: Option<usize>| stat.map_or_else(Message::none, |stat| UNITS[stat].stat.name());
    let mut lines = Vec::new();
    for (id, core) in HEXA_CORES.iter().zip(1_usize..) {
        let [old, new] = [before, after].map(|records| Core::of(records, id));
        for at in (0..old.stats.len()).filter(|&at| old.stats[at] != new.stats[at]) {
            let line = message!("maplestory-hexa-line", core, line = at + 1);
            lines.push([line, name(old.stats[at]), name(new.stats[at])]);
        }
    }
    lines
}

/// The candidates are the present core, and each way to put three different stats on it that `is_allowed`.
fn slot(model: &Model, at: usize, is_allowed: impl Fn(Core) -> bool) -> Result<Slot> {
    let wearer = Wearer::of(&model.inputs);
    let present = Core::of(&model.inputs, &HEXA_CORES[at]);
    let mut cores = vec![present];
    let stats = || 0..UNITS.len();
    for main in stats() {
        for second in stats().filter(|&stat| stat != main) {
            for third in stats().filter(|&stat| stat != main && stat != second) {
                let core = Core {
                    stats: [main, second, third].map(Some),
                    ..present
                };
                if core != present && is_allowed(core) {
                    cores.push(core);
                }
            }
        }
    }
    let candidate = |(id, core): (usize, Core)| {
        let gains = core.gains(wearer);
        Ok(Candidate {
            label: Message::commas(&gains),
            id,
            sources: model.sources(&gain::amounts(gains, wearer))?,
            links: uses(core).map(|link| Link { link, amount: 1.0 }).collect(),
            records: Inputs::default().with(&HEXA_CORES[at], core.value()),
            ..Candidate::default()
        })
    };
    let candidates: Vec<Candidate> = cores
        .into_iter()
        .enumerate()
        .map(candidate)
        .collect::<Result<_>>()?;
    Ok(Slot {
        name: core_name(at + 1),
        held: candidates.first().cloned(),
        candidates,
    })
}

/// The best stats for the one core that the player has chosen, while the others stay as they are.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HexaSearch;

impl Query for HexaSearch {
    type Answer = SearchReport;

    fn answer(
        &self,
        work: &Resolved,
        progress: &mut dyn Progress<SearchReport>,
    ) -> Result<SearchReport> {
        let inputs = &work.model.inputs;
        if let Some(unfinished) = unfinished(inputs) {
            return Err(Fault::from(unfinished));
        }
        let searched = searched_core(inputs);
        let mut others = entered_cores(inputs);
        others.retain(|(at, _)| *at != searched);
        let fits =
            |core| are_allowed_together(others.iter().map(|(_, other)| *other).chain([core]));
        let plan = SearchPlan {
            slots: vec![slot(&work.model, searched, fits)?],
            held_name: message!("maplestory-hexa-current"),
            ..SearchPlan::default()
        };
        search_builds(work, plan, &Tool::Hexa.id(), progress)
    }
}
