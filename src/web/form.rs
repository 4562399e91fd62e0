//! A game's fields as controls: one by one, in sections, and in lists.

use super::controls::{TextBox, labelled, reader, suggestions};
use super::page::{Page, edit};
use super::state::Draft;
use super::widgets::{block, card, element, group, line, note, table};
use crate::formats::number;
use crate::model::{Field, Grid, Inputs, Kind, Scenario, Section, Value};
use crate::text::{self, slug};
use std::rc::Rc;
use yew::Html;

/// What typing can change in a field's control: its value, the number that it follows, and its draft.
type Shown = (Option<Value>, Option<u64>, Option<Draft>);

/// A field, or one cell of a list.
#[derive(Clone)]
struct Place {
    field: Rc<Field>,
    /// The list's id, and the row.
    row: Option<(String, usize)>,
}

impl Place {
    fn store(&self, scenario: &mut Scenario, value: Option<Value>) {
        match &self.row {
            None => self.field.store(&mut scenario.inputs, value),
            Some((list, row)) => change_list(&mut scenario.inputs, list, &|rows| {
                rows.get_mut(*row)
                    .into_iter()
                    .for_each(|row| self.field.store(row, value.clone()));
            }),
        }
    }

    fn read(&self, scenario: &mut Scenario, typed: &str) -> crate::error::Result<()> {
        let field = &self.field;
        let value = match field.kind {
            _ if typed.trim().is_empty() => None,
            Kind::Number => Some(number::read_value(typed, field)?.into()),
            _ => Some(
                field
                    .choices()
                    .iter()
                    .find(|choice| choice.id == slug(typed))
                    .map_or(typed, |choice| &choice.id)
                    .into(),
            ),
        };
        value.iter().try_for_each(|value| field.check(value))?;
        self.store(scenario, value);
        Ok(())
    }
}

fn change_list(inputs: &mut Inputs, id: &str, change: &dyn Fn(&mut Vec<Inputs>)) {
    let mut rows = inputs.list(id).to_vec();
    change(&mut rows);
    inputs.put(id, (!rows.is_empty()).then_some(Value::List(rows)));
}

