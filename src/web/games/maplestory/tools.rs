//! Which view each of MapleStory's tools has.

use super::{
    bosses, calculators, character, gear, hexa_skills, history, income, minutes, new_items,
    upgrades,
};
use crate::games::maplestory::page::basis::waits_for_class;
use crate::games::maplestory::pictures::MapleStoryPictures;
use crate::games::maplestory::{ID, Tool};
use crate::message::{Message, message};
use crate::model::{GameId, GameTool};
use crate::session::Action;
use crate::web::context::Screen;
use crate::web::design::{Button, Invitation, icons};
use crate::web::games::views::GameViews;
use crate::web::import::PictureButton;
use crate::web::pictures::{Pictures, PicturesProps};
use crate::web::tools::{Compare, LazyView, on_demand, result_tool};
use yew::prelude::*;

pub struct MapleStoryViews;

impl GameViews for MapleStoryViews {
    const GAME: GameId = ID;
    type Tool = Tool;

    /// The front page is MapleStory's comparison, so that is not fetched on demand.
    fn tool(tool: Tool, screen: &Screen) -> Html {
        match tool {
            Tool::Compare => {
                let addendum = html! { <>{ character::counted_buffs(&screen.work.model.inputs) }{ minutes::minutes_saved(screen) }</> };
                let beside_numbers = html! { <PictureButton /> };
                html! { <Compare screen={screen.clone()} {addendum} {beside_numbers} /> }
            }
            Tool::Map => result_tool(screen),
            Tool::Import => {
                on_demand!(maplestory_import, maplestory_import: Screen = character::import::import_tool)
                    .show(screen)
            }
            _ => on_demand!(maplestory, maplestory_views: (Tool, Screen) = own_view)
                .show(&(tool, screen.clone())),
        }
    }

    fn help() -> Option<Message> {
        Some(message!("maplestory-help"))
    }

    fn under_stats(screen: &Screen) -> Html {
        character::stat_doubts::offers(screen)
    }

    fn pictures() -> Option<LazyView<PicturesProps>> {
        Some(
            on_demand!(maplestory_import, maplestory_pictures: PicturesProps = |props| html! { <Pictures<MapleStoryPictures> ..props.clone() /> }),
        )
    }
}

/// The views that are fetched together, in the file `maplestory`.
fn own_view((tool, screen): &(Tool, Screen)) -> Html {
    if waits_for_class(&screen.work.model, *tool) {
        return html! {
            <Invitation icon={icons::LuUserRound} title={message!("maplestory-pick-class")}
                text={message!("maplestory-pick-class-why")}>
                <PictureButton class="primary" />
                <Button text={message!("maplestory-import-instead")} action={Action::OpenTool(Tool::Import.id())} />
            </Invitation>
        };
    }
    match tool {
        Tool::Character => character::stats_tool(screen),
        Tool::Equipment => gear::gear_tool(screen),
        Tool::Symbols => character::symbols_tool(screen),
        Tool::Buffs => character::buffs_tool(screen),
        Tool::Upgrades => upgrades::plan_tool(screen),
        Tool::FreeGains | Tool::HyperStats | Tool::Legion | Tool::Hexa => {
            upgrades::free_gains_tool(*tool, screen)
        }
        Tool::BestLines => upgrades::best_lines_tool(screen),
        Tool::Swap => gear::swap_tool(screen),
        Tool::HexaSkills => hexa_skills::view(screen),
        Tool::NewItems => new_items::view(screen),
        Tool::History => history::view(screen),
        Tool::Income => income::view(screen),
        Tool::Bosses => bosses::bosses_tool(screen),
        Tool::Cubing => calculators::cubes_tool(screen),
        Tool::Odds => calculators::odds_tool(screen),
        Tool::Compare | Tool::Map | Tool::Import => {
            unreachable!("`MapleStoryViews::tool` shows {tool:?} itself")
        }
    }
}
