//! The API's `odds` and `upgrades` calls. `docs/api.md` describes their keys, none of which can ever change.

use super::costs::cubes::Cubing;
use super::costs::flames::{Flame, Flaming};
use super::costs::star_force::{STARS, StarForcing, StarMethod, StarMethods};
use super::costs::symbols::AreaSymbol;
use super::costs::targets::{Condition, CubeTarget, FlameTarget};
use super::cube_types::Cube;
use super::fields::{self, StarForceEvent};
use super::market::Market;
use super::ranking::planner::{Planner, RollCache};
use super::ranking::purchase::Purchase;
use super::ranking::report::RankedStep;
use crate::analysis::chance::{Stage, Stages};
use crate::fault::{Counted, Fault, NameKind, Result, ValueFault, at_most};
use crate::formats::json;
use crate::games::maplestory::equipment::columns::{self, Part};
use crate::games::maplestory::equipment::{Kind, LINES_PER_ITEM, Tier};
use crate::games::maplestory::ids::MARKET;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::message::{Message, message};
use crate::model::{Field, FieldId, Inputs, Model, Rules, Value};
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value as Json, json};
use strum::IntoEnumIterator;

const PERCENTILES: [u8; 4] = [50, 75, 90, 95];

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Question {
    CubeTarget,
    CubeClimb,
    StarForce,
    FlameTarget,
    Symbols,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Region {
    Gms,
    Kms,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an object with a game and a question"
)]
struct Request {
    #[serde(rename = "game")]
    _game: IgnoredAny,
    question: Question,
    region: Option<Region>,
    level: Option<f64>,
    price: Option<f64>,
    start: Option<f64>,
    goal: Option<f64>,

    cube: Option<Cube>,
    slot: Option<String>,
    tier: Option<String>,
    target: Option<Vec<RequestCondition>>,
    failures: Option<f64>,
    boss_ied_limit: Option<f64>,
    sale: Option<bool>,
    miracle: Option<bool>,

    events: Option<Vec<String>>,
    mvp: Option<f64>,
    spare: Option<f64>,
    plan: Option<RequestPlan>,

    weights: Option<IndexMap<String, f64>>,
    score: Option<f64>,
    strict: Option<bool>,
    kind: Option<Flame>,
    advantaged: Option<bool>,
    attack: Option<f64>,

    area: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a condition: {of, sum, lines}")]
struct RequestCondition {
    of: Vec<String>,
    sum: Option<f64>,
    lines: Option<f64>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "must be \"cheapest\", or a choice for each of some stars"
)]
enum RequestPlan {
    Named(NamedPlan),
    ByStar(IndexMap<String, StarMethod>),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum NamedPlan {
    Cheapest,
}

fn required<T>(value: Option<T>, key: &str) -> Result<T> {
    value.ok_or_else(|| message!("maplestory-odds-fill-in", names = key).into())
}

fn within(value: Option<f64>, key: &str, min: f64, max: f64) -> Result<f64> {
    let value = required(value, key)?;
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(Fault::from(ValueFault::OutOfRange { min, max }).at_path(key))
    }
}

fn whole(value: Option<f64>, key: &str, min: usize, max: usize) -> Result<usize> {
    match within(value, key, min as f64, max as f64)? {
        value if value.fract() == 0.0 => Ok(value as usize),
        _ => Err(Fault::from(ValueFault::NotWhole).at_path(key)),
    }
}

fn unknown(name: &str, key: &str) -> Fault {
    Fault::unknown(NameKind::Choice, name, []).at_path(key)
}

/// An object keyed by percentile. Its values are null if the percentiles cannot be computed.
fn percentiles(costs_at: impl FnOnce(&[f64]) -> Option<Vec<f64>>) -> Json {
    let costs = costs_at(&PERCENTILES.map(|percent| f64::from(percent) / 100.0));
    let entry = |(at, percent): (usize, u8)| {
        (
            percent.to_string(),
            json!(costs.as_ref().map(|costs| costs[at])),
        )
    };
    Map::from_iter(PERCENTILES.into_iter().enumerate().map(entry)).into()
}

fn rolling(stages: &Stages) -> Json {
    let last = stages.0[stages.0.len() - 1];
    let means = stages.means();
    json!({
        "price": last.price,
        "chance": last.success,
        "mean_tries": means.as_ref().map(|means| means.tries),
        "mean_cost": means.as_ref().map(|means| means.cost),
        "tries_at": percentiles(|chances| stages.with_unit_prices().costs_at(chances)),
        "cost_at": percentiles(|chances| stages.costs_at(chances)),
    })
}

