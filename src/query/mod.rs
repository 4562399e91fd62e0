//! Questions about a document that take too long for the page's own thread, and so run in the worker.

mod advice_query;
mod build_details;
mod build_search;
mod report;

pub use advice_query::AdviceQuery;
pub use build_search::{GearSearch, search_builds};
pub use report::{
    BuildChange, BuildDetails, FarmAdvice, Pick, Piece, RankedResult, SearchReport, SearchStatus,
};

use crate::fault::Result;
use crate::model::Resolved;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A view asks one with `use_query`. The query and its answer cross to the worker and back through serde.
pub trait Query: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    type Answer: Serialize + DeserializeOwned + 'static;

    fn answer(
        &self,
        work: &Resolved,
        progress: &mut dyn Progress<Self::Answer>,
    ) -> Result<Self::Answer>;

    /// What the worker finds it by. The page and the worker are always of one build, so they agree on it.
    fn name() -> &'static str {
        std::any::type_name::<Self>()
    }
}

/// Takes partial answers, which the page shows until the last one comes.
pub trait Progress<Answer> {
    /// Whether enough time has passed since the last report to make another worth its cost.
    fn is_due(&self) -> bool;

    fn report(&mut self, answer: Answer);
}

/// The queries that the worker can answer.
pub trait QueryRegistry {
    fn add<Q: Query>(&mut self);
}

/// A query's last answer, without its partial ones.
#[cfg(test)]
pub fn answer<Q: Query>(query: &Q, work: &Resolved) -> Result<Q::Answer> {
    struct Ignored;

    impl<Answer> Progress<Answer> for Ignored {
        fn is_due(&self) -> bool {
            false
        }

        fn report(&mut self, _answer: Answer) {}
    }

    query.answer(work, &mut Ignored)
}
