//! The drawer that gives quick access to the stats from any screen.

use crate::message::message;
use crate::model::FieldId;
use crate::web::browser::dom;
use crate::web::context::Screen;
use crate::web::design::{Button, icons};
use crate::web::forms::Form;
use crate::web::games;
use crate::web::tools::{ExampleBanner, Results, on_demand};
use yew::prelude::*;

const DRAWER_ID: &str = "stats";

#[derive(Clone, PartialEq, Properties)]
pub struct DrawerProps {
    pub screen: Screen,
    /// The open tool's answer.
    pub headline: AttrValue,
    /// The field whose box gets the focus.
    pub field: Option<FieldId>,
    pub onclose: Callback<()>,
}

pub fn view(props: &DrawerProps) -> Html {
    on_demand!(general_tools, stats_drawer: DrawerProps = |props| html! { <Drawer ..props.clone() /> }).show(props)
}

#[component]
fn Drawer(props: &DrawerProps) -> Html {
    let DrawerProps {
        screen, onclose, ..
    } = props;
    use_effect_with(props.field.clone(), |field| match field {
        Some(id) => dom::focus_control(id.as_str()),
        None => dom::focus_part(DRAWER_ID),
    });
    let close_on_escape = {
        let close = onclose.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" && !event.default_prevented() {
                close.emit(());
            }
        }
    };
    let work = &screen.work;
    let game = work.document.game_id();
    html! {
        <aside class="drawer" id={DRAWER_ID} tabindex="-1" aria-label={message!("my-stats")} onkeydown={close_on_escape}>
            <div class="drawer-head">
                <h2>{ message!("my-stats") }</h2>
                <Button text={message!("close")} icon={icons::LuX} class="quiet icon-only" onpress={onclose} />
                <p aria-hidden="true">{ &props.headline }</p>
            </div>
            <Form key={game.as_str()} screen={screen.clone()}>{ (games::views(game).under_stats)(screen) }</Form>
            <Results screen={screen.clone()} />
            <ExampleBanner {work} />
        </aside>
    }
}
