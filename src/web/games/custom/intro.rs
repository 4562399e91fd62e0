//! What a calculator says about itself, above each of its answers.

use crate::formula::parse;
use crate::games::custom::is_built_in;
use crate::message::message;
use crate::web::context::WorkProps;
use crate::web::design::{badge, note};
use yew::prelude::*;

#[component]
pub fn Intro(WorkProps { work }: &WorkProps) -> Html {
    let rules = &work.model.rules;
    let about = use_memo(rules.source.clone(), |text| {
        let source = parse(text.as_deref().unwrap_or_default());
        source.unwrap_or_default().about
    });
    let authorship = match rules.source.as_deref().is_some_and(is_built_in) {
        true => badge("example", message!("formula-is-template")),
        false => badge("caution", message!("formula-is-unchecked")),
    };
    html! {
        <div class="calculator-intro">
            <div class="row"><h2>{ &rules.name }</h2>{ authorship }</div>
            { for about.iter().map(note) }
        </div>
    }
}
