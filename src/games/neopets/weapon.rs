//! Weapons and abilities, and their notation: `Name: fire 3, physical 1-9; block dark 5; reflect earth 50%; once`.

use super::tables::{ABILITIES, WEAPONS};
use crate::error::Result;
use crate::formula::Interval;
use crate::model::{Choice, Notation};
use crate::text::{quoted, slug, suggestion};

pub const ICONS: [&str; 7] = ["Air", "Earth", "Water", "Fire", "Light", "Dark", "Physical"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Attack,
    /// Defence icons.
    Block,
    /// A share that is stopped, whatever the defence stat.
    Stop,
    Reflect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub role: Role,
    pub icon: usize,
    /// Icons, or a share from 0 to 1. A range is uniform.
    pub amount: Interval,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weapon {
    pub name: String,
    pub effects: Vec<Effect>,
    pub is_once: bool,
    pub unmodelled: Vec<&'static str>,
}

pub fn notation(listed: &[(&str, &str)]) -> Notation {
    Notation {
        suggestions: listed.iter().map(|entry| Choice::named(entry.0)).collect(),
        check: |text| Weapon::read(text).map(drop),
    }
}

thread_local! {
    static BY_ID: Vec<(String, (&'static str, &'static str))> = WEAPONS.iter().chain(ABILITIES).map(|&entry| (slug(entry.0), entry)).collect();
}

/// The name and notation of a listed weapon or ability, by its id or name.
pub fn listed(text: &str) -> Option<(&'static str, &'static str)> {
    let id = slug(text);
    BY_ID.with(|all| all.iter().find(|entry| entry.0 == id).map(|entry| entry.1))
}

impl Weapon {
    pub fn read(text: &str) -> Result<Self> {
        let (name, parts) = match listed(text) {
            Some(entry) => entry,
            None if matches!(text.trim(), "" | "none") => ("", ""),
            None if !text.contains(|letter: char| letter.is_ascii_digit()) => {
                let hint = suggestion(
                    text,
                    &mut WEAPONS.iter().chain(ABILITIES).map(|entry| entry.0),
                );
                bail!(
                    "{} is not in the list.{hint} You can also type its icons, such as “fire 3, physical 1-9”.",
                    quoted(text)
                )
            }
            None => text.split_once(':').unwrap_or((text, text)),
        };
        let mut weapon = Self {
            name: name.trim().into(),
            ..Self::default()
        };
        for part in parts
            .to_ascii_lowercase()
            .split(';')
            .map(str::trim)
            .filter(|part| !part.is_empty())
        {
            match part.split_once(' ').unwrap_or((part, "")) {
                ("once", _) => weapon.is_once = true,
                ("heals", _) => weapon.unmodelled.push("heals"),
                ("freezes", _) => weapon.unmodelled.push("freezes"),
                ("block" | "blocks", icons) => weapon.add(Role::Block, icons)?,
                ("reflect" | "reflects", icons) => weapon.add(Role::Reflect, icons)?,
                _ => weapon.add(Role::Attack, part)?,
            }
        }
        Ok(weapon)
    }

    fn add(&mut self, role: Role, icons: &str) -> Result<()> {
        for (icon, amount, is_percent) in amounts(icons)? {
            let role = match (role, is_percent) {
                (Role::Block, true) => Role::Stop,
                (Role::Attack, true) => bail!("An attack is in icons, not percent."),
                (Role::Reflect, false) => {
                    bail!("A reflector needs a percentage, such as “reflect earth 50%”.")
                }
                _ => role,
            };
            if self
                .effects
                .iter()
                .any(|effect| (effect.role, effect.icon) == (role, icon))
            {
                bail!("{} is given twice.", ICONS[icon]);
            }
            self.effects.push(Effect {
                role,
                icon,
                amount: if is_percent {
                    amount / Interval::point(100.0)
                } else {
                    amount
                },
            });
        }
        Ok(())
    }
}

/// Reads `fire 3, all 1-9%` as each icon type, its amount, and whether that is a percentage.
pub fn amounts(text: &str) -> Result<Vec<(usize, Interval, bool)>> {
    let mut amounts = Vec::new();
    for entry in text.split(',').map(str::trim) {
        let fault = || {
            error!(
                "{} is not an icon type and an amount, such as “fire 3” or “physical 1-9”.",
                quoted(entry)
            )
        };
        let (kind, amount) = entry.split_once(' ').ok_or_else(fault)?;
        let (digits, is_percent) = amount
            .strip_suffix('%')
            .map_or((amount, false), |digits| (digits, true));
        let (low, high) = digits.split_once(['-', '–']).unwrap_or((digits, digits));
        let (Ok(low), Ok(high)) = (low.trim().parse::<f64>(), high.trim().parse::<f64>()) else {
            return Err(fault());
        };
        let most = if is_percent { 100.0 } else { 1000.0 };
        if !(0.0 <= low && low <= high && high <= most) {
            bail!("{} must be from 0 to {most}, lowest first.", quoted(entry));
        }
        let before = amounts.len();
        let is_meant = |icon: &usize| {
            kind.eq_ignore_ascii_case("all") || kind.eq_ignore_ascii_case(ICONS[*icon])
        };
        // A range too narrow to matter would cost the mean its precision.
        let amount = if high - low < 1e-3 {
            Interval::point(low)
        } else {
            Interval::new(low, high)
        };
        amounts.extend(
            (0..ICONS.len())
                .filter(is_meant)
                .map(|icon| (icon, amount, is_percent)),
        );
        if amounts.len() == before {
            bail!(
                "{} is not an icon type. The types are {}.",
                quoted(kind),
                ICONS.join(", ").to_ascii_lowercase()
            );
        }
    }
    Ok(amounts)
}