pub fn odds(rules: &Rules, request: &str) -> Result<Json> {
    let request: Request = json::read(request)?;
    let market = request.market(rules.field(&MARKET)?.columns())?;
    match request.question {
        Question::CubeTarget | Question::CubeClimb => request.cubes(&market),
        Question::StarForce => request.stars(&market),
        Question::FlameTarget => request.flames(&market),
        Question::Symbols => request.symbols(&market),
    }
}

impl Request {
    fn level(&self) -> Result<f64> {
        Ok(whole(self.level, "level", 1, 300)? as f64)
    }

    fn market(&self, columns: &[Field]) -> Result<Market> {
        let mut cells = Inputs::default();
        let mut put = |key: &str, column: FieldId, value: Option<Value>| {
            let checked = value
                .iter()
                .try_for_each(|value| Field::find(columns, &column)?.check(value));
            cells.put(&column, value);
            checked.map_err(|fault| fault.at_path(key))
        };
        let priced = self.cube.map_or(fields::FLAME_PRICE, fields::cube_price);
        put("price", priced, self.price.map(Value::from))?;
        put("spare", fields::SPARE, self.spare.map(Value::from))?;
        put(
            "mvp",
            fields::MVP,
            self.mvp.map(|percent| Value::Text(percent.to_string())),
        )?;
        put("sale", fields::CUBE_SALE, self.sale.map(Value::from))?;
        put(
            "miracle",
            fields::MIRACLE_TIME,
            self.miracle.map(Value::from),
        )?;
        for event in self.events.iter().flatten() {
            let ids = if event == "shining" {
                vec!["30_off", "less_destruction"]
            } else {
                vec![event.as_str()]
            };
            for id in ids {
                let known = || StarForceEvent::iter().map(StarForceEvent::id);
                if !known().any(|known| known == id) {
                    return Err(Fault::unknown(NameKind::Choice, id, known()).at_path("events"));
                }
                put("events", FieldId::new(id), Some(true.into()))?;
            }
        }
        Ok(Market {
            is_korean: self.region == Some(Region::Kms),
            cells,
        })
    }

    fn cubes(&self, market: &Market) -> Result<Json> {
        const MOST_CONDITIONS: usize = 20;
        let slot = required(self.slot.as_deref(), "slot")?;
        let tier = required(self.tier.as_deref(), "tier")?;
        let cubing = Cubing {
            cube: required(self.cube, "cube")?,
            kind: Kind::named(slot).ok_or_else(|| unknown(slot, "slot"))?,
            level: self.level()?,
            tier: Tier::OF_ITEMS
                .into_iter()
                .find(|known| known.id() == tier)
                .ok_or_else(|| unknown(tier, "tier"))?,
            failures: whole(self.failures.or(Some(0.0)), "failures", 0, 500)?,
        };
        let condition = |requested: &RequestCondition| {
            let stat = |id: &String| Stat::with_id(id).ok_or_else(|| unknown(id, "target"));
            Ok(Condition {
                stats: requested.of.iter().map(stat).collect::<Result<_>>()?,
                // A condition with neither `lines` nor `sum` asks for one such line.
                lines: requested
                    .lines
                    .unwrap_or(if requested.sum.is_some() { 0.0 } else { 1.0 }),
                sum: requested.sum.unwrap_or(0.0),
            })
        };
        let conditions = required(self.target.as_ref(), "target")?;
        at_most(conditions.len(), MOST_CONDITIONS, Counted::Values)
            .map_err(|fault| fault.at_path("target"))?;
        let target = CubeTarget {
            cubing,
            conditions: conditions.iter().map(condition).collect::<Result<_>>()?,
            climbs: self.question == Question::CubeClimb,
            boss_ied_limit: whole(
                self.boss_ied_limit.or(Some(LINES_PER_ITEM as f64)),
                "boss_ied_limit",
                1,
                LINES_PER_ITEM,
            )?,
        };
        let mut figures = rolling(&target.stages(market)?);
        if target.climbs {
            figures["chance_at_legendary"] = figures["chance"].clone();
        }
        Ok(figures)
    }

    fn stars(&self, market: &Market) -> Result<Json> {
        let forcing = StarForcing {
            market,
            level: self.level()?,
            spare_price: market.spare_price(),
        };
        let mut plan = StarMethods::default();
        match &self.plan {
            Some(RequestPlan::Named(NamedPlan::Cheapest)) => plan = forcing.cheapest_methods(),
            Some(RequestPlan::ByStar(choices)) => {
                for (star, &choice) in choices {
                    let place = star.parse().ok().and_then(|star: usize| plan.get_mut(star));
                    *place.ok_or_else(|| unknown(star, "plan"))? = choice;
                }
            }
            None => {}
        }
        let goal = whole(self.goal, "goal", 0, usize::from(u8::MAX))?;
        let chain = forcing.chain(whole(self.start, "start", 0, STARS)?, goal, &plan)?;
        let used = plan
            .iter()
            .enumerate()
            .take(goal)
            .filter(|(_, choice)| **choice != StarMethod::Plain);
        Ok(json!({
            "plan": Map::from_iter(used.map(|(star, choice)| (star.to_string(), json!(choice)))),
            "mean_cost": chain.mean(|transition| transition.cost),
            "sd_cost": chain.standard_deviation_of_cost(),
            "mean_attempts": chain.mean(|_| 1.0),
            "mean_destructions": chain.mean(|transition| transition.losses.min(1.0)),
            "mean_spares": chain.mean(|transition| transition.losses),
            "chance_of_0_1_2_destructions": chain.loss_count_chances(3),
            "cost_at": percentiles(|chances| chain.costs_at(chances)),
        }))
    }

