//! The header's menu for everything that has no button of its own.

use crate::message::message;
use crate::session::Action;
use crate::web::context::use_dispatch;
use crate::web::design::{Button, PopoverMenu, icons};
use crate::web::games;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct MoreMenuProps {
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the game on screen is built in, and so can be opened as a typed formula.
    pub is_built_in: bool,
}

#[component]
pub fn MoreMenu(props: &MoreMenuProps) -> Html {
    let dispatch = use_dispatch();
    html! {
        <PopoverMenu label={message!("more-menu")} icon={icons::LuEllipsisVertical} class="at-end">
            <Button text={message!("undo")} icon={icons::LuUndo2} class="narrow-only" action={Action::Undo}
                disabled={!props.can_undo} />
            <Button text={message!("redo")} icon={icons::LuRedo2} class="narrow-only" action={Action::Redo}
                disabled={!props.can_redo} />
            if props.is_built_in {
                <Button text={message!("edit-formula")} icon={icons::LuSquareFunction}
                    onpress={move |()| games::edit_formula(&dispatch)} />
            }
        </PopoverMenu>
    }
}
