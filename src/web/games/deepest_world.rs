//! Deepest World's own views: fight or avoid, the lists, and pasting from the game.

use super::views::GameViews;
use crate::analysis::Estimate;
use crate::games::deepest_world::ids::*;
use crate::games::deepest_world::import::PasteImporter;
use crate::games::deepest_world::matchups::{self, Matchup, approximate};
use crate::games::deepest_world::paste::SNIPPET;
use crate::games::deepest_world::{ID, Tool};
use crate::message::{Message, ToMessage, message};
use crate::model::{FieldId, GameId, MapKind};
use crate::session::{Action, Copied, Edit};
use crate::web::context::{Screen, ScreenProps, WorkProps, use_answer_context, use_dispatch};
use crate::web::design::{Button, Fold, Table, cells, headings, note, warning};
use crate::web::forms::List;
use crate::web::import::{
    AcceptButton, ImportControls, ImportPanel, ImportView, PasteMode, PreviewState,
};
use crate::web::tools::{
    Compare, MapMarker, OutcomeMap, Verdict, character_tool, map_if_for_everyone, on_demand,
    result_tool, sharing,
};
use crate::wording::estimates::{estimated_gain, estimated_result};
use yew::prelude::*;

const HEADINGS: [&str; 9] = [
    "Monster",
    "Verdict",
    "Margin",
    "Level",
    "HP",
    "Score",
    "Rounds to kill",
    "Rounds to die",
    "",
];
const LINE_NOTE: &str = "Verdicts suppose that you are both at full HP. The line is for the monster in the form, with its skulls and traits. \
    A listed one with others is marked where it would be just as dangerous with these.";

pub struct DeepestWorldViews;

impl GameViews for DeepestWorldViews {
    const GAME: GameId = ID;
    type Tool = Tool;

    fn tool(tool: Tool, screen: &Screen) -> Html {
        on_demand!(other_games, deepest_world_views: (Tool, Screen) = view)
            .show(&(tool, screen.clone()))
    }
}

fn view((tool, screen): &(Tool, Screen)) -> Html {
    match tool {
        Tool::Fight => html! { <FightOrAvoid screen={screen.clone()} /> },
        Tool::Lists => html! { <Lists screen={screen.clone()} /> },
        Tool::Compare => html! { <Compare screen={screen.clone()} /> },
        Tool::Map => result_tool(screen),
        Tool::Character => character_tool(screen),
    }
}

#[component]
fn FightOrAvoid(ScreenProps { screen }: &ScreenProps) -> Html {
    let context = use_answer_context();
    let model = &screen.work.model;
    let listed = matchups::listed(model, &screen.work.fitted.inputs);
    let marker = |matchup: &Matchup| {
        let model = matchup
            .marker_model
            .clone()
            .filter(|_| !matchup.is_selected)?;
        Some(MapMarker {
            name: matchup.marker_label().to_string(),
            model,
        })
    };
    let markers: Vec<MapMarker> = listed.iter().filter_map(marker).collect();
    // A listed monster has its own numbers, so its row waits only for the character's.
    let is_needed = |id: &FieldId| *id == MAX_HP || *id == SKILL_DAMAGE;
    let has_character =
        model.shown(&CHARACTER_SCORE) > 0.0 && !context.assumptions.empty_fields().any(is_needed);
    let is_lacking = context.assumptions.lacks_required_input();
    html! {
        <>
            <Fold title="Paste from the game"><Paste work={&screen.work} /></Fold>
            if is_lacking {
                <Verdict headline="" />
                { map_if_for_everyone(screen, MapKind::Outcome) }
            } else {
                <OutcomeMap screen={screen.clone()} headline={matchups::headline(model, &listed)} {markers} />
                <p>{ Message::sentences([matchups::safe_limit(model), matchups::counted_skill(model)]) }</p>
            }
            if !listed.is_empty() && has_character {
                <Table label="Your monsters" headings={headings(HEADINGS)}>
                    { for listed.iter().map(matchup_row) }
                </Table>
            }
            if !is_lacking {
                { note(LINE_NOTE) }
            }
        </>
    }
}

