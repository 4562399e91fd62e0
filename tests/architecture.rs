//! Holds the source to the shape that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each imports only from those before it.
const LAYERS: [&str; 19] = [
    "text", "matching", "message", "i18n", "formula", "fault", "model", "analysis", "search",
    "formats", "query", "games", "chart", "api", "session", "wording", "web", "bench", "fuzz",
];
/// The packages that the project is built on, each with the layer whose job it does.
const REQUIRED_PACKAGES: [(&str, &str); 5] = [
    ("yew", "web"),
    ("plotters", "chart"),
    ("web-sys", "web"),
    ("wasm-bindgen", "api"),
    ("serde-wasm-bindgen", "api"),
];
const MOST_FILES_IN_A_FOLDER: usize = 22;

type Module = Vec<String>;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn is_test(module: &str) -> bool {
    ["tests", "test_support"].contains(&module)
}

/// Every folder under this one, and this one itself.
fn folders(folder: &Path) -> Vec<PathBuf> {
    let inside = entries(folder).filter(|path| path.is_dir());
    inside
        .flat_map(|path| folders(&path))
        .chain([folder.into()])
        .collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

fn rust_files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    entries(folder).filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
}

/// Each module that is not a test, with the paths that it names from `crate` or `super`.
fn imports(folder: &Path, module: &[String], found: &mut BTreeMap<Module, Vec<Module>>) {
    for path in entries(folder) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut own = module.to_vec();
        own.extend((name != "mod").then(|| name.clone()));
        if is_test(&name) || name == "bin" || name == "lib" {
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
    imports(&root().join("src"), &[], &mut found);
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
fn only_a_games_own_folders_and_its_registrations_name_it() {
    // The custom game is the way in for typed formulas, which saves and links must know of.
    let games = entries(&root().join("src/games"))
        .filter(|path| path.is_dir() && !path.ends_with("custom"));
    for game in games {
        let game = game.file_name().unwrap().to_str().unwrap().to_owned();
        for (module, paths) in source() {
            let is_registration = module == ["games"] || module == ["web", "games"];
            let may_name = is_registration || module.contains(&game) || module == ["fuzz"];
            assert!(
                may_name || !paths.iter().flatten().any(|name| *name == game),
                "{module:?} names {game}"
            );
        }
    }
}

#[test]
fn each_required_package_does_its_job() {
    let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
    for (package, layer) in REQUIRED_PACKAGES {
        let declarations = [
            format!("\n{package} = "),
            format!("[dependencies.{package}]"),
        ];
        assert!(
            declarations.iter().any(|line| manifest.contains(line)),
            "Cargo.toml lacks {package}"
        );
        let path = format!("{}::", package.replace('-', "_"));
        let uses = |file: PathBuf| {
            let code = fs::read_to_string(file).unwrap();
            code.split_whitespace().any(|word| word.starts_with(&path))
        };
        let folders = folders(&root().join("src").join(layer));
        assert!(
            folders
                .iter()
                .flat_map(|folder| rust_files(folder))
                .any(uses),
            "{layer} does not use {package}"
        );
    }
}

#[test]
fn no_folder_is_crowded() {
    let tops = ["src", "static", "tests"];
    for folder in tops.iter().flat_map(|top| folders(&root().join(top))) {
        let count = entries(&folder).filter(|path| path.is_file()).count();
        assert!(
            count <= MOST_FILES_IN_A_FOLDER,
            "{folder:?} has {count} files: group them by topic"
        );
    }
}

#[test]
fn every_query_and_every_games_views_are_registered() {
    let files = folders(&root().join("src"))
        .into_iter()
        .flat_map(|folder| rust_files(&folder));
    let code: String = files
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    for (implementation, registration) in [
        ("impl Query for ", "add::<"),
        ("impl GameViews for ", "Views::new::<"),
    ] {
        let after = |start| code.split(start).skip(1);
        let registered: Vec<&str> = after(registration)
            .filter_map(|rest| rest.split('>').next()?.rsplit(':').next())
            .collect();
        assert!(!registered.is_empty());
        for name in after(implementation).filter_map(|rest| rest.split(' ').next()) {
            assert!(
                registered.contains(&name),
                "no {registration}{name}> registers it"
            );
        }
    }
}
