//! Shows what an import would change, with the buttons that accept or cancel it.

use super::view::{ImportView, PasteMode, PreviewState};
use crate::fault::Fault;
use crate::formats::import::PendingImport;
use crate::model::Resolved;
use crate::web::browser::dom;
use crate::web::design::Button;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

#[derive(Properties)]
pub struct PreviewProps<I: ImportView> {
    pub work: Rc<Resolved>,
    pub pending: Rc<PendingImport<I>>,
    pub onaccept: Callback<()>,
    pub oncancel: Callback<()>,
}

/// Deriving this would require `I: PartialEq`.
impl<I: ImportView> PartialEq for PreviewProps<I> {
    fn eq(&self, other: &Self) -> bool {
        (&self.pending, &self.work, &self.onaccept, &self.oncancel)
            == (
                &other.pending,
                &other.work,
                &other.onaccept,
                &other.oncancel,
            )
    }
}

#[component]
pub fn Preview<I: ImportView>(props: &PreviewProps<I>) -> Html {
    let PreviewProps {
        work,
        pending,
        onaccept,
        oncancel,
    } = props;
    let answers = use_state(I::Answers::default);
    let result = use_memo(
        (pending.clone(), I::Answers::clone(&answers), work.clone()),
        |(pending, answers, work)| pending.importer.read(answers, work),
    );
    let preview = use_node_ref();
    // Files can be dropped far from the preview. It must not scroll away a box that is being typed in, though.
    use_effect_with(preview.clone(), |preview| {
        if let Some(preview) = preview.cast::<Element>()
            && I::CONTROLS.paste_mode == PasteMode::Immediate
        {
            dom::scroll_to_list(&preview);
        }
    });
    let state = PreviewState {
        importer: &pending.importer,
        work,
        answers: &answers,
        result: &result,
    };
    let error =
        |fault: &Fault| I::prompt(&state, fault).unwrap_or_else(|| I::CONTROLS.error(fault));
    // Each part has a fixed parent, so that a box keeps its focus when another part comes or goes.
    html! {
        <div class="preview" ref={preview}>
            <div class="lines">{ I::summary(&state) }</div>
            <div class="outcome">{ state.result.as_ref().err().map(error) }</div>
            <div class="lines">{ I::questions(&state) }</div>
            <div class="row">
                for (index, button) in I::accept_buttons(&state).into_iter().enumerate() {
                    <Button text={button.text} class={(index == 0).then_some("primary")}
                        disabled={button.action.is_none()} action={button.action} onpress={onaccept} />
                }
                <Button text={I::CONTROLS.cancel_text} class="link" onpress={oncancel} />
            </div>
            { I::details(&state) }
        </div>
    }
}
