//! The game's three sets of equipment. The totals are those of the worn one, so another's are worked out by a swap.

use super::items;
use super::responses::{Item, Responses};
use crate::analysis::gain;
use crate::fault::{Fault, Result};
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Slot};
use crate::games::maplestory::ids::{CLASS_SKILLS, GAME_RANGE, TARGET};
use crate::games::maplestory::import::draft::{CharacterDraft, Derivation, EquipmentPreset};
use crate::games::maplestory::import::notes::{Note, NoteKind};
use crate::games::maplestory::rules::gain::{Gain, Stat, amounts, total};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::clears::COMBAT_POWER;
use crate::games::maplestory::tools::swap::{OutfitChange, outfit};
use crate::message::message;
use crate::model::{ChoiceId, Model};

/// Another preset becomes the default only if it gains more than this percentage over the worn one.
const CLEAR_GAIN: f64 = 2.0;

/// The character in one preset.
struct PresetDraft {
    preset: EquipmentPreset,
    draft: CharacterDraft,
}

impl PresetDraft {
    fn items(&self) -> Vec<Equip> {
        outfit(&self.draft.inputs(), None)
    }

    /// Its seconds of cooldown and its rings with a skill, which the formula cannot value.
    fn utility(&self) -> [f64; 2] {
        let items = self.items();
        let lines = items
            .iter()
            .flat_map(|item| PotentialLayer::BOTH.map(|layer| item.potential(layer)));
        let gains: Vec<Gain> = lines.flat_map(|lines| lines.gains()).collect();
        let rings = items.iter().filter(|item| item.has_ring_skill()).count();
        [total(&gains, Stat::Cooldown), rings as f64]
    }

    fn is_better_for_bosses_than(&self, worn: &Self) -> bool {
        if self.preset.is_for_farming || self.items().iter().any(Equip::has_unknown_line) {
            return false;
        }
        if worn.preset.is_for_farming {
            return self.preset.gain.is_none_or(|gain| gain > 0.0);
        }
        let keeps_utility = self
            .utility()
            .into_iter()
            .zip(worn.utility())
            .all(|(own, other)| own >= other);
        keeps_utility && self.preset.gain > Some(CLEAR_GAIN)
    }
}

/// A bonus potential's small drop line does not count.
fn is_for_farming(draft: &CharacterDraft) -> bool {
    let items = outfit(&draft.inputs(), None);
    let mut lines = items
        .iter()
        .flat_map(|item| item.potential(PotentialLayer::Main).gains());
    lines.any(|line| matches!(line.stat, Stat::Drop | Stat::Meso))
}

/// Returns the draft for the `wanted` preset, or else for the best one against bosses. `worn` is the worn preset's draft.
pub fn chosen(
    worn: CharacterDraft,
    responses: &Responses,
    wanted: Option<usize>,
    present: &Model,
) -> Result<CharacterDraft> {
    let worn_number = responses.preset_no.0 as usize;
    let lists = [
        &responses.item_equipment_preset_1,
        &responses.item_equipment_preset_2,
        &responses.item_equipment_preset_3,
    ];
    let hit = |draft: &CharacterDraft| {
        let inputs = draft
            .inputs()
            .with(&CLASS_SKILLS, true)
            .with(&TARGET, ChoiceId::fixed("lucid"));
        let model = Model::new(&present.rules, &inputs);
        model.smooth(model.main_output(), &model.values)
    };
    let with_preset = |number: usize, draft: CharacterDraft| PresetDraft {
        preset: EquipmentPreset {
            number,
            is_worn: number == worn_number,
            is_for_farming: is_for_farming(&draft),
            gain: gain(hit(&worn), hit(&draft)).filter(|_| worn.has_totals),
        },
        draft,
    };
    let mut all = vec![with_preset(worn_number, worn.clone())];
    for (list, number) in lists.into_iter().zip(1..) {
        if worn_number > 0 && number != worn_number && !list.is_empty() {
            let draft = switched(&worn, &responses.item_equipment, list, present);
            all.extend(draft.map(|draft| with_preset(number, draft)));
        }
    }
    let own = match wanted {
        Some(number) => {
            let own = all.iter().find(|own| own.preset.number == number);
            own.ok_or_else(|| Fault::from(message!("maplestory-import-no-preset", number)))?
        }
        None => {
            let better = all[1..]
                .iter()
                .rev()
                .filter(|own| own.is_better_for_bosses_than(&all[0]));
            let gain = |own: &PresetDraft| own.preset.gain.unwrap_or(0.0);
            better
                .max_by(|first, second| gain(first).total_cmp(&gain(second)))
                .unwrap_or(&all[0])
        }
    };
    let mut draft = own.draft.clone();
    if own.preset.is_for_farming && wanted.is_none() {
        draft.warn(message!("maplestory-import-farming-gear"));
    }
    if !own.preset.is_worn {
        let message = message!("maplestory-import-other-preset", number = own.preset.number);
        draft.notes.insert(
            0,
            Note {
                kind: NoteKind::Warning,
                message,
            },
        );
    }
    if all.len() > 1 {
        draft.preset = Some(own.preset.number);
        draft.presets = all.into_iter().map(|own| own.preset).collect();
        draft.presets.sort_by_key(|preset| preset.number);
    }
    Ok(draft)
}

/// The draft with the items `after` in place of those `before`. It is `None` if the difference cannot be worked out.
fn switched(
    worn: &CharacterDraft,
    before: &[Item],
    after: &[Item],
    present: &Model,
) -> Option<CharacterDraft> {
    let inputs = worn.inputs();
    let wearer = Wearer::of(&inputs);
    let mut draft = worn.clone();
    // The game's range and Combat Power are those of the worn preset.
    draft.values.retain(|imported| {
        ![GAME_RANGE, COMBAT_POWER].contains(&imported.field)
            && Slot::with_id(imported.field.as_str()).is_none()
    });
    draft
        .notes
        .retain(|note| note.kind != NoteKind::UnknownLine);
    items::read(after, &[], wearer, &mut draft);

    let OutfitChange {
        mut off, mut on, ..
    } = OutfitChange::between(
        &outfit(&inputs, None),
        &outfit(&draft.inputs(), None),
        wearer,
    )
    .ok()?;
    off.extend(items::soul_gains(before, &mut draft));
    on.extend(items::soul_gains(after, &mut draft));
    let model = Model::new(&present.rules, &inputs);
    let sources = |gains| model.sources(&amounts(gains, wearer)).ok();
    let bare = model
        .without(&sources(off)?, &message!("maplestory-import-worn-items"))
        .ok()?;
    for (index, value) in model.stacked(&bare, &sources(on)?).into_iter().enumerate() {
        let field = &model.field(index).id;
        let imported = draft
            .values
            .iter_mut()
            .find(|imported| imported.field == *field && imported.value.is_some());
        // The stat window has two decimals.
        let value = (value * 100.0).round() / 100.0;
        if let Some(imported) =
            imported.filter(|_| model.field(index).is_number() && value != model.values[index])
        {
            imported.value = Some(value.into());
            if imported.derivation == Derivation::Read {
                imported.derivation = Derivation::WorkedOut;
            }
        }
    }
    Some(draft)
}
