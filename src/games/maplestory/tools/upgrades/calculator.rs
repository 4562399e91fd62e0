//! The calculators that work without a character, from what is typed into their form.

use super::calculator_kind::{CalculatorKind, chosen_cube, chosen_tier};
use super::costs::cubes::Cubing;
use super::costs::flames::{Flame, Flaming};
use super::costs::star_force::{StarForcing, StarMethods};
use super::costs::symbols::AreaSymbol;
use super::costs::targets::{Condition, CubeTarget, FlameTarget};
use super::details::{CostDetails, meso, percent};
use super::fields::*;
use super::market::Market;
use crate::analysis::chance::{CostDistribution, MarkovChain, Stage, Stages};
use crate::fault::{Fault, NameKind, Result};
use crate::games::maplestory::equipment::{Kind, LINES_PER_ITEM};
use crate::games::maplestory::ids::CALCULATOR;
use crate::games::maplestory::rules::attribute::Attribute::{All, Att, Dex, Str};
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::message::{Message, ToMessage, message};
use crate::model::{Choice, Field, FieldId, Inputs, Model};

struct Form<'a> {
    cells: &'a Inputs,
    columns: &'a [Field],
}

impl Form<'_> {
    /// The numbers in these columns. The error names each column that is empty and has no neutral value.
    fn numbers<const COUNT: usize>(&self, ids: [FieldId; COUNT]) -> Result<[f64; COUNT]> {
        let columns = ids.map(|id| self.columns.iter().find(|column| column.id == id));
        let number = |column: &Field| self.cells.number(&column.id).or(column.neutral);
        let empty = columns
            .iter()
            .flatten()
            .filter(|column| number(column).is_none());
        let names = Message::and(empty.map(|column| column.label.inline()));
        if !names.is_empty() {
            return Err(message!("maplestory-odds-fill-in", names).into());
        }
        Ok(columns.map(|column| column.and_then(number).unwrap_or_default()))
    }

    fn chosen(&self, id: &FieldId) -> Option<&Choice> {
        Field::find(self.columns, id).ok()?.chosen(self.cells)
    }

    fn choice(&self, id: &FieldId) -> &str {
        self.chosen(id).map_or("", |choice| choice.id.as_str())
    }

    fn label(&self, id: &FieldId) -> Message {
        self.chosen(id).map(|choice| &choice.label).to_message()
    }
}

pub fn answer(model: &Model) -> Result<CostDetails> {
    let form = Form {
        cells: model.inputs.record(&CALCULATOR),
        columns: model.rules.field(&CALCULATOR)?.columns(),
    };
    let market = Market::of(&model.inputs);
    match CalculatorKind::of(form.cells) {
        CalculatorKind::Cubes => cubes(&form, &market),
        CalculatorKind::StarForce => stars(&form, &market),
        CalculatorKind::Flames => flames(&form, &market),
        CalculatorKind::Symbols => symbols(&form, &market),
    }
}

/// Begins the headline with what the cost is for, so that it makes sense when it is pasted into chat.
fn with_goal(goal: Message, details: CostDetails) -> CostDetails {
    CostDetails {
        headline: message!("maplestory-odds-answer", goal, cost = details.headline),
        ..details
    }
}

fn stars(form: &Form, market: &Market) -> Result<CostDetails> {
    let [level, start, goal] = form.numbers([ITEM_LEVEL, START, GOAL])?;
    let forcing = StarForcing {
        market,
        level,
        spare_price: market.spare_price(),
    };
    let methods = forcing.preferred_methods();
    let chain = forcing.chain(start as usize, goal as usize, &methods)?;
    let mut details = CostDetails::of_cost(
        chain.mean(|transition| transition.cost),
        CostDistribution::new(|chances| chain.costs_at(chances)),
    );
    details.add_stars(forcing, &chain, goal as usize, &methods);
    let other_way = other_protection(forcing, [start as usize, goal as usize], &methods, &chain)?;
    if let Some(first) = details.remarks.first_mut() {
        *first = Message::sentences([Some(first.clone()), other_way]);
    }
    if start < goal {
        details
            .remarks
            .extend(next_tap(forcing, start as usize, &methods));
    }
    let goal = message!("maplestory-odds-goal-stars", start, goal);
    Ok(with_goal(
        goal,
        with_item(message!("maplestory-odds-item", level), details),
    ))
}

