//! What MapleStory puts on the overview card: the checked range, the gear, the next upgrades and the next boss.

use crate::analysis::Assumptions;
use crate::games::maplestory::Tool;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, samples};
use crate::games::maplestory::ids::{BOSS_PCT, CRIT_DAMAGE, DAMAGE_PCT, IED};
use crate::games::maplestory::page::range_check::RangeCheck;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::crit_rate;
use crate::games::maplestory::rules::stats::{self, Tooltip};
use crate::games::maplestory::rules::world::World;
use crate::games::maplestory::tools::clears::next_boss;
use crate::games::maplestory::tools::swap::outfit;
use crate::games::maplestory::tools::unknown_stats::EstimatedGain;
use crate::games::maplestory::tools::upgrades::details::meso;
use crate::games::maplestory::tools::upgrades::queries::RankingQuery;
use crate::games::maplestory::tools::upgrades::ranking::report::{RankedStep, RankingReport};
use crate::message::{Message, ToMessage, message};
use crate::model::{FieldId, GameTool, Model, Resolved};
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
        RangeCheck::Differs { .. } if !work.fitted.swaps.is_empty() => {
            message!("maplestory-overview-upgraded")
        }
        RangeCheck::Differs { in_game, .. } => message!("maplestory-overview-differs", in_game),
    };
    html! { <OverviewCard {work} {parts} {headline_remark} form_summary={key_stats(&work.model)} /> }
}

/// The numbers that players compare with each other. One that the player has not given is left out.
fn key_stats(model: &Model) -> OverviewPart {
    let known = |id: &FieldId| (!model.is_unknown(id)).then(|| model.value(id));
    let total = |stat: Tooltip| {
        let from_parts = || {
            Some(stats::total_of(
                known(&stat.base)?,
                known(&stat.percent)?,
                known(&stat.flat)?,
            ))
        };
        let total = from_parts().or_else(|| model.inputs.number(&stat.total))?;
        Some(OverviewEntry::new(
            stat.name_in(model),
            Message::rounded(total, 0),
        ))
    };
    let percent = |(id, label): (FieldId, Message)| {
        let value = message!(
            "maplestory-chance-percent",
            percent = Message::significant(known(&id)?, 4)
        );
        Some(OverviewEntry::new(label, value))
    };
    let class = Class::of(&model.inputs);
    let totals = stats::main_stats(class)
        .into_iter()
        .chain([stats::attack(class)]);
    let percents = [
        (DAMAGE_PCT, message!("maplestory-stat-name-damage")),
        (BOSS_PCT, message!("maplestory-short-stat-boss")),
        (IED, message!("maplestory-stat-name-ied")),
        (CRIT_DAMAGE, message!("maplestory-short-stat-crit_damage")),
    ];
    OverviewPart {
        entries: totals
            .map(total)
            .chain(percents.map(percent))
            .flatten()
            .collect(),
        ..OverviewPart::new(message!("maplestory-overview-stats"), PartLayout::Tiles)
    }
}

fn gear(work: &Resolved) -> OverviewPart {
    // The banner says that the whole example is made of samples.
    let is_example = work.fitted.is_all_example();
    let entry = |item: Equip| {
        let stars = item.stars().filter(|stars| *stars > 0);
        let stars = stars.map(|stars| message!("maplestory-overview-stars", stars));
        let tier = item.potential(PotentialLayer::Main).tier;
        let class = tier.map(|tier| format!("tier-{}", tier.id()));
        let tier = tier.map(|tier| match stars {
            Some(_) => Message::keyed("maplestory-short-tier", tier.id()),
            None => tier.to_message(),
        });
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
