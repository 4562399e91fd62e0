//! The Help and About dialogs.

use crate::message::{Message, message};
use crate::web::context::use_dispatch;
use crate::web::design::{Dialog, Icon, icon, icons};
use crate::web::games;
use crate::web::tools::on_demand;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum HelpPage {
    Help,
    About,
}

/// A heading with its icon, and the paragraph under it.
type Topic = (Icon, Message, Message);

pub fn dialog(page: HelpPage, onclose: Callback<()>) -> Html {
    on_demand!(general_tools, help_dialog: (HelpPage, Callback<()>) = view).show(&(page, onclose))
}

fn view((page, onclose): &(HelpPage, Callback<()>)) -> Html {
    let (title, topics) = match page {
        HelpPage::Help => (message!("help"), help()),
        HelpPage::About => (message!("about"), about()),
    };
    html! {
        <Dialog {title} {onclose}>
            <div class="topics">
                if *page == HelpPage::Help {
                    <GameTopic />
                }
                { for topics.into_iter().map(section) }
            </div>
        </Dialog>
    }
}

fn section((symbol, heading, text): Topic) -> Html {
    html! { <section>{ icon(symbol) }<h3>{ heading }</h3><p>{ text }</p></section> }
}

/// The help for the game on screen, if it has any.
#[component]
fn GameTopic() -> Html {
    let rules = use_dispatch().peek(|session| session.shown().resolved.model.rules.clone());
    let text = (games::views(&rules.id).help)();
    let topic = text.map(|text| section((icons::LuGamepad2, rules.name.clone(), text)));
    topic.unwrap_or_default()
}

#[rustfmt::skip]
fn help() -> Vec<Topic> {
    vec![
        (icons::LuScale, message!("help-compare"), message!("help-compare-text")),
        (icons::LuMap, message!("help-map"), message!("help-map-text")),
        (icons::LuTextCursorInput, message!("help-numbers"), message!("help-numbers-text")),
        (icons::LuUserRound, message!("help-character"), message!("help-character-text")),
        (icons::LuLink, message!("help-share"), message!("help-share-text")),
        (icons::LuSave, message!("help-saving"), message!("help-saving-text")),
        (icons::LuKeyboard, message!("help-keys"), message!("help-keys-text")),
    ]
}

#[rustfmt::skip]
fn about() -> Vec<Topic> {
    vec![
        (icons::LuScale, message!("product-name"), message!("about-product-text")),
        (icons::LuLock, message!("about-privacy"), message!("about-privacy-text")),
        (icons::LuDatabase, message!("about-data"), message!("about-data-text")),
        (icons::LuInfo, message!("about-credits"), message!("about-credits-text")),
    ]
}
