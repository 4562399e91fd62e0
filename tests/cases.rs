//! Runs every request in `tests/cases/` through the public API.

use serde_json::{Value, json};
use std::fs::read_to_string;

fn read(name: &str) -> String {
    read_to_string(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[derive(Clone, Copy)]
struct Tolerance {
    absolute: f64,
    relative: f64,
}

fn matches(actual: &Value, expected: &Value, tolerance: Tolerance) -> bool {
    match expected {
        Value::Number(number) => {
            let number = number.as_f64().unwrap();
            let allowed = tolerance.absolute + tolerance.relative * number.abs();
            actual
                .as_f64()
                .is_some_and(|actual| (actual - number).abs() <= allowed)
        }
        Value::Array(list) => {
            actual
                .as_array()
                .is_some_and(|actual| actual.len() == list.len())
                && list
                    .iter()
                    .enumerate()
                    .all(|(at, entry)| matches(&actual[at], entry, tolerance))
        }
        Value::Object(object) => object.iter().all(|(key, entry)| {
            actual
                .get(key)
                .is_some_and(|actual| matches(actual, entry, tolerance))
        }),
        _ => actual == expected,
    }
}

/// From a point to the nearest line, with both axes running from 0 to 1.
fn distance(point: &Value, lines: &[Value], request: &Value) -> f64 {
    let scaled = |point: &Value| {
        [(0, "x"), (1, "y")].map(|(at, axis)| {
            point[at].as_f64().unwrap()
                / (request[axis]["to"].as_f64().unwrap() - request[axis]["from"].as_f64().unwrap())
        })
    };
    let to_segment = |ends: &[Value]| {
        let ([x, y], [x0, y0], [x1, y1]) = (scaled(point), scaled(&ends[0]), scaled(&ends[1]));
        let along = (((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0))
            / (x1 - x0).hypot(y1 - y0).powi(2))
        .clamp(0.0, 1.0);
        (x - x0 - along * (x1 - x0)).hypot(y - y0 - along * (y1 - y0))
    };
    lines
        .iter()
        .flat_map(|line| line.as_array().unwrap().windows(2))
        .map(to_segment)
        .fold(f64::INFINITY, f64::min)
}

fn request(case: &Value) -> Value {
    if let Some(file) = case["request_file"].as_str() {
        return serde_json::from_str(&read(file)).unwrap();
    }
    let mut request = case["request"].clone();
    if let Some(file) = request.as_object_mut().unwrap().remove("items_file") {
        request["items"] = read(file.as_str().unwrap()).into();
    }
    request
}

fn call(name: &Value, request: &Value) -> Result<Value, breakeven::Error> {
    match name.as_str().unwrap() {
        "calculate" => breakeven::calculate(request),
        "compare" => breakeven::compare(request),
        "boundary" => breakeven::boundary(request),
        "odds" => breakeven::odds(request),
        "plan" => breakeven::plan(request),
        "readiness" => breakeven::readiness(request),
        "upgrades" => breakeven::upgrades(request),
        "optimise" => breakeven::optimise(request),
        "readCharacter" => breakeven::read_character(request),
        other => panic!("there is no call {other}"),
    }
}

fn check(case: &Value) {
    let name = &case["name"];
    let request = request(case);
    let tolerance = Tolerance {
        absolute: case["tolerance"].as_f64().unwrap_or(0.0),
        relative: case["relative"].as_f64().unwrap_or(0.0),
    };
    let mut expected = case["expect"].as_object().unwrap().clone();
    let mut outcome = call(&case["call"], &request);
    if case.get("then").is_some() {
        outcome = call(&case["then"], &outcome.unwrap()["scenario"]);
    }
    let mut actual = match outcome {
        Ok(actual) => actual,
        Err(error) => {
            let cause = case["expect"]["error_has"].as_str();
            assert!(
                cause.is_some_and(|cause| error.to_string().contains(cause)),
                "{name}: {error}"
            );
            return;
        }
    };
    actual["complains"] = actual["warnings"].get(0).is_some().into();
    if let Some(builds) = actual["builds"].as_array() {
        actual["values"] = builds.iter().map(|build| build["value"].clone()).collect();
    }
    if let Some(least) = expected.remove("best_at_least") {
        let least = least.as_f64().unwrap() * (1.0 - tolerance.relative);
        assert!(actual["values"][0].as_f64().unwrap() >= least, "{name}");
    }
    if let Some(lines) = actual["lines"].as_array() {
        let points = expected.remove("passes_through").unwrap_or(json!([]));
        for point in points.as_array().unwrap() {
            assert!(
                distance(point, lines, &request) <= tolerance.absolute,
                "{name}: misses {point}"
            );
        }
        actual["line_count"] = lines.len().into();
    }
    if let Some(brackets) = expected.remove("cost_between") {
        for (percent, bracket) in brackets.as_object().unwrap() {
            let [cost, low, high] = [&actual["cost_at"][percent], &bracket[0], &bracket[1]]
                .map(|cost| cost.as_f64().unwrap());
            assert!((0.99 * low..=1.01 * high).contains(&cost), "{name}: {cost}");
        }
    }
    if let Some(wanted) = expected.remove("options") {
        let mut options = actual["options"].as_array().unwrap().iter();
        for option in wanted.as_array().unwrap() {
            assert!(
                options.any(|own| matches(own, option, tolerance)),
                "{name}: lacks {option}"
            );
        }
    }
    if let Some(unwanted) = expected.remove("no_option") {
        let mut options = actual["options"].as_array().unwrap().iter();
        let found = options.find(|own| matches(own, &unwanted, tolerance));
        assert_eq!(found, None, "{name}");
    }
    if let Some(texts) = expected.remove("no_warning_has") {
        let warnings = actual["warnings"].to_string();
        for text in texts.as_array().unwrap() {
            assert!(!warnings.contains(text.as_str().unwrap()), "{name}: {text}");
        }
    }
    if let Some(scenario) = actual.get("scenario").cloned() {
        actual = scenario;
    }
    let expected = Value::Object(expected);
    assert!(
        matches(&actual, &expected, tolerance),
        "{name}: {actual} is not {expected}"
    );
}

fn run(file: &str) {
    let cases: Vec<Value> = serde_json::from_str(&read(file)).unwrap();
    assert!(!cases.is_empty());
    // A case with a `rule` is tested beside that rule.
    cases
        .iter()
        .filter(|case| case.get("rule").is_none())
        .for_each(check);
}

macro_rules! case_files {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            run(concat!(stringify!($name), ".json"));
        }
    )*};
}

case_files!(
    maplestory,
    maplestory_bosses,
    maplestory_upgrades,
    blade_and_soul,
    search,
    new_world,
    neopets,
    deepest_world,
    faults,
    reports,
    other_games
);