/// What the run would take without protection if it has some, or else with the most. `None` if that changes nothing.
fn other_protection(
    forcing: StarForcing,
    [start, goal]: [usize; 2],
    methods: &StarMethods,
    chain: &MarkovChain,
) -> Result<Option<Message>> {
    let is_protected = *methods == StarMethods::default();
    let other_methods = match is_protected {
        true => forcing.safest_methods(),
        false => StarMethods::default(),
    };
    let means =
        |chain: &MarkovChain| [chain.mean(|step| step.cost), chain.mean(|step| step.losses)];
    let [cost, booms] = means(&forcing.chain(start, goal, &other_methods)?);
    Ok(([cost, booms] != means(chain)).then(|| {
        let (cost, booms) = (meso(cost), Message::significant(booms, 3));
        message!("maplestory-stars-other-way", is_protected, cost, booms)
    }))
}

fn next_tap(forcing: StarForcing, star: usize, methods: &StarMethods) -> Option<Message> {
    let tap = forcing.attempt(star, methods[star])?;
    Some(message!(
        "maplestory-stars-next-tap",
        price = meso(tap.price),
        success = percent(tap.success),
        boom = percent(tap.destroy)
    ))
}

/// Begins the first remark with what the item is like.
fn with_item(item: Message, mut details: CostDetails) -> CostDetails {
    match details.remarks.first_mut() {
        Some(first) => *first = Message::sentences([&item, first]),
        None => details.remarks.push(item),
    }
    details
}

/// `rolls` names what is used up, such as `Bright cubes`.
fn rolling(stages: &Stages, rolls: Message) -> CostDetails {
    let Some(means) = stages.means() else {
        return CostDetails {
            headline: message!("maplestory-odds-impossible"),
            ..CostDetails::default()
        };
    };
    let last = stages.0[stages.0.len() - 1];
    let mut details = CostDetails::of_cost(
        means.cost,
        CostDistribution::new(|chances| stages.costs_at(chances)),
    );
    details.remarks.push(message!(
        "maplestory-odds-rolls",
        count = Message::significant(means.tries, 3),
        rolls,
        climbs = stages.0.len() > 1,
        price = meso(last.price),
        chance = percent(last.success),
    ));
    details
}

/// If the player has chosen no unit, it is inferred from the amount. An amount that could be either is refused.
fn condition(stat: Stat, amount: f64, unit: &str) -> Result<Condition> {
    let is_in_lines = match (unit, stat) {
        ("lines", _) => true,
        ("sum", _) | (_, Stat::Cooldown) => false,
        _ if amount == 0.0 || amount > LINES_PER_ITEM as f64 => false,
        (_, Stat::Ied) => true,
        _ => return Err(message!("maplestory-odds-lines-or-amount", amount).into()),
    };
    let mut stats = vec![stat];
    stats.extend((stat == Stat::Percent(Str)).then_some(Stat::Percent(All)));
    let (lines, sum) = if is_in_lines {
        (amount, 0.0)
    } else {
        (0.0, amount)
    };
    Ok(Condition { stats, lines, sum })
}

/// `21% attack`, or `3 lines of attack`.
fn wanted_text(Condition { stats, lines, sum }: &Condition, stat: Message) -> Message {
    match stats[0] {
        _ if *lines > 0.0 => message!("maplestory-odds-goal-lines", lines, stat),
        Stat::Cooldown => message!("maplestory-odds-goal-cooldown", seconds = sum),
        _ => message!("field-amount-percent", amount = sum, label = stat),
    }
}

