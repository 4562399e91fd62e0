//! "I did it": the real result of a step.

use crate::fault::Result;
use crate::formats::number;
use crate::games::maplestory::equipment::columns::{Part, PartStat};
use crate::games::maplestory::equipment::pools::{self, Place};
use crate::games::maplestory::equipment::{
    Equip, Kind, LINES_PER_ITEM, Layer, Potential, Tier, most_stars,
};
use crate::games::maplestory::exchange::net;
use crate::games::maplestory::gain::{Gain, Stat};
use crate::games::maplestory::upgrades::purchase::{Outcome, Purchase};
use crate::games::maplestory::wearer::Wearer;
use crate::model::{Field, Resolved, describe};
use crate::session::{Action, Edit};
use crate::text::capitalised;
use crate::web::forms::{Button, Labelled, Menu, MenuOption, Problem, note};
use std::ops::RangeInclusive;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RecordProps {
    pub work: Rc<Resolved>,
    pub purchase: Purchase,
    pub ondone: Callback<()>,
}

/// What has been said so far. Each kind of purchase uses its own part.
#[derive(Clone, Default)]
struct Said {
    potential: Potential,
    level: Option<usize>,
    /// The text of each stat's box.
    flame: Vec<(Stat, String)>,
}

type State = UseStateHandle<Said>;

struct Form {
    controls: Html,
    /// `None` until enough is said.
    outcome: Result<Option<Outcome>>,
}

#[component]
pub fn Record(
    RecordProps {
        work,
        purchase,
        ondone,
    }: &RecordProps,
) -> Html {
    let said: State = use_state(Said::default);
    let model = &work.model;
    let wearer = Wearer::of(&model.inputs);
    let item = purchase.slot().map(|slot| Equip::worn(&model.inputs, slot));
    let Form { controls, outcome } = match (purchase, &item) {
        (Purchase::Cubes { cube, .. }, Some(item)) => lines(&said, item, cube.layer(), wearer),
        (Purchase::Flames { .. }, Some(item)) => flame(
            &said,
            item,
            model.rules.field(&item.slot.id).map_or(&[], Field::columns),
            wearer,
        ),
        (&Purchase::Stars { to, .. }, Some(item)) => level(
            &said,
            "Stars that I ended at",
            0..=most_stars(item.level().unwrap_or(0.0)),
            to,
        ),
        (&Purchase::Symbol { area, to }, _) => {
            level(&said, "Its level now", 1..=area.highest_level(), to)
        }
        _ => return Html::default(),
    };
    let swap = outcome
        .as_ref()
        .ok()
        .and_then(|outcome| purchase.swap(&model.inputs, outcome.as_ref()?));
    let effect = swap.as_ref().map(|swap| {
        format!(
            "That is {}.",
            describe::change(model, &net(model, &swap.off, &swap.on))
        )
    });
    html! {
        <div class="preview">
            <div class="row">{ controls }</div>
            <div>{ outcome.err().map(|fault| html! { <Problem text={fault.to_string()} /> }) }{ effect.map(note) }</div>
            <Button text="Record it: update my stats" class="primary" disabled={swap.is_none()}
                action={swap.map(|swap| Action::from(Edit::Swap(swap)))} onpress={ondone} />
        </div>
    }
}

/// A menu of `values`, each with its label, that changes what is said.
fn menu<T: Copy + PartialEq + 'static>(
    said: &State,
    name: String,
    title: String,
    values: Vec<(T, String)>,
    chosen: T,
    choose: impl Fn(&mut Said, T) + 'static,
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
    let said = said.clone();
    let onpick = move |at: usize| {
        let mut next = Said::clone(&said);
        choose(&mut next, values[at].0);
        said.set(next);
    };
    html! { <Labelled title={title.clone()}><Menu {name} label={title} {options} {chosen} {onpick} /></Labelled> }
}

