//! Takes pictures that are pasted or dropped anywhere on the page, and shows the open game's dialog for them.

use super::notices::{self, Tone};
use crate::message::message;
use crate::web::browser::{dom, files};
use crate::web::context::{OpenPictures, Screen};
use crate::web::design::{Button, icons};
use crate::web::games;
use crate::web::pictures::{Inbox, PicturesProps};
use gloo_events::{EventListener, EventListenerOptions};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PictureHostProps {
    pub screen: Screen,
    pub children: Html,
}

#[component]
pub fn PictureHost(PictureHostProps { screen, children }: &PictureHostProps) -> Html {
    let game = screen.work.document.game_id();
    let dialog = (games::views(game).pictures)();
    let inbox = use_reducer(Inbox::default);
    let is_open = use_state_eq(|| false);
    // The dialog's code is fetched when it first opens. It stays from then on, since it may hold readings while closed.
    let has_opened = use_mut_ref(|| false);
    *has_opened.borrow_mut() |= *is_open;
    let set_open = use_callback(is_open.setter(), |open, is_open| is_open.set(open));
    let open = use_callback(set_open.clone(), |(), set_open| set_open.emit(true));
    use_effect_with((game.clone(), set_open.clone()), |(_, set_open)| {
        set_open.emit(false)
    });
    let has_reader = dialog.is_some();
    use_effect_with(
        (inbox.dispatcher(), open.clone(), has_reader, *is_open),
        |&(ref inbox, ref open, has_reader, is_open)| {
            let (inbox, open) = (inbox.clone(), open.clone());
            let listeners = listen(Callback::from(move |event: Event| {
                let pictures = files::take_pictures(&event, has_reader && is_open);
                if pictures.is_empty() {
                    return;
                }
                if has_reader {
                    inbox.dispatch(pictures);
                }
                open.emit(());
            }));
            move || drop(listeners)
        },
    );
    let content = match dialog {
        Some(dialog) if *has_opened.borrow() => dialog.show(&PicturesProps {
            work: screen.work.clone(),
            inbox: (*inbox).clone(),
            is_open: *is_open,
            set_open,
        }),
        None if *is_open => no_reader(set_open.reform(|()| false)),
        _ => Html::default(),
    };
    html! {
        <ContextProvider<OpenPictures> context={OpenPictures(open)}>
            <div class="picture-host"><key={game.as_str()}>{ content }</></div>
            { children.clone() }
        </ContextProvider<OpenPictures>>
    }
}

fn listen(onevent: Callback<Event>) -> [EventListener; 2] {
    ["paste", "drop"].map(|name| {
        let onevent = onevent.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&dom::window(), name, options, move |event| {
            onevent.emit(event.clone())
        })
    })
}

fn no_reader(onpress: Callback<()>) -> Html {
    let dismiss = html! { <Button text={message!("dismiss")} icon={icons::LuX} class="quiet icon-only" {onpress} /> };
    notices::banner(Tone::ProblemToast, &message!("no-picture-reader"), dismiss)
}
