mod planner;
mod rules;
mod simulations;
