//! A game made from the text of a calculator.

use super::examples::{EXAMPLES, STARTERS, is_built_in};
use super::page_setup::{FormulaAdviser, axis_of};
use crate::formats::table;
use crate::formula::language::{Declaration, InputAmount, InputKind, NumberInput, Source};
use crate::formula::parse;
use crate::formula::{Interval, Stacking, SyntaxError, SyntaxProblem};
use crate::games::GameModule;
use crate::message::{Message, message};
use crate::model::{
    Bound, Choice, ChoiceId, Destination, Example, Field, FieldId, FormulaBuilder, Game, GameId,
    GameTool, Gear, Inputs, Inventory, MapKind, Mechanics, OutputId, Rules, Set, SetCount, SetName,
    SlotName, SlotSpec, Tier,
};
use std::rc::Rc;
use strum::{EnumIter, IntoStaticStr};

pub const ID: GameId = GameId::fixed("custom");

/// The bound on an input that declares no range.
const LARGEST: f64 = 1e15;

#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    Compare,
    Map,
    /// Where the result is above zero, and where it is below.
    Sign,
    Gear,
    Character,
    Formula,
}

impl GameTool for Tool {
    fn destination(self) -> Destination {
        match self {
            Self::Compare | Self::Map | Self::Sign => Destination::Compare,
            Self::Gear => Destination::Gear,
            Self::Character => Destination::Character,
            Self::Formula => Destination::Formula,
        }
    }

    fn tab(self) -> Self {
        match self {
            Self::Map | Self::Sign => Self::Compare,
            own => own,
        }
    }

    fn map(self) -> Option<MapKind> {
        match self {
            Self::Compare | Self::Character | Self::Formula => None,
            Self::Map | Self::Gear => Some(MapKind::Result),
            Self::Sign => Some(MapKind::Outcome),
        }
    }
}

pub struct Custom;

impl GameModule for Custom {
    const ID: GameId = ID;

    fn game() -> Game {
        first_example()
    }
}

pub fn first_example() -> Game {
    game(EXAMPLES[0].text).expect("the examples parse")
}

/// `None` for a built-in game, and for a formula that has no title.
pub fn title(rules: &Rules) -> Option<&str> {
    rules.name.as_verbatim().filter(|_| rules.id == ID)
}

pub fn game(text: &str) -> Result<Game, SyntaxError> {
    let source = Rc::new(parse(text)?);
    let fields: Vec<Field> = source
        .inputs
        .iter()
        .map(|input| field(&source, input))
        .collect();
    check_amounts(&source, &fields)?;
    let title = source.title.as_deref();
    let main_output = OutputId::new(&source.results()[0].id);
    let mut rules = Rules {
        gear: Some(gear(&source, &fields)),
        source: Some(text.into()),
        ..Rules::new(ID, fields, main_output, TypedFormula(source.clone()))
    };
    if let Some(title) = title {
        rules.name = Message::verbatim(title);
    }
    let starter = STARTERS.iter().find(|starter| Some(starter.title) == title);
    let items = starter.and_then(|starter| table::read(starter.items, &rules).ok());
    Ok(Game {
        example: Example {
            is_in_neutrals: source.title.is_some() || is_built_in(text),
            inventory: items.unwrap_or_default().inventory,
            ..Example::default()
        },
        rules: rules.into(),
        tools: Tool::all(&ID),
        starter: Inputs::default(),
        outside_formula: Message::default(),
        manifest: &[],
        adviser: Box::new(FormulaAdviser(source)),
    })
}

/// The author's label, or else the name. An empty label counts as none.
fn label_of(name: &str, label: &Option<String>) -> String {
    label
        .clone()
        .filter(|label| !label.is_empty())
        .unwrap_or_else(|| name.replace('_', " "))
}

fn field(source: &Source, input: &Declaration) -> Field {
    let id = FieldId::new(&input.name);
    let label = label_of(&input.name, &input.label);
    let field = match &input.kind {
        InputKind::Number(number) => return number_field(id, &label, number),
        &InputKind::Choice { table, row } => {
            let rows = source.tables[table].rows.iter();
            let choices = rows.map(|row| {
                Choice::named(ChoiceId::new(&row.name), &label_of(&row.name, &row.label))
            });
            Field {
                neutral_choice: row,
                ..Field::choice(id, choices.collect()).unknown_until_chosen()
            }
        }
        &InputKind::Switch { is_on } => Field::switch(id, is_on),
        InputKind::Pieces { set, .. } => {
            let count = Field::whole(id, 0.0, Inventory::MOST_SLOTS as f64).none_if_empty();
            return count.labelled(message!("custom-pieces-of-set", set));
        }
    };
    field.labelled(Message::verbatim(label))
}

