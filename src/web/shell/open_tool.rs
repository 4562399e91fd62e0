//! The open tool's view, under anything that makes its answer out of date or incomplete.

use crate::message::{Message, message};
use crate::model::{DocumentPart, ToolInfo};
use crate::session::{Action, Edit};
use crate::web::context::Screen;
use crate::web::design::Button;
use crate::web::games;
use crate::web::tools::{AskedBoxes, SCREEN_ID};
use crate::wording::{control_labels, notices};
use yew::prelude::*;

const MOST_LISTED_PARTS: usize = 8;

#[derive(PartialEq, Properties)]
pub struct OpenToolProps {
    pub screen: Screen,
    pub tool: ToolInfo,
}

#[component]
pub fn OpenTool(OpenToolProps { screen, tool }: &OpenToolProps) -> Html {
    let work = &screen.work;
    let game = work.document.game_id();
    let views = games::views(game);
    let stale = why_stale(screen);
    html! {
        <div class={classes!("screen", "stack", stale.as_ref().map(|_| "is-stale"))} id={SCREEN_ID} tabindex="-1">
            if !work.ignored_parts.is_empty() {
                { ignored_parts(screen) }
            }
            <div class="tool stack" key={format!("{game} {}", tool.tab)}>
                if !(views.has_own_boxes)(&tool.id) {
                    <AskedBoxes screen={screen.clone()} />
                }
                { (views.tool)(&tool.id, screen).unwrap_or_default() }
            </div>
            <div class="stale-note" role="alert">
                if let Some(stale) = stale {
                    <div class="banner problem">
                        <p>{ stale }</p>
                        if screen.pending_texts.refused().next().is_some() {
                            <Button text={message!("discard-typed")} action={Action::DiscardPendingTexts} />
                        }
                    </div>
                }
            </div>
        </div>
    }
}

/// Why the results are out of date with what is on screen, or `None` if they are current.
fn why_stale(
    Screen {
        work,
        pending_texts,
    }: &Screen,
) -> Option<Message> {
    let refusal = pending_texts.refused().find_map(|pending| {
        let label = control_labels::label(&pending.control_id, work)?;
        Some(message!(
            "stale-refused",
            label,
            fault = pending.fault.as_ref()?
        ))
    });
    let unfinished = work.document.unfinished_formula.as_ref();
    refusal.or_else(|| unfinished.map(|_| message!("stale-formula")))
}

/// Lists the parts of the document that the current formula ignores.
fn ignored_parts(Screen { work, .. }: &Screen) -> Html {
    let is_only_the_measure = work
        .ignored_parts
        .iter()
        .all(|ignored_part| ignored_part.part == DocumentPart::Output);
    let count = work.ignored_parts.len().saturating_sub(MOST_LISTED_PARTS);
    let discard = match is_only_the_measure {
        true => message!("unused-keep-measure"),
        false => message!("unused-discard"),
    };
    html! {
        <div class="warning" role="status">
            if !is_only_the_measure {
                <p><b>{ message!("unused-parts") }</b></p>
            }
            for ignored_part in work.ignored_parts.iter().take(MOST_LISTED_PARTS) {
                <p>{ notices::ignored_part(ignored_part, work) }</p>
            }
            if count > 0 {
                <p>{ message!("unused-more", count) }</p>
            }
            <Button text={discard} class="link" action={Action::from(Edit::DropIgnoredParts)} />
        </div>
    }
}
