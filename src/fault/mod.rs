//! Everything that can be wrong with input from a player or a program. `messages.rs` gives each fault its text.

mod messages;

use crate::formula::SyntaxError;
use crate::message::{Message, ToMessage};

pub type Result<T, E = Fault> = std::result::Result<T, E>;

#[derive(Clone, PartialEq)]
pub enum Fault {
    /// An unknown name, with the closest known name as a suggestion.
    Unknown {
        kind: NameKind,
        name: String,
        nearest: Option<String>,
    },
    TooMany {
        what: Counted,
        most: usize,
    },
    Value(ValueFault),
    Question(QuestionFault),
    Gear(GearFault),
    Table(TableFault),
    File(FileFault),
    Formula(SyntaxError),
    /// A fault that only one game or one importer has.
    Other(Message),
    At(Place, Box<Fault>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameKind {
    Game,
    Field,
    Choice,
    Option,
    Output,
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counted {
    Amounts,
    Bonuses,
    Builds,
    Cells,
    Characters,
    Columns,
    Files,
    Items,
    Megabytes,
    Options,
    Rows,
    Sets,
    Slots,
    Stats,
    Values,
}

/// A fault in a single number, choice or text.
#[derive(Clone, Debug, PartialEq)]
pub enum ValueFault {
    Blank,
    NotANumber {
        typed: String,
    },
    NotWhole,
    OutOfRange {
        min: f64,
        max: f64,
    },
    TooFarFromZero,
    NotAChoice {
        example: String,
    },
    NotASwitch,
    NotText,
    NotAList,
    /// The source is larger than the stat could ever be.
    SourceTooLarge {
        source: f64,
    },
    /// A compounding source of 100% cannot be removed, because the total no longer shows what the other sources add up
    /// to.
    SourceNotRemovable,
}

/// A fault in a comparison, a map or a request.
#[derive(Clone, Debug, PartialEq)]
pub enum QuestionFault {
    NotNumeric { label: Message },
    Unset { label: Message },
    EmptyAxis,
    SameAxes { x: Message, y: Message },
    NothingToMap,
    NeedsOptions,
    NeedsAxes,
    NeedsExtraLines,
    NeedsItems,
    TakesNoFormula,
    HasNoUpgrades,
    HasNoBosses,
    NeedsBudget,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GearFault {
    NoGear,
    NoEquipment,
    NoSlot,
    UnknownSlot {
        typed: String,
        nearest: Option<String>,
        slots: Vec<String>,
    },
    /// More rows of a slot are worn, or locked, than it has room for. Rows count from 1.
    SlotOverfull {
        rows: Vec<usize>,
        room: usize,
        mark: &'static str,
        slot: String,
    },
    LockedAndExcluded {
        row: usize,
    },
    /// A total is too small to include the items or upgrades that the player already has.
    NotIncluded {
        label: Message,
        total: f64,
        held: Message,
    },
    RepeatedId,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TableFault {
    NoHeader,
    NoRows,
    RepeatedColumn {
        header: String,
    },
    OpenQuote,
    TooManyCells,
    MixedDecimals {
        typed: String,
    },
    /// A cell such as `1.250`, in a table that has both decimal points and decimal commas.
    AmbiguousDecimal {
        typed: String,
    },
    /// A column holds percentages, but its stat is a flat amount.
    PercentForFlat {
        header: String,
        stat: Message,
    },
    /// A column for a percentage has only numbers below 1.
    MayBeFractions {
        header: String,
    },
    NotAMark {
        typed: String,
    },
    NotAligned {
        typed: String,
    },
    PercentAmongFlat {
        typed: String,
    },
    FlatAndPercent {
        headers: [String; 2],
    },
    UnevenColumns,
}

/// A fault in a link, a save, a file or a JSON text as a whole.
#[derive(Clone, Debug, PartialEq)]
pub enum FileFault {
    /// `problem` is in the parser's own words, here and in `WrongShape`.
    BrokenJson {
        line: usize,
        column: usize,
        problem: Option<String>,
    },
    WrongShape {
        problem: String,
    },
    NotAnObject,
    DamagedLink,
    NewerVersion,
    NotBuilds,
    /// A saved build refers to a list of items that is missing.
    MissingPieces,
    Unreadable,
}

/// Where a fault is.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// Something that the page knows by a label, and a program by its path in a request.
    Entry {
        label: Message,
        path: String,
    },
    /// A path in JSON.
    Path(String),
    Label(Message),
    /// In an item table. Rows count from 1 after the header, and columns from 1.
    Cell {
        row: usize,
        column: usize,
        header: String,
    },
    Build(String),
    Link,
}

impl Fault {
    pub fn unknown<'a>(
        kind: NameKind,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        Self::Unknown {
            kind,
            name: name.into(),
            nearest: crate::text::nearest(name, known),
        }
    }

    pub fn at(self, place: Place) -> Self {
        Self::At(place, Box::new(self))
    }

    pub fn at_path(self, path: impl Into<String>) -> Self {
        self.at(Place::Path(path.into()))
    }

    pub fn at_label(self, label: impl ToMessage) -> Self {
        self.at(Place::Label(label.to_message()))
    }

    /// The fault as the API reports it, with paths into the request in place of labels.
    pub fn by_path(self) -> Self {
        match self {
            Self::At(Place::Entry { path, .. }, fault) => fault.by_path().at_path(path),
            Self::At(place, fault) => fault.by_path().at(place),
            other => other,
        }
    }

    /// The fault without its place, to be shown right beside it.
    pub fn cause(&self) -> &Self {
        match self {
            Self::At(_, fault) => fault.cause(),
            other => other,
        }
    }
}

/// Refuses a count that is over its limit.
pub fn at_most(count: usize, most: usize, what: Counted) -> Result<()> {
    if count > most {
        return Err(Fault::TooMany { what, most });
    }
    Ok(())
}

macro_rules! kinds_of_fault {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Fault {
            fn from(fault: $kind) -> Self {
                Self::$variant(fault)
            }
        }
    )*};
}

kinds_of_fault!(
    Value(ValueFault),
    Question(QuestionFault),
    Gear(GearFault),
    Table(TableFault),
    File(FileFault),
    Formula(SyntaxError),
    Other(Message)
);
