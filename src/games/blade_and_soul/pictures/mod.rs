//! From the soul shields that were read in pictures to the player's inventory.

mod review;
mod rules;
#[cfg(test)]
mod tests;
mod values;

pub use rules::SoulShieldPictures;