fn matchup_row(matchup: &Matchup) -> Html {
    let (model, assessment) = (&matchup.model, matchup.assessment());
    let verdict = match (assessment.decision, &assessment.ask) {
        (Some(decision), _) => decision.to_message(),
        (None, Some(id)) => message!("estimate-needs", name = model.title(id).inline()),
        (None, None) => message!("too-close"),
    };
    let margin = match &assessment.margin {
        Estimate::Needs(_) => Message::none(),
        estimate => estimated_gain(model, estimate, assessment.margin_pct),
    };
    let entered = [MONSTER_LEVEL, MONSTER_HP].map(|id| match model.is_unknown(&id) {
        true => Message::none(),
        false => model.value(&id).to_message(),
    });
    let outputs = [MONSTER_SCORE, ROUNDS_TO_KILL, ROUNDS_TO_DIE];
    let results = outputs
        .iter()
        .zip(Estimate::of_outputs(model, &outputs))
        .map(|(id, estimate)| match estimate {
            Estimate::Needs(_) => Message::none(),
            estimate => estimated_result(model, &estimate, approximate(model.shown(id))),
        });
    let figures: Vec<Message> = [verdict, margin]
        .into_iter()
        .chain(entered)
        .chain(results)
        .collect();
    html! {
        <tr>
            { cells(&matchup.name, figures.iter().map(Message::to_string)) }
            <td class="row-actions">
                <Button text="Face it" class="link" disabled={matchup.is_selected}
                    action={Action::from(Edit::Enter(matchup.select.clone()))} />
            </td>
        </tr>
    }
}

#[component]
fn Lists(ScreenProps { screen }: &ScreenProps) -> Html {
    html! {
        <>
            <h3>{ "Paste from the game" }</h3>
            <Paste work={&screen.work} />
            <List screen={screen.clone()} id={SKILLS} noun="skill" />
            { note("A skill that is named like a heal or a shield counts only if you tick it.") }
            <List screen={screen.clone()} id={MONSTERS} noun="monster" />
        </>
    }
}

#[component]
fn Paste(WorkProps { work }: &WorkProps) -> Html {
    let dispatch = use_dispatch();
    let introduction = html! {
        <>
            { note("Run this line in the game's console, and paste what it copies.") }
            <div class="row">
                <code class="whole">{ SNIPPET }</code>
                <Button text="Copy this line" class="link"
                    onpress={move |()| sharing::copy(&dispatch, SNIPPET.into(), Copied::Script)} />
            </div>
        </>
    };
    html! { <ImportPanel<PasteImporter> {work} {introduction} /> }
}

impl ImportView for PasteImporter {
    const CONTROLS: ImportControls = ImportControls {
        pick_text: "Pick a file",
        extensions: ".json,.txt",
        picks_several: false,
        paste_name: "json",
        paste_label: "JSON of a character, a monster or a list of entities",
        paste_mode: PasteMode::AsTyped,
        cancel_text: "Cancel",
        unchanged_text: "Your data is unchanged.",
    };

    fn summary(state: &PreviewState<Self>) -> Html {
        html! {
            if let Some(changes) = state.changes() {
                for finding in &changes.findings {
                    <p>{ finding }</p>
                }
                { for changes.skipped.iter().map(warning) }
                if let Some(more) = &changes.more_skipped {
                    <p>{ more }</p>
                }
                { note("A character replaces your skills, and monsters replace your list of them.") }
            }
        }
    }

    fn accept_buttons(state: &PreviewState<Self>) -> Vec<AcceptButton> {
        let action = state
            .changes()
            .map(|changes| Edit::Enter(changes.patch.clone()).into());
        vec![AcceptButton {
            text: "Use this",
            action,
        }]
    }
}
