mod buffs;
mod class_skills;
mod clears;
mod cubing;
mod equipment;
mod formula;
mod searches;
pub mod support;
mod symbols;
