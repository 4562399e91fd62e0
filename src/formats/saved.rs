//! Saved work, named builds and the file that they export to.

use super::json::{self, At, Json, object};
use crate::error::Result;

const VERSION: usize = 1;
const MOST_BUILDS: usize = 1000;

/// A scenario's JSON under a name. Work in progress has an empty name.
#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    pub name: String,
    pub scenario: Json,
}

/// A stored entry holds one build, and an exported file any number, in the same format.
pub fn write(builds: &[Build]) -> String {
    let build = |build: &Build| {
        object(vec![
            ("name", build.name.as_str().into()),
            ("scenario", build.scenario.clone()),
        ])
    };
    object(vec![
        ("breakeven", VERSION.into()),
        ("builds", Json::Array(builds.iter().map(build).collect())),
    ])
    .to_string()
}

/// A quick look at whether [`write`] could have written this.
pub fn is_this_version(text: &str) -> bool {
    text.starts_with(&format!("{{\"breakeven\":{VERSION},"))
}

pub fn read(text: &str) -> Result<Vec<Build>> {
    let json = json::parse(text)?;
    let root = At::root(&json);
    match root.get("breakeven").count(usize::MAX) {
        Ok(VERSION) => {}
        Ok(_) => {
            bail!("This was saved by a newer version of Breakeven. Reload the page to update.")
        }
        Err(_) => bail!("This is not a file of Breakeven builds."),
    }
    let build = |at: &At| {
        Ok(Build {
            name: at.get("name").text()?.into(),
            scenario: at.json["scenario"].clone(),
        })
    };
    root.get("builds")
        .list(MOST_BUILDS)?
        .iter()
        .map(build)
        .collect()
}
