//! The English for errors, which the rest of the crate gives as data.

mod syntax;

/// ` Did you mean “attack”?`, or nothing.
pub fn did_you_mean(nearest: &Option<String>) -> String {
    match nearest {
        Some(name) => format!(" Did you mean “{name}”?"),
        None => String::new(),
    }
}
