//! What the dialog's own buttons do: read files, share a window, accept the readings and discard them.

use super::capture::Capture;
use super::collection::{Collection, CollectionHandle};
use super::footer::Footer;
use super::review::ReviewParts;
use super::sources::{Sources, SourcesState};
use super::view::{Destination, PictureView};
use super::ways_in::WaysIn;
use crate::message::{ToMessage, message};
use crate::model::{GameId, ToolId};
use crate::session::{Action, Edit, Notice};
use crate::web::browser::files::File;
use crate::web::context::Dispatch;
use crate::web::design::{Button, Problem, note};
use yew::prelude::*;

#[derive(Clone)]
pub struct Controls<R: PictureView> {
    pub collection: CollectionHandle<R>,
    pub capture: Capture,
    pub dispatch: Dispatch,
    pub game: GameId,
    pub set_open: Callback<bool>,
}

impl<R: PictureView> Controls<R> {
    pub fn on(&self, press: impl Fn(&Self) + 'static) -> Callback<()> {
        let controls = self.clone();
        Callback::from(move |()| press(&controls))
    }

    pub fn read_files(&self, sources: &Sources, files: Vec<File>) {
        for file in files {
            let number = self.collection.change(Collection::expect_file);
            let on_read = (self.collection)
                .on(move |collection, picture| collection.add_file(number, &picture));
            sources.read(&self.game, &file, on_read);
        }
    }

    fn share_window(&self, sources: &Sources) {
        let (collection, set_open) = (self.collection.clone(), self.set_open.clone());
        let onframe = Callback::from(move |frame| {
            if collection.add_frame(&frame) {
                set_open.emit(true);
            }
        });
        self.capture.start(sources, &self.game, onframe);
    }

    pub fn discard(&self) {
        self.capture.stop();
        self.collection.change(Collection::clear);
        self.set_open.emit(false);
    }

    /// Follows the edit that has entered the readings. With no `tool` to go on to, the dialog stays for any offer that is left.
    fn finish(&self, tool: Option<ToolId>) {
        (self.collection).change(|collection| collection.batch.remove_accepted());
        if tool.is_some() || self.collection.get().batch.is_empty() {
            self.discard();
        }
        if let Some(tool) = tool {
            // Opening a tool takes away the edit's notice, which offers to undo it.
            let notice = self.dispatch.peek(|session| session.notice().cloned());
            self.dispatch.send(Action::OpenTool(tool));
            self.dispatch.send(Action::Notify(notice));
        }
    }

    pub fn ways_in(&self, sources: &SourcesState, is_brief: bool) -> Html {
        let sources = match sources {
            SourcesState::Loading => return note(message!("loading-screen")),
            SourcesState::Failed => {
                return html! { <Problem text={Notice::PartMissing.to_message()} /> };
            }
            SourcesState::Loaded(sources) => sources,
        };
        let onshare = sources.can_capture().then(|| {
            let sources = sources.clone();
            self.on(move |controls| controls.share_window(&sources))
        });
        let (controls, sources) = (self.clone(), sources.clone());
        let ways_in = WaysIn {
            capture: &self.capture,
            onshare,
            onpick: Callback::from(move |files| controls.read_files(&sources, files)),
            what_to_hover: R::WHAT_TO_HOVER,
            what_to_snip: R::WHAT_TO_SNIP,
            unread: self.collection.get().unread.len(),
            is_brief,
        };
        ways_in.view()
    }

    pub fn footer(&self, parts: &ReviewParts<R>) -> Html {
        let Destination { text, tool } = R::destination(&parts.review.cards);
        let changes = parts.review.changes.clone();
        html! {
            <Footer accept_text={text} action={changes.map(|changes| Action::from(Edit::EnterPictures(changes)))}
                open_question={parts.open_question()} doubtful={parts.doubtful_controls()}
                is_reading={!self.collection.get().unread.is_empty()}
                onaccept={self.on(move |controls| controls.finish(tool.clone()))} ondiscard={self.on(Self::discard)} />
        }
    }

    /// Stands for the closed dialog, which holds `count` panels.
    pub fn banner(&self, count: usize) -> Html {
        let text = match self.capture.is_on() {
            true => message!("picture-review-still-sharing", count),
            false => message!("picture-review-waiting", count),
        };
        html! {
            <div class="banner notice" role="status">
                <p>{ text }</p>
                <Button text={message!("picture-review-reopen")} class="primary" onpress={self.set_open.reform(|()| true)} />
                if self.capture.is_on() {
                    <Button text={message!("picture-review-stop")} onpress={self.on(|controls| controls.capture.stop())} />
                } else {
                    <Button text={message!("picture-review-discard")} class="link" onpress={self.on(Self::discard)} />
                }
            </div>
        }
    }
}
