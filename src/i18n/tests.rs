//! Every message has its text, every text is used, and the rules and tools word nothing themselves.

use super::{AT_START, NAMES_OF_OTHER_GAMES, OTHER_GAMES, SCREENS};
use crate::games::{self, test_support::random_documents};
use crate::message::{Message, message};
use crate::model::{Document, Field, Kind, Resolved};
use crate::query::{self, GearSearch};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

thread_local! {
    static TEXTS_WORDED: Cell<usize> = const { Cell::new(0) };
}

pub(super) fn count_one_text() {
    TEXTS_WORDED.set(TEXTS_WORDED.get() + 1);
}

type Names = BTreeSet<String>;

fn english() -> Vec<&'static str> {
    [AT_START, SCREENS, OTHER_GAMES].concat()
}

/// Each English text's id, with its variables.
fn texts() -> BTreeMap<String, Names> {
    let mut texts = BTreeMap::new();
    for source in english() {
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
            let start = errors[0].pos.start;
            panic!("{} before {:?}", errors[0], source[start..].lines().next())
        });
        for entry in resource.body {
            let Entry::Message(text) = entry else {
                continue;
            };
            let mut variables = Names::new();
            add_variables(&text.value.unwrap(), &mut variables);
            let id = text.id.name;
            assert!(
                texts.insert(id.to_string(), variables).is_none(),
                "{id} comes twice"
            );
        }
    }
    texts
}

fn add_variables(pattern: &Pattern<&str>, variables: &mut Names) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => add_inline_variables(inline, variables),
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                add_inline_variables(selector, variables);
                for variant in variants {
                    add_variables(&variant.value, variables);
                }
            }
        }
    }
}

fn add_inline_variables(expression: &InlineExpression<&str>, variables: &mut Names) {
    match expression {
        InlineExpression::VariableReference { id } => drop(variables.insert(id.name.into())),
        InlineExpression::FunctionReference { arguments, .. } => {
            for argument in &arguments.positional {
                add_inline_variables(argument, variables);
            }
        }
        _ => {}
    }
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// What the source says about messages.
#[derive(Default)]
struct Usage {
    /// Each `message!`, with its id and the names of its arguments.
    calls: Vec<(String, Names)>,
    /// The first argument of each `Message::keyed`.
    families: Names,
    /// Whatever could be the id of a family's text: strings, names in snake case, and tables' cells.
    keys: Names,
}

impl Usage {
    fn of_source() -> Self {
        let mut usage = Self::default();
        for path in files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
            let text = || fs::read_to_string(&path).unwrap();
            match path.extension().and_then(|extension| extension.to_str()) {
                Some("rs") if !path.ends_with("i18n/tests.rs") => {
                    usage.read(text().parse().unwrap())
                }
                Some("csv") => usage
                    .keys
                    .extend(text().split([',', '|', '\n']).map(String::from)),
                _ => {}
            }
        }
        usage
    }

    fn read(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Literal(_) => self.keys.extend(string(token)),
                TokenTree::Ident(name) => drop(self.keys.insert(snake_case(&name.to_string()))),
                TokenTree::Punct(_) => {}
                TokenTree::Group(group) => {
                    let inside: Vec<TokenTree> = group.stream().into_iter().collect();
                    let before: Vec<String> = tokens[at.saturating_sub(2)..at]
                        .iter()
                        .map(ToString::to_string)
                        .collect();
                    if let Some(first) = inside.first().and_then(string) {
                        if before == ["message", "!"] {
                            self.calls.push((first, argument_names(&inside)));
                        } else if before == [":", "keyed"] {
                            self.families.insert(first);
                        }
                    }
                    self.read(group.stream());
                }
            }
        }
    }

    fn has_key_for(&self, id: &str) -> bool {
        let key = |family: &String| id.strip_prefix(family.as_str())?.strip_prefix('-');
        self.families
            .iter()
            .filter_map(key)
            .any(|key| self.keys.contains(key))
    }
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else {
        return None;
    };
    Some(
        literal
            .to_string()
            .strip_prefix('"')?
            .strip_suffix('"')?
            .into(),
    )
}

fn snake_case(name: &str) -> String {
    let letter = |(at, letter): (usize, char)| {
        let gap = if at > 0 && letter.is_uppercase() {
            "_"
        } else {
            ""
        };
        format!("{gap}{}", letter.to_ascii_lowercase())
    };
    name.char_indices().map(letter).collect()
}

fn argument_names(call: &[TokenTree]) -> Names {
    let is_mark =
        |token: &TokenTree, mark| matches!(token, TokenTree::Punct(own) if own.as_char() == mark);
    let name = |argument: &[TokenTree]| match argument {
        [TokenTree::Ident(name)] => Some(name.to_string()),
        [TokenTree::Ident(name), equals, ..] if is_mark(equals, '=') => Some(name.to_string()),
        _ => None,
    };
    call.split(|token| is_mark(token, ','))
        .filter_map(name)
        .collect()
}

/// Each game's example, and many random characters, whose formulas have other outputs.
fn documents() -> Vec<Resolved> {
    let examples = games::all()
        .into_iter()
        .map(|game| Resolved::new(Document::example(&game)).unwrap());
    examples.chain(random_documents(600)).collect()
}

