//! Reads the JSON that players copy from the game, in every spelling that its fields have had.

use super::{MONSTER, SKILL};
use crate::error::Result;
use crate::formats::json::{self, At, Json};
use crate::model::{Field, Inputs, Kind, Value};
use crate::text::quoted;

/// One line for the game's console. It spells out `tags`, which is a Set, and would otherwise be lost.
pub const SNIPPET: &str = "copy(JSON.stringify({character: dw.character, entities: dw.entities}, (k, v) => v instanceof Set ? [...v] : v))";

const BOSSES: [&str; 5] = [
    "kingGoo",
    "kingSpikedGoo",
    "alarmBoss",
    "bouncyGoo",
    "sdBoss",
];
const ELEMENTS: [&str; 5] = ["phys", "fire", "cold", "elec", "acid"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pasted {
    /// Maximum HP, and skills.
    pub character: Option<(f64, Vec<Inputs>)>,
    pub monsters: Vec<Inputs>,
    /// Why each entity that is not a monster was passed over.
    pub skipped: Vec<String>,
}

impl Pasted {
    /// The inputs with the character and the list of monsters replaced by those that were pasted.
    pub fn applied(&self, inputs: &Inputs) -> Inputs {
        let mut inputs = inputs.clone();
        if let Some((health, skills)) = &self.character {
            SKILL.iter().for_each(|id| inputs.put(id, None));
            inputs = inputs
                .with("max_hp", *health)
                .with("skills", Value::List(skills.clone()));
        }
        match &self.monsters[..] {
            [] => inputs,
            [only] => super::battles::facing(&inputs, only)
                .with("monsters", Value::List(self.monsters.clone())),
            _ => inputs.with("monsters", Value::List(self.monsters.clone())),
        }
    }
}

/// Reads a character, a monster, a list of entities, or what [`SNIPPET`] copies.
pub fn read(text: &str, fields: &[Field]) -> Result<Pasted> {
    // Chat puts a fence around code.
    let json = json::parse(text.trim().trim_start_matches("```json").trim_matches('`'))?;
    let (root, reader, mut pasted) = (At::root(&json), Reader { fields }, Pasted::default());
    let (character, entities) = match (root.get("character").given(), root.get("entities").given())
    {
        (None, None) if json.is_array() => (None, Some(root)),
        (None, None) if !json.is_object() => {
            bail!("Paste a character, a monster or a list of entities.")
        }
        (None, None) if json.get("skills").is_some() => (Some(root), None),
        (None, None) => {
            return Ok(Pasted {
                monsters: vec![reader.monster(&root)?],
                ..pasted
            });
        }
        both => both,
    };
    pasted.character = character
        .map(|character| reader.character(&character))
        .transpose()?;
    for entity in entities.map_or(Ok(Vec::new()), |list| list.list(10_000))? {
        if entity.json.get("skills").is_some() && pasted.character.is_none() {
            pasted.character = Some(reader.character(&entity)?);
            continue;
        }
        match reader.monster(&entity) {
            Ok(_) if entity.json.get("skills").is_some() || entity.json["player"] == true => {}
            Ok(monster) => pasted.monsters.push(monster),
            Err(error) => pasted
                .skipped
                .push(format!("{} at {error}", quoted(name(entity.json)))),
        }
    }
    if pasted.monsters.len() > Field::MOST_ROWS {
        bail!("There are more than {} monsters.", Field::MOST_ROWS);
    }
    if pasted.character.is_none() && pasted.monsters.is_empty() {
        bail!(
            "There is no character or monster in this. {}",
            pasted.skipped.first().map_or("", String::as_str)
        );
    }
    Ok(pasted)
}

fn name(entity: &Json) -> &str {
    entity["md"]
        .as_str()
        .or(entity["name"].as_str())
        .unwrap_or_default()
        .trim()
}

/// The number at the first of these paths that has one.
fn number(entity: &At, paths: &[&str]) -> Result<Option<f64>> {
    let found = paths.iter().find_map(|path| {
        path.split('.')
            .fold(entity.clone(), |at, key| at.get(key))
            .given()
    });
    found.map(|at| at.number()).transpose()
}

fn required(entity: &At, what: &str, paths: &[&str]) -> Result<f64> {
    number(entity, paths)?
        .ok_or_else(|| entity.fault(error!("The {what} is missing ({}).", paths.join(" or "))))
}

struct Reader<'a> {
    fields: &'a [Field],
}

impl Reader<'_> {
    /// A row of the list `list`, checked against its columns.
    fn row(&self, list: &str, entity: &At, values: Vec<(&str, Option<Value>)>) -> Result<Inputs> {
        let Kind::List(columns) = &Field::find(self.fields, list)?.kind else {
            bail!("{list} is not a list.")
        };
        let mut row = Inputs::default();
        for (id, value) in values
            .into_iter()
            .chain([("name", Some(name(entity.json).into()))])
        {
            let column = Field::find(columns, id)?;
            value
                .iter()
                .try_for_each(|value| column.check(value))
                .map_err(|error| entity.fault(error.at(&column.label)))?;
            column.store(&mut row, value);
        }
        Ok(row)
    }

    fn character(&self, entity: &At) -> Result<(f64, Vec<Inputs>)> {
        let health = required(entity, "maximum health", &["hpMax", "maxHp"])?;
        Field::find(self.fields, "max_hp")?
            .check(&health.into())
            .map_err(|error| entity.fault(error.at("Max HP")))?;
        let slots = entity.get("skills").list(Field::MOST_ROWS)?;
        Ok((
            health,
            slots
                .iter()
                .filter(|slot| slot.json.is_object())
                .map(|skill| self.skill(skill))
                .collect::<Result<_>>()?,
        ))
    }

    fn skill(&self, skill: &At) -> Result<Inputs> {
        let mut damage = 0.0;
        for element in ELEMENTS {
            damage += number(skill, &[element, &format!("stats.{element}Dmg")])?.unwrap_or(0.0);
        }
        let chance =
            number(skill, &["crit", "stats.crit"])?.map(|share| (share * 1e11).round() / 1e9);
        let values = [
            Some(damage),
            chance,
            number(skill, &["critMult", "stats.critMult"])?,
        ];
        self.row(
            "skills",
            skill,
            SKILL
                .into_iter()
                .zip(values.map(|value| value.map(Value::Number)))
                .collect(),
        )
    }

    fn monster(&self, entity: &At) -> Result<Inputs> {
        let json = entity.json;
        let is_tagged = json["tags"]
            .as_array()
            .is_some_and(|tags| tags.iter().any(|tag| tag == "boss"));
        let damage = number(entity, &["stats.minDmg"])?.zip(number(entity, &["stats.maxDmg"])?);
        let values = [
            Some(required(entity, "level", &["level", "lvl"])?.into()),
            Some(required(entity, "maximum health", &["hpMax", "maxHp"])?.into()),
            number(entity, &["fx.skulls.s", "r"])?.map(Value::Number),
            Some((is_tagged || BOSSES.contains(&name(json))).into()),
            Some(json["fx"].get("dmgMore").is_some().into()),
            Some(json["fx"].get("quick").is_some().into()),
            damage.map(|(least, most)| least.midpoint(most).into()),
        ];
        self.row(
            "monsters",
            entity,
            MONSTER.into_iter().zip(values).collect(),
        )
    }
}
