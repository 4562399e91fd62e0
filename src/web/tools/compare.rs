//! A against B: presets, the two changes, the verdict and the map.

use super::{axes, maps};
use crate::analysis::map::Subject;
use crate::analysis::{Comparison, Verdict, describe};
use crate::error::Result;
use crate::formats::number;
use crate::model::{Axes, Change, Choice, MapKind, Preset, Scenario};
use crate::text;
use crate::web::controls::{TextBox, reader};
use crate::web::page::{Page, edit};
use crate::web::widgets::{block, group, line, problem, verdict};
use std::rc::Rc;
use yew::{Html, html};

const LETTERS: [&str; 2] = ["A", "B"];

pub fn view(page: &Page) -> Html {
    let options = page.scenario.options_or_preset(page.guide);
    let (gains, answer) =
        answer(page, &options).unwrap_or_else(|error| ([None; 2], problem(&error.0)));
    let (read, axes) = (
        axes::read_fields(page),
        page.scenario
            .axes_or_preset(MapKind::Comparison, page.guide),
    );
    let sides = [0, 1].map(|side| side_view(page, &options, side, gains[side], &read));
    let offered = (
        options.clone(),
        axes.clone(),
        page.guide.comparisons.clone(),
    );
    group(vec![
        page.steady("presets", offered, &|| {
            presets(page, &options, axes.as_ref())
        }),
        block("options", sides.into()),
        answer,
        axes::settings(page, MapKind::Comparison),
    ])
}

fn answer(page: &Page, options: &[Change; 2]) -> Result<([Option<f64>; 2], Html)> {
    let (model, output) = (page.model, page.output()?);
    let sources = [model.sources(&options[0])?, model.sources(&options[1])?];
    let comparison = Comparison::at(model, output, &model.values, &sources);
    let short = (0..2).find_map(|side| {
        Some((
            LETTERS[side],
            model.first_shortfall(&model.stacked(&model.values, &sources[side]))?,
        ))
    });
    let warning = short.map(|(letter, field)| {
        format!(
            "{letter} removes more {} than you have.",
            text::mid_sentence(&model.title(&model.field(field).id))
        )
    });
    let map = maps::spec(page, MapKind::Comparison, output, Subject::Contest(sources));
    let flips = map.as_ref().ok().map(|map| map.flips.as_slice());
    let Verdict {
        headline,
        detail,
        names,
    } = Verdict::new(model, options, &comparison, flips);
    page.announce(&headline);
    let map = map.map(|mut map| {
        let [a, b] = [0, 1].map(|side| {
            if names[side].starts_with("option") {
                format!("{} wins", LETTERS[side])
            } else {
                format!("{}: {} wins", LETTERS[side], names[side])
            }
        });
        map.sides = [a, b, "Equal".into()];
        map
    });
    let [a, b] = [0, 1].map(|side| {
        format!(
            "{} ({})",
            describe(model, &options[side]),
            text::gain(comparison.gains[side])
        )
    });
    let summary = format!("{a} against {b}: {headline} {detail}");
    let parts = vec![
        maps::announced(page, verdict(&headline, &detail), &summary),
        line("p", "warning", &warning.unwrap_or_default()),
        maps::chart(page, map, &summary),
    ];
    Ok((comparison.gains, group(parts)))
}

fn presets(page: &Page, options: &[Change; 2], axes: Option<&Axes>) -> Html {
    let choose = |preset: &Preset| {
        let (options, axes) = (preset.options.clone(), preset.map.axes.clone());
        edit(move |scenario| {
            let kept = scenario.maps[0]
                .take()
                .filter(|shown| (&shown.x.input, &shown.y.input) == (&axes.x.input, &axes.y.input));
            (scenario.options, scenario.maps[0]) =
                (Some(options.clone()), kept.or_else(|| Some(axes.clone())));
        })
    };
    let (mut maps, mut amounts) = (Vec::new(), Vec::new());
    for presets in page
        .guide
        .comparisons
        .chunk_by(|first, second| first.map.name == second.map.name)
    {
        let is_open = maps::is_on(axes, &presets[0].map);
        maps.push(page.chip(&presets[0].map.name, is_open, choose(&presets[0])));
        for preset in presets.iter().filter(|_| is_open && presets.len() > 1) {
            amounts.push(page.chip(
                &format!("{} / {}", preset.options[0][0].1, preset.options[1][0].1),
                preset.options == *options,
                choose(preset),
            ));
        }
    }
    block(
        "presets",
        vec![block("chips", maps), block("chips small", amounts)],
    )
}

