//! The two ways to show the page a game: share its window, or paste, drop or pick pictures.

use super::capture::Capture;
use crate::message::{Message, message};
use crate::web::browser::files::{self, File};
use crate::web::design::{Button, Checkbox, Problem, icon, icons, note};
use yew::prelude::*;

pub struct WaysIn<'a> {
    pub capture: &'a Capture,
    /// `None` in a browser that cannot share a window.
    pub onshare: Option<Callback<()>>,
    pub onpick: Callback<Vec<File>>,
    pub what_to_hover: Message,
    pub what_to_snip: Message,
    /// How many files the reader has yet to finish.
    pub unread: usize,
    /// Whether there is something to review, for which the instructions make room.
    pub is_brief: bool,
}

impl WaysIn<'_> {
    pub fn view(&self) -> Html {
        html! {
            <div class="stack">
                if self.capture.is_on() {
                    { self.sharing() }
                } else if self.is_brief {
                    <div class="row">
                        { self.share_button(None) }
                        { self.picker() }
                        if self.unread > 0 {
                            <p role="status" aria-busy="true">{ message!("picture-review-reading", count = self.unread) }</p>
                        } else {
                            <p class="note with-keyboard">{ message!("picture-review-paste-more") }</p>
                        }
                    </div>
                } else {
                    { self.instructions() }
                }
                if let Some(text) = self.capture.problem() {
                    <Problem {text} />
                }
                if self.capture.has_ended() {
                    <p class="note" role="status">{ message!("picture-review-share-ended") }</p>
                }
            </div>
        }
    }

    fn instructions(&self) -> Html {
        html! {
            <>
                <div class="picture-ways">
                    if self.onshare.is_some() {
                        <div>
                            { icon(icons::LuScreenShare) }
                            <h3>{ message!("picture-review-share-title") }</h3>
                            <p>{ &self.what_to_hover }</p>
                            { self.share_button(Some("primary")) }
                        </div>
                    }
                    <div class="drop-zone">
                        { icon(icons::LuImages) }
                        <h3>{ message!("picture-review-files-title") }</h3>
                        <p>{ &self.what_to_snip }</p>
                        <p class="note with-keyboard">{ message!("picture-review-how-to-snip") }{ " " }{ message!("picture-review-how-to-snip-mac") }</p>
                        { self.picker() }
                    </div>
                </div>
                if self.onshare.is_none() {
                    { note(message!("picture-review-share-unsupported")) }
                }
                <p class="note with-icon">{ icon(icons::LuLock) }{ message!("picture-review-privacy") }</p>
            </>
        }
    }

    fn sharing(&self) -> Html {
        let (capture, beeps) = (self.capture.clone(), self.capture.beeps.clone());
        let label = message!("picture-review-beep");
        html! {
            <div class="picture-sharing">
                <p role="status"><b>{ icon(icons::LuScreenShare) }{ message!("picture-review-sharing") }</b>{ &self.what_to_hover }</p>
                <label class="field">
                    <Checkbox name="pictures.beep" label={&label} checked={*beeps} ontoggle={move |()| beeps.set(!*beeps)} />
                    <span>{ label }</span>
                </label>
                <Button text={message!("picture-review-stop")} icon={icons::LuScreenShareOff} onpress={move |()| capture.stop()} />
            </div>
        }
    }

    fn share_button(&self, class: Option<&'static str>) -> Html {
        html! {
            if let Some(onpress) = &self.onshare {
                <Button text={message!("picture-review-share")} icon={icons::LuScreenShare} {class} {onpress}
                    disabled={self.capture.is_asking()} />
            }
        }
    }

    fn picker(&self) -> Html {
        let onchange = (self.onpick).reform(|event: Event| files::take_chosen(&event));
        html! {
            <label class="file">
                { icon(icons::LuImagePlus) }{ message!("picture-review-pick") }
                <input type="file" accept="image/png,image/jpeg" multiple=true {onchange} />
            </label>
        }
    }
}
