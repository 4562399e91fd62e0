//! The buttons that start a character over, and those that bring back what they replaced.

use crate::message::message;
use crate::session::{Action, Edit, ReplacedWork};
use crate::web::context::{Library, WorkProps, use_library};
use crate::web::design::{Button, Fold, icons};
use crate::wording::notices::differences;
use yew::prelude::*;

#[component]
pub fn ResetControls(WorkProps { work }: &WorkProps) -> Html {
    let Library { replaced, .. } = &use_library();
    let restoring = |replaced: &ReplacedWork| Action::RestoreReplaced(replaced.key.clone());
    html! {
        <div class="start-over">
            <div class="row">
                <Button text={message!("reset-clear")} icon={icons::LuEraser} class="link"
                    action={Action::from(Edit::ClearFields)} />
                <Button text={message!("reset-example")} icon={icons::LuRotateCcw} class="link"
                    action={Action::from(Edit::ResetToExample)} />
                if let Some(newest) = replaced.first() {
                    <Button text={message!("restore-newest")} icon={icons::LuUndo2} class="link" action={restoring(newest)} />
                }
            </div>
            if replaced.len() > 1 {
                <Fold title={message!("restore-list", count = replaced.len())}>
                    <ol>
                        for own in replaced {
                            <li key={own.key.to_string()}>
                                <span>{ differences(&own.scenario.document, work) }</span>
                                <Button text={message!("restore")} action={restoring(own)} />
                            </li>
                        }
                    </ol>
                </Fold>
            }
        </div>
    }
}
