//! A game's tools, and where the page's navigation puts them.

use crate::message::Message;
use crate::model::ids::{GameId, ToolId};
use crate::model::publication::ChartKind;
use crate::model::question::MapKind;
use strum::{IntoEnumIterator, IntoStaticStr};

impl ToolId {
    pub const COMPARE: Self = Self::fixed("compare");
    pub const CHARACTER: Self = Self::fixed("character");
    pub const GEAR: Self = Self::fixed("gear");
}

/// An entry of the navigation. A game uses at most five, among them `Compare` and `Character`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Destination {
    Compare,
    Character,
    Gear,
    Fight,
    Upgrade,
    Bosses,
    Calculators,
    Formula,
}

/// A game's enum of tools, in the order of the navigation. The game opens on the first.
///
/// Derive `EnumIter` and `IntoStaticStr` from `strum`. A variant's string is the `view` of a link, so it can never change.
pub trait GameTool: Copy + IntoEnumIterator + Into<&'static str> {
    fn destination(self) -> Destination;

    /// The tool whose tab is selected while this one is open. Tools that share a screen name the first of them.
    fn tab(self) -> Self {
        self
    }

    /// The map that the tool shows, if it is not the comparison's.
    fn map(self) -> Option<MapKind>;

    /// Whether the tool shows a chart that is not a map.
    fn has_own_chart(self) -> bool {
        false
    }

    fn id(self) -> ToolId {
        ToolId::fixed(self.into())
    }

    fn from_id(id: &ToolId) -> Option<Self> {
        Self::iter().find(|tool| tool.id() == *id)
    }

    /// Its name is the text `<game>-tool-<id>`, and its destination's is `<game>-destination-<id>`.
    fn info(self, game: &GameId) -> ToolInfo {
        ToolInfo {
            id: self.id(),
            name: Message::keyed(&format!("{game}-tool"), self.into()),
            destination: self.destination(),
            destination_name: Message::keyed(
                &format!("{game}-destination"),
                self.destination().into(),
            ),
            tab: self.tab().id(),
            map: self.map(),
            chart: match self.has_own_chart() {
                true => ChartKind::Own,
                false => self.map().unwrap_or(MapKind::Comparison).into(),
            },
        }
    }

    fn all(game: &GameId) -> Vec<ToolInfo> {
        Self::iter().map(|tool| tool.info(game)).collect()
    }
}

/// What code that knows no game needs of a tool.
#[derive(Clone, Debug, PartialEq)]
pub struct ToolInfo {
    pub id: ToolId,
    pub name: Message,
    pub destination: Destination,
    pub destination_name: Message,
    pub tab: ToolId,
    pub map: Option<MapKind>,
    /// The chart that an embed of the tool shows.
    pub chart: ChartKind,
}

impl ToolInfo {
    /// The map that the tool is about. A gear search has a map too, but is about its builds.
    pub fn main_map(&self) -> Option<MapKind> {
        let is_about_map =
            self.id == ToolId::COMPARE || self.map.is_some() && self.id != ToolId::GEAR;
        self.chart.map().filter(|_| is_about_map)
    }
}
