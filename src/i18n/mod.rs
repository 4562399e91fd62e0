//! Turns a [`Message`] into words, with Fluent and the files in `static/locales/`.
//!
//! A text can use three functions: `INLINE($label)` for a label inside a sentence, `CAPITAL($text)` for the start of
//! a sentence, and `SHORT($text)` for a player's text that may be long.

#[cfg(test)]
mod tests;

use crate::message::{ListStyle, Message, NumberFormat, message};
use crate::text;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::RefCell;
use std::fmt;

/// The page starts with the front game alone, and fetches the others. Every other build starts with them all.
pub const STARTS_WITH_EVERY_GAME: bool =
    !cfg!(all(feature = "web", target_family = "wasm", not(test)));

macro_rules! english {
    ($part:literal) => {
        include_str!(concat!("../../static/locales/en/", $part, ".ftl"))
    };
}

/// English is built in, since the API's errors and warnings are always in it.
macro_rules! register_english {
    (at_start: [$($first:literal,)*], screens: [$($screen:literal,)*], other_games: [$($game:literal,)*],) => {
        const AT_START: &[&str] = &[$(english!($first)),*];
        const SCREENS: &[&str] = &[$(english!($screen)),*];
        const OTHER_GAMES: &[&str] = &[$(english!($game)),*];
        /// The page lists every game before it has them all. These are copies, since a slice would link its whole file.
        const NAMES_OF_OTHER_GAMES: &[&[u8]] = &[$(
            &copy_start::<{ end_of_first_text(english!($game)) }>(english!($game))
        ),*];
    };
}

register_english! {
    at_start: [
        "general",
        "faults",
        "formula",
        "charts",
        "search",
        "import",
        "session",
        "answers",
        "shell",
        "forms",
        "compare",
        "character",
        "maplestory/character",
        "maplestory/compare",
        "maplestory/gear",
        "maplestory/general",
        "custom",
    ],
    // Only views that are fetched on demand may use these.
    screens: [
        "maplestory/bosses",
        "maplestory/calculators",
        "maplestory/free_gains",
        "maplestory/import",
        "maplestory/hexa_skills",
        "maplestory/new_items",
        "maplestory/plan",
        "pictures/general",
        "pictures/maplestory",
        "screens/character",
        "screens/formula",
        "screens/gear",
        "screens/help",
        "screens/library",
        "screens/maplestory_bosses",
        "screens/maplestory_character",
        "screens/maplestory_gear",
        "screens/maplestory_hexa_skills",
        "screens/maplestory_new_items",
        "screens/maplestory_plan",
        "screens/maplestory_upgrade",
        "screens/pictures",
        "screens/publishing",
    ],
    // Each of these files begins with its game's name.
    other_games: [
        "blade_and_soul",
        "new_world",
        "neopets",
        "deepest_world",
    ],
}

/// Where the first line that has an `=` ends.
const fn end_of_first_text(source: &str) -> usize {
    let (bytes, mut at) = (source.as_bytes(), 0);
    while bytes[at] != b'=' {
        at += 1;
    }
    while bytes[at] != b'\n' {
        at += 1;
    }
    at
}

const fn copy_start<const LENGTH: usize>(source: &str) -> [u8; LENGTH] {
    *source
        .as_bytes()
        .first_chunk()
        .expect("the file is long enough")
}

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = english_bundle().into();
}

/// Adds the words of the games that the page starts without.
pub fn load_other_games() {
    BUNDLE.with_borrow_mut(|bundle| add_texts(bundle, OTHER_GAMES));
}

/// Adds the words of the views that are fetched on demand. Only fetched code calls this, which keeps them out of the
/// first download.
#[cfg(feature = "web")]
pub fn load_screens() {
    static LOADED: std::sync::Once = std::sync::Once::new();
    LOADED.call_once(|| BUNDLE.with_borrow_mut(|bundle| add_texts(bundle, SCREENS)));
}

/// Shows every letter of every text in its full-width form, so that text from anywhere else stands out.
#[cfg(feature = "web")]
pub fn use_pseudo_locale() {
    const TO_FULL_WIDTH: u32 = 'Ａ' as u32 - 'A' as u32;
    fn full_width(letter: char) -> char {
        let wide = char::from_u32(letter as u32 + TO_FULL_WIDTH);
        wide.filter(|_| letter.is_ascii_alphabetic())
            .unwrap_or(letter)
    }
    BUNDLE.with_borrow_mut(|bundle| {
        bundle.set_transform(Some(|text| text.chars().map(full_width).collect()));
    });
}