/// The ids of the labels that the games give their names, tools, fields, choices and steps.
fn label_ids() -> Names {
    fn add_message(message: &Message, ids: &mut Names) {
        match message {
            Message::Text { id, arguments } => {
                ids.insert(id.to_string());
                arguments
                    .iter()
                    .for_each(|(_, argument)| add_message(argument, ids));
            }
            Message::List(_, items) => items.iter().for_each(|item| add_message(item, ids)),
            Message::Verbatim(_) | Message::Number(..) => {}
        }
    }
    fn add_field(field: &Field, ids: &mut Names) {
        assert!(!field.label.is_empty(), "{} has no label", field.id);
        add_message(&field.label, ids);
        add_message(&field.where_shown, ids);
        if let Kind::Choice(choices) = &field.kind {
            choices
                .iter()
                .for_each(|choice| add_message(&choice.label, ids));
        }
        field
            .columns()
            .iter()
            .for_each(|column| add_field(column, ids));
    }
    let mut ids = Names::new();
    for game in games::all() {
        add_message(&game.rules.name, &mut ids);
        game.tools
            .iter()
            .flat_map(|tool| [&tool.name, &tool.destination_name])
            .for_each(|name| add_message(name, &mut ids));
        game.rules
            .fields
            .iter()
            .for_each(|field| add_field(field, &mut ids));
    }
    for work in documents() {
        work.model
            .graph
            .steps
            .iter()
            .for_each(|step| add_message(&step.label, &mut ids));
    }
    ids
}

#[test]
fn every_message_has_a_text_with_its_arguments() {
    let texts = texts();
    let calls = Usage::of_source().calls;
    assert!(calls.len() > 500, "the messages were not found");
    let wrong: Vec<_> = calls
        .iter()
        .filter(|(id, arguments)| texts.get(id) != Some(arguments))
        .collect();
    assert!(
        wrong.is_empty(),
        "no text has this id and these variables: {wrong:?}"
    );
    let missing: Vec<_> = label_ids()
        .into_iter()
        .filter(|id| !texts.contains_key(id))
        .collect();
    assert!(missing.is_empty(), "these labels have no text: {missing:?}");
}

#[test]
fn every_text_is_used() {
    let usage = Usage::of_source();
    let mut used = label_ids();
    used.extend(usage.calls.iter().map(|(id, _)| id.clone()));
    let unused: Vec<_> = texts()
        .into_keys()
        .filter(|id| !used.contains(id) && !usage.has_key_for(id))
        .collect();
    assert!(unused.is_empty(), "nothing uses these texts: {unused:?}");
}

#[test]
fn every_static_text_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = files_under(&root.join("static")).into_iter();
    let read = |path| fs::read_to_string(path).unwrap_or_default();
    let site: String = files.chain([root.join("index.html")]).map(read).collect();
    let texts: String = files_under(&root.join("static/locales/en/static"))
        .into_iter()
        .map(read)
        .collect();
    let ids = texts.lines().filter_map(|line| line.split_once(" ="));
    let unused: Vec<_> = ids
        .filter(|(id, _)| !site.contains(&format!("{{{{{id}}}}}")))
        .collect();
    assert!(unused.is_empty(), "nothing uses these texts: {unused:?}");
}

#[test]
fn every_file_of_texts_is_built_in() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("static/locales/en");
    let mut paths = files_under(&folder);
    paths.retain(|path| !path.starts_with(folder.join("static")));
    for path in paths {
        assert!(
            english().contains(&fs::read_to_string(&path).unwrap().as_str()),
            "{path:?} is not in `register_english!`"
        );
    }
}

#[test]
fn the_page_can_name_every_game_before_it_has_loaded() {
    let names = NAMES_OF_OTHER_GAMES.iter();
    let names = names.map(|name| str::from_utf8(name).unwrap());
    let at_start: Vec<&str> = names.chain(AT_START.iter().copied()).collect();
    for game in crate::games::IDS {
        let name = format!("{game}-name = ");
        let mut lines = at_start.iter().flat_map(|source| source.lines());
        assert!(
            lines.any(|line| line.starts_with(&name)),
            "the first text in {game}.ftl must be {game}-name"
        );
    }
}

#[test]
fn checking_a_document_and_answering_about_it_words_nothing() {
    for work in documents() {
        work.page_setup();
        work.warnings();
    }
    let with_gear = games::all()
        .into_iter()
        .filter(|game| !game.example.inventory.items.is_empty());
    for game in with_gear {
        query::answer(
            &GearSearch,
            &Resolved::new(Document::example(&game)).unwrap(),
        )
        .unwrap();
    }
    assert_eq!(TEXTS_WORDED.get(), 0);
    message!("no-value").to_string();
    assert_eq!(TEXTS_WORDED.get(), 1);
}

#[test]
fn lists_and_plurals_read_as_english() {
    assert_eq!(Message::and(["a", "", "b", "c"]).to_string(), "a, b and c");
    assert_eq!(
        Message::and_at_most(["a", "b", "c", "d"], 3).to_string(),
        "a, b and 2 more"
    );
    assert_eq!(
        message!("item-count", count = 1_usize).to_string(),
        "1 piece"
    );
    assert_eq!(
        message!("item-count", count = 1200_usize).to_string(),
        "1,200 pieces"
    );
}

#[test]
fn any_number_can_choose_a_plural() {
    for count in [
        f64::NAN,
        f64::INFINITY,
        -1e300,
        1e-300,
        0.1 + 0.2,
        -2.5,
        999_999_999_999_999.0,
        1.234_567_890_123_456e-9,
    ] {
        assert!(
            message!("item-count", count)
                .to_string()
                .ends_with(" pieces"),
            "{count}"
        );
    }
}

#[test]
fn a_players_text_stays_text() {
    assert_eq!(
        Message::quoted("{ $text } <b>").to_string(),
        "“{ $text } <b>”"
    );
}
