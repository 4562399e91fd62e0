//! The form, for a class and a mode.

use super::classes::{Class, Kind};
use super::ids::*;
use super::stats::{self, Tooltip};
use super::target::Mode;
use crate::model::{GridRow, Section};

pub fn sections(class: &Class, mode: Mode) -> Vec<Section> {
    let mut character = vec![CLASS];
    let mut details = vec![
        ARCANE_FORCE,
        SACRED_FORCE,
        SKILL_IED,
        IGNORE_RESISTANCE_PCT,
        SKILL_PCT,
        WEAPON_MULTIPLIER,
        MASTERY,
    ];
    // A Demon Avenger's range depends on level, so it is not folded away.
    if class.kind == Kind::DemonAvenger {
        character.push(LEVEL);
    } else {
        details.insert(0, LEVEL);
    }

    let target = mode.target();
    let mut choices = vec![MODE];
    let mut overrides = vec![
        target.defence,
        target.level,
        target.arcane_force,
        target.sacred_force,
    ];
    if mode == Mode::Bossing {
        choices.push(TARGET);
        overrides.push(TARGET_ELEMENT);
    }

    let tooltips = stats::tooltips(class).into_iter().map(row).collect();
    let damage = [
        DAMAGE_PCT,
        mode.bonus(),
        FINAL_PCT,
        IED,
        CRIT_RATE,
        CRIT_DAMAGE,
    ];
    vec![
        Section::open("Character", character)
            .grid(&["Base Value", "% Value", "% Value Not Applied"], tooltips)
            .note("Hover a stat in the game's stat window to see these three numbers."),
        Section::open("Damage", damage),
        Section::open("Target", choices),
        Section::folded("Edit the target", overrides)
            .note("An empty field follows the chosen target."),
        Section::folded("Level, force and skill", details).note(
            "Level and force count once you enter them. Type separate sources of IED as 20+15.",
        ),
    ]
}

fn row(stat: Tooltip) -> GridRow {
    GridRow {
        label: stat.name.into(),
        fields: vec![stat.base, stat.percent, stat.flat],
    }
}
