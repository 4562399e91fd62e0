//! The header's menu for everything that has no button of its own.

use super::help::{self, HelpPage};
use crate::message::message;
use crate::session::Action;
use crate::web::context::use_dispatch;
use crate::web::design::{Button, PopoverMenu, icons};
use crate::web::games;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct MoreMenuProps {
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the game on screen is built in, and so can be opened as a typed formula.
    pub is_built_in: bool,
    /// Opens or closes the drawer. `None` where there is no need for it.
    pub ontoggledrawer: Option<Callback<()>>,
}

/// It also has the header's buttons that a narrow screen has no room for.
#[component]
pub fn MoreMenu(props: &MoreMenuProps) -> Html {
    let dispatch = use_dispatch();
    let help_page = use_state(|| None);
    let showing = |page: Option<HelpPage>| {
        let help_page = help_page.setter();
        Callback::from(move |()| help_page.set(page))
    };
    html! {
        <>
            <PopoverMenu label={message!("more-menu")} icon={icons::LuEllipsisVertical} class="at-end">
                if let Some(onpress) = &props.ontoggledrawer {
                    <Button text={message!("my-stats")} icon={icons::LuSlidersHorizontal} class="narrow-only" {onpress} />
                }
                <Button text={message!("undo")} icon={icons::LuUndo2} class="narrow-only" action={Action::Undo}
                    disabled={!props.can_undo} />
                <Button text={message!("redo")} icon={icons::LuRedo2} class="narrow-only" action={Action::Redo}
                    disabled={!props.can_redo} />
                if props.is_built_in {
                    <Button text={message!("edit-formula")} icon={icons::LuSquareFunction}
                        onpress={move |()| games::edit_formula(&dispatch)} />
                }
                <Button text={message!("help")} icon={icons::LuCircleHelp} onpress={showing(Some(HelpPage::Help))} />
                <Button text={message!("about")} icon={icons::LuInfo} onpress={showing(Some(HelpPage::About))} />
            </PopoverMenu>
            if let Some(page) = *help_page {
                { help::dialog(page, showing(None)) }
            }
        </>
    }
}
