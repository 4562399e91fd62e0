//! MapleDoro's files: of one character, of a world, or the backup from its Settings.

use super::character::{SavedCharacter, check_version};
use super::settings::{self, level};
use crate::fault::{Fault, Result};
use crate::formats::json;
use crate::games::maplestory::ids::*;
use crate::games::maplestory::import::blanks::drop_blanks;
use crate::games::maplestory::import::buff_names::*;
use crate::games::maplestory::import::draft::{CharacterDraft, Derivation, Server};
use crate::games::maplestory::import::lines;
use crate::games::maplestory::import::notes::excerpt;
use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::buff_table::{Group, LISTED_BUFFS};
use crate::games::maplestory::rules::classes::Kind;
use crate::games::maplestory::rules::gain::{Gain, Stat};
use crate::games::maplestory::rules::wearer::Wearer;
use crate::games::maplestory::tools::hexa::Core;
use crate::games::maplestory::tools::symbols::AREAS;
use crate::games::table::{self, Table, table};
use crate::message::message;
use serde::Deserialize;
use serde_json::{Map, Value};

const TOOL: &str = "MapleDoro";
/// The key under which a backup holds its characters, as JSON inside a string.
const STORE: &str = "mapledoro_characters_store_v1";

/// A world of GMS.
#[derive(Deserialize)]
struct World {
    doro_number: f64,
    #[serde(deserialize_with = "table::flag")]
    is_interactive: bool,
}

static WORLDS: Table<World> = table!("maplestory/data/import/worlds.csv");

pub fn recognises(file: &Map<String, Value>) -> bool {
    file.contains_key("jobName")
        || file.get("kind").is_some_and(|kind| kind == "world")
        || file.keys().any(|key| key.starts_with("mapledoro"))
}

pub fn characters(file: Value) -> Result<Vec<SavedCharacter>> {
    let characters: Vec<Value> = if let Some(store) = file[STORE].as_str() {
        stored_characters(store).map_err(|fault| fault.at_path(STORE))?
    } else if file["kind"] == "world" {
        check_version(&file["version"], TOOL)?;
        file["characters"].as_array().cloned().unwrap_or_default()
    } else {
        Vec::from_iter(file.get("jobName").is_some().then_some(file))
    };
    if characters.is_empty() {
        return Err(Fault::from(message!("maplestory-import-no-data")));
    }
    characters.into_iter().map(character).collect()
}

