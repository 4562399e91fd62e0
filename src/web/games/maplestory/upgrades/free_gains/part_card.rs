//! The card of one part. It says what the part lacks, and unfolds to its levels.

use super::{levels, part_names};
use crate::games::maplestory::Tool;
use crate::games::maplestory::tools::free_gains::{Part, PartStatus};
use crate::message::message;
use crate::model::{GameTool, ProvenanceKey};
use crate::session::{Action, Edit};
use crate::web::browser::dom;
use crate::web::context::{Screen, use_answer_context, use_dispatch};
use crate::web::design::{Button, badge, icon, icons, note, warning};
use crate::web::games::maplestory::upgrades::unknowns;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PartCardProps {
    pub screen: Screen,
    pub part: Part,
    pub is_open: bool,
}

#[component]
pub fn PartCard(props: &PartCardProps) -> Html {
    let &PartCardProps {
        ref screen,
        part,
        is_open,
    } = props;
    let is_lacking = use_answer_context().assumptions.lacks_required_input();
    let next_tool = if is_open {
        Tool::FreeGains
    } else {
        part.tool()
    };
    let toggle = use_dispatch().on(move |_: MouseEvent| Action::OpenTool(next_tool.id()));
    let card = use_scroll_on_opening(is_open);
    let status = part.status(&screen.work);
    let summary = match &status {
        PartStatus::Ready => badge("", message!("maplestory-free-status-counted")),
        PartStatus::Empty => badge("to-fill", message!("maplestory-free-status-empty")),
        PartStatus::Samples(_) => badge("example", message!("maplestory-free-status-samples")),
        PartStatus::Unfinished(_) => {
            badge("caution", message!("maplestory-free-status-unfinished"))
        }
    };
    // This comes after the boxes, so that it never moves one that is being typed in.
    let next_step = match &status {
        PartStatus::Ready => Html::default(),
        PartStatus::Empty => invitation(part, is_open),
        PartStatus::Samples(samples) => html! {
            <>
                { note(message!("maplestory-free-samples")) }
                <div class="row">{ unknowns::sample_buttons(&screen.work.document, samples) }</div>
            </>
        },
        PartStatus::Unfinished(request) => warning(request),
    };
    html! {
        <section class="card part-card" ref={card}>
            <h2>
                <button type="button" class="quiet" aria-expanded={is_open.to_string()} onclick={toggle}>
                    { icon(part_names::icon(part)) }
                    <span class="part-name">{ part_names::name(part) }</span>{ " " }
                    { summary }
                    { icon(if is_open { icons::LuChevronUp } else { icons::LuChevronDown }) }
                </button>
            </h2>
            if is_open {
                { levels::editor(screen, part, status == PartStatus::Ready && !is_lacking) }
            }
            { next_step }
        </section>
    }
}

/// On a phone the answer is above the card, and its height changes as levels are typed. A browser holds the focused box
/// still only once the page is scrolled, so a card that the player unfolds is scrolled to the top.
#[hook]
fn use_scroll_on_opening(is_open: bool) -> NodeRef {
    let card = use_node_ref();
    let was_open = use_mut_ref(|| is_open);
    use_effect_with((is_open, card.clone()), move |(is_open, card)| {
        let has_opened = !was_open.replace(*is_open) && *is_open;
        if has_opened
            && dom::matches_media("(width < 720px)")
            && let Some(card) = card.cast::<Element>()
        {
            card.scroll_into_view();
        }
    });
    card
}

fn invitation(part: Part, is_open: bool) -> Html {
    let text = match part {
        Part::HyperStats => message!("maplestory-free-invite-hyper"),
        Part::Legion => message!("maplestory-free-invite-legion"),
        Part::Hexa => message!("maplestory-free-invite-hexa"),
    };
    let has_none = Edit::Accept(
        part.fields()
            .into_iter()
            .take(1)
            .map(ProvenanceKey::Field)
            .collect(),
    );
    html! {
        <>
            { note(text) }
            if is_open && part != Part::Hexa {
                <Button text={message!("maplestory-free-none-yet")} class="link" action={Action::from(has_none)} />
            }
        </>
    }
}
