//! Helpers for the games' tests, and what must hold for every game.

use super::*;
use crate::analysis::map::{Samples, Subject, Surface, distance, fitted, zero_lines};
use crate::api;
use crate::chart::{Map, Shape, Theme};
use crate::formats::json::Json;
use crate::model::{Field, Inputs, Kind, MapKind, MapPreset, Model, Section, Value};
use fastrand::Rng;
use serde_json::json;

pub fn model(game: &str, inputs: Json) -> Model {
    api::read(&json!({"game": game, "inputs": inputs}))
        .unwrap()
        .1
}

/// `base` with the members of `overrides`.
pub fn with(mut base: Json, overrides: Json) -> Json {
    overrides
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| base[key] = value.clone());
    base
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    assert!(
        (actual - expected).abs() <= 1e-9 * expected.abs().max(1.0),
        "{actual} is not {expected}"
    );
}

/// Changes about one field in `rarity` to another value that it allows, often an end of its range.
pub fn scramble(rng: &mut Rng, fields: &[Field], inputs: &mut Inputs, rarity: u8) {
    for field in fields {
        let value = match &field.kind {
            _ if rng.u8(..rarity) > 0 => continue,
            Kind::Number => [
                field.min,
                field.max,
                field.min + rng.f64() * (field.max - field.min).min(300.0),
            ][rng.usize(..6).min(2)]
            .into(),
            Kind::Switch => rng.bool().into(),
            Kind::List(columns) => Value::List(
                vec![Inputs::default(); rng.usize(..4)]
                    .into_iter()
                    .map(|mut row| {
                        scramble(rng, columns, &mut row, 1);
                        row
                    })
                    .collect(),
            ),
            _ => rng
                .choice(field.choices())
                .map_or("", |choice| &choice.id)
                .into(),
        };
        field.store(inputs, Some(value));
    }
}

pub fn random_scenarios(count: u64) -> impl Iterator<Item = Scenario> {
    all().into_iter().flat_map(move |game| {
        (0..count).map(move |seed| {
            let mut scenario = example(&game);
            scramble(
                &mut Rng::with_seed(seed),
                game.fields(),
                &mut scenario.inputs,
                1 + (seed % 5) as u8,
            );
            scenario
        })
    })
}

