//! What the targets in `fuzz/` run: each reader of players' text, and what must hold of whatever it accepts.

use crate::analysis::map::Pixels;
use crate::analysis::{self, Plot};
use crate::formats::import::{ImportFile, Importer};
use crate::formats::pictures::{Batch, Origin, PictureRules};
use crate::formats::saved::{self, SavedCharacter};
use crate::formats::table::{self as tables, Headers, ImportedTable};
use crate::formats::{fragment, link as links, number as numbers};
use crate::formula::parse;
use crate::formula::{Stacking, SyntaxProblem, language, print_working};
use crate::games::blade_and_soul::pictures::SoulShieldPictures;
use crate::games::deepest_world::import::PasteImporter;
use crate::games::maplestory::pictures::MapleStoryPictures;
use crate::games::{self, blade_and_soul, custom, deepest_world, maplestory, neopets};
use crate::model::{Document, Field, FieldId, GameId, ItemId, MapKind, Resolved, Scenario};
use crate::session::Edit;
use pictures::reading::Reading;

/// Most of what the page does with a document, which must also save and open again as it is.
fn show(work: &Resolved) {
    work.warnings();
    print_working(&work.model.graph, &work.model.displayed);
    analysis::worth(work);
    let scenario = Scenario {
        document: work.document.clone(),
        view: None,
    };
    let builds = vec![SavedCharacter::unnamed(scenario)];
    assert_eq!(saved::read(&saved::write(&builds), games::find), Ok(builds));
    let Ok(plot) = Plot::new(work, MapKind::Comparison) else {
        return;
    };
    let Some(surface) = plot.surface() else {
        return;
    };
    let lines = surface.trace(1e-6).lines;
    Pixels::for_map(&surface.program(), [16, 16], &lines, 0.0);
    let points = lines.concat();
    assert!(points.as_flattened().iter().all(|share| share.is_finite()));
}

pub fn formula(text: &str) {
    let Ok(source) = parse(text) else { return };
    let printed = language::write(&source);
    if let Err(error) = parse(&printed) {
        let has_grown = matches!(
            error.problem,
            SyntaxProblem::TooLong { .. } | SyntaxProblem::TooDeep { .. }
        );
        assert!(has_grown, "{error:?}");
    }
    if let Ok(game) = custom::game(text) {
        show(&Resolved::new(Document::example(&game.into())).unwrap());
    }
}

/// The checksum stops nearly every mutated link, so the text is also tried as a link's body and as its JSON.
pub fn link(text: &str) {
    let _ = links::read(text, games::find);
    for format in [1, 2, links::FORMAT] {
        let _ = links::read(&fragment::with_checksum(format, text), games::find);
        let Ok(packed) = fragment::write(&fragment::Packed {
            format,
            text: text.into(),
        }) else {
            continue;
        };
        let Ok(opened) = links::read(&packed, games::find) else {
            continue;
        };
        let work = Resolved::new(opened.scenario.document).unwrap();
        let again = links::read(
            &links::write(&work, None, Default::default()).unwrap(),
            games::find,
        )
        .unwrap();
        assert!(Resolved::new(again.scenario.document).unwrap().model == work.model);
        show(&work);
    }
}

pub fn number(text: &str) {
    let id = FieldId::fixed("n");
    let fields = [
        Field::whole(id.clone(), 0.0, 1e6).none_if_empty(),
        Field::number(id, -100.0, 100.0).none_if_empty(),
    ];
    for stacking in [Stacking::Adds, Stacking::Multiplies, Stacking::Compounds] {
        for field in fields.clone().map(|field| field.stacking(stacking)) {
            if let Ok(value) = numbers::read_value(text, &field) {
                assert!((field.min..=field.max).contains(&value));
                assert_eq!(
                    numbers::read_value(&numbers::write(value), &field),
                    Ok(value)
                );
            }
            for read in [
                numbers::read_amount,
                numbers::read_source,
                numbers::read_free,
            ] {
                assert!(read(text, &field).ok().is_none_or(f64::is_finite));
            }
        }
    }
}

pub fn table(text: &str) {
    for id in [blade_and_soul::ID, custom::ID] {
        let rules = &games::find(&id, None).unwrap().rules;
        let Ok(ImportedTable { inventory, .. }) = tables::read(text, rules) else {
            continue;
        };
        let again = tables::read(&tables::write(&inventory, rules, Headers::Labels), rules);
        assert_eq!(again.unwrap().inventory.items, inventory.items);
    }
}

pub fn paste(text: &str) {
    let game = games::find(&deepest_world::ID, None).unwrap();
    let example = Resolved::new(Document::example(&game)).unwrap();
    let paste = PasteImporter::recognise(&[ImportFile::unnamed(text)], &game.rules);
    if let Ok(preview) = paste.and_then(|paste| paste.read(&(), &example)) {
        show(
            &Edit::Enter(preview.patch)
                .apply(&example, ItemId::default())
                .unwrap(),
        );
    }
}

/// A pasted list of Neopets weapons, each of which may be in the notation.
pub fn weapon(text: &str) {
    let game = games::find(&neopets::ID, None).unwrap();
    let example = Resolved::new(Document::example(&game)).unwrap();
    if let Ok(list) = neopets::paste::read_list(text, &example.model) {
        let edit = Edit::Enter(list.patch);
        show(&edit.apply(&example, ItemId::default()).unwrap());
    }
}

/// Whatever is read must open, and must be a request that programs can send back.
pub fn character(text: &str) {
    let request = serde_json::json!({"files": [text], "character": 1});
    let game = games::find(&maplestory::ID, None).unwrap();
    let Ok(character) = maplestory::import::read_character(&game, &request.to_string()) else {
        return;
    };
    show(&character.work);
    let response = crate::read_character(&request).unwrap();
    crate::calculate(&response["scenario"]).unwrap();
}

/// Whatever the picture reader gives must be fit to show, and to accept.
pub fn readings(readings: &[Reading]) {
    accept::<MapleStoryPictures>(&maplestory::ID, readings);
    accept::<SoulShieldPictures>(&blade_and_soul::ID, readings);
}

fn accept<R: PictureRules>(game: &GameId, readings: &[Reading]) {
    for reading in readings {
        R::respond(&reading.panel);
    }
    let mut batch = Batch::<R>::default();
    if !batch.add(readings, Origin::Picture(0)) {
        return;
    }
    batch.answer(&maplestory::ids::CLASS, Some(maplestory::ids::HERO.into()));
    let example = Resolved::new(Document::example(&games::find(game, None).unwrap())).unwrap();
    if let Ok(changes) = R::review(&batch, &example).changes {
        let edit = Edit::EnterPictures(changes);
        edit.apply(&example, ItemId::default()).unwrap();
    }
}
