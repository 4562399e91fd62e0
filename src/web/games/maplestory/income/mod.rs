//! The Income tab: what the player's bosses pay in a week.

mod runs;
mod screen;

use crate::web::context::Screen;
use yew::prelude::*;

pub fn view(screen: &Screen) -> Html {
    html! { <screen::Income screen={screen.clone()} /> }
}
