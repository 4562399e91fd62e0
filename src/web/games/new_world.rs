//! New World's own views: each hit with its buffs, gems, and attribute points.

use super::{COMPARE, DAMAGE_MAP, Tool};
use crate::games::new_world::{ATTRIBUTES, analyses};
use crate::model::Inputs;
use crate::text::{gain, mid_sentence, number, result, rounded};
use crate::web::page::Page;
use crate::web::tools::{maps, search};
use crate::web::widgets::{block, cells, group, line, note, table, text, verdict};
use yew::Html;

pub const TOOLS: &[Tool] = &[
    COMPARE,
    Tool::new("hits", "Hits and buffs", hits),
    DAMAGE_MAP,
    Tool::new("gems", "Gems", gems),
    Tool::new("attributes", "Attributes", attributes).searching(),
];

fn hits(page: &Page) -> Html {
    let (model, (types, hits)) = (page.model, analyses::hits(page.model));
    let titles: Vec<String> = types
        .iter()
        .flat_map(|name| ["before", "after"].map(|when| format!("{name}, {when} armour")))
        .collect();
    let headings: Vec<&str> = ["", "Damage"]
        .into_iter()
        .chain(titles.iter().map(String::as_str))
        .collect();
    let shown = |value: f64| {
        if value.is_finite() {
            rounded(value, 1)
        } else {
            "–".into()
        }
    };
    let rows = hits.iter().map(|hit| {
        (
            "",
            cells(
                &[
                    vec![hit.name.into(), shown(hit.total)],
                    hit.parts
                        .as_flattened()
                        .iter()
                        .map(|&part| shown(part))
                        .collect(),
                ]
                .concat(),
            ),
        )
    });
    let [best, mean, worst] = ["hits_to_kill_best", "hits_to_kill", "hits_to_kill_worst"]
        .map(|id| shown(model.shown(id)));
    let detail = if mean == "–" {
        String::new()
    } else {
        format!("Hits to kill: {best} at best, {mean} on average, {worst} at worst.")
    };
    let headline = format!("Mean hit: {}.", result(model.shown("mean_hit")));
    page.announce(&headline);
    let seen = analyses::nearest_to_seen(model).map(|(hit, error)| {
        format!(
            "The nearest prediction is the {}, {}, which is off by {}.",
            mid_sentence(hit.name),
            number(hit.total),
            gain(Some(error))
        )
    });
    group(vec![
        maps::announced(
            page,
            verdict(&headline, &detail),
            &format!("{headline} {detail}"),
        ),
        table("Each kind of hit", "", &headings, rows.collect()),
        note(
            "With every buff up, and each part for one pellet. Melee weapons backstab, and ranged ones headshot.",
        ),
        block(
            "row",
            vec![
                page.field("seen_hit"),
                line("p", "", &seen.unwrap_or_default()),
            ],
        ),
        page.list(
            "effects",
            "buff or debuff",
            Inputs::of(&[("amount", 10.0)]).with("on", true),
        ),
        note(
            "Perks, passives and attribute bonuses go here too. Up to four can have an uptime, each taken as independent.",
        ),
    ])
}

fn gems(page: &Page) -> Html {
    let gems = page.remembered("gems", &|| {
        let gems = analyses::gem_table(page.model);
        let best = |family: usize| gems.iter().map(|gem| gem.1[family]).fold(0.0, f64::max);
        let row = |(name, hits): &(&str, [f64; 6])| {
            // A gem that only equals no gem is not worth a mark.
            let is_best = |family: usize| {
                hits[family] >= best(family) * (1.0 - 1e-9)
                    && (*name == gems[0].0 || hits[family] > gems[0].1[family] * (1.0 + 1e-9))
            };
            let cell = |family: usize| {
                if is_best(family) {
                    line("mark", "", &format!("★ {}", rounded(hits[family], 0)))
                } else {
                    text(&rounded(hits[family], 0))
                }
            };
            (
                "",
                [text(name)]
                    .into_iter()
                    .chain((0..hits.len()).map(cell))
                    .collect(),
            )
        };
        table(
            "Mean hit by gem and family",
            "",
            &[&["Gem"][..], &analyses::family_names()].concat(),
            gems.iter().map(row).collect(),
        )
    });
    let detail = format!(
        "The mean hit with a gem of rank {}. A star marks the best.",
        number(page.model.value("gem_rank"))
    );
    let rank = if page.scenario.inputs.text("gem").is_empty() {
        page.field("gem_rank")
    } else {
        Html::default()
    };
    group(vec![
        verdict("Which gem against which family?", &detail),
        block("row", vec![rank]),
        gems,
    ])
}

fn attributes(page: &Page) -> Html {
    group(vec![
        block(
            "row",
            vec![
                page.field("attribute_points"),
                page.field("second_weapon"),
                page.field("second_share_pct"),
                search::top_menu(page),
            ],
        ),
        note(&format!(
            "Splitting {} points, above the 5 that each attribute starts with.",
            number(analyses::points(page.model))
        )),
        block(
            "fields",
            ATTRIBUTES
                .iter()
                .map(|(id, _)| page.field(&format!("least_{id}")))
                .collect(),
        ),
        search::results(page, "attributes", "Use these attributes"),
    ])
}
