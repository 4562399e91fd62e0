//! The tool Buy or train: the chance of winning with perfect play, as the pet is now and after each change.

use super::assumptions::{extremes, require_inputs, supposing};
use super::odds_table::{OddsRow, OddsTable};
use crate::analysis::SupposedValues;
use crate::fault::Result;
use crate::games::neopets::Tool;
use crate::games::neopets::ids::*;
use crate::games::neopets::planning::planner::{Effort, Planner};
use crate::games::neopets::rules::fighter::Fighter;
use crate::games::neopets::rules::legality::conflict_between;
use crate::games::neopets::rules::loadout::{ItemSet, Loadout, LoadoutItem, is_classic};
use crate::games::neopets::rules::tables::boosts;
use crate::games::neopets::rules::weapon::Weapon;
use crate::message::{Message, message};
use crate::model::{FieldId, Inputs, Model, Resolved};
use crate::query::{Progress, Query};
use serde::{Deserialize, Serialize};

/// A smaller change in the chance of winning could be numerical error.
const NOTICEABLE_CHANCE: f64 = 0.005;
/// A smaller change in the turns that a win takes could be numerical error.
const NOTICEABLE_TURNS: f64 = 0.05;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TrainingQuery;

impl Query for TrainingQuery {
    type Answer = TrainingReport;

    fn answer(
        &self,
        work: &Resolved,
        _progress: &mut dyn Progress<TrainingReport>,
    ) -> Result<TrainingReport> {
        require_inputs(work, Tool::Training)?;
        TrainingReport::tested(work)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrainingReport {
    /// The pet as it is, then each training, then the purchase.
    pub table: OddsTable,
    /// Describes the purchase or the best training, whichever gains more. The best training is the one that gives the
    /// most for each point.
    pub headline: Message,
    /// Describes the one that the headline does not. It is empty if the player has named no weapon to buy.
    pub detail: Message,
    /// Values of the empty fields that would change the advice.
    pub counterexample: Option<SupposedValues>,
    /// The index of the best training, and whether the purchase helps.
    advice: (Option<usize>, bool),
}

impl TrainingReport {
    /// The report for typical values, worked out again at the ends of the empty fields' ranges.
    pub fn tested(work: &Resolved) -> Result<Self> {
        let mut report = Self::new(&work.model)?;
        for values in extremes(work, Tool::Training) {
            if Self::new(&supposing(&work.model, &values))?.advice != report.advice {
                report.counterexample = Some(SupposedValues {
                    values,
                    is_above: None,
                });
                break;
            }
        }
        Ok(report)
    }

    /// Fails if the fight is too large to plan.
    pub fn new(model: &Model) -> Result<Self> {
        let (fight, uses) = Planner::new(model, Effort::QUICK)?.perfect();
        let present = OddsRow::new(message!("neopets-as-you-are"), model, model, &fight);
        let mut rows = vec![present.clone()];
        let mut add_row = |change: PetChange| -> Result<(Benefit, Message)> {
            let changed = model.with(&change.inputs);
            let (fight, _) = Planner::new(&changed, Effort::QUICK)?.perfect();
            let mut row = OddsRow::new(change.label, model, &changed, &fight);
            row.remark = change.remark;
            let benefit = Benefit::between(&present, &row);
            let description = benefit.describe(&present, &row);
            rows.push(row);
            Ok((benefit, description))
        };
        let mut best_per_point = None;
        let mut best_training = None;
        let mut best_benefit = Benefit::Nothing;
        let mut best_description = message!("neopets-training-none-helps");
        for (index, (points, training)) in trainings(model).into_iter().enumerate() {
            let (benefit, description) = add_row(training)?;
            if benefit.per_point(points) > best_per_point {
                best_per_point = benefit.per_point(points);
                best_training = Some(index);
                best_benefit = benefit;
                best_description = description;
            }
        }
        let purchase = purchase(model, &uses).map(add_row).transpose()?;
        let (purchase_benefit, purchase) =
            purchase.unwrap_or((Benefit::Nothing, Message::default()));
        let is_worth_buying = purchase_benefit > Benefit::Nothing;
        let (headline, detail) = match purchase_benefit > best_benefit {
            true => (purchase, best_description),
            false => (best_description, purchase),
        };
        Ok(Self {
            counterexample: None,
            advice: (best_training, is_worth_buying),
            table: OddsTable { rows },
            headline,
            detail,
        })
    }
}

/// A training or a purchase, with the inputs after it.
struct PetChange {
    label: Message,
    remark: Message,
    inputs: Inputs,
}

/// What a change does to the fight. A later variant compares as better than an earlier one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Benefit {
    /// The chance of winning falls by this much.
    WinsLess(f64),
    Nothing,
    /// The chance of winning stays, and a win takes this many turns fewer.
    WinsSooner(f64),
    /// The chance of winning rises by this much.
    WinsMore(f64),
}

impl Benefit {
    fn between(before: &OddsRow, after: &OddsRow) -> Self {
        let gain = after.win.0 - before.win.0;
        let turns_saved = before
            .turns_to_win
            .zip(after.turns_to_win)
            .map_or(0.0, |(before, after)| before - after);
        match gain {
            _ if gain > NOTICEABLE_CHANCE => Self::WinsMore(gain),
            _ if gain < -NOTICEABLE_CHANCE => Self::WinsLess(-gain),
            _ if turns_saved > NOTICEABLE_TURNS && !after.win.rounds_to_zero() => {
                Self::WinsSooner(turns_saved)
            }
            _ => Self::Nothing,
        }
    }

