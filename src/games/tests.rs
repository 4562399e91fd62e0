//! What must hold for every game.

use super::test_support::random_documents;
use super::{all, custom, find, new_world};
use crate::analysis::map::{Subject, Surface, distance, fit_axes};
use crate::chart::{Map, Regions, RenderTarget, Shape, svg};
use crate::formats::link::{self, LinkOptions};
use crate::message::Message;
use crate::model::{
    Amount, Axis, Destination, Document, FieldId, Inputs, MapKind, MapPreset, Model, Resolved,
    Section, ToolId, ToolInfo, example,
};
use crate::query::AdviceQuery;
use crate::text::UNDEFINED;

#[test]
fn each_game_has_at_most_five_destinations_with_every_tool_under_a_tab() {
    for game in all() {
        let id = &game.rules.id;
        let mut destinations = Vec::from_iter(game.tools.iter().map(|tool| tool.destination));
        destinations.dedup();
        assert!(destinations.len() <= 5, "{id} has {destinations:?}");
        for (at, destination) in destinations.iter().enumerate() {
            assert!(
                !destinations[..at].contains(destination),
                "{id}: the tools of {destination:?} are not together"
            );
        }
        for (tool, destination) in [
            (ToolId::COMPARE, Destination::Compare),
            (ToolId::CHARACTER, Destination::Character),
        ] {
            let first = game.tools.iter().find(|own| own.destination == destination);
            assert_eq!(first.map(|own| &own.id), Some(&tool), "{id}");
        }
        for tool in &game.tools {
            let is_its_tab = |tab: &ToolInfo| {
                tab.id == tool.tab && tab.tab == tab.id && tab.destination == tool.destination
            };
            assert!(
                game.tools.iter().any(is_its_tab),
                "{id}: {} has no tab",
                tool.id
            );
        }
    }
}

#[test]
fn only_a_blank_new_world_character_is_judged_in_the_worker() {
    for game in all() {
        let mut document = Document::example(&game);
        example::clear_example(&mut document);
        let work = Resolved::new(document).unwrap();
        let size = (work.model.formula_count(), work.model.displayed.len());
        assert_eq!(
            AdviceQuery::is_needed(&work),
            game.rules.id == new_world::ID,
            "{game:?}: {size:?}"
        );
    }
}

#[test]
fn links_round_trip_and_survive_chat() {
    for work in random_documents(30) {
        let mut document = Document::clone(&work.document);
        document.inputs = work.model.inputs.clone();
        document.question.options = Some(work.options());
        document.question.maps.extend(
            work.axes(MapKind::Comparison)
                .map(|axes| (MapKind::Comparison, axes.clone())),
        );
        let link = link::write(
            &Resolved::new(document.clone()).unwrap(),
            None,
            LinkOptions::default(),
        )
        .unwrap();
        assert!(!link.contains(['_', '(', ')', '[', ']']));
        assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()));
        let littered = format!("{}).", link.replace('-', "%5C-"));
        assert_eq!(
            *link::read(&littered, find).unwrap().scenario.document,
            document
        );
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let example = Resolved::new(Document::example(&all()[0])).unwrap();
    let link = link::write(&example, None, LinkOptions::default()).unwrap();
    for at in 0..link.len() {
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
        assert!(link::read(&link[..at], find).is_err(), "cut at {at}");
        assert!(link::read(&changed, find).is_err(), "changed at {at}");
    }
}

/// A number that is not finite prints as "undefined" in text, and as "NaN" or "inf" in a picture's coordinates.
fn has_broken_number(text: &str) -> bool {
    [UNDEFINED, "NaN", "inf"]
        .iter()
        .any(|word| text.contains(word))
}

#[test]
fn broken_numbers_are_noticed_however_they_are_printed() {
    for value in [f64::NAN, f64::INFINITY] {
        assert!(has_broken_number(&Message::result(value).to_string()));
        assert!(has_broken_number(&value.to_string()));
    }
}

