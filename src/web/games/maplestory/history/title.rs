//! Says what a recorded upgrade was.

use crate::games::maplestory::equipment::Slot;
use crate::games::maplestory::tools::hexa_skills::Core;
use crate::games::maplestory::tools::history::{Entry, Kind};
use crate::games::maplestory::tools::upgrades::costs::symbols::AreaSymbol;
use crate::message::{Message, ToMessage, message};

/// It is only the kind's name if the entry names nothing that this release knows.
pub fn title(entry: &Entry) -> Message {
    let slot = || Slot::with_id(&entry.subject).map(|slot| slot.name.clone());
    let detailed = || {
        Some(match entry.kind {
            Kind::Stars => message!(
                "maplestory-history-stars",
                slot = slot()?,
                stars = entry.level?
            ),
            Kind::Cubes => message!("maplestory-history-cubes", slot = slot()?),
            Kind::BonusCubes => message!("maplestory-history-bonus-cubes", slot = slot()?),
            Kind::Flames => message!("maplestory-history-flames", slot = slot()?),
            Kind::Item => message!(
                "maplestory-history-item",
                slot = slot()?,
                stars = entry.level?
            ),
            Kind::Symbol => {
                let area = AreaSymbol::all()
                    .find(|area| area.field().as_str() == entry.subject)?
                    .name();
                message!("maplestory-history-symbol", area, level = entry.level?)
            }
            Kind::HexaSkill => {
                let core = Core::with_id(&entry.subject)?;
                message!("maplestory-history-hexa-skill", core, level = entry.level?)
            }
            Kind::Earlier => message!("maplestory-history-earlier", count = entry.count),
        })
    };
    detailed().unwrap_or_else(|| entry.kind.to_message())
}
