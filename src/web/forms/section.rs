//! A game's form: its fields in sections.

use super::field::{control, labelled_field};
use crate::message::message;
use crate::model::{FieldId, Grid, Resolved, Section, ValueOrigin};
use crate::web::browser::dom;
use crate::web::context::Screen;
use crate::web::design::note;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FormProps {
    pub screen: Screen,
    /// Shown at the start of the first card.
    #[prop_or_default]
    pub start: Html,
    /// Shown at the end of the first card. Above the boxes, a change in its height would move them during typing.
    #[prop_or_default]
    pub children: Html,
    /// Shown at the end of the second card.
    #[prop_or_default]
    pub second_end: Html,
}

/// Each open section is a card, with the folded ones that follow it inside. Enter moves to the next box.
#[component]
pub fn Form(props: &FormProps) -> Html {
    let screen = &props.screen;
    let cards = screen
        .work
        .page_setup()
        .form
        .chunk_by(|_, next| next.is_folded);
    let ends = [&props.children, &props.second_end];
    html! {
        <div class="columns form" onkeydown={|event: KeyboardEvent| dom::move_to_next_box(&event)}>
        for (index, card) in cards.enumerate() {
            <section class="card" key={key(&card[0])}>
                <h2>{ &card[0].title }</h2>
                if index == 0 {
                    { props.start.clone() }
                }
                for part in card {
                    <key={key(part)}>
                        if part.is_folded {
                            <FoldedSection screen={screen.clone()} section={part.clone()} />
                        } else {
                            <SectionFields screen={screen.clone()} section={part.clone()} />
                        }
                    </>
                }
                { ends.get(index).copied().cloned() }
            </section>
        }
        </div>
    }
}

/// It tells a typed title from a built-in one that reads the same.
fn key(section: &Section) -> String {
    format!(
        "{} {}",
        section.title.as_verbatim().is_some(),
        section.title
    )
}

#[derive(PartialEq, Properties)]
pub struct SectionProps {
    pub screen: Screen,
    pub section: Section,
}

/// Its controls are there from the start, for scripts that fill the form by name.
#[component]
fn FoldedSection(SectionProps { screen, section }: &SectionProps) -> Html {
    // It never closes by itself, which would hide a box as the player clears it.
    let has_opened = use_mut_ref(|| false);
    let open = *has_opened.borrow() || section.opens_itself;
    has_opened.replace(open);
    let provenance = &screen.work.document.provenance;
    let is_example = |id: &FieldId| provenance.of_field(id) == Some(ValueOrigin::Example);
    html! {
        <details {open}>
            <summary>
                { &section.title }
                if section.ids().any(is_example) {
                    <span class="example badge">{ message!("form-has-samples") }</span>
                }
            </summary>
            <SectionFields screen={screen.clone()} section={section.clone()} />
        </details>
    }
}

/// The note of a section with a grid comes before the grid, since it says how to fill that in.
#[component]
pub fn SectionFields(SectionProps { screen, section }: &SectionProps) -> Html {
    html! {
        <>
            for id in &section.fields {
                <key={id.as_str()}>
                    { labelled_field(screen, id) }
                    { waiting_note(&screen.work, id) }
                </>
            }
            if let Some(fields) = &section.grid {
                if !section.note.is_empty() {
                    <p class="instructions">{ &section.note }</p>
                }
                { grid(screen, fields) }
            } else {
                { note(&section.note) }
            }
        </>
    }
}

/// Says that a value which the player did not enter does not count until they make a choice.
fn waiting_note(work: &Resolved, id: &FieldId) -> Option<Html> {
    let model = &work.model;
    let choice = model.rules.field(id).ok()?.requires.as_ref()?;
    let is_waiting = model.is_unknown(choice) && work.document.is_prefilled(id);
    is_waiting.then(|| {
        note(message!(
            "form-waits-for-choice",
            choice = model.title(choice)
        ))
    })
}

fn grid(screen: &Screen, Grid { columns, rows }: &Grid) -> Html {
    html! {
        <div class={if columns.len() == 3 { "grid three" } else { "grid" }}>
            <span />
            for heading in columns {
                <span class="heading">{ heading }</span>
            }
            for row in rows {
                <key={row.fields[0].as_str()}>
                    <span>{ &row.label }</span>
                    for id in &row.fields {
                        { control(screen, id) }
                    }
                </>
            }
        </div>
    }
}
