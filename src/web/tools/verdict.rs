//! A tool's answer.

use super::sharing;
use crate::web::context::{Announce, use_dispatch};
use crate::web::forms::Button;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub headline: AttrValue,
    /// A sentence more.
    #[prop_or_default]
    pub detail: AttrValue,
    /// A message for chat, where the answer is one to pass on.
    #[prop_or_default]
    pub summary: Option<AttrValue>,
    /// What stands beside it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Verdict(
    VerdictProps {
        headline,
        detail,
        summary,
        children,
    }: &VerdictProps,
) -> Html {
    let dispatch = use_dispatch();
    let Announce(announce) = use_context().expect("the columns provide a way to announce");
    use_effect_with(headline.clone(), move |headline| {
        announce.emit(headline.clone());
        move || announce.emit(AttrValue::default())
    });
    let copying = |summary: AttrValue| {
        move |()| {
            let game = dispatch.peek(|session| session.work().resolved.model.rules.name.clone());
            sharing::copy_link(&dispatch, Some(&format!("{game}: {}", summary.trim())));
        }
    };
    html! {
        <div class="announced">
            <div class="verdict" role="status">
                <h2>{ headline }</h2>
                if !detail.is_empty() {
                    <p>{ detail }</p>
                }
            </div>
            if let Some(summary) = summary {
                <Button text="Copy for chat" class="link" onpress={copying(summary.clone())} />
            }
            { children.clone() }
        </div>
    }
}
