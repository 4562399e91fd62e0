//! The editor for a calculator's text. `editor.js` is the element that it uses, built on CodeMirror.

use crate::formats::json;
use crate::formula::language::{InputKind, KEYWORDS, Source, built_in_functions};
use crate::games::custom::{self, EXAMPLES};
use crate::message::message;
use crate::model::Model;
use crate::model::describe;
use crate::session::{Action, ControlId, Edit};
use crate::web::browser::dom;
use crate::web::context::{Screen, use_dispatch};
use crate::web::design::{Chip, Problem, note};
use crate::web::forms::{BoxKind, TextBox, Typed};
use serde::Serialize;
use std::rc::Rc;
use wasm_bindgen::closure::Closure;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// What the element shows besides the text.
#[derive(Serialize)]
struct Notes {
    error: Option<ErrorNote>,
    /// `None` while there is an error, since lines may have moved.
    values: Option<Vec<StepValue>>,
    words: Vec<Word>,
}

#[derive(Serialize)]
struct ErrorNote {
    line: usize,
    column: usize,
    message: String,
}

#[derive(Serialize)]
struct StepValue {
    line: usize,
    text: String,
}

/// A completion, as CodeMirror takes it.
#[derive(Serialize)]
struct Word {
    label: String,
    detail: String,
    #[serde(rename = "type")]
    kind: &'static str,
}

fn words(source: &Source) -> Vec<Word> {
    let word = |label: &str, detail: &str, kind| Word {
        label: label.into(),
        detail: detail.into(),
        kind,
    };
    let mut words: Vec<Word> = KEYWORDS.map(|keyword| word(keyword, "", "keyword")).into();
    words.extend(built_in_functions().map(|name| word(name, "", "function")));
    words.extend(
        source
            .functions
            .iter()
            .map(|name| word(name, "", "function")),
    );
    words.extend(source.graph.steps.iter().map(|step| {
        let label = step.label.as_verbatim().filter(|label| *label != step.id);
        word(&step.id, label.unwrap_or_default(), "variable")
    }));
    for (at, input) in source
        .inputs
        .iter()
        .enumerate()
        .filter(|(_, input)| !matches!(input.kind, InputKind::Pieces { .. }))
    {
        words.push(word(
            &input.name,
            input.label.as_deref().unwrap_or_default(),
            "variable",
        ));
        let columns = source
            .table_of(at)
            .into_iter()
            .flat_map(|table| &table.columns);
        words.extend(
            columns.map(|column| word(&format!("{}.{column}", input.name), "", "property")),
        );
    }
    for table in &source.tables {
        words.push(word(&table.name, "", "class"));
        words.extend(
            table
                .rows
                .iter()
                .map(|row| word(&row.name, row.label.as_deref().unwrap_or_default(), "enum")),
        );
    }
    words
}

fn values(source: &Source, model: &Model) -> Vec<StepValue> {
    let steps = source.step_lines.iter().zip(&model.graph.steps);
    steps
        .map(|(&line, step)| StepValue {
            line,
            text: describe::result(model.displayed[step.node]).to_string(),
        })
        .collect()
}

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub screen: Screen,
    /// The parsed form of the last text that had no error.
    pub source: Rc<Source>,
}

#[component]
pub fn Editor(EditorProps { screen, source }: &EditorProps) -> Html {
    let dispatch = use_dispatch();
    let is_loaded = use_state_eq(|| None::<bool>);
    let on_load = is_loaded.setter();
    use_effect_with((), |()| {
        dom::load_editor(Closure::once_into_js(move |is_loaded| {
            on_load.set(Some(is_loaded))
        }))
    });
    let work = &screen.work;
    let pending = screen
        .pending_texts
        .of(&ControlId::Formula)
        .map(|pending| pending.text.clone());
    let text = pending
        .or_else(|| ControlId::Formula.text(work))
        .unwrap_or_default();
    let error = work
        .document
        .unfinished_formula
        .as_deref()
        .and_then(|text| custom::game(text).err());
    let notes = Notes {
        error: error.as_ref().map(|error| ErrorNote {
            line: error.line,
            column: error.column,
            message: error.problem.to_string(),
        }),
        values: error.is_none().then(|| values(source, &work.model)),
        words: words(source),
    };
    // The element has the same property for its text as an `<input>`.
    let oninput = dispatch.on(|event: InputEvent| {
        Action::Type(
            ControlId::Formula,
            event.target_unchecked_into::<HtmlInputElement>().value(),
        )
    });
    html! {
        <div class="lines">
            <div>
                if *is_loaded == Some(true) {
                    <formula-editor label={message!("box-formula")} text={text.clone()} notes={json::write(&notes)} {oninput} onfocusout={dispatch.on(|_| Action::Finish)} data-scratch="" />
                } else if *is_loaded == Some(false) {
                    <TextBox name="formula" kind={BoxKind::Formula} typed={Typed::new(screen, ControlId::Formula)} />
                } else {
                    { note(message!("loading-screen")) }
                }
            </div>
            <div>{ error.map(|error| html! { <Problem text={error.to_string()} /> }) }</div>
            <div class="chips small">
                for example in EXAMPLES.iter().filter(|_| source.title.is_none()) {
                    <Chip text={example.name()} is_pressed={text == example.text} action={Action::from(Edit::Formula(example.text.into()))} />
                }
            </div>
        </div>
    }
}
