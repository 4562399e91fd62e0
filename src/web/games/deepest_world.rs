//! Deepest World's own views: fight or avoid, the lists, and pasting from the game.

use super::{COMPARE, DAMAGE_MAP, Tool};
use crate::games::deepest_world::battles::{
    battles, best_skill, facing, highest_safe_level, should_fight,
};
use crate::games::deepest_world::paste::{self, Pasted, SNIPPET};
use crate::model::{Inputs, MapKind, Model};
use crate::text::{count, gain, number, significant};
use crate::web::page::{Page, enter, show};
use crate::web::share;
use crate::web::tools::maps;
use crate::web::widgets::{block, cells, group, line, note, problem, table};
use std::rc::Rc;
use yew::Html;

pub const TOOLS: &[Tool] = &[
    Tool::new("fight", "Fight or avoid", fight).mapping(MapKind::Outcome),
    Tool::new("lists", "Skills and monsters", lists),
    COMPARE,
    Tool {
        name: "Score map",
        ..DAMAGE_MAP
    },
];

fn advice(model: &Model) -> &'static str {
    if should_fight(model) {
        "Fight"
    } else {
        "Avoid"
    }
}

fn margin(model: &Model) -> String {
    gain(Some(model.shown("margin_pct")).filter(|margin| margin.is_finite()))
}

fn fight(page: &Page) -> Html {
    let (model, inputs, battles) = (page.model, &page.scenario.inputs, battles(page.model));
    let health = number(model.value("monster_hp"));
    let safe = highest_safe_level(model)
        .map_or(format!("No level is safe at {health} HP."), |level| {
            format!("At {health} HP, the highest safe level is {level}.")
        });
    let skill = best_skill(inputs).map(|best| {
        format!(
            " The skill that counts is number {} {}.",
            best + 1,
            crate::text::quoted(inputs.list("skills")[best].text("name"))
        )
    });
    let rows = battles
        .iter()
        .zip(inputs.list("monsters"))
        .map(|((name, battle), monster)| {
            let figure = |id| {
                Some(battle.shown(id))
                    .filter(|value| value.is_finite())
                    .map_or("–".into(), |value| significant(value, 3))
            };
            let figures = cells(&[
                name.clone(),
                advice(battle).into(),
                margin(battle),
                figure("monster_score"),
                figure("rounds_to_kill"),
                figure("rounds_to_die"),
            ]);
            let monster = monster.clone();
            (
                "",
                [
                    figures,
                    vec![page.button(
                        "Face it",
                        "link",
                        crate::web::page::edit(move |scenario| {
                            scenario.inputs = facing(&scenario.inputs, &monster)
                        }),
                    )],
                ]
                .concat(),
            )
        });
    let list = (!battles.is_empty()).then(|| {
        table(
            "Your monsters",
            "",
            &[
                "Monster",
                "Verdict",
                "Margin",
                "Score",
                "Rounds to kill",
                "Rounds to die",
                "",
            ],
            rows.collect(),
        )
    });
    let markers: Vec<(String, Model)> = battles
        .into_iter()
        .map(|(name, battle)| (format!("{}: {name}", advice(&battle)), battle))
        .collect();
    group(vec![
        maps::outcome_map(
            page,
            &|_| format!("{}: your margin is {}.", advice(model), margin(model)),
            &markers,
        ),
        line("p", "", &(safe + &skill.unwrap_or_default())),
        list.unwrap_or_default(),
        note(
            "The line is for the monster in the form, with its skulls and traits. The listed ones are judged by their own.",
        ),
    ])
}

fn lists(page: &Page) -> Html {
    let send = page.send.clone();
    let copy = page.button(
        "Copy this line",
        "link",
        Rc::new(move || {
            share::copy(
                &send,
                SNIPPET.into(),
                "Copied. Run it in the game's console, then paste here.",
            )
        }),
    );
    let pasted = Some(page.scratch("json"))
        .filter(|text| !text.trim().is_empty())
        .map(|text| paste::read(text, page.scenario.game.fields()));
    group(vec![
        line("h3", "", "Paste from the game"),
        block("row", vec![line("code", "whole", SNIPPET), copy]),
        page.scratch_box(
            "json",
            "JSON of a character, a monster or a list of entities",
            true,
        ),
        pasted
            .map(|pasted| {
                pasted.map_or_else(
                    |error| problem(&format!("{error} Your data is unchanged.")),
                    |pasted| preview(page, &pasted),
                )
            })
            .unwrap_or_default(),
        page.list("skills", "skill", Inputs::default()),
        note("A skill with “heal” or “shield” in its name does not count."),
        page.list("monsters", "monster", Inputs::default()),
    ])
}

fn preview(page: &Page, pasted: &Pasted) -> Html {
    let applied = page.model.with(&pasted.applied(&page.scenario.inputs));
    let listed = |id| {
        applied
            .described(id)
            .map(|field| crate::web::builds::shown(&field, &applied.inputs))
            .unwrap_or_default()
    };
    let character = pasted.character.as_ref().map(|(health, skills)| {
        format!(
            "Read a character with {} HP and {}: {}",
            number(*health),
            count(skills.len(), "skill"),
            listed("skills")
        )
    });
    let monsters = (!pasted.monsters.is_empty()).then(|| {
        format!(
            "Read {}: {}",
            count(pasted.monsters.len(), "monster"),
            listed("monsters")
        )
    });
    let skipped = pasted
        .skipped
        .iter()
        .take(5)
        .map(|reason| line("p", "warning", &format!("Passed over {reason}")));
    let more = (pasted.skipped.len() > 5).then(|| {
        format!(
            "And {} more that are not monsters.",
            pasted.skipped.len() - 5
        )
    });
    let (send, enter, clear) = (
        page.send.clone(),
        enter(applied.inputs.clone()),
        show(|panels| panels.scratch.put("json", None)),
    );
    let apply = Rc::new(move || {
        send.emit(enter());
        clear()
    });
    let [character, monsters, more] =
        [character, monsters, more].map(|sentence| line("p", "", &sentence.unwrap_or_default()));
    block(
        "preview",
        vec![
            character,
            monsters,
            group(skipped.collect()),
            more,
            page.button("Use this", "primary", apply),
        ],
    )
}
