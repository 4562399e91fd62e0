//! The row above a map: its title, its ready-made choices, and the switch between the modes of Compare.

use crate::message::Message;
use crate::model::{ChartKind, Game, MapKind, Resolved, ToolId, ToolInfo};
use crate::session::Action;
use crate::web::browser::dom;
use crate::web::design::Button;
use std::rc::Rc;
use yew::prelude::*;

pub fn chart_head(work: &Resolved, kind: MapKind, title: Message, chips: Html) -> Html {
    html! {
        <div class="chart-head">
            <h2>{ title }</h2>
            <div class="chips">{ chips }</div>
            <ChartModes game={work.document.game.clone()} {kind} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ChartModesProps {
    game: Rc<Game>,
    kind: MapKind,
}

/// A button for each tool that shares the comparison's tab.
#[component]
fn ChartModes(ChartModesProps { game, kind }: &ChartModesProps) -> Html {
    let modes = || game.tools.iter().filter(|tool| tool.tab == ToolId::COMPARE);
    let is_open = |tool: &ToolInfo| tool.chart == ChartKind::from(*kind);
    let Some(open) = modes().find(|tool| is_open(tool)) else {
        return Html::default();
    };
    html! {
        <nav class="segmented chart-modes" aria-label={&open.destination_name}>
            for tool in modes() {
                <Button text={&tool.name} is_pressed={is_open(tool)} action={Action::OpenTool(tool.id.clone())}
                    onpress={|()| dom::scroll_to_top()} />
            }
        </nav>
    }
}
