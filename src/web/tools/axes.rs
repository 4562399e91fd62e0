//! The controls under a map: its axes, its extra lines, and what it measures.

use super::maps::shown_axes;
use crate::error::Result;
use crate::formats::number;
use crate::model::{Axes, Axis, Choice, Extra, MapKind, Model};
use crate::text;
use crate::web::controls::{TextBox, labelled, reader};
use crate::web::page::{Page, edit};
use crate::web::state::Reader;
use crate::web::widgets::{block, group, line, note};
use std::rc::Rc;
use yew::Html;

fn choice(page: &Page, id: &str) -> Choice {
    Choice::new(id, &page.model.title(id))
}

/// For each field, whether the formula reads it as a number.
pub fn read_fields(page: &Page) -> Vec<bool> {
    let graph = &page.model.graph;
    graph.inputs_of(
        &graph.outputs().collect::<Vec<_>>(),
        page.model.values.len(),
    )
}

fn numeric(page: &Page) -> Vec<Choice> {
    let fields = page.scenario.game.fields().iter().zip(read_fields(page));
    fields
        .filter(|(_, is_read)| *is_read)
        .map(|(field, _)| choice(page, &field.id))
        .collect()
}

/// What a change can name.
pub fn changeable(page: &Page) -> Vec<Choice> {
    [
        numeric(page),
        page.scenario
            .game
            .lines(&page.scenario.inputs)
            .iter()
            .map(|line| choice(page, line.id))
            .collect(),
    ]
    .concat()
}

/// `choices`, and the one that a link or an earlier choice left selected if it is not among them.
pub fn including(page: &Page, choices: &[Choice], id: &str) -> Vec<Choice> {
    choices
        .iter()
        .cloned()
        .chain(
            choices
                .iter()
                .all(|known| known.id != id)
                .then(|| choice(page, id)),
        )
        .collect()
}

/// A menu of what gains and searches measure, where there is a choice.
pub fn measure(page: &Page) -> Html {
    let ids = [page.scenario.game.main_output()]
        .into_iter()
        .chain(page.guide.measures.iter().map(String::as_str));
    let mut choices: Vec<Choice> = ids
        .filter_map(|id| page.model.graph.output(id))
        .map(|step| Choice::new(&step.id, &step.label))
        .collect();
    let chosen = page
        .scenario
        .output
        .as_deref()
        .unwrap_or(page.scenario.game.main_output());
    choices.extend(
        choices
            .iter()
            .all(|choice| choice.id != chosen)
            .then(|| Choice::new(chosen, chosen)),
    );
    let read = reader(|scenario, id| {
        scenario.output = (id != scenario.game.main_output()).then(|| id.into());
        Ok(())
    });
    if choices.len() > 1 {
        labelled(
            "Measure",
            page.select("output", "Measure", &choices, chosen, read),
        )
    } else {
        Html::default()
    }
}

pub fn settings(page: &Page, kind: MapKind) -> Html {
    page.fold(
        if kind == MapKind::Result {
            "Axes"
        } else {
            "Axes and extra lines"
        },
        &|| {
            let Some(axes) = shown_axes(page.scenario, page.model, page.guide, kind) else {
                return vec![measure(page)];
            };
            let editor = AxesEditor {
                page,
                kind,
                axes: axes.into(),
                fields: numeric(page),
            };
            let is_measured = page
                .guide
                .outcome
                .as_ref()
                .is_none_or(|outcome| kind != MapKind::Outcome || outcome.output.is_none());
            let extra = (kind != MapKind::Result).then(|| editor.extra());
            vec![
                editor.axis(0),
                editor.axis(1),
                extra.unwrap_or_default(),
                if is_measured {
                    block("row", vec![measure(page)])
                } else {
                    Html::default()
                },
            ]
        },
    )
}

struct AxesEditor<'a> {
    page: &'a Page<'a>,
    kind: MapKind,
    /// As shown.
    axes: Rc<Axes>,
    fields: Vec<Choice>,
}

fn axis_of(axes: &mut Axes, index: usize) -> &mut Axis {
    if index == 0 { &mut axes.x } else { &mut axes.y }
}

