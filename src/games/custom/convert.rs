//! Moves a scenario onto a typed formula: from a built-in game, or from the formula before an edit.

use super::Custom;
use crate::error::Result;
use crate::formats::table;
use crate::formula::{Declaration, print_source};
use crate::model::{Axes, Extra, Field, Game, Model, Scenario};
use std::rc::Rc;

/// The game's present formula and values as text, with the same main output.
pub fn text_of(model: &Model) -> Result<String> {
    let declare = |(field, &value): (&Field, &f64)| Declaration {
        name: field.id.clone(),
        value,
        label: Some(model.title(&field.id)),
        range: Some((field.min, field.max)).filter(|(min, max)| (*min..=*max).contains(&value)),
        stacking: field.stacking,
    };
    let inputs: Vec<Declaration> = model
        .game
        .fields()
        .iter()
        .zip(&model.values)
        .map(declare)
        .collect();
    let mut text = format!("# {}, with your choices and values.\n", model.game.name());
    for sentence in model.game.outside_formula().split_inclusive(". ") {
        text += &format!("# {}\n", sentence.trim_end());
    }
    Ok(text + &print_source(&model.graph, model.output(None)?, &inputs))
}

/// A built-in game's scenario as a typed formula, with whatever of its comparison and gear still applies.
pub fn from_game(scenario: &Scenario) -> Result<Scenario> {
    let model = Model::new(&scenario.game, &scenario.inputs);
    let options = Some(scenario.options_or_preset(&scenario.game.guide(&model)));
    let start = Scenario {
        inputs: Default::default(),
        options,
        view: String::new(),
        output: None,
        sets: scenario.all_sets(),
        ..scenario.clone()
    };
    moved(&start, Rc::new(Custom::new(&text_of(&model)?)?))
}

/// The scenario after an edit to its formula. Text that does not parse is kept as a draft beside the last that did.
pub fn with_formula(scenario: &Scenario, text: &str) -> (Scenario, Result<()>) {
    match Custom::new(text)
        .map_err(Into::into)
        .and_then(|game| moved(scenario, Rc::new(game)))
    {
        Ok(moved) => (moved, Ok(())),
        Err(error) => (
            Scenario {
                draft: Some(text.into()),
                ..scenario.clone()
            },
            Err(error),
        ),
    }
}

/// Keeps what the new game has a field for. The item table keeps its other columns too, unused.
fn moved(scenario: &Scenario, game: Rc<dyn Game>) -> Result<Scenario> {
    let field = |id: &str| game.fields().iter().find(|field| field.id == id);
    let mut moved = Scenario {
        game: game.clone(),
        draft: None,
        ..scenario.clone()
    };
    moved.inputs.retain(|id, value| {
        field(id).is_some_and(|field| field.check(value).is_ok() && !field.is_neutral(value))
    });
    moved.options.take_if(|options| {
        options
            .iter()
            .flatten()
            .any(|(id, amount)| field(id).is_none_or(|field| field.check_amount(*amount).is_err()))
    });
    let is_lost = |axes: &mut Axes| {
        let third = if let Extra::Values { input, .. } = &axes.extra {
            Some(input)
        } else {
            None
        };
        [&axes.x.input, &axes.y.input]
            .into_iter()
            .chain(third)
            .any(|id| field(id).is_none())
    };
    moved
        .maps
        .iter_mut()
        .for_each(|axes| drop(axes.take_if(is_lost)));
    moved.output.take_if(|output| {
        Model::new(&game, &moved.inputs)
            .output(Some(output))
            .is_err()
    });
    for set in &mut moved.sets {
        set.tiers.retain(|tier| {
            field(&tier.field).is_some_and(|field| field.check_source(tier.amount).is_ok())
        });
    }
    moved.minimum.retain(|id, _| field(id).is_some());
    moved.maximum.retain(|id, _| field(id).is_some());
    if *scenario.inventory != Default::default() {
        let table = table::write(&scenario.inventory, &*scenario.game, false);
        moved.inventory = Rc::new(
            table::read(&table, &*game)
                .map_err(|error| error.at("Your items do not fit this formula"))?,
        );
    }
    Ok(moved)
}