fn cubes(form: &Form, market: &Market) -> Result<CostDetails> {
    let [level, failures] = form.numbers([ITEM_LEVEL, FAILURES])?;
    let mut conditions = Vec::new();
    let mut goals = Vec::new();
    for ((wanted, amount), unit) in WANTED.iter().zip(AMOUNTS).zip(&UNITS) {
        if let Some(stat) = Stat::with_id(form.choice(wanted)) {
            let [amount] = form.numbers([amount])?;
            let condition = condition(stat, amount, form.choice(unit))?;
            goals.extend((amount > 0.0).then(|| wanted_text(&condition, form.label(wanted))));
            conditions.push(condition);
        }
    }
    let cubing = Cubing {
        cube: chosen_cube(form.cells),
        kind: Kind::named(form.choice(&POOL)).ok_or(message!("maplestory-item-takes-no-cubes"))?,
        level,
        tier: chosen_tier(form.cells),
        failures: failures as usize,
    };
    let Cubing { cube, tier, .. } = cubing;
    let wanted = match (goals.is_empty(), tier == cube.top_tier()) {
        (true, true) => return Err(message!("maplestory-odds-nothing-wanted").into()),
        (true, false) => message!("maplestory-odds-goal-tier", tier, top = cube.top_tier()),
        (false, _) => Message::and(goals),
    };
    let target = CubeTarget {
        cubing,
        conditions,
        climbs: true,
        boss_ied_limit: LINES_PER_ITEM,
    };
    let goal = message!(
        "maplestory-odds-goal-cubes",
        wanted,
        item = form.label(&POOL)
    );
    let details = rolling(&target.stages(market)?, cube.to_message());
    Ok(with_goal(
        goal,
        with_item(
            message!("maplestory-odds-item-of-tier", level, tier),
            details,
        ),
    ))
}

fn flames(form: &Form, market: &Market) -> Result<CostDetails> {
    let [level, score, secondary, attack, all_stat] =
        form.numbers([ITEM_LEVEL, SCORE, PER_SECONDARY, PER_ATTACK, PER_ALL_STAT])?;
    let flaming = Flaming {
        flame: Flame::Reset,
        level: level as u32,
        is_advantaged: form.cells.get(&ADVANTAGED).is_none(),
        weapon_attack: form
            .cells
            .number(&WEAPON_ATTACK)
            .filter(|attack| *attack > 0.0)
            .map(|attack| attack as u32),
    };
    // The odds are the same for every main and secondary stat, so STR and DEX stand in for them.
    let weights = [
        (Stat::Base(Str), 1.0),
        (Stat::Base(Dex), secondary),
        (Stat::Base(Att), attack),
        (Stat::Percent(All), all_stat),
    ];
    let weights = weights.map(|(stat, weight)| Gain::new(stat, weight)).into();
    let odds = FlameTarget {
        flaming,
        weights,
        score,
        is_strict: false,
    }
    .odds()?;
    let mut details = rolling(
        &Stages(vec![Stage::last(market.flame_price(), odds.chance)]),
        message!("maplestory-odds-flame-resets"),
    );
    details.remarks.push(message!(
        "maplestory-odds-best-flame",
        score = Message::significant(odds.best_score, 4)
    ));
    let goal = message!("maplestory-odds-goal-flame", score);
    Ok(with_goal(
        goal,
        with_item(message!("maplestory-odds-item", level), details),
    ))
}

fn symbols(form: &Form, market: &Market) -> Result<CostDetails> {
    let [start, goal] = form.numbers([SYMBOL_START, SYMBOL_GOAL])?;
    let id = form.choice(&AREA);
    let area = AreaSymbol::with_id(id).ok_or_else(|| Fault::unknown(NameKind::Choice, id, []))?;
    let cost = area.cost(market, start as usize, goal as usize)?;
    let goal = message!(
        "maplestory-odds-goal-symbol",
        area = area.name(),
        start,
        goal
    );
    Ok(with_goal(
        goal,
        CostDetails {
            headline: message!("maplestory-cost-exact", cost = cost.meso as f64),
            remarks: vec![message!(
                "maplestory-odds-symbols",
                symbols = cost.symbols as f64,
                days = cost.days
            )],
            ..CostDetails::default()
        },
    ))
}
