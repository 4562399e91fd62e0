//! A whole run of star force attempts, as a Markov chain.

use super::star_force::{Attempt, LOWEST_RETURN, StarForcing, StarMethods};
use crate::analysis::chance::{MarkovChain, Transition};
use crate::fault::Result;
use crate::games::maplestory::equipment::most_stars;
use crate::games::maplestory::tools::upgrades::fields::StarForceEvent;
use crate::message::message;

/// A run is not offered if it is likelier than this to destroy the item with no spare left.
pub const MOST_CHANCE_OF_LOSS: f64 = 0.05;

/// A run that respects the spares that a player has.
pub struct StarRun {
    /// It fails where the item is destroyed and no spare can be had.
    pub chain: MarkovChain,
    /// The methods while the player has a spare of their own.
    pub methods_with_spare: StarMethods,
    pub methods_without_spare: StarMethods,
}

/// The spares that a run can use.
#[derive(Clone, Copy)]
struct Spares {
    owned: usize,
    /// `None` if no more can be bought.
    price: Option<f64>,
}

impl StarForcing<'_> {
    /// A run from `start` to `goal` that buys every spare it needs. Its states are the stars from the lowest that the
    /// item can fall to, and its losses are the spares that are used up.
    pub fn chain(self, start: usize, goal: usize, methods: &StarMethods) -> Result<MarkovChain> {
        let spares = Spares {
            owned: 0,
            price: Some(self.spare_price.unwrap_or(0.0)),
        };
        self.chain_with(start, goal, spares, [methods; 2])
    }

    /// The cheapest run for a player with this many spares. `None` if every run is too likely to lose the item.
    ///
    /// Once the spares are gone, more are bought if the world allows that and they have a price. Otherwise the run
    /// goes on by the safest methods.
    pub fn run(self, start: usize, goal: usize, owned_spares: usize) -> Result<Option<StarRun>> {
        let spares = Spares {
            owned: owned_spares,
            price: self.spare_price.filter(|_| !self.market.is_heroic()),
        };
        let methods_without_spare = match spares.price {
            Some(_) => self.preferred_methods(),
            None => self.safest_methods(),
        };
        let mut choices = vec![methods_without_spare];
        if owned_spares > 0 {
            let with_free_spares = Self {
                spare_price: Some(0.0),
                ..self
            };
            choices.push(with_free_spares.preferred_methods());
        }
        let mut runs = Vec::new();
        for methods_with_spare in choices {
            let methods = [&methods_with_spare, &methods_without_spare];
            let chain = self.chain_with(start, goal, spares, methods)?;
            if chain.chance_of_failure() <= MOST_CHANCE_OF_LOSS {
                let cost = chain.mean(|transition| transition.cost);
                let run = StarRun {
                    chain,
                    methods_with_spare,
                    methods_without_spare,
                };
                runs.push((cost, run));
            }
        }
        let cheapest = runs
            .into_iter()
            .min_by(|first, second| first.0.total_cmp(&second.0));
        Ok(cheapest.map(|(_, run)| run))
    }

    /// The chain has a state for each star and each number of owned spares that are used up.
    fn chain_with(
        self,
        start: usize,
        goal: usize,
        spares: Spares,
        [with_spare, without_spare]: [&StarMethods; 2],
    ) -> Result<MarkovChain> {
        const LAST_DOUBLED_STAR: usize = 10;
        let most = most_stars(self.level);
        if goal > most {
            return Err(message!("maplestory-goal-past-star-cap", most).into());
        }
        if goal < start {
            return Err(message!("maplestory-goal-below-start").into());
        }
        let stars = start.min(LOWEST_RETURN)..goal;
        let state = |used: usize, star: usize| match star < goal {
            true => used * stars.len() + star - stars.start,
            false => (spares.owned + 1) * stars.len(),
        };
        let transitions = |used: usize, star: usize| {
            let method = if used < spares.owned {
                with_spare[star]
            } else {
                without_spare[star]
            };
            let Attempt {
                price,
                success,
                destroy,
                repair,
            } = self
                .attempt(star, method)
                .ok_or_else(|| message!("maplestory-method-not-offered-at-star", method, star))?;
            let is_doubled =
                self.market.has(StarForceEvent::OnePlusOne) && star <= LAST_DOUBLED_STAR;
            let to_star = |chance, star: usize| Transition {
                chance,
                cost: price,
                to: state(used, star),
                losses: 0.0,
            };
            let mut transitions = vec![
                to_star(success, star + if is_doubled { 2 } else { 1 }),
                to_star(1.0 - success - destroy, star),
            ];
            if destroy > 0.0 {
                let needed = used + repair.spares as usize;
                let bought = needed.saturating_sub(spares.owned);
                transitions.push(Transition {
                    chance: destroy,
                    cost: price + repair.fee + bought as f64 * spares.price.unwrap_or(0.0),
                    to: match bought > 0 && spares.price.is_none() {
                        true => MarkovChain::FAILED,
                        false => state(needed - bought, repair.star),
                    },
                    losses: repair.spares,
                });
            }
            Ok(transitions)
        };
        let states = (0..=spares.owned)
            .flat_map(|used| stars.clone().map(move |star| transitions(used, star)));
        Ok(MarkovChain {
            states: states.collect::<Result<_>>()?,
            start: state(0, start),
        })
    }
}
