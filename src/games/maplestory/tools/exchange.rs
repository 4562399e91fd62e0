//! Whether to keep what is worn or exchange it for something else. The cubing and item swap tools both use this.

use super::unknown_stats::is_empty;
use crate::analysis::{self, Assumptions, Comparison, Reason, Winner};
use crate::fault::Result;
use crate::formula::{Interval, Stacking};
use crate::games::maplestory::equipment::columns::Guess;
use crate::games::maplestory::equipment::samples;
use crate::games::maplestory::ids::{CLASS, LEVEL};
use crate::games::maplestory::rules::gain;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::message::{Message, ToMessage, message};
use crate::model::{
    Amount, Basis, Change, FieldId, Inputs, Model, Patch, Resolved, Side, Swap, ToolId, Value,
    Warning,
};

/// What is exchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Lines,
    Item,
}

pub struct Exchange {
    pub subject: Subject,
    /// What comes off. The player's totals include it now.
    pub off: Vec<Gain>,
    /// What goes on in its place.
    pub on: Vec<Gain>,
    /// Whether the player can do without the cooldown, drop and meso lines that they have.
    pub is_for_damage_only: bool,
    /// The records as they will be after the exchange.
    pub records: Inputs,
    pub caveats: Vec<Caveat>,
}

/// Something that the advice does not count, and that could overturn it.
#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// A cooldown, drop or meso line. Players want these, though they add nothing to a hit.
    LostLine(Gain),
    GainedLine(Gain),
    UnpickedLines,
    EmptyPresentLines,
    RingSkill,
    /// These slots are not described, and could hold more of a set that the exchange adds to or takes from.
    MaybeInSet {
        set: &'static str,
        slots: Vec<Message>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// For typical values of the unknown fields, if `proof` has no winner.
    pub decision: Decision,
    /// What holds for every value of the unknown fields.
    pub proof: analysis::Advice,
    pub effect: Effect,
    pub caveats: Vec<Caveat>,
    pub swap: Swap,
    /// The net change to the player's stats.
    pub change: Change,
    pub assumptions: Assumptions,
}

/// Option A is to keep what is worn, and option B is to make the exchange.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub subject: Subject,
    pub winner: Winner,
    /// For A and for B, whether choosing it would give up lines or a skill that the formula cannot value.
    pub gives_up: [bool; 2],
}

/// What the exchange does to the player's result.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// A range that holds the gain.
    Percent(Interval),
    /// There is no present result to measure against, for these reasons.
    Immeasurable(Vec<Warning>),
}

impl Exchange {
    pub fn basis(&self, model: &Model) -> Basis {
        let wearer = Wearer::of(&model.inputs);
        let [off, on] =
            [&self.off, &self.on].map(|gains| gain::amounts(gains.iter().copied(), wearer));
        Basis {
            fields: self.fields_read(wearer),
            ..Basis::of_gains(net(model, &off, &on).into())
        }
    }

    /// The level, if a line that grows with it comes off or goes on.
    fn fields_read(&self, wearer: Wearer) -> Vec<FieldId> {
        let changes =
            |line: &Gain| gain::total(&self.off, line.stat) != gain::total(&self.on, line.stat);
        let mut lines = self.off.iter().chain(&self.on);
        Vec::from_iter(
            lines
                .any(|line| line.stat.follows_level(wearer) && changes(line))
                .then_some(LEVEL),
        )
    }

    pub fn evaluate(self, work: &Resolved, tool: &ToolId) -> Result<Advice> {
        let model = &work.model;
        let subject = self.subject;
        let wearer = Wearer::of(&model.inputs);
        let fields_read = self.fields_read(wearer);
        let lost = utility_lines_beyond(&self.off, &self.on);
        let gained = utility_lines_beyond(&self.on, &self.off);
        let has_ring_skill = self.caveats.contains(&Caveat::RingSkill);
        let gives_up = [&gained, &lost]
            .map(|lines| has_ring_skill || !lines.is_empty() && !self.is_for_damage_only);
        let mut caveats = Vec::from_iter(lost.into_iter().map(Caveat::LostLine));
        caveats.extend(gained.into_iter().map(Caveat::GainedLine));
        caveats.extend(self.caveats);
        let off = gain::amounts(self.off, wearer);
        let on = gain::amounts(self.on, wearer);
        let held_name = match subject {
            Subject::Lines => message!("maplestory-present-lines"),
            Subject::Item => message!("maplestory-worn-item"),
        };
        let change = net(model, &off, &on);
        let removals = change
            .iter()
            .filter(|own| own.amount < 0.0 && !is_empty(model, &own.field));
        let removed: Vec<Amount> = removals.map(Amount::removal).collect();
        // This fails if the player's totals are too low to include what comes off.
        model.without(&model.sources(&removed)?, &held_name)?;

        let options = [Vec::new(), model.sources(&change)?];
        let comparison = Comparison::at(model, work.output(), &model.values, &options);
        let changes: [&[Amount]; 2] = [&[], &change];
        let proof = analysis::Advice::on_options(model, work.output(), &changes)?;
        let assumptions = beside_proof(Assumptions::new(work, tool), &proof, &fields_read);
        Ok(Advice {
            decision: Decision {
                subject,
                winner: proof.winner.unwrap_or(comparison.winner),
                gives_up,
            },
            caveats,
            effect: match proof.gains[Side::B.index()] {
                Some(range) => Effect::Percent(range),
                None => Effect::Immeasurable(work.warnings()),
            },
            swap: Swap {
                off,
                on,
                records: self.records,
            },
            assumptions: assumptions.for_options(model, work.output(), &changes),
            proof,
            change,
        })
    }
}

