//! Holds the source to the shape that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each imports only from those before it.
const LAYERS: [&str; 16] = [
    "ranking", "text", "formula", "fault", "model", "analysis", "search", "formats", "games",
    "chart", "api", "session", "wording", "web", "bench", "fuzz",
];
const GAMES: [&str; 5] = [
    "maplestory",
    "blade_and_soul",
    "new_world",
    "neopets",
    "deepest_world",
];

type Module = Vec<String>;

/// Each module that is not a test, with the paths that it names from `crate` or `super`.
fn imports(folder: &Path, module: &[String], found: &mut BTreeMap<Module, Vec<Module>>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut own = module.to_vec();
        own.extend((name != "mod").then(|| name.clone()));
        if name.contains("test") || name == "bin" || name == "lib" {
            continue;
        } else if path.is_dir() {
            imports(&path, &own, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            found.insert(own.clone(), named_paths(code, &own));
        }
    }
}

fn named_paths(code: &str, module: &[String]) -> Vec<Module> {
    let mut paths = Vec::new();
    for (keyword, root) in [
        ("crate::", &module[..0]),
        ("super::", &module[..module.len() - 1]),
    ] {
        for rest in code.split(keyword).skip(1) {
            let is_in_path = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | ':');
            let (stem, after) = rest.split_at(rest.find(|letter| !is_in_path(letter)).unwrap());
            let members = after
                .strip_prefix('{')
                .map_or("", |list| list.split('}').next().unwrap());
            for member in members.split(',') {
                let path = format!("{stem}{}", member.trim());
                paths.push(
                    root.iter()
                        .cloned()
                        .chain(path.split("::").map(String::from))
                        .collect(),
                );
            }
        }
    }
    paths
}

fn source() -> BTreeMap<Module, Vec<Module>> {
    let mut found = BTreeMap::new();
    imports(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &[],
        &mut found,
    );
    assert!(
        found.values().flatten().count() > 500,
        "the imports were not found"
    );
    found
}

#[test]
fn imports_point_up_the_layers() {
    let rank = |module: &Module| {
        LAYERS
            .iter()
            .position(|layer| *layer == module[0])
            .expect(&module[0])
    };
    for (module, paths) in source() {
        // The crate's own functions are the API's.
        for path in paths
            .into_iter()
            .filter(|path| path.len() > 1 || module != ["fuzz"])
        {
            assert!(rank(&path) <= rank(&module), "{module:?} imports {path:?}");
        }
    }
}

#[test]
fn the_files_of_a_folder_do_not_import_each_other_in_a_circle() {
    let source = source();
    // Between the two members of one folder that hold the importer and the imported.
    let mut edges: BTreeSet<(&[String], &[String])> = BTreeSet::new();
    for (module, paths) in &source {
        for path in paths {
            let shared = module
                .iter()
                .zip(path)
                .take_while(|(own, other)| own == other)
                .count();
            if let (Some(from), Some(to)) = (module.get(..=shared), path.get(..=shared)) {
                edges.insert((from, to));
            }
        }
    }
    // What imports nothing that is left cannot be in a circle.
    loop {
        let importers: BTreeSet<&[String]> = edges.iter().map(|(from, _)| *from).collect();
        let before = edges.len();
        edges.retain(|(_, to)| importers.contains(to));
        if edges.len() == before {
            break;
        }
    }
    assert_eq!(edges, BTreeSet::new());
}

#[test]
fn only_the_games_and_their_views_know_a_game() {
    for (module, paths) in source() {
        let may_know = module
            .iter()
            .any(|folder| folder == "games" || folder == "fuzz");
        let known = paths
            .iter()
            .flatten()
            .find(|name| GAMES.contains(&name.as_str()));
        assert!(may_know || known.is_none(), "{module:?} knows {known:?}");
    }
}
