//! Where one step overtakes another.

use crate::analysis::Assumption;
use crate::chart::Regions;
use crate::games::maplestory::tools::unknown_stats::is_empty;
use crate::games::maplestory::tools::upgrades::ranking::money_map::{self, AXES};
use crate::games::maplestory::tools::upgrades::ranking::report::RankingReport;
use crate::message::{Message, message};
use crate::model::Model;
use crate::web::charts::{MapChart, MapSpec};
use crate::web::context::use_answer_context;
use crate::web::design::{Labelled, Problem, note};
use crate::web::forms::{Menu, MenuOption};
use std::rc::Rc;
use yew::prelude::*;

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
    title: Message,
    labels: &[String],
    index: &UseStateHandle<usize>,
) -> Html {
    let options: Vec<MenuOption> = labels.iter().cloned().map(MenuOption::plain).collect();
    let chosen = labels[(**index).min(labels.len() - 1)].clone();
    let index = index.setter();
    html! { <Labelled title={&title}><Menu {name} label={&title} {options} {chosen} onpick={move |at| index.set(at)} /></Labelled> }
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
    let assumptions = use_answer_context().assumptions;
    let mut fields = assumptions.list.iter().filter_map(Assumption::field);
    if let Some(id) = fields.find(|id| player.is_unknown(id) && player.index(id).is_ok()) {
        return note(message!(
            "maplestory-money-map-needs",
            name = player.title(id)
        ));
    }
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
    let steps: Vec<String> = rows.iter().map(|row| row.title.to_string()).collect();
    // The player has no place along an empty stat. The two costs are always there.
    let ids = Vec::from_iter(AXES.into_iter().filter(|id| !is_empty(player, id)));
    let [across, up] = [*x, *y].map(|at: usize| at.min(ids.len() - 1));
    let axes = Vec::from_iter(ids.iter().map(|id| model.title(id).to_string()));
    let chart = if pair[0] == pair[1] || across == up {
        html! { <Problem text={message!("maplestory-money-map-same")} /> }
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
        spec.mark(&message!("maplestory-money-map-you").to_string(), &model);
        let title = message!(
            "maplestory-money-map-pair",
            a = pair[0].title,
            b = pair[1].title
        );
        let description = message!(
            "maplestory-money-map-description",
            across = axes[across],
            up = axes[up],
            title
        );
        html! { <MapChart spec={Rc::new(spec)} {title} {description} is_title_shown=false caption={None::<AttrValue>} /> }
    };
    html! {
        <>
            <div class="lines money-steps">{ menu("money.a", message!("maplestory-money-map-step", letter = "A"), &steps, &a) }{ menu("money.b", message!("maplestory-money-map-step", letter = "B"), &steps, &b) }</div>
            <div class="row">{ menu("money.x", message!("axis-across"), &axes, &x) }{ menu("money.y", message!("axis-up"), &axes, &y) }</div>
            { chart }
            { note(message!("maplestory-money-map-how")) }
        </>
    }
}
