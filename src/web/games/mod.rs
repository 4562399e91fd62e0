//! Each game's tabs, and the views that are its own.

mod custom;
mod deepest_world;
mod maplestory;
mod neopets;
mod new_world;

pub use custom::formula_button;

use super::page::Page;
use super::tools::{compare, gear, maps};
use crate::api::report;
use crate::model::{Game, MapKind, Scenario};
use yew::Html;

pub struct Tool {
    /// Links hold it, so it can never change.
    pub id: &'static str,
    pub name: &'static str,
    pub view: fn(&Page) -> Html,
    pub map: Option<MapKind>,
    /// The search that runs while the tool is open.
    pub task: Option<&'static str>,
}

impl Tool {
    const fn new(id: &'static str, name: &'static str, view: fn(&Page) -> Html) -> Self {
        Self {
            id,
            name,
            view,
            map: None,
            task: None,
        }
    }

    const fn mapping(self, kind: MapKind) -> Self {
        Self {
            map: Some(kind),
            ..self
        }
    }

    /// The task has the tool's id.
    const fn searching(self) -> Self {
        Self {
            task: Some(self.id),
            ..self
        }
    }
}

const COMPARE: Tool = Tool::new("compare", "Compare", compare::view);
const DAMAGE_MAP: Tool = Tool::new("map", "Damage map", maps::result_view).mapping(MapKind::Result);
const GEAR: Tool = Tool::new(report::GEAR, "Best gear", gear::view)
    .mapping(MapKind::Result)
    .searching();

/// A game with no views of its own gets the general tools.
pub fn tools(game: &dyn Game) -> &'static [Tool] {
    match game.id() {
        "maplestory" => maplestory::TOOLS,
        "new_world" => new_world::TOOLS,
        "neopets" => neopets::TOOLS,
        "deepest_world" => deepest_world::TOOLS,
        "custom" => custom::TOOLS,
        _ if game.gear().is_some() => &[COMPARE, DAMAGE_MAP, GEAR],
        _ => &[COMPARE, DAMAGE_MAP],
    }
}

/// The tool that the scenario names, or else the comparison if it has one, or else the game's first.
pub fn open_tool(scenario: &Scenario) -> &'static Tool {
    let tools = tools(&*scenario.game);
    let view = if scenario.view.is_empty() && scenario.options.is_some() {
        COMPARE.id
    } else {
        &scenario.view
    };
    tools
        .iter()
        .find(|tool| tool.id == view)
        .unwrap_or(&tools[0])
}

pub fn above_tools(page: &Page) -> Html {
    page.scenario
        .game
        .source()
        .map(|source| custom::editor(page, source))
        .unwrap_or_default()
}

pub fn below_form(page: &Page) -> Html {
    if page.scenario.game.id() == "maplestory" {
        maplestory::symbols(page)
    } else {
        Html::default()
    }
}
