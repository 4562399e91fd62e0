//! The "I did it" form, which records the result that a player really got from a step.

use crate::fault::Result;
use crate::formats::number;
use crate::games::maplestory::equipment::columns::{Part, PartStat};
use crate::games::maplestory::equipment::pools::Place;
use crate::games::maplestory::equipment::{
    Equip, Kind, LINES_PER_ITEM, Potential, PotentialLayer, Tier,
};
use crate::games::maplestory::ids::MARKET;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::upgrades::costs::flames::{Flame, Flaming};
use crate::games::maplestory::tools::upgrades::fields::BUDGET;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::ranking::purchase::{Purchase, PurchaseResult};
use crate::message::{ToMessage, message};
use crate::model::describe;
use crate::model::{Field, Model, Resolved, Swap, Value};
use crate::session::{Action, Edit, Notice};
use crate::web::browser::dom;
use crate::web::context::use_dispatch;
use crate::web::design::{Button, Labelled, Problem, note};
use crate::web::forms::{Menu, MenuOption, ScratchBox, forget_kept_state, use_kept_state};
use crate::web::games::maplestory::gear::potential::LineBox;
use crate::web::tools::SCREEN_ID;
use std::ops::RangeInclusive;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// More than any weapon's base attack.
const MOST_WEAPON_ATTACK: u32 = 600;

#[derive(PartialEq, Properties)]
pub struct RecordProps {
    pub work: Rc<Resolved>,
    pub purchase: Purchase,
    pub ondone: Callback<()>,
}

/// What the player has entered so far. Each kind of purchase uses its own part.
#[derive(Clone, Default, PartialEq)]
struct Entry {
    potential: Potential,
    level: Option<usize>,
    /// The text of each stat's box.
    flame: Vec<(Stat, String)>,
}

type State = UseStateHandle<Entry>;

struct Form {
    controls: Html,
    /// `None` until enough has been entered.
    result: Result<Option<PurchaseResult>>,
}

#[component]
pub fn Record(
    RecordProps {
        work,
        purchase,
        ondone,
    }: &RecordProps,
) -> Html {
    let names = ["result", "cost"].map(|part| format!("{part} of {purchase:?}"));
    let entry: State = use_kept_state(names[0].clone());
    let cost = use_kept_state::<String>(names[1].clone());
    let dispatch = use_dispatch();
    let model = &work.model;
    let wearer = Wearer::of(&model.inputs);
    let item = purchase.slot().map(|slot| Equip::worn(&model.inputs, slot));
    let Form { controls, result } = match (purchase, &item) {
        (Purchase::Cubes { cube, .. }, Some(item)) => lines(&entry, item, cube.layer(), wearer),
        (Purchase::Flames { .. }, Some(item)) => flame(
            &entry,
            item,
            model.rules.field(&item.slot.id).map_or(&[], Field::columns),
            wearer,
        ),
        (&Purchase::Stars { to, .. }, Some(item)) => level(
            &entry,
            "Stars that I ended at",
            0..=item.star_limit().unwrap_or(to),
            to,
        ),
        (&Purchase::Symbol { area, to }, _) => {
            level(&entry, "Its level now", 1..=area.highest_level(), to)
        }
        _ => return Html::default(),
    };
    let swap = result.and_then(|result| {
        let swap = result.and_then(|result| purchase.swap(&model.inputs, &result));
        swap.map(|swap| paid_for(swap, &cost, model)).transpose()
    });
    let effect = |swap: &Swap| {
        note(format!(
            "Against what you had, that is {}.",
            describe::change(model, &net(model, &swap.off, &swap.on))
        ))
    };
    let remark = swap.as_ref().map_or_else(
        |fault| html! { <Problem text={fault.to_string()} /> },
        |swap| swap.iter().map(effect).collect(),
    );
    let swap = swap.ok().flatten();
    let refusal = swap.as_ref().and_then(|swap| swap.refusal(model));
    let swap = swap.filter(|_| refusal.is_none());
    let onpress = ondone.reform(move |()| {
        names.iter().for_each(|name| forget_kept_state(name));
        dispatch.send(Action::Notify(Some(Notice::Recorded)));
        dom::go_to(SCREEN_ID);
    });
    html! {
        <div class="preview">
            <div class="row">{ controls }</div>
            <div>
                if Market::of(&model.inputs).budget().is_some() {
                    <ScratchBox name="result.cost" label="Meso that it cost me" text={cost} />
                }
            </div>
            <div>{ remark }{ refusal.map(|fault| note(fault.to_message())) }</div>
            <Button text="Record it: update my stats" class="primary" disabled={swap.is_none()}
                action={swap.map(|swap| Action::from(Edit::Swap(swap)))} {onpress} />
        </div>
    }
}

/// Extends the swap so that it also subtracts the typed cost, if any, from the player's meso.
fn paid_for(mut swap: Swap, typed: &str, model: &Model) -> Result<Swap> {
    let mut market = Market::of(&model.inputs);
    if let Some(budget) = market.budget().filter(|_| !typed.trim().is_empty()) {
        let cost = number::read_value(
            typed,
            Field::find(model.rules.field(&MARKET)?.columns(), &BUDGET)?,
        )?;
        market.cells.set(&BUDGET, (budget - cost).max(0.0));
        swap.records.set(&MARKET, Value::record(market.cells));
    }
    Ok(swap)
}

