//! The calls that the page, the JavaScript module and Rust programs share. `docs/api.md` gives their JSON.

pub mod report;

use crate::analysis::Comparison;
use crate::analysis::map::{Samples, Subject, Surface, zero_lines};
use crate::error::Result;
use crate::formats::json::{self, Json};
use crate::formats::{self, scenario};
use crate::games;
use crate::model::{Model, Scenario, Source};
use crate::search::{Goal, Task, gear_plan};
use crate::text::quoted;
use serde_json::json;

pub(crate) fn read(request: &Json) -> Result<(Scenario, Model)> {
    let scenario = scenario::read(request, games::find)?;
    let model = Model::new(&scenario.game, &scenario.inputs);
    Ok((scenario, model))
}

fn options(scenario: &Scenario, model: &Model) -> Result<[Vec<Source>; 2]> {
    let [a, b] = scenario
        .options
        .as_ref()
        .ok_or_else(|| error!("a, b: Give the two changes to compare."))?;
    Ok([model.sources(a)?, model.sources(b)?])
}

/// `{game, inputs}` to `{outputs, warnings}`. An output that is undefined is null.
pub fn calculate(request: &Json) -> Result<Json> {
    let (_, model) = read(request)?;
    let outputs = model
        .graph
        .outputs()
        .map(|step| (step.id.clone(), json::number(model.displayed[step.node])));
    Ok(json!({"outputs": Json::Object(outputs.collect()), "warnings": model.warnings()}))
}

/// `{game, inputs, a, b}` to `{gain_a, gain_b, winner}`.
pub fn compare(request: &Json) -> Result<Json> {
    let (scenario, model) = read(request)?;
    let Comparison { gains, winner } = Comparison::at(
        &model,
        model.output(scenario.output.as_deref())?,
        &model.values,
        &options(&scenario, &model)?,
    );
    Ok(json!({"gain_a": gains[0], "gain_b": gains[1], "winner": winner.id()}))
}

/// `{game, inputs, a, b, x, y}` to `{lines}`, where A and B break even. Without `a` and `b`, where the output is zero.
pub fn boundary(request: &Json) -> Result<Json> {
    let (scenario, mut model) = read(request)?;
    let axes = scenario.maps[0]
        .as_ref()
        .ok_or_else(|| error!("x, y: Give two axes, each as {{input, from, to}}."))?;
    for axis in [&axes.x, &axes.y] {
        if model.index(&axis.input).is_ok() && model.value(&axis.input).is_nan() {
            model = model.with(&model.inputs.clone().with(&axis.input, axis.from));
        }
    }
    let subject = if scenario.options.is_some() {
        Subject::Contest(options(&scenario, &model)?)
    } else {
        Subject::Sign
    };
    let surface = Surface::new(
        &model,
        model.output(scenario.output.as_deref())?,
        subject,
        axes,
    )?;
    let program = surface.line_program();
    let coordinates = |point: &[f64; 2]| {
        json::numbers(&[0, 1].map(|axis| {
            // A jump at 200 is found to within rounding error of it, and is reported at 200.
            let scale = &surface.scales[axis];
            let (value, noise) = (scale.value_at(point[axis]), (scale.to - scale.from) * 1e-12);
            Some((value * 1e4).round() / 1e4)
                .filter(|round| (round - value).abs() <= noise)
                .unwrap_or(value)
        }))
    };
    let lines = zero_lines(&program, &Samples::affordable(&program, 200), 1e-13);
    Ok(
        json!({"lines": Json::Array(lines.iter().map(|line| Json::Array(line.iter().map(coordinates).collect())).collect())}),
    )
}

/// `{game, inputs, items, sets, minimum, maximum, top}` to `{builds, proven, warnings}`. Returns when it has the proof.
pub fn optimise(request: &Json) -> Result<Json> {
    let (scenario, model) = read(request)?;
    if scenario.game.gear().is_none() || request["items"].is_null() {
        bail!("items: Give the text of an item table, for a game that has gear.");
    }
    let task = Task::new(
        &model,
        scenario.output.as_deref(),
        gear_plan(&model, &scenario, true)?,
        &scenario.minimum,
        &scenario.maximum,
    )?;
    let ties = task.solve(Goal::Builds(scenario.top), &mut |_| {});
    let builds = ties.iter().flat_map(|tie| tie.builds.iter().map(move |build| (tie.value, build))).map(|(value, build)| {
        json!({"value": value, "items": task.picks(build).iter().flatten().map(|pick| pick.id + 1).collect::<Vec<_>>()})
    });
    let mut warnings = table_warnings(&scenario, &scenario.inventory);
    warnings.extend(ties.is_empty().then(|| task.obstacle()));
    Ok(json!({"builds": Json::Array(builds.collect()), "proven": true, "warnings": warnings}))
}

/// What an item table holds that does not count.
pub(crate) fn table_warnings(
    scenario: &Scenario,
    inventory: &crate::model::Inventory,
) -> Vec<String> {
    let list = |names: &[String]| {
        names
            .iter()
            .take(20)
            .map(|name| quoted(name))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let warnings = [
        (
            "These columns are not stats of this game, so they do not count",
            list(&inventory.other_columns),
        ),
        (
            "These sets are not defined, so they give no bonus",
            list(&scenario.unknown_sets(inventory)),
        ),
    ];
    warnings
        .iter()
        .filter(|warning| !warning.1.is_empty())
        .map(|(what, names)| format!("{what}: {names}."))
        .collect()
}

/// The URL that opens a scenario on the page at `page`. Only `game` is required.
pub fn link(scenario: &Json, page: &str) -> Result<String> {
    link_to(&read(scenario)?.0, page)
}

pub(crate) fn link_to(scenario: &Scenario, page: &str) -> Result<String> {
    Ok(format!(
        "{}#{}",
        page.split('#').next().unwrap_or_default(),
        formats::link::write(&scenario::write(scenario))?
    ))
}

pub(crate) fn open_link(fragment: &str) -> Result<Scenario> {
    scenario::read(&formats::link::read(fragment)?, games::find)
        .map_err(|error| error.at("This link cannot be opened"))
}