fn english_bundle() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("`en` is a language")]);
    // The marks that isolate right-to-left text would end up in exports and in the API's errors.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(text::number(number.value)),
        _ => None,
    }));
    add_function(&mut bundle, "INLINE", text::mid_sentence);
    add_function(&mut bundle, "CAPITAL", text::capitalised);
    add_function(&mut bundle, "SHORT", text::shortened);
    add_texts(&mut bundle, AT_START);
    if STARTS_WITH_EVERY_GAME {
        add_texts(&mut bundle, SCREENS);
        add_texts(&mut bundle, OTHER_GAMES);
    } else {
        for name in NAMES_OF_OTHER_GAMES {
            add_texts(&mut bundle, &[&String::from_utf8_lossy(name)]);
        }
    }
    bundle
}

fn add_texts(bundle: &mut FluentBundle<FluentResource>, sources: &[&str]) {
    for source in sources {
        let resource = FluentResource::try_new(source.to_string());
        // A test checks that every file parses, and that no id comes twice.
        bundle.add_resource_overriding(resource.unwrap_or_else(|(parsed, _)| parsed));
    }
}

fn add_function(bundle: &mut FluentBundle<FluentResource>, name: &str, change: fn(&str) -> String) {
    let added = bundle.add_function(name, move |arguments, _| match arguments {
        [FluentValue::String(text)] => change(text).into(),
        [other] => other.clone(),
        _ => FluentValue::Error,
    });
    added.expect("each function has a name of its own");
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Verbatim(text) => out.write_str(text),
            Self::Number(value, format) => out.write_str(&number(*value, *format)),
            Self::List(style, items) => list(*style, items).fmt(out),
            Self::Text { id, arguments } => {
                #[cfg(test)]
                tests::count_one_text();
                let arguments = arguments
                    .iter()
                    .map(|(name, value)| (name.as_str(), argument(value)));
                write_text(out, id, &arguments.collect())
            }
        }
    }
}

fn write_text(out: &mut fmt::Formatter, id: &str, arguments: &FluentArgs) -> fmt::Result {
    BUNDLE.with_borrow(|bundle| {
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "static/locales/en has no text {id}");
        let Some(pattern) = pattern else {
            return out.write_str(id);
        };
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        out.write_str(&words)
    })
}

fn argument(message: &Message) -> FluentValue<'_> {
    match message {
        Message::Verbatim(text) => text.as_str().into(),
        // Fluent's plural rules panic on a number that is not finite or has too many digits, and only whole numbers
        // need them.
        Message::Number(value, NumberFormat::Exact)
            if value.fract() == 0.0 && value.abs() < 1e15 =>
        {
            value.into()
        }
        // A number that is rounded to 1 takes the singular too.
        Message::Number(value, format) => match number(*value, *format) {
            words if words == "1" => 1.into(),
            words => words.into(),
        },
        other => other.to_string().into(),
    }
}

fn number(value: f64, format: NumberFormat) -> String {
    match format {
        NumberFormat::Exact => text::number(value),
        NumberFormat::Significant(digits) => text::significant(value, digits),
        NumberFormat::Rounded(decimals) => text::rounded(value, decimals),
        NumberFormat::Fixed(decimals) => text::fixed(value, decimals),
        NumberFormat::Compact(digits) => text::compact(value, digits),
        NumberFormat::Gain => text::gain(Some(value)),
    }
}

fn list(style: ListStyle, items: &[Message]) -> Message {
    let joined = |items: &[Message], separator: Message| {
        let words: Vec<String> = items.iter().map(Message::to_string).collect();
        Message::verbatim(words.join(&separator.to_string()))
    };
    let commas = |items| joined(items, message!("separator-comma"));
    match (style, items) {
        (_, [only]) => only.clone(),
        (ListStyle::And, [rest @ .., last]) => message!("list-and", rest = commas(rest), last),
        (ListStyle::Or, [rest @ .., last]) => message!("list-or", rest = commas(rest), last),
        (ListStyle::And | ListStyle::Or | ListStyle::Commas, _) => commas(items),
        (ListStyle::Semicolons, _) => joined(items, message!("separator-semicolon")),
        (ListStyle::Dots, _) => joined(items, message!("separator-dot")),
        (ListStyle::Sentences, _) => joined(items, message!("separator-sentence")),
    }
}
