//! One new item or one set of them: the star at which it beats what is worn, and what it costs to get there.

use super::path::Origin;
use super::replacement::Replacement;
use super::rolls::RolledItem;
use super::star_stats::StarStats;
use super::stops::{Stop, stops};
use super::uncosted::{Uncosted, uncosted};
use super::wearing::{net_change, outfit_change};
use crate::analysis::chance::RandomCost;
use crate::fault::Result;
use crate::formula::noise::TIE;
use crate::games::maplestory::tools::upgrades::ranking::planner::Planner;
use crate::message::{Message, ToMessage};
use crate::model::FieldId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// The id of its item or its set.
    pub id: String,
    pub name: Message,
    pub pieces: Vec<OfferPiece>,
    /// A sentence for each set whose effects change.
    pub set_changes: Vec<Message>,
    pub stats: StarStats,
    /// The fewest stars at which it gains. `None` if it never does.
    pub break_even: Option<usize>,
    /// The stars worth stopping at, from the one below the break-even.
    pub stops: Vec<Stop>,
    /// The mean costs that are the same at every stop.
    pub price: f64,
    pub cube_cost: f64,
    pub flame_cost: f64,
    pub uncosted: Vec<Uncosted>,
    /// Whether some lines or a flame are worse than the worn ones, because equal ones are too rare.
    pub settles: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfferPiece {
    /// Its id in the catalogue.
    pub id: String,
    pub name: String,
    pub slot: FieldId,
    /// It is empty for a bottom under an overall.
    pub worn_name: String,
    pub origin: Origin,
    /// Whether the player owns it or has priced it.
    pub is_available: bool,
    /// Whether its stars can destroy it, so that spares matter.
    pub uses_spares: bool,
    pub hammered_stars: Option<usize>,
}

impl Offer {
    pub fn new(planner: &Planner, id: &str, name: Message, pieces: &[Replacement]) -> Result<Self> {
        let rolled = pieces.iter().map(|piece| piece.rolled(planner));
        let rolled: Vec<RolledItem> = rolled.collect::<Result<_>>()?;
        let items = Vec::from_iter(rolled.iter().map(|own| own.item.clone()));
        let change = outfit_change(&planner.model.inputs, &items)?;
        let stats = StarStats::new(planner, pieces, net_change(planner, &change)?);
        let gain_at = |stars| Ok(planner.gain_of(&planner.model.sources(&stats.change_at(stars))?));
        let gains: Vec<f64> = (0..stats.new.len()).map(gain_at).collect::<Result<_>>()?;
        let break_even = gains.iter().position(|gain| *gain > 100.0 * TIE);
        let stops = match break_even {
            Some(stars) => stops(planner, pieces, &gains, stars)?,
            None => Vec::new(),
        };
        let mut uncosted = Vec::from_iter(
            pieces
                .iter()
                .zip(&rolled)
                .flat_map(|(piece, rolled)| uncosted(planner, piece, rolled)),
        );
        uncosted.sort();
        uncosted.dedup();
        let total = |costs: Vec<&RandomCost>| costs.iter().fold(0.0, |sum, cost| sum + cost.mean());
        let set_changes = change.sets.iter().filter(|set| !set.gains.is_empty());
        Ok(Self {
            id: id.into(),
            name,
            pieces: pieces
                .iter()
                .map(|piece| OfferPiece::new(planner, piece))
                .collect(),
            set_changes: set_changes.map(ToMessage::to_message).collect(),
            break_even,
            stops,
            price: pieces
                .iter()
                .map(|piece| piece.marks.cost().unwrap_or(0.0))
                .sum(),
            cube_cost: total(rolled.iter().flat_map(|own| &own.cubes).collect()),
            flame_cost: total(rolled.iter().flat_map(|own| &own.flames).collect()),
            uncosted,
            settles: rolled.iter().any(|own| own.settles),
            stats,
        })
    }

    /// The mean cost of everything.
    pub fn cost(&self, stop: &Stop) -> f64 {
        self.price + self.cube_cost + self.flame_cost + stop.star_cost
    }

    /// The cheapest stop that gains.
    pub fn first_gain(&self) -> Option<&Stop> {
        self.stops
            .iter()
            .find(|stop| Some(stop.stars) >= self.break_even)
    }

    /// The gain for each meso. A stop that costs nothing counts as costing 1.
    pub fn value(&self, stop: &Stop) -> f64 {
        stop.gain / self.cost(stop).max(1.0)
    }

    /// The stop that gains most for each meso, among those that the player's spares allow if there are any.
    ///
    /// Stars that are not costed would seem free, so such an offer stays at its first gain.
    pub fn best_stop(&self) -> Option<&Stop> {
        let first = self.first_gain()?;
        let is_in_reach = |stop: &&Stop| {
            stop.stars >= first.stars
                && stop.lacks_spares == first.lacks_spares
                && !self.uncosted.contains(&Uncosted::Stars)
        };
        let in_reach = self.stops.iter().filter(is_in_reach);
        in_reach
            .max_by(|a, b| self.value(a).total_cmp(&self.value(b)))
            .or(Some(first))
    }

    pub fn is_available(&self) -> bool {
        self.pieces.iter().all(|piece| piece.is_available)
    }

    /// Whether a player can set out to get it. Advice never waits for a quest or a rare drop.
    pub fn is_obtainable(&self) -> bool {
        self.pieces
            .iter()
            .all(|piece| piece.is_available || piece.origin == Origin::Usual)
    }
}

impl OfferPiece {
    fn new(planner: &Planner, piece: &Replacement) -> Self {
        Self {
            id: piece.path_item.id.clone(),
            name: piece.name().into(),
            slot: piece.slot().id.clone(),
            worn_name: piece.worn.name().into(),
            origin: piece.path_item.origin,
            is_available: piece.is_available(),
            uses_spares: piece.most_stars > 0 && !piece.item.has_special_stars(),
            hammered_stars: piece.hammered_stars(planner.wearer),
        }
    }
}
