//! From weapon, attributes, buffs and target to each kind of hit and their mean.

use super::effects::Effects;
use super::target::{Kind, Target};
use super::weapons::{DamageType, Landing, Part, Style, Weapon};
use super::{ATTRIBUTES, BASE_ATTRIBUTE, HIGHEST_ATTRIBUTE};
use crate::formula::Expr;
use crate::model::Sheet;

/// After each of these points, a point of an attribute adds 0.05 less than before.
const BAND_ENDS: [f64; 9] = [49.0, 99.0, 149.0, 199.0, 248.0, 298.0, 349.0, 398.0, 450.0];

/// The percent of a hit that each rank of gem converts. Rank I converts 25.
const GEM_SHARES: [(f64, f64); 3] = [(2.0, 32.0), (3.0, 40.0), (4.0, 50.0)];

pub fn write(sheet: &Sheet) {
    let target = Target::new(sheet);
    let attacker = Attacker::new(sheet, &target, Weapon::of(sheet.inputs), true);
    let effects = Effects::all(sheet.inputs);
    let (mean, hits) = attacker.over_uptimes(&effects);
    let mean = mean.output("mean_hit", "Mean hit");
    Moment::new(&attacker, &effects, false).damage_over_time();
    if let Some(health) = target.health {
        let [best, worst] =
            [Expr::max, Expr::min].map(|pick| hits.iter().copied().reduce(pick).unwrap_or(mean));
        (health / best)
            .ceil()
            .output("hits_to_kill_best", "Hits to kill at best");
        (health / mean)
            .ceil()
            .output("hits_to_kill", "Hits to kill on average");
        (health / worst)
            .ceil()
            .output("hits_to_kill_worst", "Hits to kill at worst");
    }
    if let Some(second) = Weapon::second(sheet.inputs) {
        let other = Attacker::new(sheet, &target, second, false)
            .over_uptimes(&effects)
            .0
            .named("Mean hit of the second weapon");
        let share = sheet.stat("second_share_pct") / 100.0;
        ((1.0 - share) * mean + share * other).output("pair_mean_hit", "Mean hit of both weapons");
    }
}

/// Each 5 gear score is a real step, which is smaller above 500.
fn gear_score_factor(gear_score: Expr<'_>) -> Expr<'_> {
    let low_tiers = ((gear_score.clamp(100.0, 500.0) - 100.0) / 5.0).floor();
    let high_tiers = ((gear_score.clamp(500.0, 800.0) - 500.0) / 5.0).floor();
    low_tiers.exponent_of(1.0112) * high_tiers.exponent_of(1.0 + 0.0112 * 0.6667)
}

fn attribute_curve<'g>(sheet: &'g Sheet, points: Expr<'g>) -> Expr<'g> {
    let points = points.clamp(BASE_ATTRIBUTE, HIGHEST_ATTRIBUTE);
    1.25 * (points - BASE_ATTRIBUTE)
        - 0.05 * sheet.sum(BAND_ENDS.map(|end| (points - end).max(0.0)))
}

/// What one weapon brings, whichever buffs are up.
struct Attacker<'g> {
    sheet: &'g Sheet<'g>,
    target: &'g Target<'g>,
    weapon: Weapon,
    /// Only the main weapon takes the player's edits, and has its steps in the working.
    is_main: bool,
    /// The damage of an attack of 100% weapon damage, before buffs and defences.
    power: Expr<'g>,
    coefficient: Expr<'g>,
    pellets: Expr<'g>,
    crit_chance: Expr<'g>,
    crit_multiplier: Expr<'g>,
}

