mod calculators;
mod planner;
mod practical_advice;
mod rules;
mod simulations;
mod tables;
