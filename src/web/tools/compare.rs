//! A against B: presets, the two options, the verdict and the map.

use super::axes::MapSettings;
use super::maps::{MapOrProblem, is_showing};
use super::options::OptionEditor;
use super::verdict::Verdict;
use crate::analysis::{Contest, Plot};
use crate::model::{MapKind, Preset, Resolved, Side};
use crate::session::{Action, QuestionEdit};
use crate::web::context::{ScreenProps, WorkProps};
use crate::web::forms::{Chip, Problem, warning};
use crate::wording;
use yew::prelude::*;

#[component]
pub fn Compare(ScreenProps { screen }: &ScreenProps) -> Html {
    let work = &screen.work;
    let contest = Contest::new(work);
    let gains = contest
        .as_ref()
        .map_or([None; 2], |contest| contest.comparison.gains);
    let answer = match contest {
        Ok(contest) => answer(work, &contest),
        Err(fault) => html! { <Problem text={fault.to_string()} /> },
    };
    html! {
        <>
            <Presets {work} />
            <div class="options">
                for side in Side::BOTH {
                    <OptionEditor screen={screen.clone()} {side} gain={gains[side.index()]} />
                }
            </div>
            { answer }
            <MapSettings screen={screen.clone()} kind={MapKind::Comparison} />
        </>
    }
}

fn answer(work: &Resolved, contest: &Contest) -> Html {
    let plot = Plot::new(work, MapKind::Comparison);
    let flips = plot.as_ref().ok().map(|plot| plot.flips.as_slice());
    let wording::verdict::Verdict {
        headline,
        detail,
        summary,
        regions,
    } = wording::verdict::Verdict::new(work, &contest.comparison, flips);
    let summary = AttrValue::from(summary);
    html! {
        <>
            <Verdict {headline} {detail} summary={&summary} />
            { for contest.warnings.iter().map(warning) }
            <MapOrProblem {plot} {regions} {summary} />
        </>
    }
}

/// A chip for each map, and for the map that is showing, one for each of its pairs of amounts.
#[component]
fn Presets(WorkProps { work }: &WorkProps) -> Html {
    let choosing = |preset: &Preset| Action::from(QuestionEdit::Preset(preset.clone()));
    let by_map = || {
        work.guide()
            .comparisons
            .chunk_by(|first, second| first.map == second.map)
    };
    let is_open = |presets: &[Preset]| is_showing(work, MapKind::Comparison, &presets[0].map);
    let amounts = by_map()
        .filter(|presets| presets.len() > 1 && is_open(presets))
        .flatten();
    let options = work.options();
    html! {
        <div class="presets">
            <div class="chips">
                for presets in by_map() {
                    <Chip text={presets[0].map.name.clone()} is_pressed={is_open(presets)}
                        action={choosing(&presets[0])} />
                }
            </div>
            <div class="chips small">
                for preset in amounts {
                    <Chip text={format!("{} / {}", preset.options[0][0].amount, preset.options[1][0].amount)}
                        is_pressed={preset.options == options} action={choosing(preset)} />
                }
            </div>
        </div>
    }
}