    fn flames(&self, market: &Market) -> Result<Json> {
        const MOST_WEIGHT: f64 = 1e6;
        let flame = self.kind.unwrap_or_default();
        if flame != Flame::Reset && self.price.is_none() {
            return Err(message!("maplestory-flame-has-no-price").into());
        }
        let weight = |(key, &weight): (&String, &f64)| {
            let stat = Part::Flame
                .stats()
                .find(|known| known.key == key)
                .ok_or_else(|| unknown(key, "weights"))?
                .stat;
            Ok(Gain::new(
                stat,
                within(Some(weight), "weights", 0.0, MOST_WEIGHT)?,
            ))
        };
        let attack = self
            .attack
            .map(|attack| whole(Some(attack), "attack", 1, 9999))
            .transpose()?;
        let target = FlameTarget {
            flaming: Flaming {
                flame,
                level: self.level()? as u32,
                is_advantaged: self.advantaged.unwrap_or(true),
                weapon_attack: attack.map(|attack| attack as u32),
            },
            weights: required(self.weights.as_ref(), "weights")?
                .iter()
                .map(weight)
                .collect::<Result<_>>()?,
            score: required(self.score, "score")?,
            is_strict: self.strict.unwrap_or(false),
        };
        let odds = target.odds()?;
        let mut figures = rolling(&Stages(vec![Stage::last(
            market.flame_price(),
            odds.chance,
        )]));
        figures["mean_score_when_met"] = json!(odds.mean_score_when_met);
        figures["best_score"] = json!(odds.best_score);
        Ok(figures)
    }

    fn symbols(&self, market: &Market) -> Result<Json> {
        let name = required(self.area.as_deref(), "area")?;
        let area = AreaSymbol::with_id(name).ok_or_else(|| unknown(name, "area"))?;
        let level = |value, key| whole(value, key, 1, area.highest_level());
        let cost = area.cost(
            market,
            level(self.start, "start")?,
            level(self.goal, "goal")?,
        )?;
        Ok(json!({"symbols": cost.symbols, "cost": cost.meso, "days": cost.days}))
    }
}

/// The keys that say which purchase an option or a step is.
pub(super) fn option(purchase: &Purchase, spares: f64, days: f64) -> Json {
    match purchase {
        Purchase::Cubes { slot, cube, climbs } => {
            json!({"slot": slot, "kind": "cube", "cube": cube, "climbs": climbs})
        }
        Purchase::Stars { slot, to } => {
            json!({"slot": slot, "kind": "stars", "to": to, "mean_spares": spares})
        }
        Purchase::Flames { slot } => json!({"slot": slot, "kind": "flame"}),
        Purchase::Symbol { area, to } => {
            json!({"slot": area.field(), "kind": "symbol", "to": to, "days": days})
        }
        Purchase::Item { slot, cells } => {
            let (name, to) = (
                cells.text(&columns::NAME),
                cells.number(&columns::STARS).unwrap_or(0.0) as usize,
            );
            json!({"slot": slot, "kind": "item", "name": name, "to": to, "mean_spares": spares})
        }
    }
}

pub(super) fn warning_texts(warnings: &[Message], not_considered: &[Message]) -> Vec<String> {
    let omitted = not_considered
        .iter()
        .map(|reason| message!("maplestory-not-considered-warning", reason));
    warnings
        .iter()
        .cloned()
        .chain(omitted)
        .map(|warning| warning.to_string())
        .collect()
}

pub fn upgrades(model: &Model) -> Result<Json> {
    let cache = RollCache::default();
    let planner = Planner::new(model, &cache)?;
    let report = planner.report(&planner.ranking());
    let row_json = |row: &RankedStep| {
        let mut json = option(&row.purchase, row.spares, row.days);
        json["gain_pct"] = row.gain.into();
        json["mean_cost"] = row.cost.into();
        json["text"] = row.text.to_string().into();
        json
    };
    Ok(json!({
        "options": Vec::from_iter(report.rows.iter().map(row_json)),
        "warnings": warning_texts(&report.warnings, &report.not_considered),
    }))
}
