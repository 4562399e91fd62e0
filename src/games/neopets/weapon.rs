//! Weapons and abilities, and their notation: `Name: fire 3, physical 1-9; block dark 5; reflect earth 50%; once`.

use super::icon::Icon;
use super::ids::NONE;
use super::notation::{NotationFault, amounts};
use super::tables::{ABILITIES, Listed, WEAPONS};
use crate::formula::Interval;
use crate::text::{nearest, slug};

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
    pub icon: Icon,
    /// Icons, or a share from 0 to 1. A range is uniform.
    pub amount: Interval,
}

impl Effect {
    pub fn is(&self, role: Role, icon: Icon) -> bool {
        self.role == role && self.icon == icon
    }
}

/// Something that a weapon does and the formula leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmodelled {
    Heals,
    Freezes,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weapon {
    /// For one that is typed without a name, its whole text. Empty for no weapon.
    pub name: String,
    pub effects: Vec<Effect>,
    /// Whether it works only once a battle.
    pub is_once: bool,
    pub unmodelled: Vec<Unmodelled>,
}

fn every_listed() -> impl Iterator<Item = &'static Listed> {
    WEAPONS.iter().chain(&ABILITIES)
}

/// A listed weapon or ability, by its id, or by its name in any case and spacing.
pub fn listed(text: &str) -> Option<&'static Listed> {
    let by_id = |id: &str| every_listed().find(|listed| listed.id.as_str() == id);
    by_id(text).or_else(|| by_id(&slug(text)))
}

impl Weapon {
    pub fn read(text: &str) -> Result<Self, NotationFault> {
        if text.trim().is_empty() || text.trim() == NONE.as_str() {
            return Ok(Self::default());
        }
        if let Some(listed) = listed(text) {
            return Self::from_parts(listed.label, listed.notation);
        }
        if !text.contains(|letter: char| letter.is_ascii_digit()) {
            return Err(NotationFault::NotListed {
                typed: text.into(),
                nearest: nearest(text, every_listed().map(|listed| listed.label)),
            });
        }
        let (name, parts) = text.split_once(':').unwrap_or((text, text));
        Self::from_parts(name.trim(), &parts.to_ascii_lowercase())
    }

    fn from_parts(name: &str, parts: &str) -> Result<Self, NotationFault> {
        let mut weapon = Self {
            name: name.into(),
            ..Self::default()
        };
        for part in parts.split(';').map(str::trim) {
            let (keyword, icons) = part.split_once(' ').unwrap_or((part, ""));
            match keyword {
                "" => {}
                "once" => weapon.is_once = true,
                "heals" => weapon.unmodelled.push(Unmodelled::Heals),
                "freezes" => weapon.unmodelled.push(Unmodelled::Freezes),
                "block" | "blocks" => weapon.add(Role::Block, icons)?,
                "reflect" | "reflects" => weapon.add(Role::Reflect, icons)?,
                _ => weapon.add(Role::Attack, part)?,
            }
        }
        Ok(weapon)
    }

    fn add(&mut self, role: Role, icons: &str) -> Result<(), NotationFault> {
        for typed in amounts(icons)? {
            let icon = typed.icon;
            let role = match role {
                Role::Block if typed.is_percent => Role::Stop,
                Role::Attack if typed.is_percent => return Err(NotationFault::AttackInPercent),
                Role::Reflect if !typed.is_percent => return Err(NotationFault::ReflectorInIcons),
                _ => role,
            };
            if self.effects.iter().any(|effect| effect.is(role, icon)) {
                return Err(NotationFault::RepeatedIcon(icon));
            }
            let amount = match typed.is_percent {
                true => typed.range / Interval::point(100.0),
                false => typed.range,
            };
            self.effects.push(Effect { role, icon, amount });
        }
        Ok(())
    }
}
