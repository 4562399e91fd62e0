//! The game's tools, in the order of their tabs.

use crate::model::{Destination, GameTool, MapKind};
use strum::{EnumIter, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    Fight,
    Compare,
    Map,
    Character,
    Lists,
}

impl GameTool for Tool {
    fn destination(self) -> Destination {
        match self {
            Self::Fight => Destination::Fight,
            Self::Compare | Self::Map => Destination::Compare,
            Self::Character | Self::Lists => Destination::Character,
        }
    }

    fn tab(self) -> Self {
        match self {
            Self::Map => Self::Compare,
            own => own,
        }
    }

    fn map(self) -> Option<MapKind> {
        match self {
            Self::Fight => Some(MapKind::Outcome),
            Self::Character | Self::Lists | Self::Compare => None,
            Self::Map => Some(MapKind::Result),
        }
    }
}
