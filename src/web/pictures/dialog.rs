//! The dialog for pictures. While it is closed, a banner stands for whatever it still holds.

use super::capture::{use_capture, use_progress_signals};
use super::collection::use_collection;
use super::controls::Controls;
use super::offers::{Offers, use_accepted_work};
use super::progress;
use super::props::PicturesProps;
use super::review::ReviewParts;
use super::sources::{SourcesState, use_sources};
use super::view::PictureView;
use crate::message::{Message, message};
use crate::web::browser::dom;
use crate::web::context::use_dispatch;
use crate::web::design::Dialog;
use gloo_events::{EventListener, EventListenerOptions};
use web_sys::Element;
use yew::prelude::*;

#[component]
pub fn Pictures<R: PictureView>(props: &PicturesProps) -> Html {
    let PicturesProps { work, set_open, .. } = props;
    let sources = use_sources(props.is_open);
    let (collection, review) = use_collection::<R>(work);
    let controls = Controls {
        collection: collection.clone(),
        capture: use_capture(),
        dispatch: use_dispatch(),
        game: work.document.game_id().clone(),
        set_open: set_open.clone(),
    };
    let has_offer = review.cards.iter().any(|card| R::is_for_advice(card.kind));
    let accepted_work = use_accepted_work(work, review.changes.clone().ok().filter(|_| has_offer));
    let parts = ReviewParts {
        collection: &collection,
        review: &review,
        work: &accepted_work,
    };
    use_effect_with((props.inbox.clone(), sources.clone()), {
        let controls = controls.clone();
        move |(inbox, sources)| {
            if let SourcesState::Loaded(sources) = sources {
                controls.read_files(sources, inbox.take());
            }
        }
    });

    let count = parts.entries().count();
    // An offer's verdict announces its headline, which the tab's title then shows.
    let headline = use_state_eq(AttrValue::default);
    let onheadline = use_callback(headline.setter(), |text, headline| headline.set(text));
    let title = match headline.is_empty() {
        true => progress::tab_title(count, &review.checklist),
        false => Message::verbatim(&**headline),
    };
    use_progress_signals(&controls.capture, title, review.cards.len());
    use_effect_with(count > 0, |&has_entries| {
        let listener = has_entries.then(ask_before_leaving);
        move || drop(listener)
    });
    // A refusal or a verdict appears at the top, which the player may have scrolled away from.
    let latest_refused = collection.get().refused.last().map(|file| file.number);
    let latest_offer = parts.offers().next().map(|card| card.origin);
    let content = use_node_ref();
    use_effect_with(
        (latest_refused, latest_offer, content.clone()),
        |(.., content)| {
            if let Some(content) = content.cast::<Element>() {
                content.scroll_into_view();
            }
        },
    );

    let unread = collection.get().unread.len();
    let has_unaccepted = count + unread > 0 || controls.capture.is_on();
    if !props.is_open {
        return html! { if has_unaccepted { { controls.banner(count + unread) } } };
    }
    let onclose = controls.on(move |controls| match has_unaccepted {
        true => controls.set_open.emit(false),
        false => controls.discard(),
    });
    let has_cards = !review.cards.is_empty();
    html! {
        <Dialog title={message!("read-my-screen")} class="wide" {onclose}>
            <div class="picture-review stack" ref={content}>
                { controls.ways_in(&sources, has_cards || unread > 0) }
                { parts.refused_files() }
                <Offers work={&accepted_work} {onheadline} onleave={set_open.reform(|()| false)}>
                    { for parts.offers().map(|card| parts.card(card)) }
                </Offers>
                { parts.questions() }
                if count > 0 || controls.capture.is_on() {
                    { progress::checklist(&review.checklist, R::reminder(&review.cards)) }
                }
                if count > 0 {
                    <p class="note" role="status">{ message!("picture-review-count", count) }</p>
                }
                <div class="stack">{ for parts.entries().map(|card| parts.card(card)) }</div>
                if count > 0 || !review.questions.is_empty() {
                    { controls.footer(&parts) }
                }
            </div>
        </Dialog>
    }
}

/// Makes the browser ask the player to confirm, since readings do not outlast the page.
fn ask_before_leaving() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(
        &dom::window(),
        "beforeunload",
        options,
        Event::prevent_default,
    )
}
