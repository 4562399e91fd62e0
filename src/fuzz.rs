//! What the targets in `fuzz/` run: each reader of players' text, and what must hold of whatever it accepts.

use crate::analysis::map::{Pixels, Samples, Subject, Surface, fitted, zero_lines};
use crate::formats::{json, link as fragment, number as numbers, scenario, table as tables};
use crate::formula::{Stacking, SyntaxProblem, parse, print_source, print_working};
use crate::games::{self, deepest_world};
use crate::model::{Field, MapKind, Model, Scenario};
use crate::{analysis, api};

/// Most of what the page does with a scenario.
fn show(scenario: &Scenario) {
    let model = Model::new(&scenario.game, &scenario.inputs);
    let (guide, output) = (
        scenario.game.guide(&model),
        model.output(scenario.output.as_deref()).unwrap(),
    );
    model.warnings();
    print_working(&model.graph, &model.displayed);
    analysis::worth(&model, output, &guide);
    let [Ok(a), Ok(b)] = scenario
        .options_or_preset(&guide)
        .map(|option| model.sources(&option))
    else {
        return;
    };
    let Some(axes) = scenario.axes_or_preset(MapKind::Comparison, &guide) else {
        return;
    };
    let Ok(surface) = Surface::new(&model, output, Subject::Contest([a, b]), &axes) else {
        return;
    };
    let program = surface.program();
    fitted(&surface, &axes);
    Pixels::new(&program, 16, 16);
    assert!(
        zero_lines(&program, &Samples::new(&program, 4), 1e-6)
            .concat()
            .as_flattened()
            .iter()
            .all(|share| share.is_finite())
    );
}

pub fn formula(text: &str) {
    let Ok(source) = parse(text) else { return };
    if let Err(error) = parse(&print_source(
        &source.graph,
        source.graph.steps.last().unwrap(),
        &source.inputs,
    )) {
        assert!(
            matches!(
                error.problem,
                SyntaxProblem::TooLong { .. } | SyntaxProblem::TooDeep { .. }
            ),
            "{error:?}"
        );
    }
    show(&games::example(&games::find("custom", Some(text)).unwrap()));
}

/// The checksum stops nearly every mutated link, so the text is also tried as a link's body and as its JSON.
pub fn link(text: &str) {
    let _ = api::open_link(text);
    let _ = api::open_link(&fragment::sealed(text));
    let Ok(read) = json::parse(text).and_then(|json| scenario::read(&json, games::find)) else {
        return;
    };
    let written = scenario::write(&read);
    assert_eq!(
        scenario::write(&api::open_link(&fragment::write(&written).unwrap()).unwrap()),
        written
    );
    show(&read);
}

pub fn number(text: &str) {
    for stacking in [Stacking::Adds, Stacking::Multiplies, Stacking::Compounds] {
        for field in [
            Field::whole("n", "N", 0.0, 1e6),
            Field::number("n", "N", -100.0, 100.0),
        ]
        .map(|field| field.stacking(stacking))
        {
            if let Ok(value) = numbers::read_value(text, &field) {
                assert!((field.min..=field.max).contains(&value));
                assert_eq!(
                    numbers::read_value(&numbers::write(value), &field),
                    Ok(value)
                );
            }
            for read in [
                numbers::read_amount,
                numbers::read_source,
                numbers::read_free,
            ] {
                assert!(read(text, &field).ok().is_none_or(f64::is_finite));
            }
        }
    }
}

pub fn table(text: &str) {
    for game in ["blade_and_soul", "custom"].map(|id| games::find(id, None).unwrap()) {
        let Ok(inventory) = tables::read(text, &*game) else {
            continue;
        };
        assert_eq!(
            tables::read(&tables::write(&inventory, &*game, true), &*game).map(|again| again.items),
            Ok(inventory.items)
        );
    }
}

pub fn paste(text: &str) {
    let mut scenario = games::example(&games::find("deepest_world", None).unwrap());
    let Ok(pasted) = deepest_world::paste::read(text, scenario.game.fields()) else {
        return;
    };
    scenario.inputs = pasted.applied(&scenario.inputs);
    show(&scenario::read(&scenario::write(&scenario), games::find).unwrap());
}
