//! Tests of a map's notes, legend and caching, and that no text is cut off.

use super::legend::{self, LegendEntry, Swatch};
use super::{Anchor, BaseLayer, Drawing, Font, Map, Picture, Regions, RenderTarget, Shape, Theme};
use crate::analysis::Plot;
use crate::api;
use crate::message::{Message, ToMessage};
use crate::model::MapKind;
use serde_json::{Value, json};
use std::rc::Rc;

const SIZE: [f64; 2] = [800.0, 600.0];

fn draw(request: &Value) -> Drawing {
    draw_after(request, None)
}

fn draw_after(request: &Value, last: Option<Rc<BaseLayer>>) -> Drawing {
    let work = api::read(&request.to_string()).unwrap();
    let plot = Plot::new(&work, MapKind::Comparison).unwrap();
    let map = Map {
        surface: &plot.surface().unwrap(),
        regions: &Regions::of_sign(
            &"A wins".to_message(),
            &"B wins".to_message(),
            &"Equal".to_message(),
        ),
        variants: &plot.variants,
        player: None,
        markers: &[],
        breakeven_points: &[],
    };
    map.draw(&RenderTarget::for_tests(SIZE), last)
}

/// B adds `lead` to 100.
fn typed(lead: &str) -> Value {
    let axis = |input| json!({"input": input, "from": 0, "to": 100});
    json!({
        "game": "custom", "formula": format!("input x = 1\ninput y = 1\ninput b = 0\nz = 100 + b * ({lead})"),
        "a": {}, "b": {"b": 1}, "x": axis("x"), "y": axis("y"),
    })
}

#[test]
fn the_base_layer_is_reused_while_only_the_player_moves() {
    let first = draw(&typed("x - y")).base_layer;
    let is_kept = |key: &str, value: Value| {
        let mut request = typed("x - y");
        request[key] = value;
        Rc::ptr_eq(
            &first,
            &draw_after(&request, Some(first.clone())).base_layer,
        )
    };
    assert!(is_kept("inputs", json!({"x": 40, "y": 7})));
    assert!(!is_kept("inputs", json!({"b": 0.5})));
    assert!(!is_kept("b", json!({"b": 2})));
    assert!(!is_kept("x", json!({"input": "x", "from": 0, "to": 50})));
}

#[test]
fn everywhere_is_said_only_where_it_is_so() {
    let notes = |lead| Message::sentences(draw(&typed(lead)).notes).to_string();
    assert_eq!(notes("-1 - x * y"), "A wins everywhere on this map.");
    assert_eq!(notes("0.01 - sqrt((x - 51.04)^2 + (y - 51.04)^2)"), "");
    assert_eq!(notes("0 * x"), "Equal everywhere on this map.");
    // Never positive, but only because two steps that intervals take apart cancel.
    let unprovable = notes("floor(x * y * 1000) - floor(y * 1000 * x + 0.0000001) - 0.5");
    assert!(unprovable.starts_with("No line found, but"), "{unprovable}");
}

#[test]
fn six_extra_lines_differ_in_both_colour_and_dashes() {
    let axis = |input, to| json!({"input": input, "from": 0, "to": to});
    let drawing = draw(&json!({
        "game": "maplestory", "a": {"main_pct": 21}, "b": {"crit_damage": 8},
        "inputs": {"main_base": 5000, "main_flat": 20_000, "att_base": 1, "crit_rate": 95},
        "x": axis("main_pct", 600), "y": axis("crit_damage", 150), "extra": "crit_rate_and_symbols",
    }));
    let mut strokes = Vec::new();
    for LegendEntry { swatch, .. } in &drawing.legend {
        if let Swatch::Line(stroke) = swatch {
            let is_drawn =
                |shape: &Shape| matches!(shape, Shape::Line { stroke: own, .. } if own == stroke);
            assert!(drawing.overlay.0.iter().any(is_drawn));
            strokes.push(*stroke);
        }
    }
    assert_eq!(strokes.len(), 7);
    for (at, one) in strokes.iter().enumerate() {
        assert!(
            strokes[..at]
                .iter()
                .all(|other| other.colour != one.colour && other.dashes != one.dashes)
        );
    }
}

/// Each text of a picture, with its height from the top.
fn texts(picture: &Picture) -> Vec<(&str, f64)> {
    let shapes = picture.0.iter();
    let found = shapes.filter_map(|shape| match shape {
        Shape::Text { text, at, .. } => Some((text.as_str(), at[1])),
        _ => None,
    });
    found.collect()
}

#[test]
fn extra_lines_are_tagged_by_value_and_only_those_on_the_map_are_in_the_legend() {
    let axis = |input| json!({"input": input, "from": 0, "to": 100});
    let drawing = draw(&json!({
        "game": "custom", "formula": "input x = 1\ninput y = 1\ninput k = 10\ninput b = 0\nz = 1000 + y + b * (x - k)",
        "a": {}, "b": {"b": 1}, "x": axis("x"), "y": axis("y"),
        "extra": {"input": "k", "values": [37, 41, 150, 160]},
    }));
    let on_map = texts(&drawing.overlay);
    let is_tagged = |tag| on_map.iter().any(|(text, _)| *text == tag);
    assert_eq!(["37", "41", "150"].map(is_tagged), [true, true, false]);
    let keys: Vec<&str> = drawing
        .legend
        .iter()
        .map(|key| key.label.as_str())
        .collect();
    assert_eq!(
        keys,
        ["A wins", "B wins", "Break-even line", "37 k", "41 k"]
    );
    assert_eq!(
        Message::sentences(drawing.notes).to_string(),
        "These lines are off the map: 150 k; 160 k."
    );
}

#[test]
fn the_colour_bar_has_each_option_on_its_side_of_the_map() {
    let is_a_on_top = |lead| {
        let frame = draw(&typed(lead)).frame;
        let texts = texts(&frame);
        let height = |start| {
            texts
                .iter()
                .find(|(text, _)| text.starts_with(start))
                .unwrap()
                .1
        };
        height("A +") < height("B +")
    };
    assert!(is_a_on_top("x - y"));
    assert!(!is_a_on_top("y - x"));
}

#[track_caller]
fn assert_text_is_within_width(picture: &Picture) {
    let mut checked = 0;
    for shape in &picture.0 {
        if let Shape::Text {
            text,
            at,
            anchor,
            font: Font { size, .. },
            is_upright: true,
            ..
        } = shape
        {
            let width = text.chars().count() as f64 * size;
            let left = match anchor {
                Anchor::Start => at[0],
                Anchor::Middle => at[0] - width / 2.0,
                Anchor::End => at[0] - width,
            };
            assert!(left >= 0.0 && left + width <= SIZE[0], "{text}");
            checked += 1;
        }
    }
    assert!(checked > 2);
}

#[test]
fn no_text_is_cut_in_the_widest_font() {
    let mut request = typed("(x - 50) * 1234.5");
    request["y"]["to"] = json!(987_654.0);
    assert_text_is_within_width(&draw(&request).frame);
    let key = |label: String| LegendEntry {
        label,
        swatch: Swatch::Fill(Theme::LIGHT.tie),
    };
    let keys = ["W".repeat(200), "a b ".repeat(90), "c".into()].map(key);
    assert_text_is_within_width(&legend::draw(&keys, &RenderTarget::for_tests(SIZE)).0);
}
