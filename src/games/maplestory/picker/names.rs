//! The picker's entries for classes, bosses and items.

use crate::games::maplestory::equipment::columns::{NAME, PART_STATS, Part};
use crate::games::maplestory::equipment::{CatalogueItem, Equip, Slot, names_for};
use crate::games::maplestory::ids::{CLASS, CUSTOM_TARGET, SWAP_ITEM, TARGET};
use crate::games::maplestory::rules::bosses::{self, Boss};
use crate::games::maplestory::rules::classes::{self, Class};
use crate::games::maplestory::rules::gain::Gain;
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::clears::measurement;
use crate::games::maplestory::tools::{swap, trust};
use crate::message::{Message, ToMessage, message};
use crate::model::{Choice, Inputs, PickerEntry, PickerList, PickerTarget};

/// `None` for a box that is not for a class, a boss or an item.
pub fn list(inputs: &Inputs, target: &PickerTarget) -> Option<PickerList> {
    let entries: Vec<PickerEntry> = match target.field {
        field if *field == CLASS => {
            let [class_field, _] = classes::fields();
            class_field.choices().iter().map(class_choice).collect()
        }
        field if *field == TARGET => boss_choices(
            &bosses::choices(),
            &message!("maplestory-picker-other-boss"),
            Boss::doubt,
        ),
        field if *field == measurement::BOSS => boss_choices(
            &measurement::boss_choices(),
            &message!("maplestory-picker-other-test-boss"),
            trust::fight,
        ),
        field if *field == NAME => {
            let slot = match target.list? {
                record if *record == SWAP_ITEM => swap::other_item(inputs).slot,
                record => Slot::with_id(record.as_str())?,
            };
            names_for(slot.kind)
                .map(|name| item(name, slot, Wearer::of(inputs)))
                .collect()
        }
        _ => return None,
    };
    Some(entries.into())
}

fn with_trust(
    id: &str,
    name: Message,
    details: Vec<Message>,
    doubt: Option<Message>,
) -> PickerEntry {
    PickerEntry::new(id, name, Message::dots(details)).doubted(doubt.unwrap_or_default())
}

fn class_choice(choice: &Choice) -> PickerEntry {
    match Class::with_id(choice.id.as_str()) {
        Some(listed) => class(listed, choice.label.clone()),
        None => PickerEntry::fallback(
            choice.id.as_str(),
            choice.label.clone(),
            message!("maplestory-picker-other-class"),
        ),
    }
}

fn class(class: &Class, name: Message) -> PickerEntry {
    let details = vec![
        class.stat_names(),
        message!(
            "maplestory-picker-multiplier",
            multiplier = class.multiplier
        ),
    ];
    let aliases = [&class.nicknames[..], &class.other_names].concat();
    with_trust(class.id.as_str(), name, details, class.doubt()).also_called(aliases)
}

/// `other_boss` describes the choice that stands for any boss that is not listed.
fn boss_choices(
    choices: &[Choice],
    other_boss: &Message,
    doubt: fn(&Boss) -> Option<Message>,
) -> Vec<PickerEntry> {
    let entry = |Choice { id, label }: &Choice| match Boss::with_id(id.as_str()) {
        Some(listed) => boss(listed, label.clone(), doubt(listed)),
        None if *id == CUSTOM_TARGET => {
            PickerEntry::fallback(id.as_str(), label.clone(), other_boss.clone())
        }
        None => PickerEntry::new(id.as_str(), label.clone(), Message::default()),
    };
    choices.iter().map(entry).collect()
}

fn boss(boss: &Boss, name: Message, doubt: Option<Message>) -> PickerEntry {
    let mut details = vec![
        message!("maplestory-picker-level", level = boss.level),
        message!("maplestory-picker-defence", defence = boss.defence),
    ];
    details.extend(
        boss.arcane_force()
            .map(|force| message!("maplestory-picker-arcane-force", force)),
    );
    details.extend(
        boss.sacred_force()
            .map(|force| message!("maplestory-picker-sacred-force", force)),
    );
    with_trust(boss.id.as_str(), name, details, doubt).also_called(boss_aliases(boss))
}

/// Its nicknames, and each of its names after a letter for the difficulty: "HLucid", "CVellum", "XLotus".
fn boss_aliases(boss: &Boss) -> Vec<String> {
    let (name, difficulty) = boss.name.split_once(" (").unwrap_or((&boss.name, ""));
    let letter = match difficulty {
        "Extreme)" => "X",
        _ => difficulty.get(..1).unwrap_or_default(),
    };
    let names = boss.nicknames.iter().map(String::as_str).chain([name]);
    let lettered = names.map(|name| format!("{letter}{name}"));
    boss.nicknames.iter().cloned().chain(lettered).collect()
}

/// Its details are its level, its set, and the clean stats that the class has a use for.
fn item(name: &str, slot: &'static Slot, wearer: Wearer) -> PickerEntry {
    let item = Equip {
        slot,
        cells: Inputs::default().with(&NAME, name),
    };
    let mut details = Vec::from_iter(
        item.level()
            .map(|level| message!("maplestory-picker-level", level)),
    );
    details.extend(item.set().map(|set| set.name.to_message()));
    let useful = PART_STATS
        .iter()
        .filter(|own| own.stat.is_useful_to(wearer));
    let gains =
        useful.filter_map(|own| Some(Gain::new(own.stat, item.stat(Part::Base, own, wearer)?)));
    details.extend(
        gains
            .filter(|gain| gain.value != 0.0)
            .map(|gain| gain.to_message()),
    );
    with_trust(
        name,
        Message::verbatim(name),
        details,
        trust::item(name, slot.kind, wearer.class),
    )
    .also_called(
        item.listed()
            .map(CatalogueItem::other_names)
            .unwrap_or_default(),
    )
}
