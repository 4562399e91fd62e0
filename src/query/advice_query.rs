//! The comparison's verdict, for when it is too slow to keep up with typing.

use super::{Progress, Query};
use crate::analysis::Advice;
use crate::fault::Result;
use crate::model::Resolved;
use serde::{Deserialize, Serialize};

/// A comparison that needs more formula operations than this, counted over every formula to try, would make typing lag.
/// It then runs in the worker.
const MOST_OPERATIONS_ON_THE_PAGE: usize = 2500;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AdviceQuery;

impl AdviceQuery {
    /// Whether a choice that is not made leaves so many formulas to try that the worker should do it.
    pub fn is_needed(work: &Resolved) -> bool {
        let formulas = work.model.formula_count();
        formulas > 1 && formulas * work.model.displayed.len() > MOST_OPERATIONS_ON_THE_PAGE
    }
}

impl Query for AdviceQuery {
    type Answer = Advice;

    fn answer(&self, work: &Resolved, _: &mut dyn Progress<Advice>) -> Result<Advice> {
        Advice::on_options(&work.model, work.output(), &work.options().changes())
    }
}