fn side_view(
    page: &Page,
    options: &[Change; 2],
    side: usize,
    gain: Option<f64>,
    read: &[bool],
) -> Html {
    let (letter, prefix) = (LETTERS[side], ["a.", "b."][side]);
    let drafts = page
        .state
        .drafts
        .iter()
        .filter(|draft| draft.0.starts_with(prefix));
    let drafts: Vec<_> = drafts
        .map(|(name, draft)| (name.to_owned(), draft.clone()))
        .collect();
    let depends = (options.clone(), read.to_vec(), drafts);
    let editor = page.steady(letter, depends, &|| {
        side_editor(page, options, side, &axes::changeable(page))
    });
    let gain = html! { <strong data-gain={letter}>{ text::gain(gain) }</strong> };
    block(
        ["option a", "option b"][side],
        vec![line("b", "", letter), editor, gain],
    )
}

fn side_editor(page: &Page, options: &[Change; 2], side: usize, changeable: &[Choice]) -> Html {
    let (letter, shown) = (LETTERS[side], Rc::new(options.clone()));
    // The first edit of a preset makes it the player's own.
    let own = move |scenario: &mut Scenario, change: &dyn Fn(&mut Change)| {
        change(&mut scenario.options.get_or_insert_with(|| (*shown).clone())[side])
    };
    let entry = |(index, (id, amount)): (usize, &(String, f64))| {
        let (field, amount, name) = (
            page.model.described(id).ok()?,
            *amount,
            format!("{}.{index}", letter.to_ascii_lowercase()),
        );
        let [typed, chosen, removed] = [(); 3].map(|()| own.clone());
        let read_amount = reader(move |scenario, text| {
            let amount = if text.trim().is_empty() {
                0.0
            } else {
                number::read_amount(text, &field)?
            };
            typed(scenario, &|change| change[index].1 = amount);
            Ok(())
        });
        let model = page.model.clone();
        let read_stat = reader(move |scenario, id| {
            let amount = model
                .described(id)?
                .check_amount(amount)
                .map_or(0.0, |()| amount);
            chosen(scenario, &|change| change[index] = (id.into(), amount));
            Ok(())
        });
        let signed = format!(
            "{}{}",
            if amount > 0.0 { "+" } else { "" },
            text::number(amount)
        );
        Some(block(
            "entry",
            vec![
                // A phone's number pad has no minus sign.
                page.text_box(TextBox {
                    class: "amount",
                    ..TextBox::words(
                        &format!("{name}.amount"),
                        &format!("{letter}, amount {}", index + 1),
                        &signed,
                        read_amount,
                    )
                }),
                page.select(
                    &format!("{name}.stat"),
                    &format!("{letter}, stat {}", index + 1),
                    &axes::including(page, changeable, id),
                    id,
                    read_stat,
                ),
                page.remove_button(
                    &format!("{letter}, stat {}", index + 1),
                    edit(move |scenario| removed(scenario, &|change| drop(change.remove(index)))),
                ),
            ],
        ))
    };
    let entries: Vec<Html> = options[side].iter().enumerate().filter_map(entry).collect();
    let (first, can_add) = (
        changeable.first().map(|choice| choice.id.clone()),
        entries.len() < Scenario::MOST_CHANGES && !changeable.is_empty(),
    );
    let add = edit(move |scenario| {
        own(scenario, &|change| {
            change.extend(first.clone().map(|id| (id, 0.0)))
        })
    });
    let hint = line(
        "span",
        "note",
        if entries.len() > 1 {
            "Minus removes a line"
        } else {
            ""
        },
    );
    block(
        "entries",
        [
            entries,
            vec![block(
                "row",
                vec![page.button_if(can_add, "Add a stat", "link", add), hint],
            )],
        ]
        .concat(),
    )
}
