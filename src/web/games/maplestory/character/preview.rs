//! What the shared import preview shows for a character: its questions, notes and values.

use super::imported_values::imported_values;
use crate::fault::Fault;
use crate::games::maplestory::Tool;
use crate::games::maplestory::ids::CLASS;
use crate::games::maplestory::import::{
    CharacterDraft, CharacterImporter, NoteKind, PercentQuestion, UnknownClass,
};
use crate::games::maplestory::rules::classes::Class;
use crate::message::{Message, ToMessage, message};
use crate::model::{GameTool, Resolved};
use crate::session::{Action, Edit};
use crate::text;
use crate::web::design::{Button, Labelled, icon, icons, note, warning};
use crate::web::forms::{Menu, MenuOption};
use crate::web::import::{AcceptButton, ImportControls, ImportView, PasteMode, PreviewState};
use web_sys::HtmlInputElement;
use yew::prelude::*;

type State<'a> = PreviewState<'a, CharacterImporter>;

impl ImportView for CharacterImporter {
    const CONTROLS: ImportControls = ImportControls {
        pick_text: message!("maplestory-import-pick"),
        extensions: ".json,.txt",
        picks_several: true,
        paste_name: "character",
        paste_label: message!("maplestory-import-paste"),
        paste_mode: PasteMode::WithButton,
        cancel_text: message!("maplestory-import-cancel"),
        unchanged_text: message!("maplestory-import-unchanged"),
    };

    fn summary(state: &State) -> Html {
        let draft = state.changes();
        let source = &state.importer.source;
        html! {
            <>
                <h2>
                    { match draft {
                        Some(draft) => message!("maplestory-preview-title", class = draft.class, source),
                        None => message!("maplestory-preview-title-open", source),
                    } }
                </h2>
                <div class="row">
                    <>{ character_menu(state) }</>
                    <>{ unknown_class(state).map(|unknown| class_menu(state, unknown.candidates)) }</>
                    <>{ draft.map(|draft| preset_menu(state, draft)) }</>
                </div>
                <>{ draft.map(|draft| notes(state.work, draft)) }</>
            </>
        }
    }

    fn prompt(state: &State, _fault: &Fault) -> Option<Html> {
        match state.importer.class(state.answers.character, state.work) {
            // The menu of characters is the whole question.
            None => Some(Html::default()),
            Some(Err(unknown)) if state.answers.class.is_none() => {
                Some(warning(Message::sentences([
                    unknown.to_message(),
                    message!("maplestory-preview-custom-class"),
                ])))
            }
            Some(_) => None,
        }
    }

    fn questions(state: &State) -> Html {
        html! {
            if let Some(draft) = state.changes().filter(|draft| !draft.questions.is_empty()) {
                <div class="fields">{ for draft.questions.iter().map(|question| percent_box(state, question)) }</div>
                { refused_answer(draft).map(|fault| Self::CONTROLS.error(fault)) }
            }
        }
    }

    fn accept_buttons(state: &State) -> Vec<AcceptButton> {
        let draft = state
            .changes()
            .filter(|draft| refused_answer(draft).is_none());
        let action =
            draft.map(|draft| Edit::Replace(draft.applied_to(&state.work.document).into()).into());
        vec![AcceptButton {
            text: message!("maplestory-import-accept"),
            action,
        }]
    }

    fn details(state: &State) -> Html {
        state
            .changes()
            .map(|draft| imported_values(&state.work.model, draft))
            .unwrap_or_default()
    }

    fn confirmation() -> Html {
        html! {
            <div class="row" role="status">
                <b class="matches">{ icon(icons::LuCircleCheck) }{ message!("maplestory-import-done") }</b>
                <Button text={message!("maplestory-import-see")} class="primary" action={Action::OpenTool(Tool::Character.id())} />
            </div>
        }
    }
}

fn unknown_class(state: &State) -> Option<UnknownClass> {
    state
        .importer
        .class(state.answers.character, state.work)?
        .err()
}

/// What is wrong with a percentage that the player has typed, if anything is.
fn refused_answer(draft: &CharacterDraft) -> Option<&Fault> {
    draft
        .questions
        .iter()
        .find_map(|question| question.answer.as_ref()?.as_ref().err())
}

