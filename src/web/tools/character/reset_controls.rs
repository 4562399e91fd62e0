//! The buttons that replace a player's work all at once, and those that bring it back.

use crate::session::{Action, Edit, ReplacedWork};
use crate::web::context::{Library, WorkProps, use_library};
use crate::web::design::{Button, Fold};
use crate::wording::notices::differences;
use yew::prelude::*;

#[component]
pub fn ResetControls(WorkProps { work }: &WorkProps) -> Html {
    let Library { replaced, .. } = &use_library();
    let restoring = |replaced: &ReplacedWork| Action::RestoreReplaced(replaced.key.clone());
    html! {
        <section class="card">
            <div class="row">
                <Button text="Reset to the example" class="link"
                    action={Action::from(Edit::ResetToExample)} />
                <Button text="Clear the fields" class="link" action={Action::from(Edit::ClearFields)} />
                if let Some(newest) = replaced.first() {
                    <Button text="Bring back my replaced work" class="link" action={restoring(newest)} />
                }
            </div>
            if replaced.len() > 1 {
                <Fold title={format!("All replaced work ({})", replaced.len())}>
                    <ol>
                        for own in replaced {
                            <li key={own.key.to_string()}>
                                { differences(&own.scenario.document, work) }{ " " }
                                <Button text="Bring back" class="link" action={restoring(own)} />
                            </li>
                        }
                    </ol>
                </Fold>
            }
        </section>
    }
}
