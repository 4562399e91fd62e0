//! Describes a search's builds for the page.

use super::report::{BuildChange, BuildDetails, FarmAdvice, Pick, Piece, RankedResult, Total};
use crate::analysis::gain;
use crate::message::{Message, ToMessage, message};
use crate::model::describe;
use crate::model::{
    Amount, Candidate, Earned, OutputId, Patch, Resolved, SearchPlan, Set, Slot, Source, StatColumn,
};
use crate::search::{Prospect, Task, Tie, prospects};
use crate::text;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const DECIMALS: usize = 2;

pub struct BuildDescriber<'a> {
    work: &'a Resolved,
    task: &'a Task<'a>,
    /// Whether the candidates are the player's items.
    is_gear: bool,
    /// The items that have been described, by row. Describing one reads the whole inventory.
    pieces: RefCell<FxHashMap<usize, Piece>>,
}

impl<'a> BuildDescriber<'a> {
    pub fn new(work: &'a Resolved, task: &'a Task<'a>, is_gear: bool) -> Self {
        Self {
            work,
            task,
            is_gear,
            pieces: RefCell::default(),
        }
    }

    fn present(&self) -> f64 {
        let model = self.task.model;
        model.smooth(self.task.output, &model.values)
    }

    fn result(&self, value: f64, builds: Vec<BuildDetails>) -> RankedResult {
        let Task { model, output, .. } = self.task;
        let shown = |build: &BuildDetails| {
            let taken = model.with(&build.totals_patch.applied_to(&model.inputs));
            taken.shown(&OutputId::new(&output.id))
        };
        RankedResult {
            value: Some(value).filter(|value| value.is_finite()),
            shown: builds.first().map(shown).filter(|shown| shown.is_finite()),
            gain: gain(self.present(), value),
            builds,
        }
    }

    pub fn results(&self, ties: &[Tie]) -> Vec<RankedResult> {
        let result = |tie: &Tie| {
            let builds = tie
                .builds
                .iter()
                .map(|build| self.build(&self.task.picks(build)));
            let mut builds: Vec<BuildDetails> = builds.collect();
            builds.sort_by_key(BuildDetails::swaps);
            self.result(tie.value, builds)
        };
        ties.iter().map(result).collect()
    }

    pub fn current(&self) -> RankedResult {
        self.result(self.present(), vec![self.build(&self.task.plan.held())])
    }

    pub fn to_farm(&self, best: &Tie) -> Vec<FarmAdvice> {
        /// In percent. A smaller gain would show as none.
        const LEAST_GAIN: f64 = 0.005;
        let Task { model, plan, .. } = self.task;
        let row = |Prospect { slot, piece, value }| {
            let gain = gain(best.value, value).filter(|&gain| gain >= LEAST_GAIN)?;
            let stat = |source: &Source| {
                model
                    .field(source.field)
                    .phrase(Message::significant(source.amount, 2))
            };
            let stats = Message::and(piece.sources.iter().map(stat));
            Some(FarmAdvice {
                slot: self.slot_name(&plan.slots[slot]),
                gain,
                piece: match piece.set {
                    Some(set) => message!("build-piece-of-set", name = plan.sets[set].name, stats),
                    None => stats,
                },
            })
        };
        let picks = self.task.picks(&best.builds[0]);
        let prospects = prospects(self.task, &picks, &self.work.limits());
        prospects.into_iter().filter_map(row).collect()
    }

    fn slot_name(&self, slot: &Slot) -> Message {
        match slot.name.as_verbatim() {
            Some(name) => describe::slot(name, self.task.model),
            None => slot.name.clone(),
        }
    }

    fn piece(&self, candidate: Option<&Candidate>) -> Piece {
        let Some(candidate) = candidate.filter(|own| self.is_gear && own.is_piece()) else {
            return Piece {
                name: candidate
                    .map_or_else(|| message!("build-empty-slot"), |own| own.label.clone()),
                ..Piece::default()
            };
        };
        let mut pieces = self.pieces.borrow_mut();
        let piece = pieces.entry(candidate.id);
        piece.or_insert_with(|| self.item(candidate.id)).clone()
    }

    fn item(&self, row: usize) -> Piece {
        let inventory = &self.work.fitted.inventory;
        let item = &inventory.items[row];
        let telling = inventory.telling_stats(item);
        let stat = |column: &StatColumn| {
            let amount = Message::rounded(item.stat(column), DECIMALS);
            column
                .part
                .label(self.task.model.phrase(&column.field, amount))
        };
        let is_other = |column: &&StatColumn| item.stat(column) != 0.0 && !telling.contains(column);
        Piece {
            name: Message::dots([item.name.to_message(), item.set.to_message()]),
            stats: Message::commas(telling.iter().copied().map(stat)),
            other_stats: Message::commas(inventory.columns.iter().filter(is_other).map(stat)),
        }
    }

