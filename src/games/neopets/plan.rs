//! Turns the best move for every state into a few rules that a player can follow.
//!
//! What a plan loses against the best moves is the sum, over the situations that it comes to, of their chance times
//! what its move gives away there. The first draft takes the rules that give least away where the best moves lead. That
//! finds rules which only pay together, such as a heal and a freeze in a fight that is lost without either. Each round
//! after it plays the plan, finds the rules that would win most back, plays those too, and keeps the best if it really
//! wins more often.

use super::course::{Situation, course};
use super::duel::{Duel, Phase};
use super::fight::Fight;
use super::fighter::{Both, Fighter};
use super::gains::Gains;
use super::kit::{Items, Move};
use super::moves::legal;
use super::prospects::{Prospects, TooLarge};
use super::rule::{Rule, When, deciding};
use crate::model::Model;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

pub const LONGEST_PLANNED_FIGHT: usize = 300;
const MOST_RULES: usize = 7;
/// A rule must add this much to the chance of winning to be worth remembering.
const WORTHWHILE: f64 = 0.003;
const RULES_TRIED_A_ROUND: usize = 5;
/// Each condition takes this share off a rule's promise, so that of two equal rules the simpler is tried.
const COST_OF_A_CONDITION: f64 = 0.03;
/// Rules tell hit points apart in at most this many bands.
const MOST_BANDS: f64 = 40.0;

/// When a plan is played.
const OUTCOMES_A_TURN: usize = 200;

/// The work of a sweep.
#[derive(Clone, Copy)]
pub struct Care {
    sweep: f64,
}

impl Care {
    pub const FULL: Self = Self { sweep: 1.5e7 };
    /// For one of several fights that are compared.
    pub const QUICK: Self = Self { sweep: 2e6 };
}

pub struct Plan {
    pub rules: Vec<Rule>,
    pub fight: Fight,
    /// With the best move in every state.
    pub perfect: Fight,
}

/// Rules, and how the fight goes by them.
struct Draft {
    rules: Vec<Rule>,
    fight: Fight,
}

impl Draft {
    fn win(&self) -> f64 {
        self.fight.odds.win
    }
}

/// Situations of one phase that no rule tells apart, taken as their mean.
struct Visit {
    situation: Situation,
    bands: Both<usize>,
    chance: f64,
    worths: FxHashMap<Move, f64>,
}

pub struct Planner<'a> {
    model: &'a Model,
    duel: Duel<'a>,
    prospects: Prospects,
    /// The hit points in a band, which is a round number.
    band: Both<f64>,
}

impl<'a> Planner<'a> {
    pub fn new(model: &'a Model, care: Care) -> Result<Self, TooLarge> {
        const ROUND_NUMBERS: [f64; 8] = [1.0, 2.0, 5.0, 10.0, 20.0, 25.0, 50.0, 100.0];
        let prospects = Prospects::new(model, care.sweep)?;
        let duel = Duel::new(model, OUTCOMES_A_TURN);
        let band = Both::new(|side| {
            let narrowest = duel.most[side] / MOST_BANDS;
            let round = ROUND_NUMBERS.into_iter().find(|&width| width >= narrowest);
            round.unwrap_or(narrowest.ceil())
        });
        Ok(Self {
            model,
            duel,
            prospects,
            band,
        })
    }

    fn play(&self, choose: &mut dyn FnMut(&Situation, f64) -> Move) -> Fight {
        Fight::of_duel(
            &self.duel,
            course(&self.duel, LONGEST_PLANNED_FIGHT, choose),
        )
    }

    /// With the best move in every state, and how often that uses each item.
    pub fn perfect(&self) -> (Fight, [f64; Items::MOST]) {
        let mut uses = [0.0; Items::MOST];
        let fight = self.play(&mut |situation, chance| {
            let made = self.prospects.best_move(situation);
            made.items.places().for_each(|place| uses[place] += chance);
            made
        });
        (fight, uses)
    }

    fn following(&self, rules: Vec<Rule>) -> Draft {
        let fight = self.play(&mut |situation, _| rules[deciding(&rules, situation)].made);
        Draft { rules, fight }
    }

    pub fn plan(&self) -> Plan {
        let (perfect, _) = self.perfect();
        let mut draft = self.pruned(self.first_draft());
        while draft.rules.len() < MOST_RULES && draft.win() + WORTHWHILE < perfect.odds.win {
            let Some(better) = self.with_another_rule(&draft) else {
                break;
            };
            draft = self.pruned(better);
        }
        Plan {
            rules: draft.rules,
            fight: draft.fight,
            perfect,
        }
    }

    fn first_draft(&self) -> Draft {
        let visits = self.visits(&|situation| self.prospects.best_move(situation));
        let mut rules = vec![Rule {
            when: When::ALWAYS,
            made: self.everyday_move(&visits),
        }];
        while rules.len() < MOST_RULES {
            match self.proposals(&rules, &visits).first() {
                Some(best) if best.promise > WORTHWHILE => rules.insert(best.place, best.rule),
                _ => break,
            }
        }
        self.following(rules)
    }

