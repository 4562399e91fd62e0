//! Pasting a character and monsters from the game.

use crate::games::deepest_world::import::PasteImporter;
use crate::games::deepest_world::paste::SNIPPET;
use crate::message::message;
use crate::session::{Copied, Edit};
use crate::web::context::{WorkProps, use_dispatch};
use crate::web::design::{Button, icons, note};
use crate::web::import::{
    AcceptButton, ImportControls, ImportPanel, ImportView, PasteMode, PreviewState,
};
use crate::web::tools::sharing;
use yew::prelude::*;

#[component]
pub fn Paste(WorkProps { work }: &WorkProps) -> Html {
    let dispatch = use_dispatch();
    let introduction = html! {
        <>
            <p>{ message!("deepest_world-paste-hint") }</p>
            <code class="console-script whole">{ SNIPPET }</code>
        </>
    };
    let beside_picker = html! {
        <Button text={message!("deepest_world-paste-copy")} icon={icons::LuCopy}
            onpress={move |()| sharing::copy(&dispatch, SNIPPET.into(), Copied::Script)} />
    };
    html! { <ImportPanel<PasteImporter> {work} {introduction} {beside_picker} /> }
}

impl ImportView for PasteImporter {
    const CONTROLS: ImportControls = ImportControls {
        pick_text: message!("deepest_world-paste-file"),
        extensions: ".json,.txt",
        picks_several: false,
        paste_name: "json",
        paste_label: message!("deepest_world-paste-label"),
        paste_mode: PasteMode::AsTyped,
        cancel_text: message!("deepest_world-paste-cancel"),
        unchanged_text: message!("deepest_world-paste-unchanged"),
    };

    fn summary(state: &PreviewState<Self>) -> Html {
        html! {
            if let Some(changes) = state.changes() {
                for finding in &changes.findings {
                    <p>{ finding }</p>
                }
                { for changes.skipped.iter().chain(&changes.more_skipped).map(note) }
                { note(message!("deepest_world-paste-replaces")) }
            }
        }
    }

    fn accept_buttons(state: &PreviewState<Self>) -> Vec<AcceptButton> {
        let action = state
            .changes()
            .map(|changes| Edit::Enter(changes.patch.clone()).into());
        vec![AcceptButton {
            text: message!("deepest_world-paste-use"),
            action,
        }]
    }
}
