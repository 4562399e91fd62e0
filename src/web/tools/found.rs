//! What a search has found.

use super::search::Search;
use super::verdict::Verdict;
use crate::api::report::{Found, FoundBuild, Status, Taking};
use crate::model::Question;
use crate::search::BUILDS_PER_RESULT;
use crate::session::{Action, Edit, GearEdit, QuestionEdit};
use crate::text;
use crate::web::context::{Grounds, WorkProps, use_grounds};
use crate::web::forms::{
    Button, Fold, Labelled, Menu, MenuOption, Problem, Table, cells, headings, note, warning,
};
use crate::wording::basis::CloseCall;
use yew::prelude::*;

/// A gain below this, in percent, is rounding error.
const NO_GAIN: f64 = 1e-9;

#[derive(PartialEq, Properties)]
pub struct SearchResultsProps {
    pub search: Search,
    /// On the button that takes a build.
    pub verb: &'static str,
}

#[component]
pub fn SearchResults(SearchResultsProps { search, verb }: &SearchResultsProps) -> Html {
    let Grounds { basis, model } = use_grounds();
    let report = search.report.as_deref();
    let status = report
        .map(|report| &report.status)
        .filter(|_| search.is_current);
    if let Some(Status::NoBuild { reason }) = status {
        return match basis.is_lacking() {
            true => html! { <Verdict headline={reason.clone()} /> },
            false => html! { <Problem text={reason.clone()} /> },
        };
    }
    let mut results = report
        .map(|report| report.results.clone())
        .unwrap_or_default();
    if !basis.knows_what_is_held() {
        for found in &mut results {
            found.gain = None;
        }
    }
    let upset = match status {
        Some(Status::Proven {
            upset: Some(supposition),
            ..
        }) => Some(CloseCall::new(&model, supposition, &|supposing| {
            format!(
                "The first build below is the best for now. But {supposing}, another is clearly better."
            )
        })),
        _ => None,
    };
    let is_proven = matches!(status, Some(Status::Proven { .. }));
    let headline = AttrValue::from(headline(results.first(), is_proven, search.is_stopped));
    let take = search.is_current.then_some(*verb);
    html! {
        <>
            if is_proven {
                <Verdict headline={&headline} detail="Proven: no other build does better with these numbers."
                    preface="" {upset} />
            } else {
                <Verdict {headline} detail={progress(status, search.is_stopped)}>
                    if !search.is_stopped {
                        <progress aria-label="Searching" />
                    }
                    <Button text={if search.is_stopped { "Search again" } else { "Cancel" }}
                        onpress={&search.toggle} />
                </Verdict>
            }
            if let Some(Status::Proven { warnings, .. }) = report.map(|report| &report.status) {
                { for warnings.iter().map(warning) }
            }
            <ol class={classes!("found", take.is_none().then_some("is-old"))}>
                for (index, found) in results.iter().enumerate() {
                    <Ranked key={index} rank={index + 1} found={found.clone()} verb={*verb}
                        can_take={take.is_some()} />
                }
            </ol>
        </>
    }
}

fn value(found: &Found) -> String {
    text::precise(found.value.unwrap_or(f64::NAN))
}

fn headline(best: Option<&Found>, is_proven: bool, is_stopped: bool) -> String {
    let Some(best) = best else {
        return if is_stopped {
            "Stopped."
        } else {
            "Searching…"
        }
        .into();
    };
    if is_proven && best.gain.is_some_and(|gain| gain.abs() < NO_GAIN) {
        return "What you have is already the best.".into();
    }
    if is_proven && best.gain.is_some_and(|gain| gain < 0.0) {
        return "Keep yours: it is better than any build that these settings allow.".into();
    }
    let lead = if is_proven { "Best" } else { "Best so far" };
    let over = best
        .gain
        .map(|gain| format!(", {} on what you have", text::gain(Some(gain))));
    format!("{lead}: {}{}.", value(best), over.unwrap_or_default())
}

