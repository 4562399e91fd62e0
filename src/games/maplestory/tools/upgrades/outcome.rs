//! History's entry for something that a player has bought with meso.

use crate::analysis::gain_from;
use crate::games::maplestory::equipment::columns::SPARE_PRICE;
use crate::games::maplestory::equipment::{Equip, PotentialLayer};
use crate::games::maplestory::tools::exchange::net;
use crate::games::maplestory::tools::history::{Entry, Kind};
use crate::games::maplestory::tools::upgrades::costs::star_force::StarForcing;
use crate::games::maplestory::tools::upgrades::market::Market;
use crate::games::maplestory::tools::upgrades::ranking::purchase::{Purchase, PurchaseResult};
use crate::model::{FieldId, Model, Swap};

/// A step of the plan, and how it really ended.
pub struct Outcome<'a> {
    pub purchase: &'a Purchase,
    /// What the step's goal costs on average.
    pub mean_cost: f64,
    pub result: &'a PurchaseResult,
    /// What the result changes.
    pub swap: &'a Swap,
    pub spent: Option<f64>,
}

impl Outcome<'_> {
    pub fn entry(&self, model: &Model, date: &str) -> Entry {
        let sources = model.sources(&net(model, &self.swap.off, &self.swap.on));
        let gain = sources
            .ok()
            .and_then(|sources| gain_from(model, &sources))
            .unwrap_or(0.0);
        let level = match *self.result {
            PurchaseResult::Level(level) => Some(level),
            _ => None,
        };
        let mean_cost = Some(self.mean_cost).filter(|mean| *mean > 0.0);
        // Rolls that found nothing better bought nothing, so all that they cost was bad luck.
        let of_rolls = mean_cost.map(|mean| if gain > 0.0 { mean } else { 0.0 });
        let (kind, mean_cost) = match self.purchase {
            Purchase::Cubes { cube, .. } if cube.layer() == PotentialLayer::Main => {
                (Kind::Cubes, of_rolls)
            }
            Purchase::Cubes { .. } => (Kind::BonusCubes, of_rolls),
            Purchase::Flames { .. } => (Kind::Flames, of_rolls),
            Purchase::Symbol { .. } => (Kind::Symbol, None),
            Purchase::Item { .. } => {
                // The mean is known only for the stars that were planned.
                let planned = self.purchase.new_item().and_then(|item| item.stars());
                (
                    Kind::Item,
                    mean_cost.filter(|_| level == Some(planned.unwrap_or(0))),
                )
            }
            &Purchase::Stars { to, .. } => {
                let share = level.and_then(|reached| self.share_of_star_cost(model, reached, to));
                (
                    Kind::Stars,
                    mean_cost.zip(share).map(|(mean, share)| mean * share),
                )
            }
        };
        let subject = match self.purchase {
            Purchase::Symbol { area, .. } => area.field(),
            other => other
                .slot()
                .map_or(FieldId::fixed(""), |slot| slot.id.clone()),
        };
        Entry {
            level,
            spent: self.spent,
            mean_cost,
            ..Entry::new(date, kind, subject.as_str(), gain)
        }
    }

    /// The mean cost of the stars that were reached, as a share of the goal's. Without this, stopping early would look
    /// like good luck.
    fn share_of_star_cost(&self, model: &Model, reached: usize, goal: usize) -> Option<f64> {
        let item = Equip::worn(&model.inputs, self.purchase.slot()?);
        let start = item.stars()?;
        let market = Market::of(&model.inputs);
        let forcing = StarForcing {
            market: &market,
            level: item.level()?,
            spare_price: item.cells.number(&SPARE_PRICE).or(market.spare_price()),
        };
        let methods = forcing.preferred_methods();
        let mean = |to: usize| match to > start {
            true => Some(
                forcing
                    .chain(start, to, &methods)
                    .ok()?
                    .mean(|attempt| attempt.cost),
            ),
            false => Some(0.0),
        };
        Some(mean(reached)? / mean(goal)?).filter(|share| share.is_finite())
    }
}