impl AxesEditor<'_> {
    fn reader(&self, read: impl Fn(&mut Axes, &Model, &str) -> Result<()> + 'static) -> Reader {
        let (shown, kind, model) = (self.axes.clone(), self.kind, self.page.model.clone());
        reader(move |scenario, text| {
            let mut axes = Axes::clone(&shown);
            read(&mut axes, &model, text)?;
            scenario.maps[kind as usize] = Some(axes);
            Ok(())
        })
    }

    fn axis(&self, index: usize) -> Html {
        let (page, (name, title), axis) = (
            self.page,
            [("x", "Across"), ("y", "Up")][index],
            [&self.axes.x, &self.axes.y][index],
        );
        let sums = page
            .scenario
            .game
            .sums()
            .iter()
            .filter(|sum| self.fields.iter().any(|field| field.id == sum.field))
            .map(|sum| choice(page, sum.id));
        let choices = including(
            page,
            &self.fields.iter().cloned().chain(sums).collect::<Vec<_>>(),
            &axis.input,
        );
        let choose = self.reader(move |axes, model, id| {
            if axis_of(axes, 1 - index).input == id {
                std::mem::swap(&mut axes.x, &mut axes.y);
            } else {
                *axis_of(axes, index) = Axis::around(&model.described(id)?, model.value(id));
            }
            Ok(())
        });
        let end = |word: &'static str, value: f64| {
            let read = self.reader(move |axes, model, text| {
                let axis = axis_of(axes, index);
                *(if word == "from" {
                    &mut axis.from
                } else {
                    &mut axis.to
                }) = number::read_free(text, &model.described(&axis.input)?)?;
                axis.fits = false;
                axis.check()
            });
            labelled(
                word,
                page.text_box(TextBox::number(
                    &format!("{name}.{word}"),
                    &format!("{title}, {word}"),
                    Some(value),
                    read,
                )),
            )
        };
        let fit = self.reader(move |axes, _, _| {
            axis_of(axes, index).fits ^= true;
            Ok(())
        });
        let fit = page.checkbox(
            &format!("{name}.fit"),
            &format!("{title}, widen to show me"),
            axis.fits,
            edit(move |scenario| drop(fit(scenario, ""))),
        );
        let input = page.select(
            &format!("{name}.input"),
            title,
            &choices,
            &axis.input,
            choose,
        );
        block(
            "row axis",
            vec![
                labelled(title, input),
                end("from", axis.from),
                end("to", axis.to),
                labelled("widen to show me", fit),
            ],
        )
    }

    fn extra(&self) -> Html {
        const PRESET: &str = "preset ";
        let (page, is_axis) = (self.page, |id: &str| {
            [&self.axes.x, &self.axes.y]
                .iter()
                .any(|axis| axis.input == id)
        });
        let presets =
            page.guide.variations.iter().map(|variation| {
                Choice::new(&format!("{PRESET}{}", variation.id), variation.label)
            });
        let choices: Vec<Choice> = [Choice::new("", "None")]
            .into_iter()
            .chain(presets)
            .chain(
                self.fields
                    .iter()
                    .filter(|field| !is_axis(&field.id))
                    .cloned(),
            )
            .collect();
        let choose = self.reader(|axes, model, id| {
            axes.extra = match id.strip_prefix(PRESET) {
                Some(preset) => Extra::Preset(preset.into()),
                None if id.is_empty() => Extra::None,
                None => Extra::Values {
                    input: id.into(),
                    values: vec![model.value(id)],
                },
            };
            Ok(())
        });
        let (chosen, values) = match &self.axes.extra {
            Extra::None => (String::new(), Html::default()),
            Extra::Preset(id) => (format!("{PRESET}{id}"), Html::default()),
            Extra::Values { input, values } => {
                let (id, typed) = (
                    input.clone(),
                    values
                        .iter()
                        .map(|&value| text::number(value))
                        .collect::<Vec<_>>()
                        .join("; "),
                );
                let read = self.reader(move |axes, model, text| {
                    axes.extra = Extra::Values {
                        input: id.clone(),
                        values: number::read_list(text, &model.described(&id)?, Extra::MOST_LINES)?,
                    };
                    Ok(())
                });
                let hint = if is_axis(input) {
                    line(
                        "p",
                        "warning",
                        "This stat is an axis, so its lines are the map's own.",
                    )
                } else {
                    note("Such as 80; 90; 100")
                };
                (
                    input.clone(),
                    group(vec![
                        labelled(
                            "at",
                            page.text_box(TextBox::words(
                                "extra.values",
                                "Values for extra lines",
                                &typed,
                                read,
                            )),
                        ),
                        hint,
                    ]),
                )
            }
        };
        block(
            "row axis",
            vec![
                labelled(
                    "Extra lines",
                    page.select(
                        "extra",
                        "Extra lines",
                        &including(page, &choices, &chosen),
                        &chosen,
                        choose,
                    ),
                ),
                values,
            ],
        )
    }
}
