//! The three columns: the open tool, the form and the results.

use super::example::ExampleBanner;
use super::reset_controls::ResetControls;
use crate::analysis::Assumptions;
use crate::model::{DocumentPart, ToolId};
use crate::session::{Action, Edit, ReplacedWork};
use crate::web::browser::dom;
use crate::web::context::{Announce, AnswerContext, Screen};
use crate::web::forms::{Button, Chip, Form};
use crate::web::games;
use crate::web::tools::{AskedBoxes, FORM_ID, Results, TOOLS_ID, main_result};
use crate::wording::{assumptions, control_labels, notices};
use yew::prelude::*;

const MOST_LISTED_PARTS: usize = 8;

#[derive(PartialEq, Properties)]
pub struct ColumnsProps {
    pub screen: Screen,
    pub tool: ToolId,
    /// The newest first.
    pub replaced: Vec<ReplacedWork>,
}

#[component]
pub fn Columns(
    ColumnsProps {
        screen,
        tool,
        replaced,
    }: &ColumnsProps,
) -> Html {
    let announced = use_state_eq(AttrValue::default);
    let announce = Announce(use_callback(announced.setter(), |headline, setter| {
        setter.set(headline)
    }));
    let work = &screen.work;
    let game = work.document.game_id();
    let stale = why_stale(screen)
        .map(|reason| AttrValue::from(format!("Results are out of date. {reason}")));
    let answer = Some((*announced).clone()).filter(|headline| !headline.is_empty());
    let context = AnswerContext {
        assumptions: use_memo((work.clone(), tool.clone()), |(work, tool)| {
            Assumptions::new(work, tool)
        }),
        model: work.model.clone(),
    };
    let views = games::views(game);
    let caveat = assumptions::caveat(work, &context.assumptions);
    let brief = stale.clone().or(answer).unwrap_or_else(|| {
        let output = work
            .model
            .output(work.usual_output())
            .unwrap_or(work.model.main_output());
        let result = main_result(&work.model, output);
        assumptions::tagged(&context.assumptions, &result).into()
    });
    html! {
        <div class={classes!("columns", stale.as_ref().map(|_| "is-stale"))}>
            <div class="tools" id={TOOLS_ID} tabindex="-1">
                <MobileAnswerBar brief={&brief} button="My stats" target={FORM_ID} />
                { (views.above_tools)(screen) }
                <nav class="card tabs" aria-label="Tools">
                    for other in &work.game().tools {
                        <Chip key={other.id.as_str()} text={other.name.clone()}
                            is_pressed={other.id == *tool}
                            action={Action::OpenTool(other.id.clone())} />
                    }
                </nav>
                <div class="stale-note" role="alert">
                    if let Some(stale) = stale {
                        <div class="banner problem">
                            <p>{ stale }</p>
                            if screen.pending_texts.refused().next().is_some() {
                                <Button text="Discard what I typed" action={Action::DiscardPendingTexts} />
                            }
                        </div>
                    }
                </div>
                if !work.ignored_parts.is_empty() {
                    { ignored_parts(screen) }
                }
                <ContextProvider<Announce> context={announce}>
                    <ContextProvider<AnswerContext> context={context}>
                        <section class="card tool" key={format!("{game} {tool}")}>
                            <AskedBoxes screen={screen.clone()} />
                            { (views.tool)(tool, screen).unwrap_or_default() }
                        </section>
                    </ContextProvider<AnswerContext>>
                </ContextProvider<Announce>>
            </div>
            <div class="form" key={game.as_str()} id={FORM_ID} tabindex="-1">
                <MobileAnswerBar {brief} button="The answer" target={TOOLS_ID} />
                <ExampleBanner {work} />
                <Form screen={screen.clone()}>{ (views.in_first_card)(screen) }</Form>
                { (views.below_form)(screen) }
                <ResetControls {work} replaced={replaced.clone()} />
            </div>
            <div class="results"><Results screen={screen.clone()} {caveat} /></div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MobileAnswerBarProps {
    brief: AttrValue,
    button: &'static str,
    /// The id of the column that the button goes to.
    target: &'static str,
}

/// A bar, shown on phones, that keeps the answer in view and has a button that jumps to the other column.
#[component]
fn MobileAnswerBar(
    MobileAnswerBarProps {
        brief,
        button,
        target,
    }: &MobileAnswerBarProps,
) -> Html {
    let target = *target;
    html! {
        <div class="strip">
            <p aria-hidden="true">{ brief }</p>
            <Button text={*button} onpress={move |()| dom::go_to(target)} />
        </div>
    }
}

/// Why the results are out of date with what is on screen, or `None` if they are current.
fn why_stale(
    Screen {
        work,
        pending_texts,
    }: &Screen,
) -> Option<String> {
    let refusal = pending_texts.refused().find_map(|pending| {
        Some(format!(
            "{}: {}",
            control_labels::label(&pending.control_id, work)?,
            pending.fault.as_ref()?
        ))
    });
    let unfinished = work.document.unfinished_formula.as_ref();
    refusal.or_else(|| unfinished.map(|_| "The formula has an error.".into()))
}

/// Lists the parts of the document that the current formula ignores.
fn ignored_parts(Screen { work, .. }: &Screen) -> Html {
    let is_only_the_measure = work
        .ignored_parts
        .iter()
        .all(|ignored_part| ignored_part.part == DocumentPart::Output);
    let unlisted = work.ignored_parts.len().saturating_sub(MOST_LISTED_PARTS);
    html! {
        <div class="warning misfits" role="status">
            if !is_only_the_measure {
                <p><b>{ "Set aside, and not counted, until the formula has a place for it again:" }</b></p>
            }
            for ignored_part in work.ignored_parts.iter().take(MOST_LISTED_PARTS) {
                <p>{ notices::ignored_part(ignored_part, work) }</p>
            }
            if unlisted > 0 {
                <p>{ format!("And {unlisted} more.") }</p>
            }
            <Button text={if is_only_the_measure { "Keep this measure" } else { "Discard these" }}
                class="link"
                action={Action::from(Edit::DropIgnoredParts)} />
        </div>
    }
}
