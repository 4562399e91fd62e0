//! What MapleStory puts on the overview card: the checked range, the gear, the next upgrades and the next boss.

use crate::analysis::Assumptions;
use crate::games::maplestory::Tool;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, samples};
use crate::games::maplestory::page::range_check::RangeCheck;
use crate::games::maplestory::rules::crit_rate;
use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::clears::next_boss;
use crate::games::maplestory::tools::swap::outfit;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::queries::RankingQuery;
use crate::games::maplestory::tools::upgrades::ranking::report::{RankedStep, RankingReport};
use crate::message::{Message, ToMessage, message};
use crate::model::{GameTool, Model, Resolved};
use crate::web::context::WorkProps;
use crate::web::games::maplestory::gain_text::gain_text;
use crate::web::games::maplestory::gear::short_name;
use crate::web::tools::{
    OverviewCard, OverviewEntry, OverviewPart, PartLayout, QueryState, WORKING, use_query_if,
};
use crate::wording::assumptions;
use yew::prelude::*;

const UPGRADES_SHOWN: usize = 3;

#[component]
pub fn Overview(WorkProps { work }: &WorkProps) -> Html {
    let gear = gear(work);
    let has_gear = !gear.entries.is_empty();
    let obstacle = has_gear.then(|| obstacle_to_ranking(work)).flatten();
    let ranking = use_query_if(has_gear && obstacle.is_none(), &work.document, RankingQuery);
    let title = match gear.entries.iter().any(|item| item.is_sample) {
        true => message!("maplestory-overview-upgrades-guessed"),
        false => message!("maplestory-overview-upgrades"),
    };
    let mut parts = vec![gear];
    parts.extend(has_gear.then(|| upgrades(title, &work.model, obstacle, &ranking)));
    parts.push(boss(work));
    let headline_remark = match RangeCheck::of(work) {
        RangeCheck::NotTyped | RangeCheck::Needs(_) => message!("maplestory-overview-unchecked"),
        RangeCheck::Matches => message!("maplestory-overview-matches"),
        RangeCheck::Differs { in_game, .. } => message!("maplestory-overview-differs", in_game),
    };
    html! { <OverviewCard {work} {parts} {headline_remark} /> }
}

fn gear(work: &Resolved) -> OverviewPart {
    // The banner says that the whole example is made of samples.
    let is_example = work.fitted.is_all_example();
    let entry = |item: Equip| {
        let stars = item.stars().filter(|stars| *stars > 0);
        let stars = stars.map(|stars| message!("maplestory-overview-stars", stars));
        let tier = item.potential(PotentialLayer::Main).tier;
        let class = tier.map(|tier| format!("tier-{}", tier.id()));
        let tier = tier.map(|tier| Message::keyed("maplestory-short-tier", tier.id()));
        OverviewEntry {
            label: short_name(item.slot),
            value: match (&stars, &tier) {
                (None, None) => message!("overview-worn"),
                _ => Message::sentences([stars, tier]),
            },
            class,
            is_sample: !is_example && samples::has_any(&item.cells),
        }
    };
    let items = outfit(&work.model.inputs, None).into_iter();
    OverviewPart {
        entries: items
            .filter(|item| !item.cells.is_empty())
            .map(entry)
            .collect(),
        invitation: message!("maplestory-overview-add-gear"),
        tool: Some(Tool::Equipment.id()),
        ..OverviewPart::new(message!("overview-gear"), PartLayout::Tiles)
    }
}

/// What the player must give before the ranking can be trusted, if anything.
fn obstacle_to_ranking(work: &Resolved) -> Option<Message> {
    let (model, document) = (&work.model, &work.fitted);
    let assumptions = Assumptions::new(work, &Tool::Upgrades.id());
    let empty = assumptions.empty_fields().next();
    let has_world =
        document.is_all_example() || World::given(&document.inputs, &document.provenance).is_some();
    assumptions::request(&assumptions, model)
        .or_else(|| empty.map(|id| message!("maplestory-overview-needs", name = model.title(id))))
        .or_else(|| (!has_world).then_some(message!("maplestory-overview-needs-world")))
        .or_else(|| {
            crit_rate::shortfall(&model.inputs)
                .map(|_| message!("maplestory-overview-needs-crit-rate"))
        })
}

fn upgrades(
    title: Message,
    model: &Model,
    obstacle: Option<Message>,
    ranking: &QueryState<RankingReport>,
) -> OverviewPart {
    let entry = |step: &RankedStep| {
        let gain = EstimatedGain::of_change(model, &step.change).scaled_to(step.gain);
        let value = message!(
            "maplestory-overview-step",
            gain = gain_text(model, &gain),
            cost = meso(step.cost)
        );
        OverviewEntry::new(step.title.clone(), value)
    };
    let report = ranking.latest().filter(|_| obstacle.is_none());
    let steps = report
        .iter()
        .flat_map(|report| report.rows.iter().take(UPGRADES_SHOWN));
    let invitation =
        obstacle
            .or_else(|| ranking.failure().cloned())
            .unwrap_or(match ranking.is_current() {
                true => message!("maplestory-overview-no-upgrades"),
                false => WORKING,
            });
    OverviewPart {
        entries: steps.map(entry).collect(),
        invitation,
        tool: Some(Tool::Upgrades.id()),
        is_outdated: report.is_some() && !ranking.is_current(),
        ..OverviewPart::new(title, PartLayout::Rows(UPGRADES_SHOWN))
    }
}

fn boss(work: &Resolved) -> OverviewPart {
    let entry = next_boss(work).map(|next| {
        let needs = message!("maplestory-overview-boss-needs", shortfall = next.shortfall);
        OverviewEntry::new(next.boss.to_message(), needs)
    });
    OverviewPart {
        entries: Vec::from_iter(entry),
        invitation: message!("maplestory-overview-add-test"),
        tool: Some(Tool::Bosses.id()),
        ..OverviewPart::new(message!("maplestory-overview-boss"), PartLayout::Rows(1))
    }
}