/// A proof covers the formula's empty fields, so none of those is required. They only widen a proven gain, and an
/// answer that is not proven names them itself. The `fields_read` outside the formula stay required.
fn beside_proof(
    mut assumptions: Assumptions,
    proof: &analysis::Advice,
    fields_read: &[FieldId],
) -> Assumptions {
    for assumption in &mut assumptions.list {
        if let Reason::Required(id) = &assumption.reason
            && *id != CLASS
            && !fields_read.contains(id)
        {
            assumption.reason = Reason::Empty(id.clone());
        }
    }
    let is_rough = |reason: &Reason| matches!(reason, Reason::Empty(_));
    assumptions
        .list
        .retain(|assumption| proof.winner.is_some() || !is_rough(&assumption.reason));
    assumptions
}

/// The cooldown, drop rate and mesos that `own` has more of than `other`.
fn utility_lines_beyond(own: &[Gain], other: &[Gain]) -> Vec<Gain> {
    let extra = |stat| Gain::new(stat, gain::total(own, stat) - gain::total(other, stat));
    let lines = [Stat::Cooldown, Stat::Drop, Stat::Meso].map(extra);
    lines.into_iter().filter(|line| line.value > 0.0).collect()
}

/// The change that taking `off` away and adding `on` makes.
///
/// Amounts of a stat that adds up are merged. For other stats, such as IED, only equal and opposite amounts cancel.
pub fn net(model: &Model, off: &[Amount], on: &[Amount]) -> Change {
    let removals = off.iter().map(Amount::removal);
    let mut net: Vec<Amount> = Vec::new();
    for next in removals.chain(on.iter().cloned()) {
        let adds = model
            .rules
            .field(&next.field)
            .is_ok_and(|field| field.stacking == Stacking::Adds);
        let joins =
            |own: &&mut Amount| own.field == next.field && (adds || own.amount == -next.amount);
        match net.iter_mut().find(joins) {
            Some(own) => own.amount += next.amount,
            None => net.push(next),
        }
    }
    net.into_iter().filter(|own| own.amount != 0.0).collect()
}

impl Advice {
    /// The edit that accepts the samples which this exchange would take off the totals. `None` if there are none.
    pub fn samples_accepted(&self, inputs: &Inputs) -> Option<Patch> {
        let mut after = inputs.clone();
        for (id, _) in self.swap.records.iter() {
            let (cells, exchanged) = (inputs.record(id), self.swap.records.record(id));
            let is_exchanged = |guess: &Guess| {
                self.decision.subject == Subject::Item
                    || guess
                        .columns()
                        .iter()
                        .any(|column| cells.get(column) != exchanged.get(column))
            };
            let guesses = Vec::from_iter(samples::guesses(cells).into_iter().filter(is_exchanged));
            if !guesses.is_empty() {
                after.set(id, Value::record(samples::accepted(cells, &guesses)));
            }
        }
        (after != *inputs).then(|| Patch::between(inputs, &after))
    }
}

impl Decision {
    /// What to do, followed by the gain from the exchange unless that is empty.
    pub fn with_gain(self, gain: &Message) -> Message {
        let [keeping_gives_up, taking_gives_up] = self.gives_up;
        let has_gain = !gain.is_empty();
        match (self.winner, self.subject) {
            (Winner::B | Winner::Tie, Subject::Lines) if taking_gives_up => {
                message!("maplestory-exchange-keep-utility-lines", has_gain, gain)
            }
            (Winner::B | Winner::Tie, Subject::Item) if taking_gives_up => {
                message!("maplestory-exchange-keep-utility-item", has_gain, gain)
            }
            (Winner::A, _) if keeping_gives_up => {
                message!("maplestory-exchange-other-has-utility", has_gain, gain)
            }
            (Winner::A, Subject::Lines) => {
                message!("maplestory-exchange-keep-lines", has_gain, gain)
            }
            (Winner::A, Subject::Item) => message!("maplestory-exchange-keep-item", has_gain, gain),
            (Winner::Side(_), Subject::Lines) => {
                message!("maplestory-exchange-take-lines", has_gain, gain)
            }
            (Winner::Side(_), Subject::Item) => {
                message!("maplestory-exchange-take-item", has_gain, gain)
            }
            (Winner::Tie, _) => message!("maplestory-exchange-tie"),
            (Winner::Undefined, _) => message!("maplestory-exchange-undefined"),
        }
    }
}

impl ToMessage for Decision {
    fn to_message(&self) -> Message {
        self.with_gain(&Message::default())
    }
}

impl ToMessage for Caveat {
    fn to_message(&self) -> Message {
        const MOST_SLOTS: usize = 6;
        match self {
            Self::LostLine(line) => message!("maplestory-exchange-lost-line", line),
            Self::GainedLine(line) => message!("maplestory-exchange-gained-line", line),
            Self::UnpickedLines => message!("maplestory-exchange-unpicked-lines"),
            Self::EmptyPresentLines => message!("maplestory-exchange-empty-lines"),
            Self::RingSkill => message!("maplestory-exchange-ring-skill"),
            Self::MaybeInSet { set, slots } => {
                let slots = Message::and_at_most(slots.iter().map(Message::inline), MOST_SLOTS);
                message!("maplestory-exchange-maybe-in-set", set, slots)
            }
        }
    }
}
