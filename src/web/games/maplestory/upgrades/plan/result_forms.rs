//! The controls for each kind of result that the "I did it" form can record.

use crate::fault::Result;
use crate::formats::number;
use crate::games::maplestory::equipment::columns::{Part, PartStat};
use crate::games::maplestory::equipment::pools::Place;
use crate::games::maplestory::equipment::{
    Equip, Kind, LINES_PER_ITEM, Potential, PotentialLayer, Tier,
};
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::upgrades::costs::flames::{Flame, Flaming};
use crate::games::maplestory::tools::upgrades::ranking::purchase::PurchaseResult;
use crate::message::{Message, ToMessage, message};
use crate::model::Field;
use crate::web::design::{Labelled, note};
use crate::web::forms::{Menu, MenuOption};
use crate::web::games::maplestory::gear::potential::LineBox;
use std::ops::RangeInclusive;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// More than any weapon's base attack.
const MOST_WEAPON_ATTACK: u32 = 600;

/// What the player has entered so far. Each kind of purchase uses its own part.
#[derive(Clone, Default, PartialEq)]
pub struct Entry {
    potential: Potential,
    level: Option<usize>,
    spares: Option<usize>,
    /// The text of each stat's box.
    flame: Vec<(Stat, String)>,
}

pub type State = UseStateHandle<Entry>;

pub struct Form {
    pub controls: Html,
    /// `None` until enough has been entered.
    pub result: Result<Option<PurchaseResult>>,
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
    title: Message,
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
    html! { <Labelled title={&title}><Menu {name} label={&title} {options} {chosen} {onpick} /></Labelled> }
}

pub fn level(entry: &State, title: Message, levels: RangeInclusive<usize>, goal: usize) -> Form {
    let level = entry.level.unwrap_or(goal);
    let levels = levels.map(|level| (level, level.to_string())).collect();
    Form {
        controls: menu(
            entry,
            "result.level".into(),
            title,
            levels,
            level,
            |entry, level| entry.level = Some(level),
        ),
        result: Ok(Some(PurchaseResult::Level(level))),
    }
}

/// A menu of how many of the `owned` spares are left, and the number that it shows.
pub fn spares_left(entry: &State, owned: usize) -> (Html, usize) {
    let left = entry.spares.unwrap_or(owned).min(owned);
    let counts = (0..=owned)
        .map(|count| (count, count.to_string()))
        .collect();
    let choose = |entry: &mut Entry, count| entry.spares = Some(count);
    let title = message!("maplestory-record-spares");
    (
        menu(entry, "result.spares".into(), title, counts, left, choose),
        left,
    )
}

pub fn lines(entry: &State, item: &Equip, layer: PotentialLayer, wearer: Wearer) -> Form {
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
            <LineBox name={format!("result.line_{}", at + 1)} label={message!("maplestory-record-line", number = at + 1)}
                {place} {wearer} held={potential.lines[at]} {onpick} />
        }
    };
    let choose_tier = |entry: &mut Entry, tier| entry.potential.tier = tier;
    let is_complete = !potential.lines.contains(&None);
    Form {
        controls: html! {
            <div class="lines">
                { menu(entry, "result.tier".into(), message!("maplestory-record-tier"), tiers, potential.tier, choose_tier) }
                { for (0..LINES_PER_ITEM).map(line_box) }
                if !is_complete {
                    { note(message!("maplestory-record-all-lines")) }
                }
            </div>
        },
        result: Ok(is_complete.then_some(PurchaseResult::Lines(potential))),
    }
}

pub fn flame(entry: &State, item: &Equip, columns: &[Field], wearer: Wearer) -> Form {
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
