//! The card above a calculator's tools: its title, its description and its source.

use super::editor::Editor;
use super::library::Calculators;
use crate::formula::parse;
use crate::games::custom::is_built_in;
use crate::session::{Action, CalculatorAction, ControlId, share};
use crate::text::slug;
use crate::web::browser::files;
use crate::web::context::{Screen, ScreenProps, use_dispatch, use_library};
use crate::web::design::{Button, Fold, note};
use crate::web::tools::sharing;
use yew::prelude::*;

pub fn view(screen: &Screen) -> Html {
    html! { <Card screen={screen.clone()} /> }
}

#[component]
fn Card(ScreenProps { screen }: &ScreenProps) -> Html {
    let dispatch = use_dispatch();
    let library = use_library();
    let work = &screen.work;
    let rules = &work.model.rules;
    let source = use_memo(rules.source.clone(), |text| {
        parse(text.as_deref().unwrap_or_default()).unwrap_or_default()
    });
    let is_unfinished = work.document.unfinished_formula.is_some();
    let is_shown = library.is_source_shown || is_unfinished;
    let authorship = match rules.source.as_deref().is_some_and(is_built_in) {
        true => "An example from Breakeven, to make your own.",
        false => {
            "A player wrote this calculator. It is not Breakeven's, and Breakeven has not checked it."
        }
    };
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
        <section class="card calculator" aria-label="The calculator">
            <h2>{ rules.name.to_string() }</h2>
            <div>
                for paragraph in &source.about {
                    <p>{ paragraph }</p>
                }
                { note(authorship) }
            </div>
            <div class="row">
                <Button text={if is_shown { "Hide the source" } else { "Show the source" }} class="link" disabled={is_unfinished}
                    action={Action::from(CalculatorAction::ShowSource(!is_shown))} />
                <Button text="Copy a link without my numbers" class="link" disabled={is_unfinished} onpress={copy} />
                <Button text="Save as a text file" class="link" onpress={save} />
            </div>
            <div>
                if is_shown {
                    // The key gives each calculator an editor of its own, with its own undo history.
                    <Editor key={format!("{:?}", library.save_slot)} screen={screen.clone()} {source} />
                }
            </div>
            <Fold title="My calculators, and starters"><Calculators /></Fold>
        </section>
    }
}