impl Page<'_> {
    fn control_at(&self, place: Place, inputs: &Inputs) -> Html {
        let field = place.field.clone();
        let (name, label) = match &place.row {
            Some((list, row)) => (
                format!("{list}.{row}.{}", field.id),
                format!("{}, row {}", field.title(), row + 1),
            ),
            None => (field.id.clone(), field.title()),
        };
        let following = Some(&place)
            .filter(|place| place.row.is_none() && field.neutral.is_none())
            .map(|_| self.model.value(&field.id));
        if matches!(field.kind, Kind::Switch) {
            let is_on = field.is_on(inputs);
            return self.checkbox(
                &name,
                &label,
                is_on,
                edit(move |scenario| place.store(scenario, Some((!is_on).into()))),
            );
        }
        let read = reader(move |scenario, typed| place.read(scenario, typed));
        match &field.kind {
            Kind::Choice(choices) => self.select(
                &name,
                &label,
                choices,
                &choices[field.chosen(inputs)].id,
                read,
            ),
            Kind::Number => {
                let placeholder = following
                    .filter(|value| value.is_finite())
                    .map(text::number)
                    .unwrap_or_default();
                self.text_box(TextBox {
                    placeholder,
                    ..TextBox::number(
                        &name,
                        &label,
                        inputs.number(&field.id).or(field.neutral),
                        read,
                    )
                })
            }
            _ => {
                let (stored, list) = (
                    inputs.text(&field.id),
                    (!field.choices().is_empty()).then(|| format!("{name}-list")),
                );
                let shown = field
                    .choices()
                    .iter()
                    .find(|choice| choice.id == stored)
                    .map_or(stored, |choice| &choice.label);
                let options = list.as_ref().map(|id| {
                    self.remembered(id, &|| {
                        suggestions(
                            id,
                            &mut field.choices().iter().map(|choice| choice.label.as_str()),
                        )
                    })
                });
                group(vec![
                    self.text_box(TextBox {
                        list,
                        ..TextBox::words(&name, &label, shown, read)
                    }),
                    options.unwrap_or_default(),
                ])
            }
        }
    }

    /// The control for a field, which may have been given other choices or another label.
    pub fn control_for(&self, field: Field) -> Html {
        self.control_at(
            Place {
                field: field.into(),
                row: None,
            },
            &self.scenario.inputs,
        )
    }

    pub fn control(&self, id: &str) -> Html {
        self.model
            .described(id)
            .map(|field| self.control_for(field))
            .unwrap_or_default()
    }

    /// A field's control beside its label.
    pub fn field(&self, id: &str) -> Html {
        self.model
            .described(id)
            .map(|field| labelled(&field.title(), self.control_for(field)))
            .unwrap_or_default()
    }

    fn steady_field(&self, id: &str, view: &dyn Fn() -> Html) -> Html {
        self.steady(&format!("field {id}"), self.shown_in(id), view)
    }

    fn shown_in(&self, id: &str) -> Shown {
        let value = self.scenario.inputs.get(id).cloned();
        let following = value.is_none().then(|| self.model.value(id).to_bits());
        (value, following, self.state.drafts.get(id).cloned())
    }

    fn grid(&self, Grid { columns, rows }: &Grid) -> Html {
        let headings = [""]
            .iter()
            .chain(*columns)
            .map(|heading| element("span", "heading", vec![super::widgets::text(heading)]));
        let control = |id: &String| self.steady_field(id, &|| self.control(id));
        let rows = rows.iter().map(|(label, ids)| {
            group(
                [line("span", "", label)]
                    .into_iter()
                    .chain(ids.iter().map(control))
                    .collect(),
            )
        });
        block(
            if columns.len() == 3 {
                "grid three"
            } else {
                "grid"
            },
            headings.chain(rows).collect(),
        )
    }

    pub fn section_content(&self, section: &Section) -> Vec<Html> {
        let fields = group(
            section
                .fields
                .iter()
                .map(|id| self.steady_field(id, &|| self.field(id)))
                .collect(),
        );
        vec![
            fields,
            section
                .grid
                .as_ref()
                .map(|grid| self.grid(grid))
                .unwrap_or_default(),
            note(section.note),
        ]
    }

    /// Each open section is a card, with the folded ones that follow it inside.
    pub fn form(&self) -> Vec<Html> {
        let part = |section: &Section| match section.is_folded {
            // Its controls are there from the start, for scripts that fill the form by name.
            true => element(
                "details",
                "",
                [
                    vec![line("summary", "", section.title)],
                    self.section_content(section),
                ]
                .concat(),
            ),
            false => group(self.section_content(section)),
        };
        let steady_part = |section: &Section| {
            let shown: Vec<Shown> = section.ids().map(|id| self.shown_in(id)).collect();
            self.steady(section.title, (section.clone(), shown), &|| part(section))
        };
        let cards = self.guide.form.chunk_by(|_, next| next.is_folded);
        cards
            .map(|sections| {
                card(
                    sections[0].title,
                    sections.iter().map(steady_part).collect(),
                )
            })
            .collect()
    }

    /// A list field as a table. New rows start as `blank`.
    pub fn list(&self, id: &'static str, noun: &str, blank: Inputs) -> Html {
        let Ok(Field {
            kind: Kind::List(columns),
            label,
            ..
        }) = self.model.described(id)
        else {
            return Html::default();
        };
        let (columns, rows): (Vec<Rc<Field>>, _) = (
            columns.into_iter().map(Rc::new).collect(),
            self.scenario.inputs.list(id),
        );
        let row = |(index, inputs)| {
            let cells = columns.iter().map(|field| {
                self.control_at(
                    Place {
                        field: field.clone(),
                        row: Some((id.into(), index)),
                    },
                    inputs,
                )
            });
            let remove = edit(move |scenario| {
                change_list(&mut scenario.inputs, id, &|rows| drop(rows.remove(index)))
            });
            (
                "",
                cells
                    .chain([self.remove_button(&format!("{noun} {}", index + 1), remove)])
                    .collect(),
            )
        };
        let titles: Vec<String> = columns
            .iter()
            .map(|column| column.title())
            .chain([String::new()])
            .collect();
        let headings: Vec<&str> = titles.iter().map(String::as_str).collect();
        let add = edit(move |scenario| {
            change_list(&mut scenario.inputs, id, &|rows| rows.push(blank.clone()))
        });
        group(vec![
            line("h3", "", &label),
            if rows.is_empty() {
                Html::default()
            } else {
                table(
                    &label,
                    "editor",
                    &headings,
                    rows.iter().enumerate().map(row).collect(),
                )
            },
            self.button_if(
                rows.len() < Field::MOST_ROWS,
                &format!("Add a {noun}"),
                "link",
                add,
            ),
        ])
    }
}
