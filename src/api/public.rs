//! The calls for Rust programs, on `serde_json`'s values.

use super::calls;
use crate::fault::Fault;
use serde::Serialize;
use serde_json::Value;
use std::fmt;

/// Bad input. The message is a sentence that names the key, row or line at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub(crate) fn new(fault: Fault) -> Self {
        Self(fault.by_path().to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

fn answer<R: Serialize>(
    call: fn(&str) -> Result<R, Fault>,
    request: &Value,
) -> Result<Value, Error> {
    let response = call(&request.to_string()).map_err(Error::new)?;
    Ok(serde_json::to_value(response).expect("every key in a response is text"))
}

/// `{game, inputs}` to `{outputs, warnings}`. An output that is undefined is null.
pub fn calculate(request: &Value) -> Result<Value, Error> {
    answer(calls::calculate, request)
}

/// `{game, inputs, a, b}`, with any options up to `f`, to `{gain_a, gain_b, winner, ranking}`.
pub fn compare(request: &Value) -> Result<Value, Error> {
    answer(calls::compare, request)
}

/// A request of [`compare`] to `{winner, gains, ask}`. A field that is left out is unknown, and `winner` is null while
/// such a field could change it.
pub fn advise(request: &Value) -> Result<Value, Error> {
    answer(calls::advise, request)
}

/// `{game, inputs, a, b, x, y}` to `{lines}`, where A and B break even. Without `a` and `b`, where the output is zero.
pub fn boundary(request: &Value) -> Result<Value, Error> {
    answer(calls::boundary, request)
}

/// `{game, inputs, items, sets, minimum, maximum, top}` to `{builds, proven, warnings}`. Returns when it has the proof.
pub fn optimise(request: &Value) -> Result<Value, Error> {
    answer(calls::optimise, request)
}

/// `{files}` to `{scenario, warnings}`: a MapleStory character from the texts of other tools' files or Nexon's responses.
pub fn read_character(request: &Value) -> Result<Value, Error> {
    answer(calls::read_character, request)
}

/// `{game, question, …}` to the chances and costs of one upgrade.
pub fn odds(request: &Value) -> Result<Value, Error> {
    answer(calls::odds, request)
}

/// `{game, inputs, equipment, region}` to `{options, warnings}`: every next step, best first by gain for each meso.
pub fn upgrades(request: &Value) -> Result<Value, Error> {
    answer(calls::upgrades, request)
}

/// `{game, inputs, equipment, region, budget}` to `{gain_pct, mean_cost, chance_within_budget, proven, steps, warnings}`:
/// the upgrades that gain the most within the budget.
pub fn plan(request: &Value) -> Result<Value, Error> {
    answer(calls::plan, request)
}

/// `{game, inputs, region}` to `{bosses, warnings}`: the minutes and a verdict for each boss, from Combat Power or a test.
pub fn readiness(request: &Value) -> Result<Value, Error> {
    answer(calls::readiness, request)
}

/// The URL that opens a scenario on the page at `page`. Only `game` is required.
pub fn link(scenario: &Value, page: &str) -> Result<String, Error> {
    calls::link(&scenario.to_string(), page).map_err(Error::new)
}
