//! The tokens of a typed formula, and what can be wrong with one.

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(f64),
    Name(String),
    Label(String),
    /// An operator or punctuation mark, in its plain spelling.
    Mark(&'static str),
    /// The end of a line.
    End,
}

/// Lines and columns count from 1, in characters.
#[derive(Clone, Debug, PartialEq)]
pub struct SyntaxError {
    pub line: usize,
    pub column: usize,
    pub problem: SyntaxProblem,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SyntaxProblem {
    TooLong {
        most_characters: usize,
    },
    TooDeep {
        most_levels: usize,
    },
    /// Every line is an input, a comment or blank.
    NothingComputed,
    UnclosedLabel,
    NumberTooLarge {
        text: String,
    },
    NotANumber {
        text: String,
    },
    PercentSign,
    UnknownCharacter {
        character: char,
    },
    Unexpected {
        expected: Expected,
        found: Token,
    },
    AlreadyDefined {
        name: String,
    },
    UnknownName {
        name: String,
        nearest: Option<String>,
    },
    UnknownFunction {
        name: String,
        nearest: Option<String>,
    },
    WrongArguments {
        function: String,
        takes: Arguments,
    },
    /// An input's value is outside its own `from … to …`.
    OutOfRange {
        value: f64,
        low: f64,
        high: f64,
    },
    /// An input that multiplies or compounds would be a negative factor.
    NegativeFactor,
    /// As in `a < b < c`.
    ChainedComparison,
    /// The thresholds of `steps` do not rise.
    StepsOutOfOrder,
}

/// What could have stood where an unexpected token does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expected {
    /// This very mark or word.
    Exactly(&'static str),
    Name,
    Number,
    Operand,
    Operator,
    /// What may follow an input's value: a label, a range or a way of stacking.
    InputOption,
}

/// What a function takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arguments {
    One,
    TwoOrMore,
    ConditionAndBranches,
    ValueAndLimits,
}

/// A problem within a line whose number is not known yet.
pub struct LineError {
    pub column: usize,
    pub problem: SyntaxProblem,
}

impl SyntaxProblem {
    pub(super) fn at(self, column: usize) -> LineError {
        LineError {
            column,
            problem: self,
        }
    }
}

impl LineError {
    pub fn on_line(self, line: usize) -> SyntaxError {
        SyntaxError {
            line,
            column: self.column,
            problem: self.problem,
        }
    }
}
