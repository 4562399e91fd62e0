//! The message for each fault. The texts are in `faults.ftl`.

use super::{
    Counted, Fault, FileFault, GearFault, NameKind, Place, QuestionFault, TableFault, ValueFault,
};
use crate::message::{Message, ToMessage, message};
use std::fmt;

impl ToMessage for Fault {
    fn to_message(&self) -> Message {
        match self {
            Self::Unknown {
                kind,
                name,
                nearest,
            } => unknown(*kind, name).suggesting(nearest),
            Self::TooMany { what, most } => too_many(*what, *most),
            Self::Value(fault) => fault.to_message(),
            Self::Question(fault) => fault.to_message(),
            Self::Gear(fault) => fault.to_message(),
            Self::Table(fault) => fault.to_message(),
            Self::File(fault) => fault.to_message(),
            Self::Formula(fault) => fault.to_message(),
            Self::Other(message) => message.clone(),
            Self::At(place, fault) => message!("fault-at", place, fault = **fault),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.to_message(), out)
    }
}

/// A panic or a failed test shows the same sentence that a player would get.
impl fmt::Debug for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

fn unknown(kind: NameKind, name: &str) -> Message {
    match kind {
        NameKind::Game => message!("fault-unknown-game", name),
        NameKind::Field => message!("fault-unknown-field", name),
        NameKind::Choice => message!("fault-unknown-choice", name),
        NameKind::Option => message!("fault-unknown-option", name),
        NameKind::Output => message!("fault-unknown-output", name),
    }
}

fn too_many(what: Counted, most: usize) -> Message {
    match what {
        Counted::Amounts => message!("fault-too-many-amounts", most),
        Counted::Bonuses => message!("fault-too-many-bonuses", most),
        Counted::Builds => message!("fault-too-many-builds", most),
        Counted::Cells => message!("fault-too-many-cells", most),
        Counted::Characters => message!("fault-too-many-characters", most),
        Counted::Columns => message!("fault-too-many-columns", most),
        Counted::Files => message!("fault-too-many-files", most),
        Counted::Items => message!("fault-too-many-items", most),
        Counted::Megabytes => message!("fault-too-many-megabytes", most),
        Counted::Options => message!("fault-too-many-options", most),
        Counted::Rows => message!("fault-too-many-rows", most),
        Counted::Sets => message!("fault-too-many-sets", most),
        Counted::Slots => message!("fault-too-many-slots", most),
        Counted::Stats => message!("fault-too-many-stats", most),
        Counted::Values => message!("fault-too-many-values", most),
    }
}

impl ToMessage for Place {
    fn to_message(&self) -> Message {
        match self {
            Self::Entry { label, .. } | Self::Label(label) => label.clone(),
            Self::Path(path) => Message::verbatim(path),
            Self::Cell {
                row,
                column,
                header,
            } if header.is_empty() => message!("place-numbered-cell", row, column),
            Self::Cell { row, header, .. } => message!("place-cell", row, header),
            Self::Build(name) => Message::quoted(name),
            Self::Link => message!("place-link"),
        }
    }
}

impl ToMessage for ValueFault {
    fn to_message(&self) -> Message {
        match self {
            Self::Blank => message!("fault-blank"),
            Self::NotANumber { typed } => message!("fault-not-a-number", typed),
            Self::NotWhole => message!("fault-not-whole"),
            Self::OutOfRange { min, max } => message!("fault-out-of-range", min, max),
            Self::TooFarFromZero => message!("fault-too-far-from-zero"),
            Self::NotAChoice { example } => message!("fault-not-a-choice", example),
            Self::NotASwitch => message!("fault-not-a-switch"),
            Self::NotText => message!("fault-not-text"),
            Self::NotAList => message!("fault-not-a-list"),
            Self::SourceTooLarge { source } => message!("fault-source-too-large", source),
            Self::SourceNotRemovable => message!("fault-source-not-removable"),
        }
    }
}

