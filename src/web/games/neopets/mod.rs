//! Neopets' own views. Their fights are worked out in the worker.

mod best_move;
mod best_plan;
mod fight;
mod fighters;
mod layout;
mod odds;
mod paste_box;
mod training;

use super::views::GameViews;
use crate::games::neopets::{ID, Tool};
use crate::message::{Message, message};
use crate::model::GameId;
use crate::web::context::Screen;
use crate::web::tools::{Compare, IfAnswerable, character_tool, on_demand, result_tool};
use best_move::BestMove;
use best_plan::BestPlan;
use fight::{EmbeddedFightChart, Fight};
use training::BuyOrTrain;
use yew::prelude::*;

pub struct NeopetsViews;

impl GameViews for NeopetsViews {
    const GAME: GameId = ID;
    type Tool = Tool;

    fn help() -> Option<Message> {
        Some(message!("neopets-help"))
    }

    fn tool(tool: Tool, screen: &Screen) -> Html {
        let own_view = match tool {
            Tool::Compare => {
                return html! { <IfAnswerable><Compare screen={screen.clone()} /></IfAnswerable> };
            }
            Tool::Map => return result_tool(screen),
            Tool::Character => return character_tool(screen),
            Tool::Fight => OwnView::Fight,
            Tool::BestMove => OwnView::BestMove,
            Tool::BestPlan => OwnView::BestPlan,
            Tool::Training => OwnView::BuyOrTrain,
        };
        own_view.show(screen)
    }

    fn has_own_boxes(tool: Tool) -> bool {
        matches!(
            tool,
            Tool::Fight | Tool::BestMove | Tool::BestPlan | Tool::Training
        )
    }

    fn own_chart(tool: Tool, screen: &Screen) -> Option<Html> {
        (tool == Tool::Fight).then(|| OwnView::EmbeddedFightChart.show(screen))
    }
}

/// The views that are downloaded together when the first of them is shown.
#[derive(Clone, Copy, PartialEq)]
enum OwnView {
    Fight,
    EmbeddedFightChart,
    BestMove,
    BestPlan,
    BuyOrTrain,
}

impl OwnView {
    fn show(self, screen: &Screen) -> Html {
        on_demand!(other_games, neopets_views: (OwnView, Screen) = view)
            .show(&(self, screen.clone()))
    }
}

fn view((view, screen): &(OwnView, Screen)) -> Html {
    let work = &screen.work;
    let screen = screen.clone();
    match view {
        OwnView::Fight => html! { <Fight {screen} /> },
        OwnView::EmbeddedFightChart => html! { <EmbeddedFightChart {work} /> },
        OwnView::BestMove => html! { <BestMove {screen} /> },
        OwnView::BestPlan => html! { <BestPlan {screen} /> },
        OwnView::BuyOrTrain => html! { <BuyOrTrain {screen} /> },
    }
}
