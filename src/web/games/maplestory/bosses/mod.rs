//! The Bosses destination: what is in reach, from Combat Power or a test.

mod boss_dialog;
mod damage_card;
mod goal_button;
mod list;
mod party;
mod screen;
mod summary;
mod test_form;

use crate::web::context::Screen;
use yew::prelude::*;

pub fn bosses_tool(screen: &Screen) -> Html {
    html! { <screen::Bosses screen={screen.clone()} /> }
}