/// Returns them in the order that the player arranged them.
fn stored_characters(store: &str) -> Result<Vec<Value>> {
    let mut store: Value = json::read(store)?;
    drop_blanks(&mut store);
    check_version(&store["version"], TOOL)?;
    let mut characters = Vec::from_iter(store["charactersById"].as_object().into_iter().flatten());
    characters.sort_by_key(|(id, _)| {
        each(&store["order"])
            .position(|own| own == *id)
            .unwrap_or(usize::MAX)
    });
    Ok(characters
        .into_iter()
        .map(|(_, character)| character.clone())
        .collect())
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Character {
    #[serde(alias = "name")]
    character_name: String,
    job_name: String,
    level: Value,
    weapon_hand: String,
    stats: Map<String, Value>,
}

fn character(settings: Value) -> Result<SavedCharacter> {
    let mut character: Character = json::shaped(settings.clone())?;
    character.stats.insert("level".into(), character.level);
    Ok(SavedCharacter {
        is_scouter: false,
        name: character.character_name,
        class: character.job_name,
        is_one_handed: character.weapon_hand == "1h",
        stats: character.stats.into(),
        settings,
        read_settings,
    })
}

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn active_preset(presets: &Value) -> &Value {
    &presets["presets"][level(&presets["activePreset"]) as usize]
}

fn read_settings(character: &Value, draft: &mut CharacterDraft) {
    let world = WORLDS
        .iter()
        .find(|world| world.doro_number == level(&character["worldID"]));
    draft.set_server(Server::Gms {
        is_interactive: world.map(|world| world.is_interactive),
    });
    add_hyper_stats(active_preset(&character["stats"]["hyperStat"]), draft);
    add_symbols(&character["tools"]["symbols"]["symbols"], draft);
    add_hexa_stats(&character["tools"]["hexaStat"]["nodes"], draft);
    add_familiars(active_preset(&character["familiars"]), draft);
    add_buffs(&character["scouter"], draft);
    for link in LINKS.iter() {
        draft
            .buffs
            .add_link(link, level(&character["linkSkills"][&link.doro_key]));
    }
    for ability in each(&active_preset(&character["stats"]["innerAbility"])["lines"]) {
        if let Some(amount) = ability["value"]
            .as_str()
            .and_then(lines::damage_on_status_effect)
        {
            draft.buffs.add_status_damage(amount);
        }
    }
}

fn add_hyper_stats(preset: &Value, draft: &mut CharacterDraft) {
    if preset.as_object().is_none_or(Map::is_empty) {
        return;
    }
    let stats = draft.class.stats.iter().map(|stat| stat.id());
    let others = [
        ("attackMagicAtt", HYPER_ATT),
        ("criticalRate", HYPER_CRIT_RATE),
        ("criticalDamage", HYPER_CRIT_DAMAGE),
        ("ignoreDefense", HYPER_IED),
        ("damage", HYPER_DAMAGE),
        ("bossDamage", HYPER_BOSS),
        ("normalDamage", HYPER_NORMAL),
    ];
    for (key, field) in stats
        .zip([HYPER_MAIN, HYPER_SECONDARY, HYPER_TERTIARY])
        .chain(others)
    {
        draft.read(&field, Some(level(&preset[key])));
    }
}

fn add_symbols(by_area: &Value, draft: &mut CharacterDraft) {
    for (name, own) in by_area.as_object().into_iter().flatten() {
        let Some(area) = AREAS.iter().find(|area| name.ends_with(&area.name)) else {
            draft.not_understood(name);
            continue;
        };
        for (field, key) in area.fields().iter().zip(["level", "current"]) {
            draft.read(field, Some(level(&own[key])).filter(|number| *number > 0.0));
        }
    }
}

fn add_hexa_stats(nodes: &Value, draft: &mut CharacterDraft) {
    for (field, node) in HEXA_CORES.iter().zip(each(nodes)) {
        let preset = active_preset(node);
        let lines = [&preset["main"], &preset["alt"][0], &preset["alt"][1]];
        let core = Core {
            stats: lines.map(|line| draft.hexa_stat(line["type"].as_str().unwrap_or_default())),
            levels: lines.map(|line| level(&line["level"])),
        };
        draft.add(
            field,
            (core != Core::default()).then(|| core.value()),
            Derivation::Read,
        );
    }
}

/// The typed stats hold every familiar line but those of stat %, which the game's tooltips leave out.
fn add_familiars(preset: &Value, draft: &mut CharacterDraft) {
    let wearer = Wearer::of(&draft.inputs());
    let in_listed_words = |gain: Gain| match gain.stat {
        Stat::Percent(own) if own == wearer.class.attack => {
            Gain::new(Stat::Percent(Attribute::Attack), gain.value)
        }
        Stat::Percent(own) if wearer.class.kind != Kind::Xenon && own == wearer.class.stats[0] => {
            Gain::new(Stat::Percent(Attribute::Main), gain.value)
        }
        _ => gain,
    };
    let texts =
        each(&preset["familiars"]).flat_map(|familiar| [&familiar["line1"], &familiar["line2"]]);
    for text in texts.filter_map(Value::as_str) {
        let Some(gain) = lines::read(text).map(in_listed_words) else {
            draft.not_understood(text);
            continue;
        };
        let buff = LISTED_BUFFS
            .iter()
            .find(|buff| buff.group == Group::Familiars && buff.gains == [gain]);
        let is_ticked = buff.is_some_and(|buff| draft.buffs.add_familiar_line(buff));
        let is_stat_percent = matches!(gain.stat, Stat::Percent(own) if own != Attribute::Attack);
        if !is_ticked && is_stat_percent && gain.stat.is_useful_to(wearer) {
            draft.buffs.leave_out(message!(
                "maplestory-import-familiar-line",
                line = excerpt(text)
            ));
        }
    }
}

fn add_buffs(scouter: &Value, draft: &mut CharacterDraft) {
    let buffs = &scouter["buffs"];
    for keys in buffs_with_levels() {
        draft.buffs.add(
            listed(&keys.id),
            level(&buffs[&keys.doro_key]) / keys.full_level,
        );
    }
    // The green potion gives only attack speed, so it is ignored without a warning.
    settings::add_switches(buffs, |keys| &keys.doro_key, &["extremeGreenPotion"], draft);
    let rings = &scouter["ozRings"];
    settings::add_skill_ring(
        rings["ringMode"] == "continuous",
        level(&rings["levels"]["restraint"]),
        draft,
    );
}
