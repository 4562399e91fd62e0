//! The Character screen of a game that adds nothing to it.

use super::example::ExampleBanner;
use super::reset_controls::ResetControls;
use super::results::Results;
use crate::web::context::Screen;
use crate::web::forms::Form;
use yew::prelude::*;

pub fn character_tool(screen: &Screen) -> Html {
    let work = &screen.work;
    html! {
        <>
            <Results screen={screen.clone()} />
            <ExampleBanner {work} />
            <Form screen={screen.clone()} />
            <ResetControls {work} />
        </>
    }
}
