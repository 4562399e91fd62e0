//! What the maps share, and the two that need no comparison: an output itself, and winning against losing.

use super::axes::settings;
use crate::analysis::Winner;
use crate::analysis::map::{Subject, Surface, fitted};
use crate::chart::Marker;
use crate::error::Result;
use crate::formula::Step;
use crate::model::{Axes, Extra, Guide, MapKind, MapPreset, Model, Scenario, Variant};
use crate::text;
use crate::web::chart_view::{ChartView, Content, MapSpec};
use crate::web::page::{Page, edit};
use crate::web::widgets::{block, group, problem, verdict};
use crate::web::{builds, share};
use yew::{Html, html};

fn output_of<'a>(
    scenario: &Scenario,
    model: &'a Model,
    guide: &Guide,
    kind: MapKind,
) -> Result<&'a Step> {
    let own = guide
        .outcome
        .as_ref()
        .filter(|_| kind == MapKind::Outcome)
        .and_then(|outcome| outcome.output);
    model.output(own.or(scenario.output.as_deref()))
}

/// The axes as the map shows them, widened where they fit the player.
pub fn shown_axes(
    scenario: &Scenario,
    model: &Model,
    guide: &Guide,
    kind: MapKind,
) -> Option<Axes> {
    let axes = scenario.axes_or_preset(kind, guide)?;
    let surface = || {
        let [a, b] = scenario.options_or_preset(guide);
        let subject = match kind {
            MapKind::Comparison => Subject::Contest([model.sources(&a)?, model.sources(&b)?]),
            MapKind::Result => Subject::Value,
            MapKind::Outcome => Subject::Sign,
        };
        Surface::new(
            model,
            output_of(scenario, model, guide, kind)?,
            subject,
            &axes,
        )
    };
    Some(surface().map_or_else(|_| axes.clone(), |surface| fitted(&surface, &axes).0))
}

pub fn spec(page: &Page, kind: MapKind, output: &Step, subject: Subject) -> Result<MapSpec> {
    let axes = page
        .scenario
        .axes_or_preset(kind, page.guide)
        .ok_or_else(|| error!("A map needs two inputs that the result depends on."))?;
    let (axes, flips) = fitted(
        &Surface::new(page.model, output, subject.clone(), &axes)?,
        &axes,
    );
    let variants = match &axes.extra {
        Extra::None => Vec::new(),
        Extra::Preset(id) => page
            .guide
            .variations
            .iter()
            .filter(|variation| variation.id == id)
            .flat_map(|variation| variation.variants.clone())
            .collect(),
        Extra::Values { input, values } => {
            let field = page.model.described(input)?;
            values
                .iter()
                .map(|&value| Variant::new(&field.phrase(&text::number(value)), input, value))
                .collect()
        }
    };
    let (sides, markers) = Default::default();
    let mut spec = MapSpec {
        model: page.model.clone(),
        kind,
        output: output.id.clone(),
        subject,
        axes,
        sides,
        variants,
        markers,
        flips,
    };
    mark(&mut spec, &builds::compared(page));
    Ok(spec)
}

/// Puts other players of the same formula on the map.
pub fn mark(spec: &mut MapSpec, others: &[(String, Model)]) {
    let Some(surface) = others.first().and_then(|_| spec.surface()) else {
        return;
    };
    let alike = others
        .iter()
        .filter(|(_, model)| *model.game == *spec.model.game);
    let markers: Vec<Marker> = alike
        .map(|(name, model)| Marker {
            label: name.chars().take(24).collect(),
            point: surface.position_of(model),
        })
        .collect();
    spec.markers.extend(markers);
}

pub fn chart_of(page: &Page, content: Content, title: String) -> Html {
    html! { <ChartView {content} {title} model={page.model.clone()} theme={page.theme} send={page.send.clone()} /> }
}

pub fn chart(page: &Page, spec: Result<MapSpec>, summary: &str) -> Html {
    spec.map_or_else(
        |error| problem(&error.0),
        |spec| {
            let [x, y] = [&spec.axes.x, &spec.axes.y]
                .map(|axis| text::mid_sentence(&page.model.title(&axis.input)));
            chart_of(
                page,
                Content::Map(spec.into()),
                format!("{summary} Mapped over {x} and {y}."),
            )
        },
    )
}

