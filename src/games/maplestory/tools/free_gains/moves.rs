//! Turns the search's best build into one move for each part, with what each adds.

use super::part::Part;
use crate::analysis::gain_from;
use crate::fault::Result;
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::hexa_search;
use crate::message::{Message, ToMessage, message};
use crate::model::{Amount, Candidate, Inputs, Model, Slot, Swap};
use serde::{Deserialize, Serialize};

/// In percent. A move that adds less would show as no gain, so it is not advised.
const LEAST_GAIN: f64 = 0.005;
/// The most stats that an instruction names on either side.
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FreeGains {
    /// In the order to make them.
    pub moves: Vec<Move>,
    /// The gain from making every move, in percent.
    pub gain: f64,
    /// Makes every move at once.
    pub swap: Swap,
}

/// Everything to change in one part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub part: Part,
    pub instruction: Message,
    pub changes: Vec<StatChange>,
    /// In percent, on top of the moves before it. It is negative if the move only pays together with a later one.
    pub gain: f64,
    /// Whether most of that gain is lost without the moves before it.
    pub relies_on_earlier: bool,
    pub swap: Swap,
}

/// A stat's level, or the stat on a HEXA line, before and after a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatChange {
    pub name: Message,
    pub from: Message,
    pub to: Message,
    /// The points or cells that it takes. It is negative for those that it frees.
    pub cost: f64,
}

/// A slot of the search whose best candidate is not the one that it holds.
#[derive(Clone, Copy)]
pub(super) struct SlotChange<'a> {
    part: Part,
    name: &'a Message,
    held: &'a Candidate,
    pick: &'a Candidate,
}

impl<'a> SlotChange<'a> {
    pub fn new(part: Part, slot: &'a Slot, pick: Option<&'a Candidate>) -> Option<Self> {
        let (held, pick) = (slot.held.as_ref()?, pick?);
        (held.id != pick.id).then_some(Self {
            part,
            name: &slot.name,
            held,
            pick,
        })
    }

    fn stat_changes(&self) -> Vec<StatChange> {
        if self.part != Part::Hexa {
            // A candidate's id is its level.
            return vec![StatChange {
                name: self.name.clone(),
                from: self.held.id.to_message(),
                to: self.pick.id.to_message(),
                cost: self.pick.cost - self.held.cost,
            }];
        }
        let change = |[name, from, to]: [Message; 3]| StatChange {
            name,
            from,
            to,
            cost: 0.0,
        };
        let lines = hexa_search::changed_lines(&self.held.records, &self.pick.records);
        lines.into_iter().map(change).collect()
    }
}

impl FreeGains {
    pub(super) fn new(model: &Model, changes: Vec<SlotChange>) -> Result<Self> {
        let of_parts = |parts: &[Part]| {
            let own = changes.iter().filter(|change| parts.contains(&change.part));
            Vec::from_iter(own.copied())
        };
        let gain_of = |parts: &[Part]| -> Result<f64> {
            let change = total_change(model, &swap_of(model, &of_parts(parts)));
            Ok(gain_from(model, &model.sources(&change)?).unwrap_or(0.0))
        };
        let mut left = Part::ALL.to_vec();
        for part in Part::ALL {
            let others = Vec::from_iter(left.iter().copied().filter(|other| *other != part));
            if gain_of(&left)? - gain_of(&others)? < LEAST_GAIN {
                left = others;
            }
        }
        let (mut made, mut moves, mut gain) = (Vec::new(), Vec::new(), 0.0);
        while !left.is_empty() {
            let with_next = |&part: &Part| Ok((part, gain_of(&[&made[..], &[part]].concat())?));
            let options: Vec<(Part, f64)> = left.iter().map(with_next).collect::<Result<_>>()?;
            let better =
                |best: (Part, f64), next: (Part, f64)| if next.1 > best.1 { next } else { best };
            let (part, total) = options.iter().copied().fold(options[0], better);
            let added = 100.0 * (total - gain) / (100.0 + gain);
            moves.push(Move {
                relies_on_earlier: added > 0.0 && gain_of(&[part])? < added / 2.0,
                ..Move::new(model, part, &of_parts(&[part]), added)
            });
            left.retain(|other| *other != part);
            made.push(part);
            gain = total;
        }
        Ok(Self {
            moves,
            gain,
            swap: swap_of(model, &of_parts(&made)),
        })
    }

    /// What making every move does to the player's totals.
    pub fn change(&self, model: &Model) -> Vec<Amount> {
        total_change(model, &self.swap)
    }
}

impl Move {
    fn new(model: &Model, part: Part, slots: &[SlotChange], gain: f64) -> Self {
        let mut changes = Vec::from_iter(slots.iter().flat_map(SlotChange::stat_changes));
        changes.sort_by(|first, second| first.cost.total_cmp(&second.cost));
        let instruction = match part {
            Part::HyperStats => reallocation(&changes, |points| {
                message!("maplestory-hyper-point-count", points)
            }),
            Part::Legion => reallocation(&changes, |cells| {
                message!("maplestory-legion-cell-count", cells)
            }),
            Part::Hexa => message!("maplestory-free-change-lines", count = changes.len()),
        };
        Self {
            part,
            instruction,
            changes,
            gain,
            relies_on_earlier: false,
            swap: swap_of(model, slots),
        }
    }
}

/// `Move 40 points from STR to Boss Damage.` The `changes` are sorted by cost, so that the largest are named.
fn reallocation(changes: &[StatChange], counted: impl Fn(f64) -> Message) -> Message {
    let lowered = || changes.iter().filter(|change| change.cost < 0.0);
    let raised = || changes.iter().rev().filter(|change| change.cost > 0.0);
    let freed: f64 = lowered().map(|change| -change.cost).sum();
    let spent: f64 = raised().map(|change| change.cost).sum();
    let from = Message::and_at_most(lowered().map(|change| &change.name), MOST_NAMED);
    let to = Message::and_at_most(raised().map(|change| &change.name), MOST_NAMED);
    if freed == 0.0 {
        message!("maplestory-free-spend", amount = counted(spent), to)
    } else if spent > freed {
        message!(
            "maplestory-free-move-and-spend",
            amount = counted(freed),
            from,
            to,
            spare = spent - freed
        )
    } else {
        message!("maplestory-free-move", amount = counted(spent), from, to)
    }
}

fn swap_of(model: &Model, changes: &[SlotChange]) -> Swap {
    let (mut off, mut on, mut records) = (Vec::new(), Vec::new(), Inputs::default());
    for SlotChange { held, pick, .. } in changes {
        off.extend_from_slice(&held.sources);
        on.extend_from_slice(&pick.sources);
        for (id, value) in pick.records.iter() {
            records.set(id, value.clone());
        }
    }
    Swap::new(model, &off, &on, records)
}

fn total_change(model: &Model, swap: &Swap) -> Vec<Amount> {
    net(model, &swap.off, &swap.on).to_vec()
}
