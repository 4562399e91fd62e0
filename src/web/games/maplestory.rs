//! MapleStory's own views: cubing, best lines, hyper stats and symbols.

use super::{COMPARE, DAMAGE_MAP, Tool};
use crate::analysis::{Comparison, Winner};
use crate::error::Result;
use crate::games::maplestory::{hyper_stats, potential, symbols};
use crate::model::{Field, Kind};
use crate::text::{self, gain, mid_sentence, number};
use crate::web::controls::labelled;
use crate::web::page::{Page, edit, enter};
use crate::web::tools::{maps, search};
use crate::web::widgets::{block, card, group, line, note, problem, verdict};
use yew::Html;

pub const TOOLS: &[Tool] = &[
    COMPARE,
    Tool::new("cubing", "Cubing", cubing),
    DAMAGE_MAP,
    Tool::new("best_lines", "Best lines", best_lines).searching(),
    Tool::new("hyper_stats", "Hyper stats", hyper).searching(),
];

const ALREADY_COUNTED: &str =
    "Your stats already include what you have now, so it is taken off first.";

fn cubing(page: &Page) -> Html {
    let item = potential::cubed_item(&page.scenario.inputs);
    let pickers = |title, prefix: &str| {
        let picker = |id: &String| {
            Some(page.control_for(Field {
                kind: Kind::Choice(potential::choices(item)),
                ..page.model.described(id).ok()?
            }))
        };
        block(
            "lines",
            [line("h3", "", title)]
                .into_iter()
                .chain(potential::line_ids(prefix).iter().filter_map(picker))
                .collect(),
        )
    };
    group(vec![
        block("row", vec![page.field("cubed_item")]),
        block(
            "options",
            vec![
                pickers("My item's three lines", item),
                pickers("The new three", potential::OFFERED),
            ],
        ),
        note(ALREADY_COUNTED),
        keep_or_take(page).unwrap_or_else(|error| problem(&error.0)),
    ])
}

fn keep_or_take(page: &Page) -> Result<Html> {
    let (model, reroll) = (page.model, potential::reroll(&page.scenario.inputs));
    if reroll.is_empty() {
        return Ok(verdict(
            "Pick the lines you have, and the ones the cube offers.",
            "",
        ));
    }
    let removed: Vec<_> = reroll
        .iter()
        .filter(|entry| entry.1 < 0.0)
        .cloned()
        .collect();
    if let Some(field) =
        model.first_shortfall(&model.stacked(&model.values, &model.sources(&removed)?))
    {
        bail!(
            "Your {} is less than your item's lines give. Enter it with them included.",
            mid_sentence(&model.title(&model.field(field).id))
        );
    }
    let sources = model.sources(&reroll)?;
    let taken = model.recording(
        model.inputs_for(&model.stacked(&model.values, &sources)),
        [&potential::taken(&model.inputs)],
    );
    let Comparison { gains, winner } =
        Comparison::at(model, page.output()?, &model.values, &[Vec::new(), sources]);
    let headline = match winner {
        Winner::A => "Keep your lines.",
        Winner::B => "Take the new lines.",
        Winner::Tie => "They are equal for you.",
        Winner::Undefined => "No verdict.",
    };
    let detail = gains[1].map_or_else(
        || model.warnings().join(" "),
        |_| format!("The new three change your damage by {}.", gain(gains[1])),
    );
    page.announce(headline);
    let on_map = edit(move |scenario| {
        (scenario.options, scenario.view) = (Some([Vec::new(), reroll.clone()]), COMPARE.id.into())
    });
    let buttons = vec![
        page.button("I took them: update my stats", "", enter(taken)),
        page.button("See it on the map", "link", on_map),
    ];
    Ok(group(vec![
        maps::announced(
            page,
            verdict(headline, &detail),
            &format!("{headline} {detail}"),
        ),
        block("row", buttons),
    ]))
}

fn best_lines(page: &Page) -> Html {
    let mut ids = potential::ITEMS[..potential::SEARCHED]
        .iter()
        .flat_map(|item| potential::line_ids(item.0));
    let has_lines = ids.any(|id| page.scenario.inputs.get(&id).is_some());
    let item = |&(item, name): &(&str, &str)| {
        let row = |(line, lock): (String, String)| {
            block(
                "locked",
                vec![page.control(&line), labelled("Lock", page.control(&lock))],
            )
        };
        block(
            "lines",
            [line("h3", "", name)]
                .into_iter()
                .chain(
                    potential::line_ids(item)
                        .into_iter()
                        .zip(potential::lock_ids(item))
                        .map(row),
                )
                .collect(),
        )
    };
    group(vec![
        block(
            "fields",
            potential::ITEMS[..potential::SEARCHED]
                .iter()
                .map(item)
                .collect(),
        ),
        note(ALREADY_COUNTED),
        block(
            "row",
            vec![
                page.field("prime_lines"),
                page.field("most_alike_lines"),
                page.field("high_level_items"),
                search::top_menu(page),
            ],
        ),
        line(
            "p",
            "warning",
            if has_lines {
                ""
            } else {
                "Pick the lines you have now. Until then they count twice, and the best lines may differ."
            },
        ),
        search::results(page, "best_lines", "I have these now"),
    ])
}

fn hyper(page: &Page) -> Html {
    let inputs = &page.scenario.inputs;
    let levels = hyper_stats::rows(inputs)
        .into_iter()
        .map(|row| labelled(row.name, page.control(row.id)));
    let earned = hyper_stats::points(inputs).filter(|_| inputs.number("hyper_points").is_none());
    group(vec![
        line("h3", "", "Your levels now"),
        block("fields", levels.collect()),
        note(ALREADY_COUNTED),
        block(
            "row",
            vec![page.field("hyper_points"), search::top_menu(page)],
        ),
        note(&earned.map_or(
            "Leave it empty to follow your level, under Level, force and skill.".into(),
            |points| {
                format!(
                    "Your level gives {}.",
                    text::count(points as usize, "point")
                )
            },
        )),
        match hyper_stats::points(inputs) {
            Some(_) => search::results(page, "hyper_stats", "I have these now"),
            None => verdict("Enter the points that you have to spend.", ""),
        },
    ])
}

pub fn symbols(page: &Page) -> Html {
    let section = symbols::section();
    card(
        "",
        vec![page.fold(section.title, &|| {
            let totals = symbols::totals(&page.scenario.inputs);
            let [stat, arcane, sacred] =
                [totals.stat, totals.arcane_force, totals.sacred_force].map(number);
            let summary = line(
                "p",
                "",
                &format!(
                    "They give {stat} flat stat, {arcane} arcane force and {sacred} sacred force."
                ),
            );
            let apply = page.button_if(
                totals != symbols::Totals::default(),
                "Use as my flat stat and force",
                "",
                enter(symbols::applied(page.model)),
            );
            [page.section_content(&section), vec![summary, apply]].concat()
        })],
    )
}