#[test]
fn every_game_draws_and_warns_without_a_broken_number_whatever_its_fields_hold() {
    for work in random_documents(40) {
        let model = &work.model;
        for id in work.page_setup().form.iter().flat_map(Section::ids) {
            assert!(model.described(id).is_ok(), "{id}");
        }
        let mut words: Vec<String> = work.warnings().iter().map(ToString::to_string).collect();
        for preset in work.page_setup().comparisons.iter().step_by(2) {
            let options = preset.options();
            let sources = options
                .iter()
                .map(|option| model.sources(&option.change).unwrap());
            let subject = Subject::Options(sources.collect());
            let surface =
                Surface::new(model, model.main_output(), subject, &preset.map.axes).unwrap();
            let (_, breakeven_points) = fit_axes(&surface, &preset.map.axes);
            let map = Map {
                surface: &surface,
                regions: &regions(["A", "B", "Equal"]),
                player: Some("You"),
                variants: &[],
                markers: &[],
                breakeven_points: &breakeven_points,
            };
            let target = RenderTarget::for_tests([200.0, 150.0]);
            let drawing = map.draw(&target, None);
            words.extend(
                [&drawing.frame, &drawing.overlay].map(|picture| svg::elements(picture, &target)),
            );
            words.extend(
                breakeven_points
                    .into_iter()
                    .map(|breakeven| breakeven.phrase.to_string()),
            );
        }
        words.retain(|text| has_broken_number(text));
        assert_eq!(words, [""; 0], "{:?}", work.document.inputs);
    }
}

#[test]
fn swapping_a_and_b_keeps_the_line() {
    let mut vertices = 0;
    for work in random_documents(10) {
        let model = &work.model;
        for preset in &work.page_setup().comparisons {
            let [line, swapped] = [[0, 1], [1, 0]].map(|order| {
                let subject = Subject::Options(
                    order
                        .map(|side| model.sources(&preset.options()[side].change).unwrap())
                        .into(),
                );
                let surface = Surface::new(model, model.main_output(), subject, &preset.map.axes);
                surface.unwrap().trace(1e-12).lines.concat()
            });
            assert_eq!(line.len(), swapped.len());
            assert!(
                line.iter()
                    .zip(&swapped)
                    .all(|(&one, &other)| distance(one, other) < 1e-9)
            );
            vertices += line.len();
        }
    }
    assert!(vertices > 1000);
}

fn typed(formula: &str) -> Model {
    Model::new(&custom::game(formula).unwrap().rules, &Inputs::default())
}

fn axis(input: &str, from: f64, to: f64) -> Axis {
    Axis::new(FieldId::new(input), from, to)
}

#[test]
fn a_player_who_is_just_on_a_step_is_measured_from_it() {
    // A wins once x has reached 7, by 10 against y. Most of these axes put 7 at a share that no float holds.
    let model = typed(
        "input x = 7\ninput y = 4\ninput a = 0\ninput b = 0\nz = 1 + a * steps(x, 0, 7: 10) + b * y",
    );
    let options = ["a", "b"].map(|id| {
        model
            .sources(&[Amount::new(FieldId::new(id), 1.0)])
            .unwrap()
    });
    for end in 8..200 {
        let axes = MapPreset::new(
            Message::default(),
            &axis("x", 0.1, end.into()),
            &axis("y", 0.0, 20.0),
        )
        .axes;
        let surface = Surface::new(
            &model,
            model.main_output(),
            Subject::Options(options.to_vec()),
            &axes,
        )
        .unwrap();
        let phrases: Vec<String> = fit_axes(&surface, &axes)
            .1
            .into_iter()
            .map(|breakeven| breakeven.phrase.to_string())
            .collect();
        assert_eq!(phrases, ["below 7 x", "above 10 y"], "with x up to {end}");
    }
}

#[test]
fn no_label_of_a_side_lies_across_the_line() {
    // B wins in stripes that are narrower than its name, and everywhere from 60 on.
    let model = typed(
        "input x = 0\ninput y = 0\ninput b = 0\n\
         z = 9 + b * if(x > 60, 1, 1 - 2 * (floor(x / 3.125) - 2 * floor(x / 6.25)))",
    );
    let more_b = model
        .sources(&[Amount::new(FieldId::new("b"), 1.0)])
        .unwrap();
    let axes = MapPreset::new(
        Message::default(),
        &axis("x", 0.2, 100.2),
        &axis("y", 1.0, 2.0),
    )
    .axes;
    let surface = Surface::new(
        &model,
        model.main_output(),
        Subject::Options(vec![Vec::new(), more_b]),
        &axes,
    )
    .unwrap();
    let regions = regions(["A", "B wins here", ""]);
    let map = Map {
        surface: &surface,
        regions: &regions,
        player: None,
        variants: &[],
        markers: &[],
        breakeven_points: &[],
    };
    let drawing = map.draw(&RenderTarget::for_tests([800.0, 600.0]), None);
    let at = drawing.overlay.0.iter().find_map(|shape| match shape {
        Shape::Text { text, at, .. } if *text == regions.labels[1] => {
            Some(drawing.base_layer.area.point(*at))
        }
        _ => None,
    });
    assert!(at.unwrap()[0] > 0.65, "{at:?}");
}

fn regions(labels: [&str; 3]) -> Regions {
    let [below, above, tie] = labels.map(Message::verbatim);
    Regions::of_sign(&below, &above, &tie)
}
