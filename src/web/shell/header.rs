//! The page's header, which is one row at every width.

use super::game_menu::GameMenu;
use super::more_menu::MoreMenu;
use crate::message::message;
use crate::model::GameId;
use crate::session::Action;
use crate::web::browser::dom;
use crate::web::context::use_dispatch;
use crate::web::design::{Button, icons};
use crate::web::tools::{SCREEN_ID, sharing};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub game: GameId,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the game on screen is built in, and so can be opened as a typed formula.
    pub is_built_in: bool,
    pub is_saved: bool,
    /// `None` where the screen has the whole form, so that there is no need for the drawer.
    pub has_drawer_open: Option<bool>,
    pub ontoggledrawer: Callback<()>,
    /// The character menu.
    pub children: Html,
}

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <header>
            <h1><span>{ message!("product-name") }</span></h1>
            <Button text={message!("skip-to-answer")} class="skip" onpress={|()| dom::go_to(SCREEN_ID)} />
            <GameMenu game={props.game.clone()} />
            { props.children.clone() }
            <span class="spacer" />
            <span class="unsaved" role="status">{ (!props.is_saved).then(|| message!("not-saved").to_string()) }</span>
            <Button text={message!("undo")} icon={icons::LuUndo2} class="icon-only wide-only" action={Action::Undo}
                disabled={!props.can_undo} repeats=true />
            <Button text={message!("redo")} icon={icons::LuRedo2} class="icon-only wide-only" action={Action::Redo}
                disabled={!props.can_redo} repeats=true />
            if let Some(is_pressed) = props.has_drawer_open {
                <Button text={message!("my-stats")} icon={icons::LuSlidersHorizontal} class="stats wide-only" {is_pressed}
                    onpress={&props.ontoggledrawer} />
            }
            <Button text={message!("share")} icon={icons::LuLink} class="primary share"
                onpress={move |()| sharing::copy_link(&dispatch, None)} />
            <MoreMenu can_undo={props.can_undo} can_redo={props.can_redo} is_built_in={props.is_built_in}
                ontoggledrawer={props.has_drawer_open.map(|_| props.ontoggledrawer.clone())} />
        </header>
    }
}
