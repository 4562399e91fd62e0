//! The Bosses destination: what is in reach, and the test that refines it.

mod list;

use crate::web::context::Screen;
use yew::prelude::*;

pub fn bosses_tool(screen: &Screen) -> Html {
    html! { <list::Bosses screen={screen.clone()} /> }
}
