//! Each call, from the text of its request to its response.

use crate::analysis::map::{AxisScale, Point, Subject, Surface};
use crate::analysis::{Advice, Comparison, OptionComparison, Winner, deciding_axes};
use crate::fault::{QuestionFault, Result};
use crate::formats::json::{self, Number};
use crate::formats::{self, link::Link, request::Request};
use crate::formula::Interval;
use crate::formula::noise::noise;
use crate::games::{self, GameCalls};
use crate::message::ToMessage;
use crate::model::{Document, FieldId, GameId, MapKind, Model, OutputId, Resolved, Side};
use crate::search::{Goal, Locks, Obstacle, Task, gear_plan};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::rc::Rc;

/// How exactly `boundary` finds its points, as a share of the axes.
const BOUNDARY_PRECISION: f64 = 1e-13;

#[derive(Serialize)]
pub struct Calculation {
    outputs: IndexMap<OutputId, Option<Number>>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
pub struct Gains {
    gain_a: Option<f64>,
    gain_b: Option<f64>,
    winner: &'static str,
    /// Best first.
    ranking: Vec<Ranked>,
}

#[derive(Serialize)]
struct Ranked {
    option: &'static str,
    gain: Option<f64>,
}

#[derive(Serialize)]
pub struct ProvenGains {
    winner: Option<&'static str>,
    /// By option. An end is `None` where there is no bound, or no gain to measure.
    gains: IndexMap<&'static str, [Option<f64>; 2]>,
    ask: Vec<FieldId>,
}

#[derive(Serialize)]
pub struct Boundary {
    lines: Vec<Vec<[Number; 2]>>,
}

#[derive(Serialize)]
pub struct BestBuilds {
    builds: Vec<Build>,
    proven: bool,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Build {
    value: f64,
    /// Rows, from 1.
    items: Vec<usize>,
}

pub fn read(request: &str) -> Result<Resolved> {
    let request: Request = json::read(request)?;
    Resolved::strictly(request.into_scenario(games::find)?.document)
}

pub fn calculate(request: &str) -> Result<Calculation> {
    let work = read(request)?;
    let model = &work.model;
    let outputs = model
        .graph
        .outputs()
        .map(|step| (OutputId::new(&step.id), model.displayed[step.node]))
        .map(|(id, value)| (id, value.is_finite().then_some(Number(value))));
    Ok(Calculation {
        outputs: outputs.collect(),
        warnings: work.warnings().iter().map(ToString::to_string).collect(),
    })
}

pub fn compare(request: &str) -> Result<Gains> {
    let work = read(request)?;
    if work.fitted.question.options.is_none() {
        return Err(QuestionFault::NeedsOptions.into());
    }
    let Comparison {
        gains,
        ranking,
        winner,
    } = OptionComparison::new(&work)?.comparison;
    let ranked = |side: Side| Ranked {
        option: side.id(),
        gain: gains[side.index()],
    };
    Ok(Gains {
        gain_a: gains[Side::A.index()],
        gain_b: gains[Side::B.index()],
        winner: winner.id(),
        ranking: ranking.into_iter().map(ranked).collect(),
    })
}

pub fn advise(request: &str) -> Result<ProvenGains> {
    let request: Request = json::read(request)?;
    let work = Resolved::with_left_out_unknown(request.into_scenario(games::find)?.document)?;
    let options = work
        .fitted
        .question
        .options
        .as_ref()
        .ok_or(QuestionFault::NeedsOptions)?;
    let Advice {
        winner, gains, ask, ..
    } = Advice::on_options(&work.model, work.output(), &options.changes())?;
    let ends = |gain: Option<Interval>| {
        let range = gain.unwrap_or(Interval::ALL);
        [range.low, range.high].map(|end| end.is_finite().then_some(end))
    };
    Ok(ProvenGains {
        winner: winner.map(Winner::id),
        gains: Side::all()
            .map(Side::id)
            .zip(gains.into_iter().map(ends))
            .collect(),
        ask,
    })
}

pub fn boundary(request: &str) -> Result<Boundary> {
    let work = read(request)?;
    let question = &work.fitted.question;
    let axes = question
        .maps
        .get(&MapKind::Comparison)
        .ok_or(QuestionFault::NeedsAxes)?;
    // A field that is unset can still be an axis: any value brings it into the formula.
    let mut inputs = work.model.inputs.clone();
    for axis in [&axes.x, &axes.y] {
        if work.model.index(&axis.input).is_ok() && work.model.value(&axis.input).is_nan() {
            inputs.set(&axis.input, axis.from);
        }
    }
    let model = Model::new(&work.model.rules, &inputs);
    let subject = match &question.options {
        Some(options) => {
            let sources = options.iter().map(|option| model.sources(&option.change));
            Subject::Options(sources.collect::<Result<_>>()?)
        }
        None => Subject::Sign,
    };
    let output = model.output(question.output.as_ref().unwrap_or(work.usual_output()))?;
    let surface = Surface::new(&model, output, subject, axes)?;
    let found = surface.trace(BOUNDARY_PRECISION).lines;
    let [across, up] = &surface.scales;
    let place = |&[x, y]: &Point| [coordinate(across, x), coordinate(up, y)];
    let lines = found
        .iter()
        .map(|line| line.iter().map(place).collect())
        .collect();
    Ok(Boundary { lines })
}

/// A jump at 200 is found to within rounding error of it, and is reported at 200.
fn coordinate(scale: &AxisScale, share: f64) -> Number {
    const DECIMALS: f64 = 1e4;
    const NOISE: f64 = 1e-12;
    let value = scale.value_at(share);
    let round = (value * DECIMALS).round() / DECIMALS;
    let is_noise = (round - value).abs() <= (scale.to - scale.from) * NOISE + noise(value);
    Number(if is_noise { round } else { value })
}

pub fn optimise(request: &str) -> Result<BestBuilds> {
    let request: Request = json::read(request)?;
    let has_items = request.items.is_some();
    let mut doubts = Vec::new();
    let work = Resolved::strictly(request.read(games::find, &mut doubts)?.document)?;
    if !has_items || work.model.rules.gear.is_none() {
        return Err(QuestionFault::NeedsItems.into());
    }
    let question = &work.fitted.question;
    let task = Task::new(&work, gear_plan(&work, Locks::Obeyed)?, &work.limits())?;
    let mut builds = Vec::new();
    for tie in task.solve(Goal::Builds(question.top), &mut |_| {}) {
        for build in &tie.builds {
            let items = task
                .picks(build)
                .iter()
                .flatten()
                .filter(|pick| pick.is_piece())
                .map(|pick| pick.id + 1)
                .collect();
            builds.push(Build {
                value: tie.value,
                items,
            });
        }
    }
    doubts.extend(work.table_warnings(&work.fitted.inventory));
    let mut warnings: Vec<String> = doubts.iter().map(ToString::to_string).collect();
    if builds.is_empty() {
        warnings.push(Obstacle::of(&task).to_message().to_string());
    }
    Ok(BestBuilds {
        builds,
        proven: true,
        warnings,
    })
}

#[derive(Serialize)]
pub struct Character {
    scenario: Request,
    warnings: Vec<String>,
}

pub fn read_character(request: &str) -> Result<Character> {
    let readers = games::calls().into_iter();
    let mut readers = readers.filter_map(|(game, calls)| Some((game, calls.read_character?)));
    let (game, read) = readers.next().expect("one game reads characters");
    let character = read(&games::find(&game, None)?, request)?;
    // A 0 that was read is not an empty box.
    let scenario = Request::new(&character.work, None).with_zeros_of(&character.work.fitted.inputs);
    Ok(Character {
        scenario,
        warnings: character.warnings.iter().map(ToString::to_string).collect(),
    })
}

pub fn odds(request: &str) -> Result<Value> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a game")]
    struct OfGame {
        game: GameId,
    }
    let game = games::find(&json::read::<OfGame>(request)?.game, None)?;
    let odds = own_call(&game.rules.id, |calls| calls.odds)?;
    odds(&game.rules, request)
}

/// One of the calls that only some games answer.
fn own_call<Call>(game: &GameId, pick: fn(GameCalls) -> Option<Call>) -> Result<Call> {
    let own = games::calls().into_iter().find(|(id, _)| id == game);
    own.and_then(|(_, calls)| pick(calls))
        .ok_or(QuestionFault::HasNoUpgrades.into())
}

/// Reads a scenario in which `region` may also stand beside `inputs`.
fn read_with_region(mut scenario: Map<String, Value>) -> Result<Rc<Model>> {
    if let Some(region) = scenario.remove("region").filter(|region| !region.is_null()) {
        let inputs = scenario.entry("inputs").or_insert(Value::Null);
        if inputs.is_null() || inputs.is_object() {
            inputs["region"] = region;
        }
    }
    Ok(read(&json::write(&scenario))?.model)
}

pub fn upgrades(request: &str) -> Result<Value> {
    let model = read_with_region(json::read(request)?)?;
    own_call(&model.rules.id, |calls| calls.upgrades)?(&model)
}

pub fn plan(request: &str) -> Result<Value> {
    let mut scenario: Map<String, Value> = json::read(request)?;
    let budget = scenario.remove("budget").and_then(|budget| budget.as_f64());
    let model = read_with_region(scenario)?;
    let plan = own_call(&model.rules.id, |calls| calls.plan)?;
    plan(&model, budget.ok_or(QuestionFault::NeedsBudget)?)
}

pub fn readiness(request: &str) -> Result<Value> {
    let model = read_with_region(json::read(request)?)?;
    let readiness = own_call(&model.rules.id, |calls| calls.readiness);
    readiness.map_err(|_| QuestionFault::HasNoBosses)?(&model)
}

pub fn link(request: &str, page: &str) -> Result<String> {
    let Link { scenario, options } = Link::of(json::read(request)?, games::find)?;
    let work = with_deciding_axes(Resolved::strictly(scenario.document)?)?;
    let fragment = formats::link::write(&work, scenario.view, options)?;
    let page = page.split('#').next().unwrap_or_default();
    Ok(format!("{page}#{fragment}"))
}

/// Options that come without axes get those that decide between them.
fn with_deciding_axes(work: Resolved) -> Result<Resolved> {
    let question = &work.fitted.question;
    let lacks_axes = !question.maps.contains_key(&MapKind::Comparison);
    let options = question.options.as_ref().filter(|_| lacks_axes);
    let on_page = || Resolved::new(work.document.clone()).ok();
    let Some(axes) = options.and_then(|options| deciding_axes(&on_page()?, options, None)) else {
        return Ok(work);
    };
    let mut document = Document::clone(&work.document);
    document.question.maps.insert(MapKind::Comparison, axes);
    Resolved::new(document)
}