fn number_field(id: FieldId, label: &str, input: &NumberInput) -> Field {
    let unbounded = [input.value.min(-LARGEST), input.value.max(LARGEST)];
    let [mut min, mut max] = input.range.unwrap_or(unbounded);
    match input.stacking {
        Stacking::Adds => {}
        Stacking::Multiplies => min = min.max(-100.0),
        Stacking::Compounds => max = max.min(100.0),
    }
    let (number, label) = match label.strip_suffix('%').map(str::trim_end) {
        Some(bare) if !bare.is_empty() => (Field::percent(id, min, max), bare),
        _ => (Field::number(id, min, max), label),
    };
    let field = Field {
        is_whole: input.is_whole,
        has_stated_range: input.range.is_some(),
        ..number.neutral(input.value).stacking(input.stacking)
    };
    let real = match input.range {
        Some(_) => Interval::new(min, max),
        None => field.range_around(input.value),
    };
    field
        .real_range(real.low, real.high)
        .labelled(Message::verbatim(label))
}

/// Checks the amounts and axes in the text by the same rules as those that a player types.
fn check_amounts(source: &Source, fields: &[Field]) -> Result<(), SyntaxError> {
    let too_large = |given: &InputAmount| SyntaxProblem::AmountTooLarge.at(given.at);
    let options = source
        .comparisons
        .iter()
        .flat_map(|comparison| &comparison.options);
    for given in source.lines().chain(options) {
        fields[given.input]
            .check_amount(given.amount)
            .map_err(|_| too_large(given))?;
    }
    for given in source
        .sets
        .iter()
        .flat_map(|set| &set.bonuses)
        .map(|bonus| &bonus.gives)
    {
        fields[given.input]
            .check_source(given.amount)
            .map_err(|_| too_large(given))?;
    }
    for span in source
        .comparisons
        .iter()
        .flat_map(|comparison| &comparison.axes)
    {
        let axis = axis_of(span, fields);
        if axis.from > axis.to || axis.check().is_err() {
            return Err(SyntaxProblem::NoMap.at(span.at));
        }
    }
    Ok(())
}

fn gear(source: &Source, fields: &[Field]) -> Gear {
    let id = |input: usize| fields[input].id.clone();
    let mut gear = Gear::default();
    for set in &source.sets {
        let tiers = set
            .bonuses
            .iter()
            .map(|bonus| Tier::new(bonus.count, id(bonus.gives.input), bonus.gives.amount));
        gear.sets
            .put(Set::new(SetName::new(&set.name), tiers.collect()));
    }
    for (at, input) in source.inputs.iter().enumerate() {
        match &input.kind {
            InputKind::Number(_) => gear.stats.push(id(at)),
            InputKind::Pieces { set, .. } => {
                let set = SetName::new(set);
                if gear.sets.named(&set).is_none() {
                    gear.sets.put(Set::new(set.clone(), Vec::new()));
                }
                gear.counts.push(SetCount { set, field: id(at) });
            }
            InputKind::Choice { .. } | InputKind::Switch { .. } => {}
        }
    }
    for slot in &source.slots {
        gear.slots.push(SlotSpec {
            name: SlotName::new(&slot.name),
            count: slot.count,
            is_optional: slot.is_optional,
        });
    }
    for limit in &source.limits {
        let bound = if limit.is_least {
            Bound::Minimum
        } else {
            Bound::Maximum
        };
        gear.limits
            .of_mut(bound)
            .insert(id(limit.input), limit.amount);
    }
    gear
}

struct TypedFormula(Rc<Source>);

impl Mechanics for TypedFormula {
    fn formula(&self, builder: &FormulaBuilder) {
        let source = &self.0;
        let setting = |input: usize| {
            let id = FieldId::new(&source.inputs[input].name);
            match source.inputs[input].kind {
                InputKind::Choice { table, row } => {
                    let chosen = builder.inputs.text(&id);
                    source.tables[table]
                        .rows
                        .iter()
                        .position(|own| own.name == chosen)
                        .unwrap_or(row)
                }
                // Inputs hold no neutral values, so a switch that is present is the opposite of its default.
                InputKind::Switch { is_on } => {
                    usize::from(is_on == builder.inputs.get(&id).is_none())
                }
                InputKind::Number(_) | InputKind::Pieces { .. } => 0,
            }
        };
        builder.resume(source.graph_for(setting));
    }
}
