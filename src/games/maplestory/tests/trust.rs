//! The counts are of the entries that the sources' tables mark, so a misspelt id shows as one too few.

use crate::games::maplestory::bosses::{Boss, LISTED};
use crate::games::maplestory::classes::CLASSES;
use crate::games::maplestory::trust;

#[test]
fn every_entry_that_its_sources_doubt_is_doubted() {
    let bosses = |words| {
        LISTED
            .iter()
            .filter(|boss| trust::boss(boss).starts_with(words))
            .count()
    };
    assert_eq!(bosses("One source"), 4);
    assert_eq!(bosses("Another source"), 9);
    let classes = |words| {
        CLASSES
            .iter()
            .filter(|class| trust::class(class).starts_with(words))
            .count()
    };
    assert_eq!(classes("Its multiplier"), 6);
    assert_eq!(classes("Its formula"), 5);
}

#[test]
fn a_test_on_a_boss_of_disputed_hp_gives_both_figures() {
    assert_eq!(
        trust::fight(Boss::with_id("seren_normal").unwrap()),
        "Another source says level 275. Its HP is taken as 208T, though one source has 234.08T."
    );
}