impl<'g> Attacker<'g> {
    fn new(sheet: &'g Sheet, target: &'g Target, weapon: Weapon, is_main: bool) -> Self {
        let number = |id: &str, listed: f64| {
            if is_main {
                sheet.stat_or(id, listed)
            } else {
                sheet.constant(listed)
            }
        };
        let step = |value: Expr<'g>, label: &str| if is_main { value.named(label) } else { value };
        let gear = step(
            gear_score_factor(sheet.stat("gear_score")),
            "Gear score factor",
        );
        let mut scaling = 1.0 + 0.025 * (sheet.stat("level").min(70.0) - 1.0);
        for ((id, name), listed) in ATTRIBUTES.into_iter().zip(weapon.scaling) {
            let scaling_id = format!("{id}_scaling");
            let weight = number(&scaling_id, f64::from(listed) / 10_000.0);
            if listed > 0 || (is_main && sheet.inputs.number(&scaling_id).is_some()) {
                scaling = scaling
                    + weight
                        * step(
                            attribute_curve(sheet, sheet.stat(id)),
                            &format!("{name} curve"),
                        );
            }
        }
        let against_players = number("against_players_pct", weapon.against_players).percent_more();
        let factors = [
            Some(step(scaling, "Level and attributes")),
            (weapon.style == Style::Ranged).then(|| sheet.stat("ammo_pct").percent_more()),
            (target.kind == Kind::Player).then_some(against_players),
            target.factor,
        ];
        let power = factors.into_iter().flatten().fold(
            number("base_damage", weapon.base_damage) * gear,
            |power, factor| power * factor,
        );
        Self {
            sheet,
            target,
            weapon,
            is_main,
            power: step(power, "Weapon damage"),
            coefficient: number(
                "weapon_damage_pct",
                weapon
                    .coefficient(sheet.inputs)
                    .unwrap_or(weapon.light_coefficient()),
            ) / 100.0,
            pellets: number("pellets", weapon.pellets()),
            crit_chance: number("weapon_crit_pct", weapon.crit_chance),
            crit_multiplier: number("crit_multiplier", weapon.crit_multiplier),
        }
    }

    /// The mean hit, weighted over which entries are up, and every hit that can land. Caps apply within each case.
    fn over_uptimes(&self, effects: &Effects) -> (Expr<'g>, Vec<Expr<'g>>) {
        let (cases, mut every_hit) = (effects.cases(), Vec::new());
        let weighted = cases.iter().enumerate().map(|(index, (chance, effects))| {
            let moment = Moment::new(self, effects, self.is_main && index == 0);
            let hits = moment.hits();
            let mean = moment.mean(&hits);
            every_hit.extend(hits);
            match index {
                _ if cases.len() == 1 => mean,
                _ if !self.is_main => *chance * mean,
                0 => *chance * mean.named("Mean hit with every buff up"),
                _ => *chance * mean.named(&format!("Mean hit in uptime case {}", index + 1)),
            }
        });
        (self.sheet.sum(weighted), every_hit)
    }
}

/// What one part of a hit meets.
struct Stream<'g> {
    part: Part,
    /// Its share of the weapon's damage, with empower and absorption.
    strength: Expr<'g>,
    weakness: Expr<'g>,
    /// The base damage bonus, as a share.
    base: Expr<'g>,
    through_armour: Expr<'g>,
}

/// An attacker with one set of buffs up.
struct Moment<'a, 'g> {
    attacker: &'a Attacker<'g>,
    effects: &'a Effects<'a>,
    streams: Vec<Stream<'g>>,
    is_shown: bool,
}

impl<'a, 'g> Moment<'a, 'g> {
    fn new(attacker: &'a Attacker<'g>, effects: &'a Effects, is_shown: bool) -> Self {
        let mut moment = Self {
            attacker,
            effects,
            streams: Vec::new(),
            is_shown,
        };
        let parts = attacker.weapon.parts(attacker.sheet.inputs);
        let converted = (parts.len() > 1)
            .then(|| attacker.sheet.stat("gem_rank").steps(25.0, &GEM_SHARES) / 100.0);
        moment.streams = parts
            .into_iter()
            .map(|part| moment.stream(part, converted))
            .collect();
        moment
    }

