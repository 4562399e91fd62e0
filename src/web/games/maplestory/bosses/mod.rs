//! The Bosses destination: what is in reach, and the test that refines it.

mod boss_dialog;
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