    fn pick(&self, slot: &Slot, picked: Option<&Candidate>) -> Pick {
        let held = slot.held.as_ref();
        let is_swap = held.map(|held| held.id) != picked.map(|picked| picked.id);
        Pick {
            slot: self.slot_name(slot),
            piece: self.piece(picked),
            replaces: is_swap.then(|| self.piece(held)),
        }
    }

    fn total(&self, field: usize, value: f64) -> Total {
        let model = self.task.model;
        let id = &model.field(field).id;
        let limits = self.work.limits();
        let change = value - model.values[field];
        let rounded = Message::rounded(change, DECIMALS);
        let change = match change {
            _ if rounds_to_zero(change, DECIMALS) => Message::default(),
            ..0.0 => rounded,
            _ => message!("build-increase", amount = rounded),
        };
        Total {
            label: model.title(id),
            value: match model.is_empty(id) {
                true => message!("build-unknown-total", change),
                false => Message::rounded(value, DECIMALS),
            },
            change,
            limit: match (limits.minimum.get(id), limits.maximum.get(id)) {
                (Some(least), Some(most)) => message!("build-limit-between", least, most),
                (Some(least), None) => message!("build-limit-least", least),
                (None, Some(most)) => message!("build-limit-most", most),
                (None, None) => Message::default(),
            },
        }
    }

    fn totals(&self, picks: &[Option<&Candidate>], values: &[f64]) -> Vec<Total> {
        let fields = self.task.fields.iter();
        let mut totals: Vec<Total> = fields
            .map(|&field| self.total(field, values[field]))
            .collect();
        if let Some(budget) = &self.task.plan.budget {
            totals.push(Total {
                label: message!("build-budget", unit = budget.unit),
                value: picks
                    .iter()
                    .flatten()
                    .map(|pick| pick.cost)
                    .sum::<f64>()
                    .to_message(),
                change: Message::default(),
                limit: message!("build-limit-most", most = budget.most),
            });
        }
        totals
    }

    /// What takes the player's totals to these, in the stats that count.
    fn change(&self, values: &[f64]) -> Vec<Amount> {
        const DIGITS: usize = 10;
        let model = self.task.model;
        let counts = |source: &Source| {
            self.task.fields.contains(&source.field) && !rounds_to_zero(source.amount, DIGITS / 2)
        };
        let amount = |Source { field, amount }| {
            let field = model.field(field);
            Amount::new(
                field.id.clone(),
                text::round_to_digits(field.stacking.amount_of(amount), DIGITS),
            )
        };
        model
            .sources_to(values)
            .into_iter()
            .filter(counts)
            .map(amount)
            .collect()
    }

    /// Each set that earns a bonus or that the formula counts, with the build's number of its pieces.
    fn active_sets(&self, picks: &[Option<&Candidate>]) -> Vec<Message> {
        let Task { model, plan, .. } = self.task;
        let earned = plan.earned(picks);
        let described = |(index, set): (usize, &Set)| {
            let count = SearchPlan::count_of(index, picks);
            let own = earned.iter().filter(|earned| earned.set.name == set.name);
            let phrase = |Earned { tier, .. }: &Earned| {
                model.phrase(&tier.field, Message::rounded(tier.amount, DECIMALS))
            };
            let bonuses = Message::and(own.map(phrase));
            let name = &set.name;
            if !bonuses.is_empty() {
                return Some(message!("build-set-with-bonuses", name, count, bonuses));
            }
            let is_counted = plan.counts.iter().any(|counted| counted.set == index);
            (is_counted && count > 0).then(|| message!("build-set", name, count))
        };
        plan.sets.iter().enumerate().filter_map(described).collect()
    }

    fn build(&self, picks: &[Option<&Candidate>]) -> BuildDetails {
        let Task { model, plan, .. } = self.task;
        let values = self.task.values(picks);
        let item_id = |pick: &&Candidate| self.work.fitted.inventory.items[pick.id].id;
        BuildDetails {
            picks: plan
                .slots
                .iter()
                .zip(picks)
                .map(|(slot, &picked)| self.pick(slot, picked))
                .collect(),
            bonuses: self.active_sets(picks),
            totals: self.totals(picks, &values),
            totals_patch: Patch::between(&model.inputs, &model.inputs_for(&values)),
            change: self.change(&values),
            to_take: match self.is_gear {
                true => BuildChange::Wear(
                    picks
                        .iter()
                        .flatten()
                        .filter(|pick| pick.is_piece())
                        .map(item_id)
                        .collect(),
                ),
                false => BuildChange::Swap(self.task.swap(picks)),
            },
        }
    }
}

fn rounds_to_zero(value: f64, decimals: usize) -> bool {
    value.abs() < 0.5 / 10_f64.powi(decimals as i32)
}
