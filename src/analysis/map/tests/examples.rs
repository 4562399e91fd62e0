//! The maps that the games offer.

use super::support::{MeasuredTrace, check_on_grid};
use crate::analysis::Plot;
use crate::analysis::map::{Point, Subject, Surface, fit_axes};
use crate::games::{self, test_support::random_documents};
use crate::model::{Axes, Document, MapKind, Resolved};

/// Keeps a grid off round numbers.
const ANCHOR: Point = [0.3137, 0.4719];

/// Calls `check` with each comparison and outcome map of a document, and each of their extra lines.
fn for_each_map(work: &Resolved, mut check: impl FnMut(&str, &Surface)) {
    let model = &work.model;
    let page_setup = work.page_setup();
    let mut visit = |name: &str, output, subject: Subject, axes: &Axes| {
        let name = format!("{}, {name}", model.rules.id);
        let chosen = Surface::new(model, output, subject.clone(), axes).unwrap();
        let surface = Surface::new(model, output, subject, &fit_axes(&chosen, axes).0).unwrap();
        check(&name, &surface);
        for variation in &page_setup.variations {
            for variant in &variation.variants {
                check(
                    &format!("{name}, {}", variant.label),
                    &surface.varied(variant),
                );
            }
        }
    };
    for preset in &page_setup.comparisons {
        let options = preset.options();
        let sources = options
            .iter()
            .map(|option| model.sources(&option.change).unwrap());
        let subject = Subject::Options(sources.collect());
        visit(
            &preset.map.name.to_string(),
            work.output(),
            subject,
            &preset.map.axes,
        );
    }
    if let Some(outcome) = &page_setup.outcome {
        let own = outcome.output.as_ref();
        let output = own.map_or(work.output(), |id| model.output(id).unwrap());
        for map in &outcome.maps {
            visit(&map.name.to_string(), output, Subject::Sign, &map.axes);
        }
    }
}

#[test]
fn every_map_of_every_example_is_complete_for_little_work() {
    let mut maps = 0;
    let mut with_lines = 0;
    for game in games::all() {
        let work = Resolved::new(Document::example(&game)).unwrap();
        for_each_map(&work, |name, surface| {
            let measured = MeasuredTrace::new(surface);
            // New World's attributes have a score of kinks and bonus steps each.
            let most_checks = if name.starts_with("new_world") {
                2000
            } else {
                1000
            };
            assert!(measured.boundaries.is_complete, "{name}");
            assert!(
                measured.interval_checks < most_checks,
                "{name}: {}",
                measured.interval_checks
            );
            assert!(
                measured.evaluations < 12_000,
                "{name}: {}",
                measured.evaluations
            );
            let changes = check_on_grid(surface, &measured.boundaries, 40, ANCHOR);
            maps += 1;
            with_lines += usize::from(changes.expect(name) > 0);
        });
    }
    assert!(maps > 80 && with_lines > 60, "{with_lines} of {maps}");
}

#[test]
fn the_front_page_takes_one_interval_check() {
    let work = Resolved::new(Document::example(&games::all()[0])).unwrap();
    let plot = Plot::new(&work, MapKind::Comparison).unwrap();
    let measured = MeasuredTrace::new(&plot.surface().unwrap());
    assert_eq!(measured.boundaries.lines.len(), 1);
    assert_eq!(measured.interval_checks, 1);
    assert!(measured.evaluations < 600, "{}", measured.evaluations);
}

#[test]
fn what_is_claimed_holds_whatever_a_game_s_fields_hold() {
    let mut maps = 0;
    let mut complete = 0;
    for work in random_documents(5) {
        for_each_map(&work, |name, surface| {
            let boundaries = MeasuredTrace::new(surface).boundaries;
            check_on_grid(surface, &boundaries, 12, ANCHOR).expect(name);
            maps += 1;
            complete += usize::from(boundaries.is_complete);
        });
    }
    assert!(complete > maps * 9 / 10, "{complete} of {maps}");
}
