//! A scenario as JSON: the one shape of API requests, links and saves.

use super::json::{self, At, Json, object};
use super::table;
use crate::error::Result;
use crate::model::{
    Axes, Axis, Change, Extra, Field, Game, Inputs, Inventory, Kind, Map, Model, Scenario, Set,
    Tier, Value,
};
use std::rc::Rc;

/// Finds a game by its id and, for a typed formula, its text.
pub type FindGame = fn(&str, Option<&str>) -> Result<Rc<dyn Game>>;

const KEYS: [&str; 18] = [
    "game",
    "formula",
    "formula_draft",
    "inputs",
    "a",
    "b",
    "x",
    "y",
    "extra",
    "result_map",
    "outcome_map",
    "output",
    "view",
    "items",
    "sets",
    "minimum",
    "maximum",
    "top",
];

fn optional_text<'a>(at: At<'a>) -> Result<Option<&'a str>> {
    at.given().map(|at| at.text()).transpose()
}

pub fn read(json: &Json, find_game: FindGame) -> Result<Scenario> {
    let root = At::root(json);
    root.allow_only(&KEYS)?;
    let game = find_game(
        root.get("game").text()?,
        optional_text(root.get("formula"))?,
    )?;
    let inputs = read_inputs(&root.get("inputs"), game.fields())?;
    game.check(&inputs)?;
    let model = Model::new(&game, &inputs);
    let output = optional_text(root.get("output"))?;
    model.output(output)?;
    let (a, b) = (root.get("a"), root.get("b"));
    let has_options = !(a.json.is_null() && b.json.is_null());
    let items = optional_text(root.get("items"))?.unwrap_or_default();
    Ok(Scenario {
        draft: optional_text(root.get("formula_draft"))?.map(Into::into),
        options: if has_options {
            Some([read_change(&a, &model)?, read_change(&b, &model)?])
        } else {
            None
        },
        maps: [
            read_axes(&root, &model)?,
            read_axes(&root.get("result_map"), &model)?,
            read_axes(&root.get("outcome_map"), &model)?,
        ],
        output: output.map(Into::into),
        view: optional_text(root.get("view"))?.unwrap_or_default().into(),
        inventory: Rc::new(table::read(items, &*game)?),
        sets: read_sets(&root.get("sets"), &model)?,
        minimum: read_limits(&root.get("minimum"), &model)?,
        maximum: read_limits(&root.get("maximum"), &model)?,
        top: root
            .get("top")
            .given()
            .map_or(Ok(Scenario::DEFAULT_TOP), |top| {
                top.count(Scenario::MOST_TOP)
            })?,
        game,
        inputs,
    })
}

pub fn read_inputs(at: &At, fields: &[Field]) -> Result<Inputs> {
    let mut inputs = Inputs::default();
    for (id, entry) in at.entries()? {
        let field = Field::find(fields, id).map_err(|error| at.fault(error))?;
        let value = match (entry.json, &field.kind) {
            (_, Kind::List(columns)) => Value::List(
                entry
                    .list(Field::MOST_ROWS)?
                    .iter()
                    .map(|row| read_inputs(row, columns))
                    .collect::<Result<_>>()?,
            ),
            (Json::String(text), _) => Value::Text(text.clone()),
            (Json::Bool(is_on), _) => Value::Switch(*is_on),
            (other, _) => Value::Number(other.as_f64().unwrap_or(f64::NAN)),
        };
        field.check(&value).map_err(|error| entry.fault(error))?;
        field.store(&mut inputs, Some(value));
    }
    Ok(inputs)
}

/// The numeric field or line that a change may name.
fn changeable(id: &str, model: &Model) -> Result<Field> {
    if !model
        .game
        .lines(&model.inputs)
        .iter()
        .any(|line| line.id == id)
    {
        model.index(id)?;
    }
    model.described(id)
}