fn progress(status: Option<&Status>, is_stopped: bool) -> String {
    let mut sentences = String::from(if is_stopped {
        "Not proven: the search was stopped."
    } else {
        "Not proven yet."
    });
    if let Some(&Status::Searching {
        partial_builds_tried,
        room,
    }) = status
    {
        sentences += &format!(
            " {} partial builds tried.",
            text::compact(partial_builds_tried, 3)
        );
        if room.is_some() {
            sentences += &format!(" The best is at most {} on this.", text::gain(room));
        }
    }
    sentences
}

#[derive(PartialEq, Properties)]
struct RankedProps {
    rank: usize,
    found: Found,
    verb: &'static str,
    can_take: bool,
}

#[component]
fn Ranked(
    RankedProps {
        rank,
        found,
        verb,
        can_take,
    }: &RankedProps,
) -> Html {
    let Some((first, equals)) = found.builds.split_first() else {
        return Html::default();
    };
    let swaps = text::count(first.swaps(), "swap");
    let gain = found.gain.map(|gain| text::gain(Some(gain)) + ", ");
    let title = format!(
        "#{rank}  {}  ({}{swaps})",
        value(found),
        gain.unwrap_or_default()
    );
    let or_more = if found.builds.len() >= BUILDS_PER_RESULT {
        " or more"
    } else {
        ""
    };
    let build = |build: &FoundBuild| html! { <Build build={build.clone()} verb={*verb} can_take={*can_take} /> };
    let content = html! {
        <>
            { build(first) }
            if !equals.is_empty() {
                <Fold title={format!("Equal builds for #{rank} ({}{or_more})", equals.len())}>
                    { for equals.iter().map(build) }
                </Fold>
            }
        </>
    };
    html! {
        <li>
            if *rank == 1 {
                <h3>{ title }</h3>
                { content }
            } else {
                <Fold {title}>{ content }</Fold>
            }
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct BuildProps {
    build: FoundBuild,
    verb: &'static str,
    can_take: bool,
}

#[component]
fn Build(
    BuildProps {
        build,
        verb,
        can_take,
    }: &BuildProps,
) -> Html {
    let take = match build.taking.clone() {
        Taking::Wear(items) => GearEdit::WearOnly(items).into(),
        Taking::Swap(swap) => Edit::Swap(swap),
    };
    html! {
        <>
            <Table label="The build" class="build" headings={headings(["", "Take", "In place of"])}>
                for pick in &build.picks {
                    <tr class={pick.replaces.as_ref().map(|_| "differs")}>
                        { cells(&pick.slot, [pick.label.clone(), pick.replaces.clone().unwrap_or("Keep".into())]) }
                    </tr>
                }
            </Table>
            for (title, parts) in [("Set bonuses", &build.bonuses), ("Totals", &build.totals)] {
                if !parts.is_empty() {
                    { note(format!("{title}: {}", parts.join(" · "))) }
                }
            }
            <Button text={*verb} action={Action::from(take)} disabled={!can_take} />
        </>
    }
}

#[component]
pub fn TopMenu(WorkProps { work }: &WorkProps) -> Html {
    const TITLE: &str = "Results to list";
    const USUAL_COUNTS: [usize; 7] = [1, 3, 5, 10, 20, 50, Question::MOST_TOP];
    let top = work.fitted.question.top;
    let counts = USUAL_COUNTS
        .into_iter()
        .chain((!USUAL_COUNTS.contains(&top)).then_some(top));
    let option = |count: usize| {
        MenuOption::new(
            &count.to_string(),
            &count.to_string(),
            QuestionEdit::Top(count),
        )
    };
    let options: Vec<MenuOption> = counts.map(option).collect();
    html! { <Labelled title={TITLE}><Menu name="top" label={TITLE} {options} chosen={top.to_string()} /></Labelled> }
}
