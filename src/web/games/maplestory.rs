//! MapleStory's own views: cubing, best lines, hyper stats and symbols.

use crate::games::maplestory::hyper_stats::{self, Points};
use crate::games::maplestory::ids::{BEST_LINES, CUBED_ITEM, CUBING, HYPER_POINTS};
use crate::games::maplestory::{best_lines, cubing, symbols};
use crate::model::{Alternative, Tool, describe};
use crate::session::{Action, Edit, QuestionEdit};
use crate::web::context::{ScreenProps, WorkProps, use_dispatch};
use crate::web::forms::{
    Button, Fold, Labelled, Problem, SectionFields, control, control_for, labelled_field, note,
};
use crate::web::tools::{OpenTool, SearchProps, SearchResults, TopMenu, Verdict};
use crate::wording::basis::CloseCall;
use yew::prelude::*;

const ALREADY_COUNTED: &str =
    "Your stats already include what you have now, so it is taken off first.";
const TAKE: &str = "I have these now";

pub fn tool(tool: &OpenTool) -> Html {
    let OpenTool { screen, id, search } = tool.clone();
    if id == CUBING {
        html! { <Cubing {screen} /> }
    } else if id == BEST_LINES {
        html! { <BestLines {screen} {search} /> }
    } else {
        html! { <HyperStats {screen} {search} /> }
    }
}

#[component]
fn Cubing(ScreenProps { screen }: &ScreenProps) -> Html {
    let cubing::Menus { present, offered } = cubing::menus(&screen.work.model);
    html! {
        <>
            <div class="row">{ labelled_field(screen, &CUBED_ITEM) }</div>
            <div class="options">
                for (title, lines) in [("My item's three lines", present), ("The new three", offered)] {
                    <div class="lines">
                        <h3>{ title }</h3>
                        { for lines.iter().map(|line| control_for(screen, line)) }
                    </div>
                }
            </div>
            { note(ALREADY_COUNTED) }
            <KeepOrTake work={&screen.work} />
        </>
    }
}

#[component]
fn KeepOrTake(WorkProps { work }: &WorkProps) -> Html {
    let dispatch = use_dispatch();
    let cubing::Verdict {
        decision,
        gain,
        swap,
        change,
        basis,
    } = match cubing::state(work) {
        cubing::State::NothingToCompare => {
            return html! { <Verdict headline="Pick the lines you have, and the ones the cube offers." /> };
        }
        cubing::State::Fault(fault) => return html! { <Problem text={fault.to_string()} /> },
        cubing::State::Verdict(verdict) => verdict,
    };
    let upset = basis.upset.as_ref().map(|upset| {
        let other = cubing::Decision::of(upset.winner);
        CloseCall::new(&work.model, &upset.supposition, &|supposing| {
            format!("For now: {decision} {gain} But {supposing}: {other}")
        })
    });
    let options = vec![Alternative::default(), change.into()];
    html! {
        <>
            <Verdict headline={decision.to_string()} detail={gain.to_string()} preface="" {basis} {upset} />
            <div class="row">
                <Button text="I took them: update my stats" action={Action::from(Edit::Swap(swap))} />
                <Button text="See it on the map" class="link"
                    action={Action::from(QuestionEdit::Options(options.into()))}
                    onpress={dispatch.on(|()| Action::OpenTool(Tool::COMPARE))} />
            </div>
        </>
    }
}

#[component]
fn BestLines(SearchProps { screen, search }: &SearchProps) -> Html {
    html! {
        <>
            <div class="fields">
                for item in best_lines::forms() {
                    <div class="lines">
                        <h3>{ item.name }</h3>
                        for row in &item.rows {
                            <div class="locked">
                                { control(screen, &row.line) }
                                <Labelled title="Lock">{ control(screen, &row.lock) }</Labelled>
                            </div>
                        }
                    </div>
                }
            </div>
            { note(ALREADY_COUNTED) }
            <div class="row">
                for id in best_lines::SETTINGS {
                    { labelled_field(screen, &id) }
                }
                <TopMenu work={&screen.work} />
            </div>
            <SearchResults search={search.clone()} verb={TAKE} />
        </>
    }
}

#[component]
fn HyperStats(SearchProps { screen, search }: &SearchProps) -> Html {
    let model = &screen.work.model;
    let points = Points::of(model);
    html! {
        <>
            <h3>{ "Your levels now" }</h3>
            <div class="fields">
                for stat in hyper_stats::stats(model) {
                    <Labelled key={stat.level.as_str()} title={stat.name}>
                        { control(screen, &stat.level) }
                    </Labelled>
                }
            </div>
            { note(ALREADY_COUNTED) }
            <div class="row">{ labelled_field(screen, &HYPER_POINTS) }<TopMenu work={&screen.work}
                /></div>
            { note(points) }
            if points.amount().is_some() {
                <SearchResults search={search.clone()} verb={TAKE} />
            } else {
                <Verdict headline="Enter the points that you have to spend." />
            }
        </>
    }
}

#[component]
pub fn Symbols(ScreenProps { screen }: &ScreenProps) -> Html {
    html! { <section class="card"><Fold title="Symbols"><SymbolLevels screen={screen.clone()} /></Fold></section> }
}

#[component]
fn SymbolLevels(ScreenProps { screen }: &ScreenProps) -> Html {
    let model = &screen.work.model;
    let patch = symbols::patch(model);
    let effect = patch
        .as_ref()
        .map(|patch| describe::patch(model, patch))
        .filter(|effect| !effect.is_empty());
    let enter = patch.map(|patch| Action::from(Edit::Enter(patch)));
    html! {
        <>
            <SectionFields screen={screen.clone()} section={symbols::section()} />
            <p>{ symbols::Totals::of(model).to_string() }</p>
            <Button text="Use as my flat stat and force" disabled={enter.is_none()} action={enter} />
            { effect.map(|effect| note(format!("This changes your {effect}."))) }
        </>
    }
}
