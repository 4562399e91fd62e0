use super::super::aim::Aim;
use super::super::making::make_plans;
use super::super::report::PlanReport;
use crate::games::maplestory::tools::upgrades::tests::planner::character;
use crate::games::test_support::with;
use crate::model::Resolved;
use fastrand::Rng;
use serde_json::{Value as Json, json};

/// A Hero with every stat that an upgrade can change.
pub fn hero(overrides: Json, equipment: Json) -> Resolved {
    let stats = json!({
        "main_flat": 20_000, "secondary_base": 2500, "secondary_pct": 120, "damage_pct": 80, "crit_rate": 100, "crit_damage": 80, "level": 270,
    });
    character(with(stats, overrides), equipment)
}

pub fn planned(work: &Resolved, budget: f64) -> PlanReport {
    make_plans(&work.model, Aim::Budget(budget)).unwrap().now
}

pub fn instructions(report: &PlanReport) -> Vec<String> {
    report
        .steps()
        .map(|step| step.instruction.to_string())
        .collect()
}

/// A Hero with this many random items, and two symbols.
pub fn random_hero(rng: &mut Rng, item_count: usize, least_ied: usize) -> Resolved {
    let mut slots = [
        "weapon",
        "secondary",
        "emblem",
        "hat",
        "top",
        "bottom",
        "shoes",
        "gloves",
        "cape",
        "shoulder",
        "belt",
        "earrings",
        "face",
        "eye",
        "pendant_1",
        "pendant_2",
        "ring_1",
        "ring_2",
        "ring_3",
        "ring_4",
        "heart",
    ];
    rng.shuffle(&mut slots);
    let item = |slot: &&str| {
        let stat = if ["weapon", "secondary", "emblem"].contains(slot) {
            "att_pct"
        } else {
            "str_pct"
        };
        let (tier, first) = rng
            .choice([("epic", 6), ("unique", 9), ("legendary", 12)])
            .unwrap();
        let second = if rng.bool() {
            (stat, first - 3)
        } else {
            ("other", 0)
        };
        json!({
            "slot": slot, "level": rng.choice([140, 150, 160, 200]), "stars": rng.usize(10..=18), "spares": rng.choice([0, 0, 1, 2]),
            "tier": tier, "potential": [(stat, first), second, ("other", 0)], "flame": {"str": rng.usize(10..60)},
            "base": {"att": if *slot == "weapon" { 250 } else { 0 }},
        })
    };
    let equipment = Json::from_iter(slots[..item_count].iter().map(item));
    let inputs = json!({
        "region": rng.choice(["gms", "gms", "kms"]), "main_pct": 500, "ied": rng.usize(least_ied..97), "boss_pct": rng.usize(200..450),
        "arcane_symbol_1": rng.usize(17..20), "sacred_symbol_1": rng.usize(5..10),
    });
    hero(inputs, equipment)
}
