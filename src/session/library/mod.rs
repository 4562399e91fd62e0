//! What a player keeps besides the work on screen: characters, calculators, drafts of links, replaced work and backups.

pub mod backup;
pub mod calculators;
pub mod changes;
pub mod characters;
pub mod link_drafts;
pub mod replaced;
pub mod roster;

pub use calculators::Calculator;
pub use replaced::ReplacedWork;
pub use roster::Character;
