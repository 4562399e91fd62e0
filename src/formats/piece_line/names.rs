//! The names that a line can use for a game's sets, slots, stats and marks, and how players shorten them.

use super::tokens::{Token, TokenKind, tokens};
use crate::model::{ColumnMeaning, Document, FieldId, Gear, Mark, SetName, SlotName};
use crate::text::nearest;

/// An abbreviation with fewer letters is too likely to be a typo.
const SHORTEST_PREFIX: usize = 2;

#[derive(Clone, PartialEq)]
pub enum Meaning {
    Set(SetName),
    Slot(SlotName),
    Stat(FieldId),
    Mark(Mark),
    /// A word such as `set`, which says what the text after it is.
    SetKeyword,
    SlotKeyword,
}

/// How closely typed words follow a name. A closer match compares as smaller.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    Whole,
    Initials,
    Shortened { skipped_words: usize },
}

pub struct Name {
    pub spelling: String,
    pub meaning: Meaning,
    words: Vec<Token>,
}

impl Name {
    fn new(spelling: &str, meaning: Meaning) -> Self {
        Self {
            spelling: spelling.into(),
            meaning,
            words: tokens(spelling),
        }
    }

    fn is_keyword(&self) -> bool {
        matches!(self.meaning, Meaning::SetKeyword | Meaning::SlotKeyword)
    }

    fn closeness(&self, typed: &[Token]) -> Option<Closeness> {
        // `x1` may be a stat's name, but `x 1` is then an amount of `x`.
        let numbers = |words: &[Token]| {
            let numbers = words.iter().filter(|word| word.kind == TokenKind::Number);
            Vec::from_iter(numbers.map(|number| number.is_attached))
        };
        let letters = |words: &[Token]| String::from_iter(words.iter().map(|word| &*word.text));
        if letters(typed) == letters(&self.words) && numbers(typed) == numbers(&self.words) {
            return Some(Closeness::Whole);
        }
        if self.is_keyword() || typed.iter().any(|word| word.kind != TokenKind::Word) {
            return None;
        }
        let initials = self
            .words
            .iter()
            .filter_map(|word| word.text.chars().next());
        if self.words.len() > 1 && typed.len() == 1 && initials.eq(typed[0].text.chars()) {
            return Some(Closeness::Initials);
        }
        let mut own_words = self.words.iter();
        let starts_a_later_word = |word: &Token| {
            word.text.chars().count() >= SHORTEST_PREFIX
                && own_words.any(|own| own.text.starts_with(&word.text))
        };
        typed
            .iter()
            .all(starts_a_later_word)
            .then(|| Closeness::Shortened {
                skipped_words: self.words.len() - typed.len(),
            })
    }
}

pub struct Names(Vec<Name>);

impl Names {
    pub fn new(document: &Document, gear: &Gear) -> Self {
        let mut names = vec![
            Name::new("set", Meaning::SetKeyword),
            Name::new("slot", Meaning::SlotKeyword),
        ];
        names.extend(Mark::ALL.map(|mark| Name::new(mark.header(), Meaning::Mark(mark))));
        for set in document.all_sets() {
            names.push(Name::new(set.name.as_str(), Meaning::Set(set.name.clone())));
        }
        let listed = gear.slots.iter().map(|slot_spec| &slot_spec.name);
        for slot in listed.chain(document.inventory.slot_names()) {
            names.push(Name::new(slot.as_str(), Meaning::Slot(slot.clone())));
        }
        for alias in &gear.header_aliases {
            let meaning = match &alias.meaning {
                ColumnMeaning::Slot => Meaning::SlotKeyword,
                ColumnMeaning::Set => Meaning::SetKeyword,
                ColumnMeaning::Stat(id) => Meaning::Stat(id.clone()),
            };
            names.push(Name::new(&alias.header, meaning));
        }
        let fields = document.game.rules.fields.iter();
        for field in fields.filter(|field| gear.stats.contains(&field.id)) {
            // A typed formula's labels are its author's own text. A built-in game lists its labels as aliases.
            let spellings = field
                .label
                .as_verbatim()
                .into_iter()
                .chain([field.id.as_str()]);
            names.extend(spellings.map(|own| Name::new(own, Meaning::Stat(field.id.clone()))));
        }
        Self(names)
    }

    /// Finds the longest run of tokens at the start that spells a name. Gives its length, and the names that it matches
    /// most closely, one for each meaning.
    pub fn at_start_of(&self, typed: &[Token]) -> Option<(usize, Vec<&Name>)> {
        let longest_name = self.0.iter().map(|name| name.words.len()).max()?;
        let unquoted = typed
            .iter()
            .take_while(|token| token.kind != TokenKind::Quoted);
        let most = unquoted.take(longest_name).count();
        (1..=most).rev().find_map(|count| {
            let words = &typed[..count];
            if words.iter().all(|word| word.kind == TokenKind::Number) {
                return None;
            }
            let closest = self
                .0
                .iter()
                .filter_map(|name| name.closeness(words))
                .min()?;
            let mut found: Vec<&Name> = Vec::new();
            for name in &self.0 {
                let is_new = found.iter().all(|known| known.meaning != name.meaning);
                if is_new && name.closeness(words) == Some(closest) {
                    found.push(name);
                }
            }
            // A stat or a set may be called `set` or `piece`.
            if !found.iter().all(|name| name.is_keyword()) {
                found.retain(|name| !name.is_keyword());
            }
            Some((count, found))
        })
    }

    /// The name that `typed` may be a typo of.
    pub fn nearest(&self, typed: &str) -> Option<String> {
        // A very short name is close to any short text.
        let spellings = self.0.iter().map(|name| name.spelling.as_str());
        nearest(typed, spellings.filter(|spelling| spelling.len() > 2))
    }
}
