//! The verdict of a comparison, as messages.

use super::assumptions::OpenQuestion;
use super::estimates;
use super::option_names::OptionNames;
use crate::analysis::map::BreakevenPoint;
use crate::analysis::{Advice, Counterexample, OptionComparison, Plot, Winner, equivalent};
use crate::message::{Message, ToMessage, message};
use crate::model::{Resolved, Side, WinLossMap};

pub struct VerdictText {
    pub headline: Message,
    pub detail: Message,
    /// The options with their gains, to go before the verdict in a message for chat.
    pub preface: Message,
}

impl VerdictText {
    /// With a `plot`, the detail says where along its axes another option wins.
    pub fn new(
        work: &Resolved,
        names: &OptionNames,
        compared: &OptionComparison,
        advice: &Advice,
        plot: Option<&Plot>,
    ) -> Self {
        let comparison = &compared.comparison;
        let [best, second] = [0, 1].map(|place| comparison.ranking[place]);
        let is_of_two = names.changes.len() == Side::FEWEST;
        let (headline, detail) = match advice.winner.unwrap_or(comparison.winner) {
            Winner::Side(winner) => {
                // Those places are found from typical values, so they only hold if no unknown field moves the gains.
                let detail = match plot.filter(|_| advice.has_exact_gains()) {
                    Some(plot) if plot.breakeven_points.is_empty() => {
                        no_line(work, names, compared)
                    }
                    Some(plot) => next_switch(names, compared, plot).unwrap_or_default(),
                    None => Message::default(),
                };
                (recommendation(names, Winner::Side(winner)), detail)
            }
            Winner::Tie if is_of_two => {
                (message!("verdict-equal"), message!("verdict-take-either"))
            }
            Winner::Tie => (
                message!(
                    "verdict-two-equal",
                    best = names.short(best),
                    second = names.short(second)
                ),
                message!("verdict-none-better"),
            ),
            Winner::Undefined => {
                let reason = work.warnings().first().map(ToMessage::to_message);
                (
                    message!("verdict-none"),
                    reason.unwrap_or_else(|| message!("verdict-no-result")),
                )
            }
        };
        let with_gain = |side: Side| {
            message!(
                "option-with-gain",
                name = names.full(side),
                gain = estimates::gain(advice.gains[side.index()])
            )
        };
        let preface = match is_of_two {
            true => message!(
                "verdict-preface-two",
                a = with_gain(Side::A),
                b = with_gain(Side::B)
            ),
            false => message!(
                "verdict-preface-several",
                options = Message::semicolons(comparison.ranking.iter().copied().map(with_gain))
            ),
        };
        Self {
            headline,
            detail,
            preface,
        }
    }
}

/// `Take 9% attack.`
pub fn recommendation(names: &OptionNames, winner: Winner) -> Message {
    let Some(winner) = winner.side() else {
        return message!("verdict-take-either");
    };
    let name = names.short(winner);
    match names.options[winner.index()].changes_nothing() {
        true => message!("verdict-keep"),
        false if names.only_removes(winner) => message!("verdict-best-loss", name),
        false => message!("verdict-take", name),
    }
}

/// How a value that is in doubt would change the verdict.
pub fn counterexample(
    work: &Resolved,
    names: &OptionNames,
    present: Winner,
    counterexample: &Counterexample,
) -> OpenQuestion {
    let name = |winner: Winner| {
        winner
            .side()
            .map_or_else(|| message!("option-neither"), |side| names.short(side))
    };
    OpenQuestion::new(&work.model, &counterexample.supposition, |condition| {
        message!(
            "depends-options",
            present = name(present),
            condition,
            other = name(counterexample.winner)
        )
    })
}

pub fn outcome_name(map: &WinLossMap, winner: Winner) -> Message {
    match winner {
        Winner::A => map.below.clone(),
        Winner::Side(_) => map.above.clone(),
        Winner::Tie => map.tie.clone(),
        Winner::Undefined => message!("outcome-none"),
    }
}

/// How a value that is in doubt would change winning or losing.
pub fn outcome_counterexample(
    work: &Resolved,
    map: &WinLossMap,
    present: Winner,
    counterexample: &Counterexample,
) -> OpenQuestion {
    OpenQuestion::new(&work.model, &counterexample.supposition, |condition| {
        message!(
            "depends-outcome",
            present = outcome_name(map, present),
            condition,
            other = outcome_name(map, counterexample.winner)
        )
    })
}

/// `above 493% damage + boss, or below 35% attack`. Empty for no flips.
pub fn places<'a>(breakeven_points: impl IntoIterator<Item = &'a BreakevenPoint>) -> Message {
    let phrases = breakeven_points
        .into_iter()
        .map(|breakeven| breakeven.phrase.clone());
    phrases
        .reduce(|first, second| message!("flip-either", first, second))
        .unwrap_or_default()
}

/// Where to switch to another option. Stats mostly grow, so a place above the player comes before any below them.
fn next_switch(names: &OptionNames, compared: &OptionComparison, plot: &Plot) -> Option<Message> {
    let player = plot.surface()?.player();
    let is_below = |place: &BreakevenPoint| place.point[place.axis] < player[place.axis];
    let (place, side) = (plot.breakeven_points.iter())
        .filter_map(|place| Some((place, place.winner.side()?)))
        .min_by(|(first, _), (second, _)| {
            let by_direction = is_below(first).cmp(&is_below(second));
            by_direction.then(first.distance.total_cmp(&second.distance))
        })?;
    let (name, condition) = (names.short(side), &place.phrase);
    Some(Message::sentences([
        is_close(compared).then(|| message!("verdict-close")),
        Some(match is_below(place) {
            true => message!("verdict-switch-down", name, condition),
            false => message!("verdict-switch-up", name, condition),
        }),
    ]))
}

/// Whether the runner-up's gain is within a tenth of the winner's.
fn is_close(compared: &OptionComparison) -> bool {
    const CLOSE: f64 = 0.1;
    let comparison = &compared.comparison;
    let gain = |place: usize| comparison.gains[comparison.ranking[place].index()];
    (gain(0).zip(gain(1))).is_some_and(|(best, second)| best - second <= CLOSE * best.abs())
}

/// A sentence for each option that wins past any of these places.
pub fn all_switches(names: &OptionNames, breakeven_points: &[BreakevenPoint]) -> Message {
    let sentence = |side: Side| {
        let places = places(
            breakeven_points
                .iter()
                .filter(|breakeven| breakeven.winner == Winner::Side(side)),
        );
        (!places.is_empty())
            .then(|| message!("verdict-wins-past", name = names.short(side), places))
    };
    Message::sentences(names.sides().map(sentence))
}

/// Says that there is no line, and what would break even.
fn no_line(work: &Resolved, names: &OptionNames, compared: &OptionComparison) -> Message {
    const DIGITS: i32 = 3;
    let [best, second] = [0, 1].map(|place| compared.comparison.ranking[place]);
    let breaking_even = |own: Side, other: Side| {
        let [only] = &names.options[own.index()].change[..] else {
            return None;
        };
        let target = &compared.options[other.index()];
        let amount = equivalent(&work.model, work.output(), &only.field, target)
            .filter(|&amount| amount > 0.0)?;
        let amount = work
            .model
            .phrase(&only.field, Message::significant(amount, DIGITS));
        Some(message!(
            "verdict-would-break-even",
            amount,
            other = names.short(other)
        ))
    };
    Message::sentences([
        Some(message!("verdict-no-switch")),
        breaking_even(second, best).or_else(|| breaking_even(best, second)),
    ])
}
