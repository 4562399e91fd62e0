//! The levels of HEXA skill cores in Nexon's response.
//!
//! It lists only the cores that are unlocked, each with its kind but not with its place in the matrix.

use super::responses::HexaSkillCore;
use crate::games::maplestory::import::draft::{CharacterDraft, Derivation};
use crate::games::maplestory::import::words::{self, HECATE_NAMES, JANUS_NAMES, WordList};
use crate::games::maplestory::tools::hexa_skills::CoreKind;
use crate::games::maplestory::tools::hexa_skills::fields::LEVELS;
use crate::message::{Message, message};
use crate::model::{Inputs, Value};
use strum::IntoEnumIterator;

impl HexaSkillCore {
    fn kind(&self) -> Option<CoreKind> {
        let name = self.hexa_core_type.to_lowercase();
        CoreKind::iter().find(|kind| words::of_core_kind(*kind).occurs_in(&name))
    }

    fn is_named(&self, names: WordList) -> bool {
        names.occurs_in(&self.hexa_core_name.to_lowercase())
    }
}

pub fn read(listed: &[HexaSkillCore], draft: &mut CharacterDraft) {
    let unknown = Vec::from_iter(listed.iter().filter(|own| own.kind().is_none()));
    for own in &unknown {
        draft.not_understood(&own.hexa_core_type);
    }
    let mut cells = Inputs::default();
    for kind in CoreKind::iter() {
        let of_kind = Vec::from_iter(listed.iter().filter(|own| own.kind() == Some(kind)));
        // A core whose kind is not understood may be of any kind that seems to have none.
        if listed.is_empty() || (of_kind.is_empty() && !unknown.is_empty()) {
            continue;
        }
        for (core, level) in kind.cores().zip(levels(kind, &of_kind, draft)) {
            cells.set(&core.column(), level.max(core.starting_level() as f64));
        }
    }
    if !cells.is_empty() {
        draft.add(&LEVELS, Some(Value::record(cells)), Derivation::Read);
    }
}

/// The level of each core of a kind, in order. There are none if the response does not say which core is which.
fn levels(kind: CoreKind, listed: &[&HexaSkillCore], draft: &mut CharacterDraft) -> Vec<f64> {
    let level = |own: &&HexaSkillCore| own.hexa_core_level.0;
    let mut levels = Vec::from_iter(listed.iter().map(level));
    let count = kind.cores().count();
    match kind {
        CoreKind::Skill => {}
        CoreKind::Common => {
            levels = common_cores(listed)
                .map(|own| own.map_or(0.0, level))
                .into()
        }
        // Where all levels are alike, their order does not matter.
        _ if levels.is_empty()
            || (levels.len() == count && levels.iter().all(|own| *own == levels[0])) => {}
        _ if levels.len() == count => draft.inform(message!("maplestory-import-hexa-order")),
        _ => {
            draft.warn(message!(
                "maplestory-import-hexa-unplaced",
                kind,
                levels = Message::and(levels)
            ));
            return Vec::new();
        }
    }
    levels.resize(count, 0.0);
    levels
}

/// Sol Hecate and the third common core. They are told by name, or else by their places after Sol Janus.
fn common_cores<'a>(listed: &'a [&'a HexaSkillCore]) -> [Option<&'a &'a HexaSkillCore>; 2] {
    let is_known = |own: &&HexaSkillCore| own.is_named(JANUS_NAMES) || own.is_named(HECATE_NAMES);
    if !listed.iter().any(is_known) {
        return [listed.get(1), listed.get(2)];
    }
    [
        listed.iter().find(|own| own.is_named(HECATE_NAMES)),
        listed.iter().find(|own| !is_known(own)),
    ]
}