fn read_change(at: &At, model: &Model) -> Result<Change> {
    let mut change = Change::new();
    for (id, entry) in at.entries()? {
        let field = changeable(id, model).map_err(|error| at.fault(error))?;
        for source in if entry.json.is_array() {
            entry.list(Scenario::MOST_CHANGES)?
        } else {
            vec![entry]
        } {
            field
                .check_amount(source.number()?)
                .map_err(|error| source.fault(error))?;
            change.push((id.into(), source.number()?));
        }
    }
    if change.len() > Scenario::MOST_CHANGES {
        return Err(at.fault(error!(
            "A change holds at most {} amounts.",
            Scenario::MOST_CHANGES
        )));
    }
    Ok(change)
}

fn read_axes(at: &At, model: &Model) -> Result<Option<Axes>> {
    if at
        .entries()?
        .iter()
        .all(|(key, axis)| !matches!(*key, "x" | "y") || axis.json.is_null())
    {
        return Ok(None);
    }
    let extra = at.get("extra");
    let extra = match extra.json {
        Json::Null => Extra::None,
        Json::String(preset) => Extra::Preset(preset.clone()),
        _ => {
            let input = extra.get("input").text()?;
            model.index(input).map_err(|error| extra.fault(error))?;
            let values = extra
                .get("values")
                .list(Extra::MOST_LINES)?
                .iter()
                .map(At::number)
                .collect::<Result<_>>()?;
            Extra::Values {
                input: input.into(),
                values,
            }
        }
    };
    Ok(Some(Axes {
        x: read_axis(&at.get("x"), model)?,
        y: read_axis(&at.get("y"), model)?,
        extra,
    }))
}

fn read_axis(at: &At, model: &Model) -> Result<Axis> {
    at.allow_only(&["input", "from", "to", "fit"])?;
    let (input, from, to) = (
        at.get("input").text()?,
        at.get("from").number()?,
        at.get("to").number()?,
    );
    if !model.game.sums().iter().any(|sum| sum.id == input) {
        model.index(input).map_err(|error| at.fault(error))?;
    }
    let axis = Axis {
        input: input.into(),
        from: from.min(to),
        to: from.max(to),
        fits: at.json["fit"] == true,
    };
    axis.check().map_err(|error| at.fault(error.at(input)))?;
    Ok(axis)
}

fn read_sets(at: &At, model: &Model) -> Result<Vec<Set>> {
    let mut sets = Vec::new();
    for (name, set) in at.entries()? {
        let mut tiers = Vec::new();
        for (count, bonuses) in set.entries()? {
            let count = count
                .parse()
                .ok()
                .filter(|count| (1..=Inventory::MOST_SLOTS).contains(count));
            let count = count
                .ok_or_else(|| bonuses.fault(error!("A count of pieces must be from 1 to 32.")))?;
            for (id, bonus) in bonuses.entries()? {
                let field = model.field(model.index(id).map_err(|error| bonuses.fault(error))?);
                for source in if bonus.json.is_array() {
                    bonus.list(Scenario::MOST_CHANGES)?
                } else {
                    vec![bonus]
                } {
                    field
                        .check_source(source.number()?)
                        .map_err(|error| source.fault(error))?;
                    tiers.push(Tier {
                        count,
                        field: id.into(),
                        amount: source.number()?,
                    });
                }
            }
        }
        if sets.len() == Set::MOST_SETS || tiers.len() > Scenario::MOST_CHANGES {
            return Err(at.fault(error!(
                "There can be at most 200 sets, of 100 bonuses each."
            )));
        }
        Set::replace(
            &mut sets,
            Set {
                name: name.into(),
                tiers,
            },
        );
    }
    Ok(sets)
}

fn read_limits(at: &At, model: &Model) -> Result<Map<f64>> {
    let mut limits = Map::default();
    for (id, limit) in at.entries()? {
        model.index(id).map_err(|error| at.fault(error))?;
        limits.put(id, Some(limit.number()?));
    }
    Ok(limits)
}