    /// Without the rules that are not worth their place, as when a later one has made an earlier one needless.
    fn pruned(&self, mut draft: Draft) -> Draft {
        let least = draft.win() - WORTHWHILE / 2.0;
        for place in (0..draft.rules.len() - 1).rev() {
            let mut fewer = draft.rules.clone();
            fewer.remove(place);
            let without = self.following(fewer);
            if without.win() > least {
                draft = without;
            }
        }
        draft
    }

    /// Of the moves that never run out, the one that gives least away.
    fn everyday_move(&self, visits: &[Visit]) -> Move {
        let kit = &self.duel.kits.own;
        let worth = |made: &Move| -> f64 {
            visits
                .iter()
                .map(|visit| visit.chance * visit.worths.get(made).unwrap_or(&0.0))
                .sum()
        };
        let lasting = legal(
            &self.model.inputs,
            kit,
            kit.those(|item| !item.weapon.is_limited()),
        );
        let best = lasting
            .into_iter()
            .rev()
            .max_by(|one, other| worth(one).total_cmp(&worth(other)));
        best.unwrap_or_default()
    }

    /// Where the player has a choice to make.
    fn visits(&self, choose: &dyn Fn(&Situation) -> Move) -> Vec<Visit> {
        #[derive(Default)]
        struct Sums {
            chance: f64,
            hit_points: Both<f64>,
        }
        let mut sums: IndexMap<(Phase, Both<usize>), Sums, FxBuildHasher> = IndexMap::default();
        self.play(&mut |situation, chance| {
            let bands = Both::new(|side| {
                (situation.hit_points[side] / self.band[side])
                    .ceil()
                    .max(1.0) as usize
            });
            let sum = sums.entry((situation.phase, bands)).or_default();
            sum.chance += chance;
            sum.hit_points =
                Both::new(|side| sum.hit_points[side] + chance * situation.hit_points[side]);
            choose(situation)
        });
        sums.retain(|(phase, _), sum| phase.frozen != Some(Fighter::Own) && sum.chance > 0.0);
        let visit =
            |((phase, bands), Sums { chance, hit_points }): ((Phase, Both<usize>), Sums)| {
                let situation = Situation {
                    phase,
                    hit_points: Both::new(|side| hit_points[side] / chance),
                };
                let worths = self.prospects.worths(&situation).into_iter().collect();
                Visit {
                    situation,
                    bands,
                    chance,
                    worths,
                }
            };
        sums.into_iter().map(visit).collect()
    }

    /// `None` if no rule that looks promising is worth its place.
    fn with_another_rule(&self, draft: &Draft) -> Option<Draft> {
        let rules = &draft.rules;
        let visits = self.visits(&|situation| rules[deciding(rules, situation)].made);
        let played = |Proposal { rule, place, .. }| {
            let mut longer = rules.clone();
            longer.insert(place, rule);
            self.following(longer)
        };
        let proposals = self.proposals(rules, &visits).into_iter();
        proposals
            .take(RULES_TRIED_A_ROUND)
            .map(played)
            .max_by(|one, other| one.win().total_cmp(&other.win()))
            .filter(|best| best.win() > draft.win() + WORTHWHILE)
    }

    /// One for each move that promises anything, the most promising first.
    fn proposals(&self, rules: &[Rule], visits: &[Visit]) -> Vec<Proposal> {
        let kit = &self.duel.kits.own;
        let moves = legal(&self.model.inputs, kit, kit.those(|_| true));
        let mut proposals: Vec<Proposal> = moves
            .into_iter()
            .filter_map(|made| self.proposal(made, rules, visits))
            .collect();
        proposals.sort_by(|one, other| other.promise.total_cmp(&one.promise));
        proposals
    }

    /// The most promising rule for a move, over every place in the list and every condition.
    fn proposal(&self, made: Move, rules: &[Rule], visits: &[Visit]) -> Option<Proposal> {
        let mut best: Option<Proposal> = None;
        for place in 0..rules.len() {
            for is_foe_frozen in [false, true] {
                let mut gains = Gains::new(self.band, self.duel.most);
                for visit in visits {
                    let decider = deciding(rules, &visit.situation);
                    let is_reached = decider >= place
                        && (!is_foe_frozen || visit.situation.phase.frozen.is_some());
                    if let Some(worth) = visit.worths.get(&made).filter(|_| is_reached) {
                        let present = visit.worths.get(&rules[decider].made).unwrap_or(&0.0);
                        gains.add(visit.bands, visit.chance * (worth - present));
                    }
                }
                gains.for_each_range(|own, foe, gain| {
                    let when = When {
                        own,
                        foe,
                        is_foe_frozen,
                    };
                    let promise = gain * (1.0 - COST_OF_A_CONDITION * when.conditions() as f64);
                    if promise > best.as_ref().map_or(0.0, |best| best.promise) {
                        best = Some(Proposal {
                            rule: Rule { when, made },
                            place,
                            promise,
                        });
                    }
                });
            }
        }
        best
    }
}

struct Proposal {
    rule: Rule,
    /// Where it goes in the list.
    place: usize,
    /// What it would add to the chance of winning, if nothing else changed.
    promise: f64,
}