    /// The benefit for each of the `points` that are trained. `None` if the change does not help.
    fn per_point(self, points: f64) -> Option<Self> {
        match self {
            Self::WinsMore(gain) => Some(Self::WinsMore(gain / points)),
            Self::WinsSooner(turns) => Some(Self::WinsSooner(turns / points)),
            Self::WinsLess(_) | Self::Nothing => None,
        }
    }

    fn describe(self, present: &OddsRow, changed: &OddsRow) -> Message {
        let (change, before, after) = (&changed.label, present.win, changed.win);
        match self {
            Self::WinsMore(_) => message!("neopets-change-wins-more", change, before, after),
            Self::WinsSooner(turns) => message!(
                "neopets-change-wins-sooner",
                change,
                turns = Message::rounded(turns, 1)
            ),
            Self::Nothing => message!("neopets-change-no-help", change),
            Self::WinsLess(_) => message!("neopets-change-wins-less", change, before, after),
        }
    }
}

/// The trainings to try, each with the points that it takes. Strength and defence go to their next boosts, if they
/// have one. Hit points rise by as many points as the nearer boost takes.
fn trainings(model: &Model) -> Vec<(f64, PetChange)> {
    const MOST_HIT_POINTS_TRAINED: f64 = 50.0;
    let train = |field: &FieldId, to: f64, boost: Option<f64>| {
        let (stat, points) = (model.title(field), to - model.value(field));
        let label = message!("neopets-train", stat, to);
        let remark = match boost {
            Some(boost) => message!("neopets-train-points-to-boost", points, boost),
            None => message!("neopets-train-points", points),
        };
        let inputs = model.inputs.clone().with(field, to);
        (
            points,
            PetChange {
                label,
                remark,
                inputs,
            },
        )
    };
    let boosts = boosts(is_classic(&model.inputs));
    let mut trainings = Vec::new();
    let mut fewest_points = MOST_HIT_POINTS_TRAINED;
    for stat in [STRENGTH, DEFENCE] {
        if let Some(&(to, boost)) = boosts.iter().find(|(from, _)| *from > model.value(&stat)) {
            fewest_points = fewest_points.min(to - model.value(&stat));
            trainings.push(train(&stat, to, Some(boost)));
        }
    }
    trainings.push(train(
        &HIT_POINTS,
        model.value(&HIT_POINTS) + fewest_points,
        None,
    ));
    trainings
}

/// Equips the weapon to buy. It replaces any weapons that the rules forbid beside it. Failing that it takes an empty
/// slot, or else replaces the weapon with the fewest `uses`.
fn purchase(model: &Model, uses: &[f64; ItemSet::MOST]) -> Option<PetChange> {
    let text = model.inputs.text(&WEAPON_TO_BUY);
    let bought = Weapon::read(text)?;
    let loadout = Loadout::of(&model.inputs, Fighter::Own);
    let conflicts = |item: &&LoadoutItem| conflict_between(&bought, &item.weapon).is_some();
    let mut slots: Vec<&FieldId> = loadout
        .items
        .iter()
        .filter(conflicts)
        .map(|item| item.field)
        .collect();
    if slots.is_empty() {
        let is_empty = |slot: &&FieldId| loadout.items.iter().all(|item| item.field != *slot);
        let empty = Fighter::Own.fields().weapons.iter().find(is_empty);
        let weapons = loadout.items_where(|item| !item.is_ability).indices();
        let least_used = weapons.min_by(|&one, &other| uses[one].total_cmp(&uses[other]));
        slots.push(empty.or(least_used.map(|index| loadout.items[index].field))?);
    }
    let mut inputs = model.inputs.clone();
    for field in slots.iter().copied().chain([&WEAPON_TO_BUY]) {
        inputs.put(field, None);
    }
    inputs.set(slots[0], text);
    let replaced = Message::and(
        slots
            .iter()
            .filter_map(|slot| Some(Weapon::read(model.inputs.text(slot))?.name)),
    );
    let label = match replaced.is_empty() {
        true => message!("neopets-buy", name = bought.name),
        false => message!("neopets-buy-in-place-of", name = bought.name, replaced),
    };
    Some(PetChange {
        label,
        remark: Message::default(),
        inputs,
    })
}
