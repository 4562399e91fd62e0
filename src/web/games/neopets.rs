//! Neopets' own views: the fight, the best move, and training.

use super::{COMPARE, DAMAGE_MAP, Tool};
use crate::games::neopets::advice::{self, Trial};
use crate::games::neopets::fight::{Fight, LONGEST_FIGHT};
use crate::games::neopets::{turn, weapon};
use crate::model::MapKind;
use crate::text::{number, rounded};
use crate::web::chart_view::{BarSpec, Content};
use crate::web::page::{Page, edit, enter};
use crate::web::tools::maps;
use crate::web::widgets::{block, cells, group, line, note, table, verdict};
use yew::Html;

pub const TOOLS: &[Tool] = &[
    Tool::new("fight", "Fight", fight),
    Tool::new("moves", "Best move", moves),
    Tool::new("training", "Training", training).mapping(MapKind::Outcome),
    COMPARE,
    DAMAGE_MAP,
];

fn percent(chance: f64) -> String {
    format!("{}%", rounded(chance * 100.0, 1))
}

fn precision(share: f64) -> String {
    if share == 0.0 {
        "Nothing here is random, so this is exact.".into()
    } else {
        format!(
            "Chances are good to about {} points.",
            rounded((share * 1000.0).ceil() / 10.0, 1)
        )
    }
}

fn fight(page: &Page) -> Html {
    // The chart follows the theme, so there is one view for each.
    page.remembered(if page.theme == crate::chart::Theme::DARK { "dark fight" } else { "fight" }, &|| {
        let fight = Fight::new(page.model);
        let ([win, draw, loss], endless) = (fight.odds.map(percent), percent(fight.endless));
        let turns = fight.turns_to_win().map_or(String::new(), |turns| format!("A win takes {} turns on average. ", rounded(turns, 1)));
        let (headline, detail) = match fight.endless {
            1.0 if fight.is_harmless => ("Nobody can be hurt.".into(), "With these moves the fight never ends.".into()),
            0.0 => (format!("Win {win}, draw {draw}, lose {loss}."), turns + &precision(fight.precision)),
            _ if fight.is_harmless => (format!("Win {win}, draw {draw}, lose {loss}."), format!("In the other {endless}, nobody can be hurt after the first turn.")),
            _ => (format!("Win {win}, draw {draw}, lose {loss}."), format!("In the other {endless}, it is still going after {} turns.", number(LONGEST_FIGHT as f64))),
        };
        page.announce(&headline);
        let summary = format!("{headline} {detail}");
        let bars = BarSpec { bars: fight.by_turn, titles: ["Turn", "Chance that it ends, %"], legend: ["Win", "Draw", "Loss"] };
        let chart = (fight.endless < 1.0).then(|| maps::chart_of(page, Content::Bars(bars.into()), format!("How the fight ends, by turn. {summary}")));
        group(vec![
            maps::announced(page, verdict(&headline, &detail), &summary),
            chart.unwrap_or_default(),
            breakdown(page, 0, "Your first turn"),
            breakdown(page, 1, "The foe's first turn"),
            note("Both sides repeat their moves, and a once-per-battle weapon counts on the first turn only. A range of icons is taken as uniform. Percent blockers act before defence icons. Damage is not rounded."),
        ])
    })
}

fn breakdown(page: &Page, side: usize, title: &str) -> Html {
    let types: Vec<(&str, [f64; 6])> = turn::breakdown(page.model, side)
        .iter()
        .map(|kind| {
            (
                kind.icon,
                [
                    kind.dealt,
                    kind.range.low,
                    kind.range.high,
                    kind.blocked,
                    kind.resisted,
                    kind.reflected,
                ],
            )
        })
        .collect();
    let total = (
        "Total",
        [0, 1, 2, 3, 4, 5].map(|column| types.iter().fold(0.0, |sum, kind| sum + kind.1[column])),
    );
    let rows = types.iter().chain([&total]).map(|(name, values)| {
        (
            "",
            cells(
                &[
                    vec![(*name).into()],
                    values.map(|value| rounded(value, 2)).into(),
                ]
                .concat(),
            ),
        )
    });
    group(vec![
        line("h3", "", title),
        table(
            title,
            "",
            &[
                "Icon",
                "Dealt",
                "Lowest",
                "Highest",
                "Blocked",
                "Resisted",
                "Reflected",
            ],
            rows.collect(),
        ),
    ])
}

fn trials(page: &Page, label: &str, trials: Vec<Trial>, verb: &str) -> Html {
    let least_precise = trials
        .iter()
        .map(|trial| trial.fight.precision)
        .fold(0.0, f64::max);
    let rows = trials.into_iter().map(
        |Trial {
             name,
             inputs,
             dealt,
             taken,
             fight,
         }| {
            let turns = fight
                .turns_to_win()
                .map_or("–".into(), |turns| rounded(turns, 1));
            let figures = cells(&[
                name,
                percent(fight.odds[0]),
                percent(fight.odds[1]),
                turns,
                rounded(dealt, 2),
                rounded(taken, 2),
            ]);
            (
                "",
                [figures, vec![page.button(verb, "link", enter(inputs))]].concat(),
            )
        },
    );
    group(vec![
        table(
            label,
            "",
            &[label, "Win", "Draw", "Turns", "Dealt", "Taken", ""],
            rows.collect(),
        ),
        note(&precision(least_precise)),
    ])
}

fn moves(page: &Page) -> Html {
    let ranked = page.remembered("moves", &|| {
        let moves = advice::moves(page.model);
        let headline = moves
            .first()
            .filter(|best| !best.name.is_empty())
            .map_or("Add your weapons.".into(), |best| {
                format!("Use {}.", best.name)
            });
        page.announce(&headline);
        let detail =
            "Every pair of your weapons, in every stance that is allowed, against this foe.";
        group(vec![
            maps::announced(page, verdict(&headline, detail), &headline),
            block("tall", vec![trials(page, "Move", moves, "Use")]),
        ])
    });
    let slot = |(index, id): (usize, String)| {
        let listed = weapon::listed(page.scenario.inputs.text(&id));
        // The first two are in the form already.
        let control = if index < 2 {
            line(
                "span",
                "",
                &format!(
                    "Weapon {}: {}",
                    index + 1,
                    listed.map_or(page.scenario.inputs.text(&id), |listed| listed.0)
                ),
            )
        } else {
            page.field(&id)
        };
        let icons = listed.map(|(name, icons)| {
            vec![
                line("span", "note", icons),
                page.button(
                    "Edit",
                    "link",
                    edit(move |scenario| {
                        scenario
                            .inputs
                            .set(&id, format!("{name}: {icons}").as_str())
                    }),
                ),
            ]
        });
        block("row", [vec![control], icons.unwrap_or_default()].concat())
    };
    group(vec![
        ranked,
        line("h3", "", "Your eight weapons"),
        group(
            advice::weapon_ids()
                .into_iter()
                .enumerate()
                .map(slot)
                .collect(),
        ),
    ])
}

fn training(page: &Page) -> Html {
    let steps = page.remembered("training", &|| {
        trials(page, "Training", advice::training(page.model), "Try")
    });
    group(vec![
        maps::outcome_map(page, &|side| format!("{side} at mean damage."), &[]),
        note("The colour is turns to spare. The chances below count every roll."),
        line("h3", "", "What the next boosts buy"),
        steps,
    ])
}
