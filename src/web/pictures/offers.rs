//! The place for verdicts on what the game offers, such as a reroll. They are judged as if the review were accepted.

use crate::formats::pictures::Changes;
use crate::model::{ItemId, Resolved};
use crate::session::Edit;
use crate::web::context::{Announce, AnswerContext, OpenStats, use_open_stats};
use std::rc::Rc;
use yew::prelude::*;

/// The character that accepting `changes` would give, or the present one if there are none.
#[hook]
pub fn use_accepted_work(work: &Rc<Resolved>, changes: Option<Rc<Changes>>) -> Rc<Resolved> {
    let accepted = use_memo((work.clone(), changes), |(work, changes)| {
        let edit = Edit::EnterPictures(changes.clone()?);
        edit.apply(work, ItemId::default()).ok().map(Rc::new)
    });
    (*accepted).clone().unwrap_or_else(|| work.clone())
}

#[derive(PartialEq, Properties)]
pub struct OffersProps {
    /// The character that the verdicts are about.
    pub work: Rc<Resolved>,
    /// Receives a verdict's headline, and an empty text when the verdict goes.
    pub onheadline: Callback<AttrValue>,
    /// Closes the dialog, which would cover the drawer that a verdict can open.
    pub onleave: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Offers(props: &OffersProps) -> Html {
    let open_stats = use_open_stats();
    let open_stats = use_callback(
        (open_stats, props.onleave.clone()),
        |field, (open_stats, onleave)| {
            onleave.emit(());
            open_stats.emit(field);
        },
    );
    let context = AnswerContext {
        assumptions: Rc::default(),
        model: props.work.model.clone(),
    };
    html! {
        <ContextProvider<Announce> context={Announce(props.onheadline.clone())}>
            <ContextProvider<OpenStats> context={OpenStats(open_stats)}>
                <ContextProvider<AnswerContext> {context}>
                    <div class="stack">{ props.children.clone() }</div>
                </ContextProvider<AnswerContext>>
            </ContextProvider<OpenStats>>
        </ContextProvider<Announce>>
    }
}
