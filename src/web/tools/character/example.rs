//! The banner that is shown while any of the form's values are still the example's.

use crate::session::{Action, Edit};
use crate::web::context::WorkProps;
use crate::web::design::Button;
use crate::wording::assumptions::example_parts;
use yew::prelude::*;

#[component]
pub fn ExampleBanner(WorkProps { work }: &WorkProps) -> Html {
    let provenance_keys = work.fitted.example_keys();
    if provenance_keys.is_empty() {
        return Html::default();
    }
    let is_whole = work.fitted.is_all_example();
    let text = match is_whole {
        true => "This is an example character. Its values look like this until you change or accept them.".into(),
        false => format!("Still the example's: {}.", example_parts(work, &provenance_keys)),
    };
    html! {
        <section class="card example-banner example" aria-label="The example">
            <p>{ text }</p>
            <div class="row">
                <Button text={if is_whole { "Start my own character" } else { "Clear the rest of it" }}
                    class="primary" action={Action::from(Edit::ClearExample)} />
                <Button text="Accept" label="Accept the example's values" class="link"
                    action={Action::from(Edit::Accept(provenance_keys))} />
            </div>
        </section>
    }
}