/// Leaves out whatever is at its default.
pub fn write(scenario: &Scenario) -> Json {
    let unless_empty = |json: Json| {
        if json.as_object().is_some_and(|object| object.is_empty()) || json == "" {
            Json::Null
        } else {
            json
        }
    };
    let limits = |limits: &Map<f64>| {
        unless_empty(object(
            limits
                .iter()
                .map(|(id, &limit)| (id, json::number(limit)))
                .collect(),
        ))
    };
    let option = |side: usize| {
        scenario
            .options
            .as_ref()
            .map_or(Json::Null, |options| write_change(&options[side]))
    };
    let map = |axes: &Option<Axes>| unless_empty(object(write_axes(axes)));
    let has_table = *scenario.inventory != Inventory::default();
    let mut entries = vec![
        ("game", scenario.game.id().into()),
        ("formula", scenario.game.source().into()),
        ("formula_draft", scenario.draft.as_deref().into()),
        ("inputs", write_inputs(&scenario.inputs)),
        ("a", option(0)),
        ("b", option(1)),
    ];
    entries.extend(write_axes(&scenario.maps[0]));
    entries.extend([
        ("result_map", map(&scenario.maps[1])),
        ("outcome_map", map(&scenario.maps[2])),
        ("output", scenario.output.as_deref().into()),
        ("view", unless_empty(scenario.view.as_str().into())),
        (
            "sets",
            unless_empty(object(
                scenario
                    .sets
                    .iter()
                    .map(|set| (set.name.as_str(), write_set(set)))
                    .collect(),
            )),
        ),
        ("minimum", limits(&scenario.minimum)),
        ("maximum", limits(&scenario.maximum)),
        (
            "top",
            if scenario.top == Scenario::DEFAULT_TOP {
                Json::Null
            } else {
                scenario.top.into()
            },
        ),
        (
            "items",
            if has_table {
                table::write(&scenario.inventory, &*scenario.game, false).into()
            } else {
                Json::Null
            },
        ),
    ]);
    object(entries)
}

pub fn write_inputs(inputs: &Inputs) -> Json {
    let value = |value: &Value| match value {
        Value::Number(number) => json::number(*number),
        Value::Text(text) => text.as_str().into(),
        Value::Switch(is_on) => (*is_on).into(),
        Value::List(rows) => Json::Array(rows.iter().map(write_inputs).collect()),
    };
    object(
        inputs
            .iter()
            .map(|(id, entered)| (id, value(entered)))
            .collect(),
    )
}

/// Each id once, with its amount, or the list of its amounts.
fn write_change(change: &Change) -> Json {
    let amounts = |id: &String| match change
        .iter()
        .filter(|entry| entry.0 == *id)
        .map(|entry| entry.1)
        .collect::<Vec<_>>()[..]
    {
        [only] => json::number(only),
        ref several => json::numbers(several),
    };
    object(
        change
            .iter()
            .map(|(id, _)| (id.as_str(), amounts(id)))
            .collect(),
    )
}

fn write_axes(axes: &Option<Axes>) -> Vec<(&'static str, Json)> {
    let Some(axes) = axes else { return Vec::new() };
    let axis = |axis: &Axis| {
        let range = [
            ("from", json::number(axis.from)),
            ("to", json::number(axis.to)),
        ];
        object(
            [
                &[("input", axis.input.as_str().into())],
                &range[..],
                &[("fit", axis.fits.then_some(true).into())],
            ]
            .concat(),
        )
    };
    let extra = match &axes.extra {
        Extra::None => Json::Null,
        Extra::Preset(id) => id.as_str().into(),
        Extra::Values { input, values } => object(vec![
            ("input", input.as_str().into()),
            ("values", json::numbers(values)),
        ]),
    };
    vec![("x", axis(&axes.x)), ("y", axis(&axes.y)), ("extra", extra)]
}

fn write_set(set: &Set) -> Json {
    let mut counts = serde_json::Map::new();
    for count in set.tiers.iter().map(|tier| tier.count) {
        let bonuses = set
            .tiers
            .iter()
            .filter(|tier| tier.count == count)
            .map(|tier| (tier.field.clone(), tier.amount));
        counts.insert(count.to_string(), write_change(&bonuses.collect()));
    }
    Json::Object(counts)
}
