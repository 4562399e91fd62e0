//! A weapon in the player's hands, making one attack or one part of an ability.

use super::damage::{DAMAGE_TYPES, DamageType, GEMS, Landing, Part};
use super::ids::*;
use super::lists::named_ability;
use super::menu::{Entry, chosen, held};
use super::target::TargetKind;
use super::weapons::{ATTACKS, Attack, Listed, STYLES, Style, WEAPONS};
use crate::games::big_table::Row;
use crate::model::Inputs;

/// What bonuses take a hit for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blow {
    Light,
    Finisher,
    Heavy,
    Ability,
    /// Such as a pylon's shot.
    Other,
    /// A tick or a perk's extra hit, which cannot crit and which no gem converts.
    Tick,
}

impl Blow {
    fn of_part(part: &Row) -> Self {
        match part.text("attack") {
            "light" => Self::Light,
            "heavy" => Self::Heavy,
            "ability" => Self::Ability,
            "dot" => Self::Tick,
            _ => Self::Other,
        }
    }

    /// By the word that the table of perks has for it.
    pub fn is(self, word: &str) -> bool {
        matches!(
            (self, word),
            (Self::Light | Self::Finisher, "light")
                | (Self::Finisher, "light_finisher")
                | (Self::Heavy, "heavy")
                | (Self::Ability, "ability")
        )
    }
}

#[derive(Clone, Copy)]
pub struct Weapon {
    pub id: &'static str,
    pub label: &'static str,
    pub listed: &'static Listed,
    pub style: Style,
    pub damage_type: DamageType,
    pub blow: Blow,
    attack: Attack,
    /// The part of an ability that it is making.
    pub part: Option<&'static Row>,
    /// The type that its gem converts to.
    gem: Option<DamageType>,
}

impl Weapon {
    fn as_listed(row: &'static Entry<Listed>, inputs: &Inputs) -> Self {
        let listed = &row.value;
        let attack = chosen(&ATTACKS, inputs, &ATTACK).value;
        Self {
            id: row.id.as_str(),
            label: row.label,
            listed,
            style: listed.style,
            damage_type: match attack {
                Attack::Heavy | Attack::ChargedHeavy => listed.heavy_type,
                _ => listed.damage_type,
            },
            blow: match attack {
                _ if listed.coefficient(attack) == 0 => Blow::Light,
                Attack::Light => Blow::Light,
                Attack::Finisher | Attack::ThirdLight => Blow::Finisher,
                Attack::Heavy | Attack::ChargedHeavy | Attack::ThirdHeavy => Blow::Heavy,
            },
            attack,
            part: None,
            gem: held(&GEMS, inputs, &GEM).map(|gem| gem.value),
        }
    }

    /// The player's weapon, with the style and damage type that they have given it. Of an ability, the first part.
    pub fn main(inputs: &Inputs) -> Self {
        let mut weapon = Self::as_listed(chosen(&WEAPONS, inputs, &WEAPON), inputs);
        if let Some(first) = weapon.ability(inputs).first() {
            weapon = weapon.making(first);
        } else if inputs.number(&WEAPON_DAMAGE_PCT).is_some() {
            weapon.blow = Blow::Ability;
        }
        if let Some(damage_type) = held(&DAMAGE_TYPES, inputs, &DAMAGE_TYPE) {
            weapon.damage_type = damage_type.value;
        }
        if let Some(style) = held(&STYLES, inputs, &WEAPON_STYLE) {
            weapon.style = style.value;
        }
        weapon
    }

    /// The other weapon of a pair.
    pub fn second(inputs: &Inputs) -> Option<Self> {
        held(&WEAPONS, inputs, &SECOND_WEAPON).map(|row| Self::as_listed(row, inputs))
    }

    /// The parts of the named ability, if it is this weapon's.
    pub fn ability(&self, inputs: &Inputs) -> &'static [Row] {
        let parts = named_ability(inputs);
        let is_own =
            |part: &Row| part.text("weapon") == self.id || self.id == CUSTOM_WEAPON.as_str();
        if parts.iter().all(is_own) { parts } else { &[] }
    }

    pub fn making(self, part: &'static Row) -> Self {
        let blow = Blow::of_part(part);
        Self {
            damage_type: DamageType::named(part.text("type")),
            blow,
            part: Some(part),
            gem: self.gem.filter(|_| blow != Blow::Tick),
            ..self
        }
    }

    /// Ticks of one type, or else of the weapon's and its gem's.
    pub fn ticking(self, damage_type: Option<DamageType>) -> Self {
        Self {
            damage_type: damage_type.unwrap_or(self.damage_type),
            blow: Blow::Tick,
            gem: self.gem.filter(|_| damage_type.is_none()),
            ..self
        }
    }

    pub fn has_attack(&self) -> bool {
        self.part.is_some() || self.listed.coefficient(self.attack) > 0
    }

    /// The attack's percent of weapon damage, or the light attack's if the weapon has no such attack.
    pub fn coefficient(&self) -> f64 {
        let attack = if self.has_attack() {
            self.attack
        } else {
            Attack::Light
        };
        let of_part = self.part.and_then(|part| part.number("percent"));
        of_part.unwrap_or(self.listed.coefficient(attack).into())
    }

    /// An ability's percentage is for all that one hit of it does.
    pub fn pellets(&self) -> f64 {
        match self.part.is_some() || self.blow == Blow::Ability {
            true => 1.0,
            false => self.listed.pellets,
        }
    }

    pub fn has_gem(&self) -> bool {
        self.gem.is_some()
    }

    /// The kind of hit that always crits for where it lands, if there is one.
    pub fn positional(&self, inputs: &Inputs) -> Option<Landing> {
        let is_custom = TargetKind::of(inputs) == TargetKind::Custom;
        let is_immune = is_custom && inputs.is_on(&TARGET_HEADSHOT_IMMUNE);
        let landing = match self.style {
            Style::Melee => Landing::Backstab,
            Style::Ranged if !is_immune => Landing::Headshot,
            Style::Ranged | Style::Magic => return None,
        };
        let is_barred = self
            .part
            .is_some_and(|part| part.lists("never", landing.word()));
        (!is_barred && self.blow != Blow::Tick).then_some(landing)
    }

    /// Its own part of a hit, then its gem's.
    pub fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        let own = Part::own(self.damage_type);
        [own].into_iter().chain(self.gem.map(Part::converted))
    }
}