/// A callback that changes the entry.
fn updater<T>(entry: &State, change: impl Fn(&mut Entry, T) + 'static) -> Callback<T> {
    let entry = entry.clone();
    Callback::from(move |value| {
        let mut next = Entry::clone(&entry);
        change(&mut next, value);
        entry.set(next);
    })
}

/// A menu of `values`, each with its label, that changes the entry.
fn menu<T: Copy + PartialEq + 'static>(
    entry: &State,
    name: String,
    title: String,
    values: Vec<(T, String)>,
    chosen: T,
    choose: impl Fn(&mut Entry, T) + 'static,
) -> Html {
    let options: Vec<MenuOption> = values
        .iter()
        .map(|(_, label)| MenuOption::plain(label.clone()))
        .collect();
    let chosen = values
        .iter()
        .find(|(value, _)| *value == chosen)
        .map(|(_, label)| label.clone())
        .unwrap_or_default();
    let onpick = updater(entry, move |entry, at: usize| choose(entry, values[at].0));
    html! { <Labelled title={title.clone()}><Menu {name} label={title} {options} {chosen} {onpick} /></Labelled> }
}

fn level(entry: &State, title: &str, levels: RangeInclusive<usize>, goal: usize) -> Form {
    let level = entry.level.unwrap_or(goal);
    let levels = levels.map(|level| (level, level.to_string())).collect();
    Form {
        controls: menu(
            entry,
            "result.level".into(),
            title.into(),
            levels,
            level,
            |entry, level| entry.level = Some(level),
        ),
        result: Ok(Some(PurchaseResult::Level(level))),
    }
}

fn lines(entry: &State, item: &Equip, layer: PotentialLayer, wearer: Wearer) -> Form {
    let present = item.potential(layer).tier;
    let potential = Potential {
        tier: entry.potential.tier.or(present),
        ..entry.potential
    };
    let tiers = Tier::OF_ITEMS
        .into_iter()
        .filter(|tier| Some(*tier) >= present);
    let tiers = tiers
        .map(|tier| (Some(tier), tier.to_message().to_string()))
        .collect();
    let line_box = |at: usize| {
        let place = Place {
            tier: potential.tier,
            ..item.place(layer, at, wearer)
        };
        let onpick = updater(entry, move |entry, line| entry.potential.lines[at] = line);
        html! {
            <LineBox name={format!("result.line_{}", at + 1)} label={format!("Line {}", at + 1)}
                {place} {wearer} held={potential.lines[at]} {onpick} />
        }
    };
    let choose_tier = |entry: &mut Entry, tier| entry.potential.tier = tier;
    let is_complete = !potential.lines.contains(&None);
    Form {
        controls: html! {
            <div class="lines">
                { menu(entry, "result.tier".into(), "Tier".into(), tiers, potential.tier, choose_tier) }
                { for (0..LINES_PER_ITEM).map(line_box) }
                if !is_complete {
                    { note("Give all three lines. “Nothing useful” stands for any that adds no damage.") }
                }
            </div>
        },
        result: Ok(is_complete.then_some(PurchaseResult::Lines(potential))),
    }
}

fn flame(entry: &State, item: &Equip, columns: &[Field], wearer: Wearer) -> Form {
    let is_shown = |part_stat: &&PartStat| {
        part_stat.stat.is_useful_to(wearer)
            && (item.slot.kind == Kind::Weapon
                || !matches!(part_stat.stat, Stat::Boss | Stat::Damage))
    };
    let stats: Vec<&PartStat> = Part::Flame.stats().filter(is_shown).collect();
    let text = |stat: Stat| {
        entry
            .flame
            .iter()
            .find(|(typed_for, _)| *typed_for == stat)
            .map_or("", |(_, text)| text.as_str())
    };
    let input = |part_stat: &&PartStat| {
        let stat = part_stat.stat;
        let oninput = updater(entry, move |entry, event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            entry.flame.retain(|(typed_for, _)| *typed_for != stat);
            entry.flame.push((stat, typed));
        });
        html! {
            <Labelled title={stat.to_message()}>
                <span class="amount">
                    <input name={format!("result.{}", part_stat.key)} value={text(stat).to_owned()} {oninput} inputmode="decimal"
                        autocomplete="off" data-scratch="" />
                </span>
            </Labelled>
        }
    };
    let best = Flaming {
        flame: Flame::Reset,
        level: item.level().unwrap_or_default() as u32,
        is_advantaged: true,
        weapon_attack: (item.slot.kind == Kind::Weapon).then_some(MOST_WEAPON_ATTACK),
    };
    let gain = |part_stat: &&PartStat| {
        let value = number::read_value(
            text(part_stat.stat),
            Field::find(columns, &Part::Flame.column(part_stat))?,
        );
        let value = value.map_err(|fault| fault.at_label(part_stat.stat))?;
        match best.most(part_stat.stat) {
            most if value > most => Err(message!(
                "maplestory-flame-impossible",
                most = Gain::new(part_stat.stat, most)
            )
            .into()),
            _ => Ok(Gain::new(part_stat.stat, value)),
        }
    };
    let gains: Result<Vec<Gain>> = stats
        .iter()
        .filter(|part_stat| !text(part_stat.stat).trim().is_empty())
        .map(gain)
        .collect();
    Form {
        controls: stats.iter().map(input).collect(),
        result: gains.map(|gains| (!gains.is_empty()).then_some(PurchaseResult::Flame(gains))),
    }
}