/// A menu whose first option is a prompt. It is not shown if there are no `names`. `onpick` is given an index into those.
fn menu(
    name: &'static str,
    title: Message,
    names: Vec<Message>,
    chosen: Option<usize>,
    onpick: Callback<Option<usize>>,
) -> Html {
    if names.is_empty() {
        return Html::default();
    }
    let option = |(at, name): (usize, String)| MenuOption {
        value: at.to_string().into(),
        ..MenuOption::plain(name)
    };
    let labels = [message!("maplestory-preview-choose").to_string()]
        .into_iter()
        .chain(names.iter().map(Message::to_string));
    let options: Vec<MenuOption> = labels.enumerate().map(option).collect();
    html! {
        <Labelled title={&title}>
            <Menu {name} label={title} {options}
                chosen={chosen.map_or(0, |at| at + 1).to_string()} onpick={onpick.reform(|at: usize| at.checked_sub(1))} />
        </Labelled>
    }
}

fn character_menu(state: &State) -> Html {
    let onpick = state.on_answer(|answers, index: Option<usize>| {
        answers.character = index;
        answers.class = None;
    });
    menu(
        "import.character",
        message!("maplestory-preview-character"),
        state.importer.character_choices(),
        state.answers.character,
        onpick,
    )
}

fn class_menu(state: &State, classes: Vec<&'static Class>) -> Html {
    let names = classes.iter().map(|class| class.label()).collect();
    let chosen = classes
        .iter()
        .position(|own| Some(*own) == state.answers.class);
    let onpick = state.on_answer(move |answers, index: Option<usize>| {
        answers.class = index.map(|index| classes[index])
    });
    menu(
        "import.class",
        message!("maplestory-field-class"),
        names,
        chosen,
        onpick,
    )
}

fn preset_menu(state: &State, draft: &CharacterDraft) -> Html {
    let numbers: Vec<usize> = draft.presets.iter().map(|own| own.number).collect();
    let names = draft.presets.iter().map(ToMessage::to_message).collect();
    let chosen = numbers.iter().position(|own| Some(*own) == draft.preset);
    let onpick = state.on_answer(move |answers, index: Option<usize>| {
        answers.preset = index.map(|index| numbers[index])
    });
    menu(
        "import.equipment",
        message!("maplestory-preview-preset"),
        names,
        chosen,
        onpick,
    )
}

/// Whether the range matches comes first, then one list of what to check, and then the remarks.
fn notes(work: &Resolved, draft: &CharacterDraft) -> Html {
    let of_kinds = |kinds: &[NoteKind]| {
        let notes = draft.notes.iter().filter(|own| kinds.contains(&own.kind));
        Vec::from_iter(notes.map(|own| own.message.clone()))
    };
    let mut to_check = of_kinds(&[NoteKind::Warning, NoteKind::UnknownLine]);
    let has_own_numbers =
        !work.document.is_all_example() && work.model.inputs.numbers().next().is_some();
    if draft.replaces_class(&work.document) && has_own_numbers {
        let replaces = match work.model.is_unknown(&CLASS) {
            true => message!("maplestory-preview-replaces"),
            false => message!(
                "maplestory-preview-replaces-class",
                class = Class::of(&work.model.inputs)
            ),
        };
        to_check.insert(0, replaces);
    }
    html! {
        <div class="lines">
            for text in of_kinds(&[NoteKind::RangeMatches]) {
                <p class="matches">{ icon(icons::LuCircleCheck) }{ text }</p>
            }
            if !to_check.is_empty() {
                <ul class="warning to-check">
                    for text in to_check {
                        <li>{ text }</li>
                    }
                </ul>
            }
            { for of_kinds(&[NoteKind::Information]).iter().map(note) }
        </div>
    }
}

fn percent_box(
    state: &State,
    PercentQuestion {
        field,
        stat,
        from_skills,
        ..
    }: &PercentQuestion,
) -> Html {
    let title = match from_skills {
        Some(_) => message!("maplestory-preview-percent-from-skills", stat),
        None => message!("maplestory-preview-percent", stat),
    };
    let value = state
        .answers
        .percents
        .get(field)
        .cloned()
        .unwrap_or_default();
    let answered = field.clone();
    let oninput = state.on_answer(move |answers, event: InputEvent| {
        answers.percents.insert(
            answered.clone(),
            event.target_unchecked_into::<HtmlInputElement>().value(),
        );
    });
    html! {
        <Labelled key={field.as_str()} {title}>
            <span class="number">
                <input name={format!("import.{field}")} {value} {oninput} placeholder={from_skills.map(text::number)}
                    inputmode="decimal" autocomplete="off" data-scratch="" />
            </span>
        </Labelled>
    }
}
