//! The Formula destination: a calculator's text, its results, and the player's other calculators.

use super::editor::Editor;
use super::library::Calculators;
use super::reference::reference;
use crate::formula::parse;
use crate::message::message;
use crate::model::Resolved;
use crate::session::{ControlId, share};
use crate::text::slug;
use crate::web::browser::files;
use crate::web::context::{ScreenProps, use_dispatch, use_library};
use crate::web::design::{Button, Card, Fold, icons, warning};
use crate::web::tools::{Results, sharing};
use yew::prelude::*;

#[component]
pub fn FormulaTool(ScreenProps { screen }: &ScreenProps) -> Html {
    let dispatch = use_dispatch();
    let library = use_library();
    let work = &screen.work;
    let source = use_memo(work.model.rules.source.clone(), |text| {
        parse(text.as_deref().unwrap_or_default()).unwrap_or_default()
    });
    let copy = {
        let work = work.clone();
        move |()| sharing::copy_long_link(&dispatch, share::calculator_link(&work))
    };
    let save = {
        let work = work.clone();
        move |()| {
            files::download(
                &format!("{}.txt", slug(&work.model.rules.name.to_string())),
                &ControlId::Formula.text(&work).unwrap_or_default(),
            )
        }
    };
    html! {
        <div class="split">
            <Card title={message!("formula-title")} icon={icons::LuSquareFunction}>
                // The key gives each calculator an editor of its own, with its own undo history.
                <Editor key={format!("{:?}", library.save_slot)} screen={screen.clone()} {source} />
                if lacks_inputs(work) && work.document.unfinished_formula.is_none() {
                    { warning(message!("formula-no-inputs-text")) }
                }
                <div class="row">
                    <Button text={message!("formula-copy-link")} icon={icons::LuLink} class="primary"
                        disabled={work.document.unfinished_formula.is_some()} onpress={copy} />
                    <Button text={message!("formula-save-file")} icon={icons::LuDownload} onpress={save} />
                </div>
                <Fold title={message!("formula-reference")}>{ reference() }</Fold>
            </Card>
            <div class="stack">
                <Results screen={screen.clone()} />
                <Calculators />
            </div>
        </div>
    }
}

/// Whether the formula has only fixed numbers, so that there is nothing to type or compare.
pub fn lacks_inputs(work: &Resolved) -> bool {
    work.model.rules.fields.is_empty()
}
