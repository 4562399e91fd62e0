//! The form, for a class and a mode. Its boxes are in the order in which a player reads the game's stat window.

use crate::games::maplestory::ids::*;
use crate::games::maplestory::rules::bosses::Boss;
use crate::games::maplestory::rules::class_skills;
use crate::games::maplestory::rules::classes::Class;
use crate::games::maplestory::rules::crit_rate;
use crate::games::maplestory::rules::stats;
use crate::games::maplestory::rules::stats::Tooltip;
use crate::games::maplestory::rules::target::Mode;
use crate::games::maplestory::rules::wearer::ASSUMED_LEVEL;
use crate::games::maplestory::rules::world::World;
use crate::message::{Message, message};
use crate::model::{FieldId, GridRow, Model, Section};

pub fn sections(model: &Model) -> Vec<Section> {
    let inputs = &model.inputs;
    let class = Class::of(inputs);
    let mode = Mode::of(inputs);
    let mut character = vec![CLASS];
    let mut details = vec![SKILL_IED, IGNORE_RESISTANCE_PCT, SKILL_PCT];
    if class.is_custom() {
        character.extend([CLASS_STATS, CLASS_MULTIPLIER, CLASS_MASTERY]);
    } else {
        details.extend([WEAPON_MULTIPLIER, MASTERY]);
    }
    character.push(LEVEL);

    let mut fight = vec![MODE];
    let mut overrides = mode.target().fields().to_vec();
    if mode == Mode::Bossing {
        fight.push(TARGET);
        overrides.push(TARGET_ELEMENT);
    }

    let target_figures = if mode == Mode::Bossing && Boss::of(inputs).is_none() {
        Section::open(message!("maplestory-section-custom-target"), overrides)
    } else {
        Section::folded(message!("maplestory-section-edit-target"), overrides)
            .note(message!("maplestory-section-edit-target-note"))
    };

    let columns = vec![
        message!("maplestory-tooltip-base"),
        message!("maplestory-tooltip-percent"),
        message!("maplestory-tooltip-flat"),
    ];
    let tooltips = stats::tooltips(class);
    let rows = tooltips.iter().map(|stat| row(model, stat)).collect();
    let window = [
        DAMAGE_PCT,
        FINAL_PCT,
        mode.bonus(),
        IED,
        CRIT_RATE,
        CRIT_DAMAGE,
        ARCANE_FORCE,
        SACRED_FORCE,
    ];
    if inputs.get(&FIGHT_CRIT_RATE).is_some() || crit_rate::shortfall(inputs).is_some() {
        fight.push(FIGHT_CRIT_RATE);
    }
    fight.push(CLASS_SKILLS);
    let mut sections = vec![
        Section::open(message!("maplestory-section-character"), character)
            .grid(columns, rows)
            .note(how_to_read(model)),
        totals(model, &tooltips),
        Section::open(message!("maplestory-section-window"), window),
        Section::open(message!("maplestory-section-fight"), fight)
            .note(message!("maplestory-section-fight-note")),
    ];
    let has_skills = inputs.is_on(&CLASS_SKILLS) && !model.has_unmade_choice();
    sections.extend(has_skills.then(|| skills(model)));
    sections.extend([
        target_figures,
        Section::folded(message!("maplestory-section-details"), details)
            .note(message!("maplestory-section-details-note")),
    ]);
    sections
}

/// What must be on while the player reads the stat window, since the class's skill averages assume it.
fn how_to_read(model: &Model) -> Message {
    let mut active = Vec::new();
    if World::of(&model.inputs).has_familiars() {
        active.push(message!("maplestory-read-with-familiars"));
    }
    active.extend([
        message!("maplestory-read-with-sharp-eyes"),
        message!("maplestory-read-with-combat-orders"),
    ]);
    if !model.has_unmade_choice() {
        let own_skills = &Class::of(&model.inputs).stat_window_skills;
        active.extend(own_skills.iter().map(Message::verbatim));
    }
    message!("maplestory-how-to-read", active = Message::and(active))
}

/// Every field in the form, in its order.
pub fn field_ids(model: &Model) -> Vec<FieldId> {
    sections(model)
        .iter()
        .flat_map(Section::ids)
        .cloned()
        .collect()
}

fn totals(model: &Model, tooltips: &[Tooltip]) -> Section {
    let fields = tooltips.iter().map(|stat| stat.total.clone());
    Section {
        opens_itself: fields.clone().any(|id| model.inputs.get(&id).is_some()),
        ..Section::folded(message!("maplestory-section-totals"), fields)
            .note(message!("maplestory-section-totals-note"))
    }
}

fn skills(model: &Model) -> Section {
    let inputs = &model.inputs;
    let [ied, others @ ..] = class_skills::AVERAGE_FIELDS;
    let mut fields = vec![ied, CLASS_IED_BY_SKILL];
    fields.extend(class_skills::shown_ied_switches(inputs));
    fields.extend(others);
    let class = Class::of(inputs);
    let mut note = vec![match class.is_custom() {
        true => message!("maplestory-skills-custom-defaults"),
        false => message!("maplestory-skills-listed-defaults"),
    }];
    // An unknown level has a typical value. It has none only if the player has confirmed the empty box.
    if model.value(&LEVEL).is_nan() {
        note.push(message!(
            "maplestory-skills-level-assumed",
            level = ASSUMED_LEVEL
        ));
    }
    Section::folded(message!("maplestory-section-skills"), fields).note(Message::sentences(note))
}

fn row(model: &Model, stat: &Tooltip) -> GridRow {
    GridRow {
        label: stat.name_in(model),
        fields: vec![stat.base.clone(), stat.percent.clone(), stat.flat.clone()],
    }
}
