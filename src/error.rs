//! The one error type.

use std::fmt;

/// Bad input. The message is a sentence for the player that names the field, row or line at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) String);

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Says where the fault is, in front of what it is.
    pub(crate) fn at(self, place: &str) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// An [`Error`] from a format string.
macro_rules! error {
    ($($message:tt)*) => { $crate::error::Error(format!($($message)*)) };
}

/// Returns early with an [`Error`].
macro_rules! bail {
    ($($message:tt)*) => { return Err(error!($($message)*)) };
}
