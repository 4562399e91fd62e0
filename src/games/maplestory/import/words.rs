//! The words that KMS, MSEA, TMS and MapleDoro use for stats, lines and items.
//!
//! The words of lines are written in lower case, without spaces or colons.

use crate::games::maplestory::rules::attribute::Attribute;
use crate::games::maplestory::rules::gain::Stat;
use crate::games::maplestory::tools::hexa_skills::CoreKind;
use crate::games::table::{self, Table, table};
use serde::Deserialize;

pub static ATTRIBUTES: Table<Names<Attribute>> = table!("maplestory/data/import/attributes.csv");
/// The stats other than attributes that a line can give as a percentage, by [`Stat::id`].
pub static PERCENT_STATS: Table<Names<String>> = table!("maplestory/data/import/percent_stats.csv");
static WORD_LISTS: Table<WordRow> = table!("maplestory/data/import/words.csv");

/// Everything that the regions call one thing.
#[derive(Deserialize)]
pub struct Names<Id> {
    pub id: Id,
    #[serde(deserialize_with = "table::list")]
    names: Vec<String>,
}

pub fn look_up<'a, Id>(table: &'a [Names<Id>], name: &str) -> Option<&'a Id> {
    table
        .iter()
        .find(|row| row.names.iter().any(|own| own == name))
        .map(|row| &row.id)
}

pub fn attribute_named(name: &str) -> Option<Attribute> {
    look_up(&ATTRIBUTES, name).copied()
}

pub fn percent_stat_named(name: &str) -> Option<Stat> {
    Stat::with_id(look_up::<String>(&PERCENT_STATS, name)?)
}

#[derive(Deserialize)]
struct WordRow {
    id: String,
    #[serde(deserialize_with = "table::list")]
    words: Vec<String>,
}

/// The id of a row of `data/import/words.csv`.
#[derive(Clone, Copy)]
pub struct WordList(&'static str);

/// The names of a line that grows with the character's level. A `*` stands for the attribute.
pub const PER_LEVELS_NAMES: WordList = WordList("per_levels_names");
/// MSEA's newer lines of that kind say so after the amount.
pub const PER_LEVELS_ENDINGS: WordList = WordList("per_levels_endings");
/// The whole names of stats that add no damage against a boss.
pub const NON_DAMAGE_NAMES: WordList = WordList("non_damage_names");
/// A line that contains one of these adds no damage against a boss.
pub const NON_DAMAGE_PHRASES: WordList = WordList("non_damage_phrases");
/// An ability, a legion card or a familiar's line that contains one of these gives neither a stat's percentage nor flat
/// stat. Whatever it adds to the stat window is in the totals already.
pub const NOT_IN_SPLIT: WordList = WordList("not_in_split");
/// These mark the ability that adds damage on a target with a status effect, which no total includes.
pub const ON_STATUS_EFFECT: WordList = WordList("on_status_effect");
pub const COOLDOWN_PHRASES: WordList = WordList("cooldown_phrases");
/// KMS's "rises" and "falls", which may follow an amount.
pub const LINE_ENDINGS: WordList = WordList("line_endings");
/// TMS's "rises", which may stand anywhere in a line.
pub const FILLER_WORDS: WordList = WordList("filler_words");
/// How the name of the hyper stat for normal monsters starts, exactly as a response writes it.
pub const NORMAL_DAMAGE_NAMES: WordList = WordList("normal_damage_names");
/// The ways that a response says no.
pub const FALSE_VALUES: WordList = WordList("false_values");
pub const OVERALL_PARTS: WordList = WordList("overall_parts");
/// A gem's stats are flat.
pub const GEM_PARTS: WordList = WordList("gem_parts");
pub const ONE_HANDED_PARTS: WordList = WordList("one_handed_parts");
/// Slots whose items count but are not in the grid: an android, a spare skill ring, totems, a gem and the like.
pub const SLOTS_OUTSIDE_GRID: WordList = WordList("slots_outside_grid");
/// Parts of the names of the two common HEXA cores that every class shares, in lower case.
pub const JANUS_NAMES: WordList = WordList("janus_names");
pub const HECATE_NAMES: WordList = WordList("hecate_names");

/// Parts of the names of a kind of HEXA core, in lower case.
pub fn of_core_kind(kind: CoreKind) -> WordList {
    WordList(match kind {
        CoreKind::Skill => "skill_cores",
        CoreKind::Mastery => "mastery_cores",
        CoreKind::Boost => "boost_cores",
        CoreKind::Common => "common_cores",
    })
}

impl WordList {
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let Self(id) = self;
        let row = WORD_LISTS.iter().find(|row| row.id == id);
        row.unwrap_or_else(|| panic!("import/words.csv has no row {id}"))
            .words
            .iter()
            .map(String::as_str)
    }

    pub fn contains(self, word: &str) -> bool {
        self.words().any(|own| own == word)
    }

    pub fn occurs_in(self, text: &str) -> bool {
        self.words().any(|word| text.contains(word))
    }
}
