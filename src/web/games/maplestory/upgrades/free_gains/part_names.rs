//! The name and the icon of each part.

use crate::games::maplestory::tools::free_gains::Part;
use crate::message::{Message, message};
use crate::web::design::{Icon, icons};

pub fn name(part: Part) -> Message {
    match part {
        Part::HyperStats => message!("maplestory-tool-hyper_stats"),
        Part::Legion => message!("maplestory-tool-legion"),
        Part::Hexa => message!("maplestory-tool-hexa"),
    }
}

pub fn icon(part: Part) -> Icon {
    match part {
        Part::HyperStats => icons::LuZap,
        Part::Legion => icons::LuBlocks,
        Part::Hexa => icons::LuHexagon,
    }
}