impl ToMessage for QuestionFault {
    fn to_message(&self) -> Message {
        match self {
            Self::NotNumeric { label } => message!("fault-not-numeric", label),
            Self::Unset { label } => message!("fault-unset", label),
            Self::EmptyAxis => message!("fault-empty-axis"),
            Self::SameAxes { x, y } => message!("fault-same-axes", x, y),
            Self::NothingToMap => message!("fault-nothing-to-map"),
            Self::NeedsOptions => message!("fault-needs-options"),
            Self::NeedsAxes => message!("fault-needs-axes"),
            Self::NeedsExtraLines => message!("fault-needs-extra-lines"),
            Self::NeedsItems => message!("fault-needs-items"),
            Self::HasNoBosses => message!("fault-has-no-bosses"),
            Self::NeedsBudget => message!("fault-needs-budget"),
            Self::HasNoUpgrades => message!("fault-has-no-upgrades"),
            Self::TakesNoFormula => message!("fault-takes-no-formula"),
        }
    }
}

impl ToMessage for GearFault {
    fn to_message(&self) -> Message {
        match self {
            Self::NoEquipment => message!("fault-no-equipment"),
            Self::NoGear => message!("fault-no-gear"),
            Self::NoSlot => message!("fault-no-slot"),
            Self::UnknownSlot {
                typed,
                nearest,
                slots,
            } => Message::sentences([
                message!("fault-unknown-slot", typed).suggesting(nearest),
                message!("fault-slots-are", slots = Message::commas(slots)),
            ]),
            Self::SlotOverfull {
                rows,
                room,
                mark,
                slot,
            } => {
                message!(
                    "fault-slot-overfull",
                    rows = Message::and(rows),
                    room,
                    mark,
                    slot
                )
            }
            Self::LockedAndExcluded { row } => message!("fault-locked-and-excluded", row),
            Self::NotIncluded { label, total, held } => {
                message!("fault-not-included", label, total, held)
            }
            Self::RepeatedId => message!("fault-repeated-id"),
        }
    }
}

impl ToMessage for TableFault {
    fn to_message(&self) -> Message {
        match self {
            Self::NoHeader => message!("fault-no-header"),
            Self::NoRows => message!("fault-no-rows"),
            Self::RepeatedColumn { header } => message!("fault-repeated-column", header),
            Self::NotAligned { typed } => message!("fault-not-aligned", typed),
            Self::AmbiguousDecimal { typed } => message!("fault-ambiguous-decimal", typed),
            Self::PercentForFlat { header, stat } => {
                message!("fault-percent-for-flat", header, stat)
            }
            Self::MayBeFractions { header } => message!("fault-may-be-fractions", header),
            Self::PercentAmongFlat { typed } => message!("fault-percent-among-flat", typed),
            Self::FlatAndPercent {
                headers: [first, second],
            } => message!("fault-flat-and-percent", first, second),
            Self::OpenQuote => message!("fault-open-quote"),
            Self::TooManyCells => message!("fault-row-too-long"),
            Self::MixedDecimals { typed } => message!("fault-mixed-decimals", typed),
            Self::NotAMark { typed } => message!("fault-not-a-mark", typed),
            Self::UnevenColumns => message!("fault-uneven-columns"),
        }
    }
}

impl ToMessage for FileFault {
    fn to_message(&self) -> Message {
        match self {
            Self::BrokenJson {
                line,
                column,
                problem: None,
            } => message!("fault-json-cut-short", line, column),
            Self::BrokenJson {
                line,
                column,
                problem,
            } => message!("fault-json-broken", line, column, problem),
            Self::WrongShape { problem } => message!("fault-json-wrong-shape", problem),
            Self::NotAnObject => message!("fault-not-an-object"),
            Self::DamagedLink => message!("fault-damaged-link"),
            Self::NewerVersion => message!("fault-newer-version"),
            Self::MissingPieces => message!("fault-missing-pieces"),
            Self::NotBuilds => message!("fault-not-builds"),
            Self::Unreadable => message!("fault-unreadable"),
        }
    }
}