    fn step(&self, value: Expr<'g>, label: &dyn Fn() -> String) -> Expr<'g> {
        if self.is_shown {
            value.named(&label())
        } else {
            value
        }
    }

    fn stream(&self, part: Part, converted: Option<Expr<'g>>) -> Stream<'g> {
        let Attacker {
            sheet,
            target,
            power,
            ..
        } = *self.attacker;
        let total = |field| self.effects.total(sheet, field, part.damage_type);
        let step = |value, what: &str| self.step(value, &|| format!("{}: {what}", part.name()));
        let share = converted.map_or(power, |converted| {
            power
                * if part.is_gem {
                    converted
                } else {
                    1.0 - converted
                }
        });
        let resistance = target.custom(&format!("{}_resistance_pct", part.damage_type.id()));
        let absorbed = resistance
            .into_iter()
            .fold(total("target_absorb_pct"), |absorbed, resistance| {
                absorbed + resistance
            });
        let load = [("light", 15.0), ("heavy", -15.0)]
            .into_iter()
            .find(|load| load.0 == sheet.inputs.text("load"));
        let bonus = load
            .into_iter()
            .fold(total("base_bonus_pct"), |bonus, load| bonus + load.1);
        let rating =
            (target.armour(part.damage_type) * total("target_armour_pct").percent_more()).max(0.0);
        let stopped = (rating / (rating + target.even_armour)
            * (1.0 - total("penetration_pct") / 100.0))
            .clamp(0.0, 1.0);
        Stream {
            part,
            strength: step(
                share
                    * total("empower_pct").percent_more().max(0.0)
                    * (1.0 - absorbed / 100.0).max(0.0),
                "empowered and absorbed",
            ),
            weakness: target.weakness(part.damage_type),
            base: step(
                ((bonus - sheet.stat("target_base_reduction_pct")) / 100.0).max(-1.0),
                "base damage bonus",
            ),
            through_armour: step(1.0 - stopped, "share through armour"),
        }
    }

    /// What a crit adds to the base damage bonus. It is not a factor of its own.
    fn crit_bonus(&self, landing: Landing, part: Part) -> Option<Expr<'g>> {
        let sheet = self.attacker.sheet;
        let total = |field| self.effects.total(sheet, field, part.damage_type);
        let bonus = match landing {
            Landing::Normal => return None,
            Landing::Crit => total("crit_damage_pct"),
            Landing::Headshot => total("crit_damage_pct") + total("headshot_pct"),
            Landing::Backstab => total("crit_damage_pct") + total("backstab_pct"),
        };
        Some(
            (self.attacker.crit_multiplier - 1.0
                + (bonus - sheet.stat("target_crit_reduction_pct")) / 100.0)
                .max(0.0),
        )
    }

    fn hit(&self, landing: Landing) -> Expr<'g> {
        let Attacker {
            sheet,
            coefficient,
            pellets,
            ..
        } = *self.attacker;
        let landed = self.streams.iter().map(|stream| {
            let bonus = self
                .crit_bonus(landing, stream.part)
                .into_iter()
                .fold(1.0 + stream.base, |bonus, crit| bonus + crit);
            let label = |at: usize| move || landing.step_labels(stream.part)[at].clone();
            let raw = self.step(
                stream.strength * coefficient * stream.weakness.percent_more() * bonus,
                &label(0),
            );
            self.step((raw * stream.through_armour).display_floor(), &label(1))
        });
        let hit = sheet.sum(landed) * pellets + sheet.stat("flat_damage");
        if self.is_shown {
            hit.output(landing.output(), landing.name())
        } else {
            hit
        }
    }

    /// The normal hit, the crit, and the headshot or backstab if there is one.
    fn hits(&self) -> Vec<Expr<'g>> {
        let positional = self.attacker.weapon.positional(self.attacker.sheet.inputs);
        [Landing::Normal, Landing::Crit]
            .into_iter()
            .chain(positional)
            .map(|landing| self.hit(landing))
            .collect()
    }

    fn mean(&self, hits: &[Expr<'g>]) -> Expr<'g> {
        let sheet = self.attacker.sheet;
        let bonus = self
            .effects
            .total(sheet, "crit_chance_pct", self.streams[0].part.damage_type);
        let chance = self.step(
            (self.attacker.crit_chance + bonus).clamp(0.0, 100.0) / 100.0,
            &|| "Crit chance".into(),
        );
        let rolled = chance * hits[1] + (1.0 - chance) * hits[0];
        let share = sheet.stat("positional_pct").clamp(0.0, 100.0) / 100.0;
        hits.get(2).map_or(rolled, |&positional| {
            share * positional + (1.0 - share) * rolled
        })
    }

    /// Ticks cannot crit, and each is rounded down.
    fn damage_over_time(&self) {
        let Attacker { sheet, target, .. } = *self.attacker;
        if sheet.inputs.number("dot_pct").is_none() {
            return;
        }
        let own = DamageType::find(sheet.inputs.text("dot_type")).map(|damage_type| {
            self.stream(
                Part {
                    damage_type,
                    is_gem: false,
                },
                None,
            )
        });
        let landed = own
            .as_ref()
            .map_or(&self.streams[..], std::slice::from_ref)
            .iter()
            .map(|stream| {
                let weakness = target
                    .custom("dot_weakness_pct")
                    .into_iter()
                    .fold(stream.weakness, |weakness, more| weakness + more);
                let raw = stream.strength
                    * (sheet.stat("dot_pct") / 100.0)
                    * (1.0 + stream.base)
                    * weakness.percent_more().max(0.0);
                (raw * stream.through_armour).display_floor()
            });
        let tick = sheet.sum(landed).output("dot_tick", "Damage a tick");
        let ticks = (sheet.stat("dot_seconds") / sheet.stat("dot_interval"))
            .floor()
            .named("Ticks");
        (tick * ticks).output("dot_total", "Damage over time");
    }
}