fn level(said: &State, title: &str, levels: RangeInclusive<usize>, goal: usize) -> Form {
    let level = said.level.unwrap_or(goal);
    let levels = levels.map(|level| (level, level.to_string())).collect();
    Form {
        controls: menu(
            said,
            "result.level".into(),
            title.into(),
            levels,
            level,
            |said, level| said.level = Some(level),
        ),
        outcome: Ok(Some(Outcome::Level(level))),
    }
}

fn lines(said: &State, item: &Equip, layer: Layer, wearer: Wearer) -> Form {
    let present = item.potential(layer).tier;
    let potential = Potential {
        tier: said.potential.tier.or(present),
        ..said.potential
    };
    let tiers = Tier::OF_ITEMS
        .into_iter()
        .filter(|tier| Some(*tier) >= present);
    let tiers = tiers
        .map(|tier| (Some(tier), capitalised(tier.id())))
        .collect();
    let line_menu = |at: usize| {
        let place = Place {
            tier: potential.tier,
            ..item.place(layer, at, wearer)
        };
        let lines = pools::wanted_lines(place, wearer)
            .into_iter()
            .chain([Gain::NOTHING]);
        let values = [(None, "–".into())]
            .into_iter()
            .chain(lines.map(|line| (Some(line), line.to_string())))
            .collect();
        let choose = move |said: &mut Said, line| said.potential.lines[at] = line;
        menu(
            said,
            format!("result.line_{}", at + 1),
            format!("Line {}", at + 1),
            values,
            potential.lines[at],
            choose,
        )
    };
    let choose_tier = |said: &mut Said, tier| {
        said.potential = Potential {
            tier,
            ..Potential::default()
        }
    };
    Form {
        controls: html! {
            <>
                { menu(said, "result.tier".into(), "Tier".into(), tiers, potential.tier, choose_tier) }
                { for (0..LINES_PER_ITEM).map(line_menu) }
            </>
        },
        outcome: Ok((!potential.lines.contains(&None)).then_some(Outcome::Lines(potential))),
    }
}

fn flame(said: &State, item: &Equip, columns: &[Field], wearer: Wearer) -> Form {
    let is_shown = |own: &&PartStat| {
        own.stat.is_useful_to(wearer)
            && (item.slot.kind == Kind::Weapon || !matches!(own.stat, Stat::Boss | Stat::Damage))
    };
    let stats: Vec<&PartStat> = Part::Flame.stats().filter(is_shown).collect();
    let text = |stat: Stat| {
        said.flame
            .iter()
            .find(|(own, _)| *own == stat)
            .map_or("", |(_, text)| text.as_str())
    };
    let input = |own: &&PartStat| {
        let (said, stat) = (said.clone(), own.stat);
        let oninput = move |event: InputEvent| {
            let mut next = Said::clone(&said);
            next.flame.retain(|(own, _)| *own != stat);
            next.flame.push((
                stat,
                event.target_unchecked_into::<HtmlInputElement>().value(),
            ));
            said.set(next);
        };
        html! {
            <Labelled title={stat.to_string()}>
                <span class="amount">
                    <input name={format!("result.{}", own.key)} value={text(stat).to_owned()} {oninput} inputmode="decimal"
                        autocomplete="off" data-scratch="" />
                </span>
            </Labelled>
        }
    };
    let gain = |own: &&PartStat| {
        let value = number::read_value(
            text(own.stat),
            Field::find(columns, &Part::Flame.column(own))?,
        );
        Ok(Gain::new(
            own.stat,
            value.map_err(|fault| fault.at_label(own.stat.to_string()))?,
        ))
    };
    let gains: Result<Vec<Gain>> = stats
        .iter()
        .filter(|own| !text(own.stat).trim().is_empty())
        .map(gain)
        .collect();
    Form {
        controls: stats.iter().map(input).collect(),
        outcome: gains.map(|gains| (!gains.is_empty()).then_some(Outcome::Flame(gains))),
    }
}
