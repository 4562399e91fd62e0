//! Proven bounds on a program over a box of inputs, and the rewrites that make them tighter.

mod branches;
pub mod difference;
pub mod extremes;
pub mod factors;
pub mod interval;
pub mod linear_forms;
pub mod linear_relaxation;
pub mod plane;
pub mod rectangle;
pub mod slopes;
#[cfg(test)]
mod tests;
