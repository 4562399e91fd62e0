//! What a game's folder of views gives to the page's frame.

use crate::message::Message;
use crate::model::{GameId, GameTool, ToolId};
use crate::web::context::Screen;
use crate::web::pictures::PicturesProps;
use crate::web::tools::LazyView;
use yew::prelude::*;

pub trait GameViews {
    const GAME: GameId;
    type Tool: GameTool;

    /// Match the tool exhaustively, so that one without a view does not compile.
    fn tool(tool: Self::Tool, screen: &Screen) -> Html;

    /// How to do the game's main job. It opens the Help dialog.
    fn help() -> Option<Message> {
        None
    }

    /// The chart that an embedded tool shows in place of a map, if it has one of its own.
    fn own_chart(_tool: Self::Tool, _screen: &Screen) -> Option<Html> {
        None
    }

    /// Whether the tool's view has a box for every field that it may ask for, so that the page need not add any.
    fn has_own_boxes(_tool: Self::Tool) -> bool {
        false
    }

    /// What ends the first card of the form, in the drawer.
    fn under_stats(_screen: &Screen) -> Html {
        Html::default()
    }

    /// The dialog for pictures of the game, if they can be read.
    fn pictures() -> Option<LazyView<PicturesProps>> {
        None
    }
}

/// A game's [`GameViews`], with its tools named by their ids.
pub struct Views {
    pub game: GameId,
    pub tool: fn(&ToolId, &Screen) -> Option<Html>,
    pub help: fn() -> Option<Message>,
    pub own_chart: fn(&ToolId, &Screen) -> Option<Html>,
    pub has_own_boxes: fn(&ToolId) -> bool,
    pub under_stats: fn(&Screen) -> Html,
    pub pictures: fn() -> Option<LazyView<PicturesProps>>,
}

impl Views {
    pub const fn new<V: GameViews>() -> Self {
        Self {
            game: V::GAME,
            tool: |id, screen| Some(V::tool(V::Tool::from_id(id)?, screen)),
            help: V::help,
            own_chart: |id, screen| V::own_chart(V::Tool::from_id(id)?, screen),
            has_own_boxes: |id| V::Tool::from_id(id).is_some_and(V::has_own_boxes),
            under_stats: V::under_stats,
            pictures: V::pictures,
        }
    }
}