#[test]
fn links_round_trip_and_survive_chat() {
    for mut scenario in random_scenarios(30) {
        let guide = scenario
            .game
            .guide(&Model::new(&scenario.game, &scenario.inputs));
        (scenario.options, scenario.maps[0]) = (
            Some(scenario.options_or_preset(&guide)),
            scenario.axes_or_preset(MapKind::Comparison, &guide),
        );
        let link = api::link_to(&scenario, "").unwrap();
        assert!(
            !link.contains(['_', '(', ')', '[', ']'])
                && link.ends_with(|last: char| last.is_ascii_alphanumeric())
        );
        assert!(
            api::open_link(&format!("{}).", link.replace('-', "%5C-"))).unwrap() == scenario,
            "{link}"
        );
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let link = api::link_to(&example(&all()[0]), "").unwrap();
    for at in 1..link.len() {
        let changed = format!(
            "{}{}{}",
            &link[..at],
            if &link[at..=at] == "A" { "B" } else { "A" },
            &link[at + 1..]
        );
        assert!(
            api::open_link(&link[..at]).is_err() && api::open_link(&changed).is_err(),
            "at {at}"
        );
    }
}

#[test]
fn every_game_draws_whatever_its_fields_hold() {
    for scenario in random_scenarios(40) {
        let model = Model::new(&scenario.game, &scenario.inputs);
        let (guide, output) = (scenario.game.guide(&model), model.output(None).unwrap());
        guide
            .form
            .iter()
            .flat_map(Section::ids)
            .for_each(|id| drop(model.described(id).unwrap()));
        let mut words = model.warnings();
        for preset in guide.comparisons.iter().step_by(2) {
            let subject = Subject::Contest(
                preset
                    .options
                    .each_ref()
                    .map(|option| model.sources(option).unwrap()),
            );
            let surface = Surface::new(&model, output, subject, &preset.map.axes).unwrap();
            let drawing = Map {
                surface: &surface,
                sides: &Default::default(),
                variants: &[],
                markers: &[],
                flips: &[],
            }
            .draw([200.0, 150.0], &Theme::LIGHT);
            words.extend(
                [drawing.frame, drawing.overlay]
                    .map(|picture| crate::chart::svg::elements(&picture)),
            );
        }
        assert!(
            words
                .iter()
                .all(|text| !text.contains("NaN") && !text.contains("inf")),
            "{words:?}"
        );
    }
}

#[test]
fn swapping_a_and_b_keeps_the_line() {
    let mut vertices = 0;
    for scenario in random_scenarios(10) {
        let model = Model::new(&scenario.game, &scenario.inputs);
        for preset in scenario.game.guide(&model).comparisons {
            let [line, swapped] = [[0, 1], [1, 0]].map(|order| {
                let subject = Subject::Contest(
                    order.map(|side| model.sources(&preset.options[side]).unwrap()),
                );
                let program = Surface::new(
                    &model,
                    model.output(None).unwrap(),
                    subject,
                    &preset.map.axes,
                )
                .unwrap()
                .program();
                zero_lines(&program, &Samples::new(&program, 24), 1e-12).concat()
            });
            assert!(
                line.len() == swapped.len()
                    && line
                        .iter()
                        .zip(&swapped)
                        .all(|(&one, &other)| distance(one, other) < 1e-9)
            );
            vertices += line.len();
        }
    }
    assert!(vertices > 1000);
}

#[test]
fn a_player_who_is_just_on_a_step_is_measured_from_it() {
    // A wins once x has reached 7, by 10 against y. Most of these axes put 7 at a share that no float holds.
    let game = find(
        "custom",
        Some("input x = 7\ninput y = 4\ninput a = 0\ninput b = 0\nz = 1 + a * steps(x, 0, 7: 10) + b * y"),
    )
    .unwrap();
    let model = Model::new(&game, &Inputs::default());
    let options = ["a", "b"].map(|id| model.sources(&vec![(id.into(), 1.0)]).unwrap());
    for end in 8..200 {
        let axes = MapPreset::new("", ("x", 0.1, f64::from(end)), ("y", 0.0, 20.0)).axes;
        let surface = Surface::new(
            &model,
            model.output(None).unwrap(),
            Subject::Contest(options.clone()),
            &axes,
        )
        .unwrap();
        let phrases: Vec<String> = fitted(&surface, &axes)
            .1
            .into_iter()
            .map(|flip| flip.phrase)
            .collect();
        assert_eq!(phrases, ["below 7 x", "above 10 y"], "with x up to {end}");
    }
}

#[test]
fn no_label_of_a_side_lies_across_the_line() {
    // B wins in stripes that are narrower than its name, and everywhere from 60 on.
    let formula = "input x = 0\ninput y = 0\ninput b = 0\nz = 9 + b * if(x > 60, 1, 1 - 2 * (floor(x / 3.125) - 2 * floor(x / 6.25)))";
    let model = Model::new(&find("custom", Some(formula)).unwrap(), &Inputs::default());
    let subject = Subject::Contest([Vec::new(), model.sources(&vec![("b".into(), 1.0)]).unwrap()]);
    let axes = MapPreset::new("", ("x", 0.2, 100.2), ("y", 1.0, 2.0)).axes;
    let surface = Surface::new(&model, model.output(None).unwrap(), subject, &axes).unwrap();
    let sides = ["A", "B wins here", ""].map(String::from);
    let drawing = Map {
        surface: &surface,
        sides: &sides,
        variants: &[],
        markers: &[],
        flips: &[],
    }
    .draw([800.0, 600.0], &Theme::LIGHT);
    let at = drawing.overlay.0.iter().find_map(|shape| match shape {
        Shape::Text { text, at, .. } if *text == sides[1] => Some(drawing.area.point(*at)),
        _ => None,
    });
    assert!(at.unwrap()[0] > 0.65, "{at:?}");
}
