//! Where one step overtakes another.

use crate::chart::Regions;
use crate::games::maplestory::tools::unknown_stats::is_empty;
use crate::games::maplestory::tools::upgrades::ranking::money_map::{self, AXES};
use crate::games::maplestory::tools::upgrades::ranking::report::RankingReport;
use crate::message::message;
use crate::model::Model;
use crate::web::charts::{MapChart, MapSpec};
use crate::web::design::{Labelled, Problem, note};
use crate::web::forms::{Menu, MenuOption};
use std::rc::Rc;
use yew::prelude::*;

const NOTE: &str = "The colour is the step that gives more for each meso, and the numbers are how far B is ahead, in \
    percent of the two steps' mean. A cube or a flame keeps the result that it typically gives you now, so far from your own stats the line is a guide.";

#[derive(PartialEq, Properties)]
pub struct MoneyMapProps {
    pub player: Rc<Model>,
    /// Its first two rows must have a `change`.
    pub report: Rc<RankingReport>,
    /// How many of the rows to offer.
    pub shown: usize,
}

fn menu(
    name: &'static str,
    title: &'static str,
    labels: &[String],
    index: &UseStateHandle<usize>,
) -> Html {
    let options: Vec<MenuOption> = labels.iter().cloned().map(MenuOption::plain).collect();
    let chosen = labels[(**index).min(labels.len() - 1)].clone();
    let index = index.setter();
    html! { <Labelled {title}><Menu {name} label={title} {options} {chosen} onpick={move |at| index.set(at)} /></Labelled> }
}

#[component]
pub fn MoneyMap(
    MoneyMapProps {
        player,
        report,
        shown,
    }: &MoneyMapProps,
) -> Html {
    let a = use_state(|| 0);
    let b = use_state(|| 1);
    let x = use_state(|| 0);
    let y = use_state(|| 1);
    let rows: Vec<_> = report
        .rows
        .iter()
        .take(*shown)
        .take_while(|row| !row.change.is_empty())
        .collect();
    let pair = [*a, *b].map(|at: usize| rows[at.min(rows.len() - 1)]);
    let model = match money_map::model(player, pair) {
        Ok(model) => model,
        Err(fault) => return html! { <Problem text={fault.to_string()} /> },
    };
    let steps: Vec<String> = rows.iter().map(|row| row.text.to_string()).collect();
    // The player has no place along an empty stat. The two costs are always there.
    let ids = Vec::from_iter(AXES.into_iter().filter(|id| !is_empty(player, id)));
    let [across, up] = [*x, *y].map(|at: usize| at.min(ids.len() - 1));
    let axes = Vec::from_iter(ids.iter().map(|id| model.title(id).to_string()));
    let chart = if pair[0] == pair[1] || across == up {
        html! { <Problem text="Choose two different steps, and two different axes." /> }
    } else {
        let mut spec = MapSpec {
            plot: money_map::plot(&model, pair, &ids[across], &ids[up]),
            regions: Regions::of_sign(
                &message!("maplestory-money-map-better-buy", letter = "A"),
                &message!("maplestory-money-map-better-buy", letter = "B"),
                &message!("maplestory-money-map-equal"),
            ),
            options: Vec::new(),
            player: None,
            markers: Vec::new(),
        };
        spec.mark("You", &model);
        let title = format!("A: {}. B: {}", pair[0].text, pair[1].text);
        let description = format!(
            "Which is the better buy, by {} and {}. {title}.",
            axes[across], axes[up]
        );
        html! { <MapChart spec={Rc::new(spec)} {title} {description} is_title_shown=false caption={None::<AttrValue>} /> }
    };
    html! {
        <>
            <div class="lines money">{ menu("money.a", "A", &steps, &a) }{ menu("money.b", "B", &steps, &b) }</div>
            <div class="row">{ menu("money.x", "Across", &axes, &x) }{ menu("money.y", "Up", &axes, &y) }</div>
            { chart }
            { note(NOTE) }
        </>
    }
}
