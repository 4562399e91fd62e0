//! A detailed account of what one upgrade costs, as the planner and the calculators both show it.

use super::costs::star_force::{StarForcing, StarMethods};
use crate::analysis::chance::{CostDistribution, LUCKY, MarkovChain, UNLUCKY};
use crate::message::{Message, ToMessage, message};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CostDetails {
    pub headline: Message,
    /// The most important comes first.
    pub remarks: Vec<Message>,
    /// `None` if the cost is certain, or if only its mean can be computed.
    pub distribution: Option<CostDistribution>,
    pub tables: Vec<DetailTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DetailTable {
    pub title: Message,
    pub headings: Vec<Message>,
    pub rows: Vec<Vec<Message>>,
}

impl DetailTable {
    pub fn new<const COLUMNS: usize>(
        title: Message,
        headings: [Message; COLUMNS],
        rows: impl IntoIterator<Item = [Message; COLUMNS]>,
    ) -> Self {
        Self {
            title,
            headings: headings.into(),
            rows: rows.into_iter().map(Vec::from).collect(),
        }
    }
}

/// `31.3B`. Trillions are the largest unit.
pub fn meso(amount: f64) -> Message {
    const TRILLION: f64 = 1e12;
    if amount < 1000.0 * TRILLION {
        Message::compact(amount, 3)
    } else {
        message!(
            "maplestory-meso-trillions",
            amount = Message::significant(amount / TRILLION, 3)
        )
    }
}

/// `2.05%` for 0.0205.
pub fn percent(chance: f64) -> Message {
    message!(
        "maplestory-chance-percent",
        percent = Message::significant(100.0 * chance, 3)
    )
}

impl CostDetails {
    pub fn of_cost(mean: f64, distribution: Option<CostDistribution>) -> Self {
        let remark = distribution
            .is_none()
            .then(|| message!("maplestory-cost-mean-only"));
        Self {
            headline: message!("maplestory-cost-mean", cost = meso(mean)),
            remarks: Vec::from_iter(remark),
            distribution,
            tables: Vec::new(),
        }
    }

    /// What a lucky, a typical and an unlucky player pays.
    pub fn costs_by_luck(&self) -> Option<[f64; 3]> {
        let distribution = self.distribution.as_ref()?;
        let [lucky, typical, unlucky] =
            [LUCKY, 0.5, UNLUCKY].map(|chance| distribution.cost_at(chance));
        Some([lucky?, typical?, unlucky?])
    }

    /// Adds the method and odds at each star that the run can pass, and the chance of each number of destructions.
    pub fn add_stars(
        &mut self,
        forcing: StarForcing,
        chain: &MarkovChain,
        goal: usize,
        methods: &StarMethods,
    ) {
        let spares = chain.mean(|transition| transition.losses);
        let attempts = Message::significant(chain.mean(|_| 1.0), 3);
        self.remarks
            .push(message!("maplestory-stars-mean-attempts", attempts));
        // The item only falls below its starting star if it can be destroyed.
        let lowest = goal - chain.states.len() + if spares > 0.0 { 0 } else { chain.start };
        self.tables.push(star_table(forcing, lowest, goal, methods));
        if forcing.spare_price.is_none()
            && methods[lowest..goal] != StarMethods::default()[lowest..goal]
        {
            self.remarks
                .insert(0, message!("maplestory-stars-protected"));
        }
        if spares > 0.0 {
            let spares = Message::significant(spares, 3);
            self.remarks.insert(
                0,
                match forcing.spare_price {
                    Some(price) if price > 0.0 => message!(
                        "maplestory-stars-spares-priced",
                        spares,
                        price = meso(price)
                    ),
                    Some(_) => message!("maplestory-stars-spares-free", spares),
                    None => message!("maplestory-stars-spares-unpriced", spares),
                },
            );
            self.tables.push(destruction_table(chain));
        }
    }
}

fn star_table(
    forcing: StarForcing,
    lowest: usize,
    goal: usize,
    methods: &StarMethods,
) -> DetailTable {
    let row = |star: usize| {
        let attempt = forcing.attempt(star, methods[star])?;
        Some([
            message!("maplestory-star-to-next", star, next = star + 1),
            methods[star].to_message(),
            meso(attempt.price),
            percent(attempt.success),
            percent(attempt.destroy),
        ])
    };
    let headings = [
        message!("maplestory-cost-column-star"),
        message!("maplestory-cost-column-method"),
        message!("maplestory-cost-column-price"),
        message!("maplestory-cost-column-success"),
        message!("maplestory-cost-column-destroyed"),
    ];
    DetailTable::new(
        message!("maplestory-cost-table-stars"),
        headings,
        (lowest..goal).filter_map(row),
    )
}

fn destruction_table(chain: &MarkovChain) -> DetailTable {
    const LISTED_COUNTS: usize = 6;
    let chances = chain.loss_count_chances(LISTED_COUNTS);
    let listed = chances
        .iter()
        .enumerate()
        .map(|(count, &chance)| [count.to_message(), percent(chance)]);
    let rest = [
        message!("maplestory-destructions-or-more", count = LISTED_COUNTS),
        percent((1.0 - chances.iter().sum::<f64>()).max(0.0)),
    ];
    let headings = [
        message!("maplestory-cost-column-count"),
        message!("maplestory-cost-column-chance"),
    ];
    DetailTable::new(
        message!("maplestory-cost-table-destructions"),
        headings,
        listed.chain([rest]),
    )
}
