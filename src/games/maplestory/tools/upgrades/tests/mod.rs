mod calculators;
pub(super) mod planner;
mod practical_advice;
mod rules;
pub(super) mod simulations;
mod tables;
