//! Text for players, as data.
//!
//! Code below the page never writes a sentence. It gives a [`Message`]: the id of a text in `static/locales/`, with
//! its arguments. `i18n/` turns that into words when it is shown.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_bytes::ByteBuf;
use smol_str::SmolStr;

/// `message!("too-many-rows", most = 200, name)` is the text of that id, with the arguments `$most` and `$name`.
///
/// An argument is anything that implements [`ToMessage`]. The id must be a literal, so that a test can check it.
macro_rules! message {
    ($id:literal) => {
        $crate::message::Message::fixed_text($id)
    };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::text($id, &[$(
            (stringify!($name), &$crate::message::message!(@value $name $(= $value)?) as &dyn $crate::message::ToMessage)
        ),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}
pub(crate) use message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub enum Message {
    /// A text of the language's files.
    Text {
        id: SmolStr,
        arguments: Vec<(SmolStr, Message)>,
    },
    /// Shown as it is: what a player typed, or a name from a game's data.
    Verbatim(SmolStr),
    Number(f64, NumberFormat),
    List(ListStyle, Vec<Message>),
}

/// A message is a deep tree of small values, and each value that passes between wasm and JavaScript costs a call. So
/// it goes from the worker to the page as one block of bytes. Inside that block, it has its derived form.
impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return Self::serialize(self, serializer);
        }
        serializer.serialize_bytes(&postcard::to_allocvec(self).map_err(ser::Error::custom)?)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Self::deserialize(deserializer);
        }
        postcard::from_bytes(&ByteBuf::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// How much of a number is shown. `text.rs` has an example of each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum NumberFormat {
    Exact,
    Significant(i32),
    Rounded(usize),
    Fixed(usize),
    Compact(i32),
    Gain,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ListStyle {
    /// `a, b and c`.
    And,
    /// `a, b or c`.
    Or,
    /// `a, b, c`.
    Commas,
    /// `a; b; c`.
    Semicolons,
    /// `a · b · c`.
    Dots,
    /// Whole sentences, one after another.
    Sentences,
}

/// No text at all.
impl Default for Message {
    fn default() -> Self {
        Self::verbatim("")
    }
}

impl Message {
    /// Call this through [`message!`].
    pub const fn fixed_text(id: &'static str) -> Self {
        Self::Text {
            id: SmolStr::new_static(id),
            arguments: Vec::new(),
        }
    }

    /// Call this through [`message!`].
    pub fn text(id: &'static str, arguments: &[(&'static str, &dyn ToMessage)]) -> Self {
        let argument =
            |&(name, value): &(_, &dyn ToMessage)| (SmolStr::new_static(name), value.to_message());
        Self::Text {
            id: SmolStr::new_static(id),
            arguments: arguments.iter().map(argument).collect(),
        }
    }

    /// One of a family of texts that are keyed by an id: `keyed("neopets-field", "level")` is `neopets-field-level`.
    pub fn keyed(family: &str, id: &str) -> Self {
        Self::Text {
            id: smol_str::format_smolstr!("{family}-{id}"),
            arguments: Vec::new(),
        }
    }

    pub fn verbatim(text: impl AsRef<str>) -> Self {
        Self::Verbatim(SmolStr::new(text))
    }

    /// A player's text in quotes, cut short if it is long.
    pub fn quoted(text: impl ToMessage) -> Self {
        message!("quoted", text)
    }

    /// This label as it stands inside a sentence.
    pub fn inline(&self) -> Self {
        message!("inline", label = self)
    }

    /// This sentence, and then "Did you mean …?" if there is a name to suggest.
    pub fn suggesting(self, nearest: &Option<String>) -> Self {
        Self::sentences([
            Some(self),
            nearest
                .as_ref()
                .map(|nearest| message!("did-you-mean", nearest)),
        ])
    }

    /// The text itself, for a name that a player or a game's data gave.
    pub fn as_verbatim(&self) -> Option<&str> {
        match self {
            Self::Verbatim(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Verbatim(text) => text.is_empty(),
            Self::List(_, items) => items.is_empty(),
            Self::Text { .. } | Self::Number(..) => false,
        }
    }

    /// A result, with the digits that a player can use.
    pub fn result(value: f64) -> Self {
        Self::significant(value, crate::text::RESULT_DIGITS)
    }

    /// A result with enough digits to tell builds apart.
    pub fn precise(value: f64) -> Self {
        Self::significant(value, crate::text::PRECISE_DIGITS)
    }

    pub fn significant(value: f64, digits: i32) -> Self {
        Self::Number(value, NumberFormat::Significant(digits))
    }

    pub fn rounded(value: f64, decimals: usize) -> Self {
        Self::Number(value, NumberFormat::Rounded(decimals))
    }

    pub fn fixed(value: f64, decimals: usize) -> Self {
        Self::Number(value, NumberFormat::Fixed(decimals))
    }

    pub fn compact(value: f64, digits: i32) -> Self {
        Self::Number(value, NumberFormat::Compact(digits))
    }

    /// `+5.71%`, or a dash where there is no gain to show.
    pub fn gain(percent: Option<f64>) -> Self {
        percent.map_or_else(Self::none, |percent| {
            Self::Number(percent, NumberFormat::Gain)
        })
    }

    /// The dash that stands where there is no value.
    pub fn none() -> Self {
        message!("no-value")
    }

    /// Empty items are left out.
    pub fn list(style: ListStyle, items: impl IntoIterator<Item = impl ToMessage>) -> Self {
        let items = items.into_iter().map(|item| item.to_message());
        Self::List(style, items.filter(|item| !item.is_empty()).collect())
    }

    pub fn and(items: impl IntoIterator<Item = impl ToMessage>) -> Self {
        Self::list(ListStyle::And, items)
    }

    /// Like [`Self::and`], but with more than `most` items it is `a, b and 3 more`.
    pub fn and_at_most(items: impl IntoIterator<Item = impl ToMessage>, most: usize) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(|item| item.to_message()).collect();
        if items.len() > most {
            let count = items.split_off(most - 1).len();
            items.push(message!("list-more", count));
        }
        Self::and(items)
    }

    pub fn or(items: impl IntoIterator<Item = impl ToMessage>) -> Self {
        Self::list(ListStyle::Or, items)
    }

    pub fn commas(items: impl IntoIterator<Item = impl ToMessage>) -> Self {
        Self::list(ListStyle::Commas, items)
    }

    pub fn semicolons(items: impl IntoIterator<Item = impl ToMessage>) -> Self {
        Self::list(ListStyle::Semicolons, items)
    }

    pub fn dots(items: impl IntoIterator<Item = impl ToMessage>) -> Self {
        Self::list(ListStyle::Dots, items)
    }

    pub fn sentences(items: impl IntoIterator<Item = impl ToMessage>) -> Self {
        Self::list(ListStyle::Sentences, items)
    }
}

/// A value that can be shown to a player, or be the argument of a message.
pub trait ToMessage {
    fn to_message(&self) -> Message;
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn to_message(&self) -> Message {
        T::to_message(self)
    }
}

/// `None` is no text.
impl<T: ToMessage> ToMessage for Option<T> {
    fn to_message(&self) -> Message {
        self.as_ref().map(T::to_message).unwrap_or_default()
    }
}

impl ToMessage for str {
    fn to_message(&self) -> Message {
        Message::verbatim(self)
    }
}

impl ToMessage for String {
    fn to_message(&self) -> Message {
        Message::verbatim(self)
    }
}

/// A text chooses between its variants `[true]` and `[false]` by it.
impl ToMessage for bool {
    fn to_message(&self) -> Message {
        Message::verbatim(self.to_string())
    }
}

macro_rules! numbers_are_messages {
    ($($number:ty),*) => {$(
        impl ToMessage for $number {
            fn to_message(&self) -> Message {
                Message::Number(*self as f64, NumberFormat::Exact)
            }
        }
    )*};
}
numbers_are_messages!(f64, usize, u32, u8, i32);