/// A verdict, with a button that copies `summary` and the link as one message.
pub fn announced(page: &Page, verdict: Html, summary: &str) -> Html {
    let message = format!("{}: {}", page.scenario.game.name(), summary.trim());
    block(
        "announced",
        vec![
            verdict,
            page.button("Copy for chat", "link", share::copy_link(page, message)),
        ],
    )
}

pub fn is_on(axes: Option<&Axes>, preset: &MapPreset) -> bool {
    axes.is_some_and(|axes| {
        (&axes.x.input, &axes.y.input) == (&preset.axes.x.input, &preset.axes.y.input)
    })
}

pub fn presets(page: &Page, kind: MapKind, presets: &[MapPreset]) -> Html {
    let shown = page.scenario.axes_or_preset(kind, page.guide);
    let chip = |preset: &MapPreset| {
        let axes = preset.axes.clone();
        page.chip(
            &preset.name,
            is_on(shown.as_ref(), preset),
            edit(move |scenario| scenario.maps[kind as usize] = Some(axes.clone())),
        )
    };
    block(
        "chips",
        presets
            .iter()
            .filter(|_| presets.len() > 1)
            .map(chip)
            .collect(),
    )
}

/// The map of an output itself, with `others` on it.
pub fn result_map(page: &Page, others: &[(String, Model)]) -> Html {
    let mut spec = page
        .output()
        .and_then(|output| spec(page, MapKind::Result, output, Subject::Value));
    spec.iter_mut().for_each(|spec| mark(spec, others));
    let summary = page.output().map(|output| {
        format!(
            "{}, which is {} for you.",
            output.label,
            text::result(page.model.displayed[output.node])
        )
    });
    group(vec![
        presets(page, MapKind::Result, &page.guide.result_maps),
        chart(page, spec, &summary.unwrap_or_default()),
        settings(page, MapKind::Result),
    ])
}

pub fn result_view(page: &Page) -> Html {
    let headline = page
        .output()
        .map(|output| {
            format!(
                "{}: {}",
                output.label,
                text::result(page.model.displayed[output.node])
            )
        })
        .unwrap_or_default();
    page.announce(&headline);
    group(vec![
        announced(
            page,
            verdict(
                &headline,
                "Each contour joins the stats that give the same result.",
            ),
            &headline,
        ),
        result_map(page, &[]),
    ])
}

/// The map of winning against losing under its verdict. `headline` makes that from the name of the player's side.
pub fn outcome_map(
    page: &Page,
    headline: &dyn Fn(&str) -> String,
    others: &[(String, Model)],
) -> Html {
    let (Some(outcome), Ok(output)) = (
        &page.guide.outcome,
        output_of(page.scenario, page.model, page.guide, MapKind::Outcome),
    ) else {
        return Html::default();
    };
    let names = [
        outcome.sides[0],
        outcome.sides[1],
        outcome.tie,
        "No verdict",
    ];
    let side = Winner::of(page.model.smooth(output, &page.model.values)) as usize;
    let mut spec = spec(page, MapKind::Outcome, output, Subject::Sign);
    if let Ok(spec) = &mut spec {
        spec.sides = [0, 1, 2].map(|side| names[side].into());
        mark(spec, others);
    }
    let phrases: Vec<&str> = spec
        .iter()
        .flat_map(|spec| &spec.flips)
        .map(|flip| flip.phrase.as_str())
        .collect();
    let detail = if phrases.is_empty() {
        String::new()
    } else {
        format!("That changes {}.", phrases.join(", or "))
    };
    let headline = headline(names[side]);
    page.announce(&headline);
    let summary = format!("{headline} {detail}");
    let chart = chart(
        page,
        spec,
        &format!(
            "{summary} The colour is {}.",
            text::mid_sentence(&output.label)
        ),
    );
    group(vec![
        presets(page, MapKind::Outcome, &outcome.maps),
        announced(page, verdict(&headline, &detail), &summary),
        chart,
        settings(page, MapKind::Outcome),
    ])
}
