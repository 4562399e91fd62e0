//! Fight or avoid: the character against one monster, on a map of monsters, and against each listed one.

use super::monster_table::{self, figures, monster_table, output_label};
use super::paste::Paste;
use crate::games::deepest_world::Tool;
use crate::games::deepest_world::assessment::{Assessment, Decision};
use crate::games::deepest_world::ids::*;
use crate::games::deepest_world::matchups::{self, Matchup};
use crate::message::message;
use crate::model::{FieldId, GameTool, MapKind, Model};
use crate::session::{Action, Edit};
use crate::web::context::{ScreenProps, use_answer_context};
use crate::web::design::{Button, Card, Fold, icons, note, warning};
use crate::web::forms::use_focus;
use crate::web::games::shared::{AnswerLayout, Bar, Columns, Tone, boxes, titled_bars};
use crate::web::tools::{MapMarker, OutcomeMap, OutcomeVerdict, Verdict, map_if_for_everyone};
use yew::prelude::*;

const MONSTER_NUMBERS: [FieldId; 4] = [MONSTER_LEVEL, MONSTER_HP, SKULLS, MONSTER_DAMAGE];

#[component]
pub fn FightOrAvoid(ScreenProps { screen }: &ScreenProps) -> Html {
    let assumptions = use_answer_context().assumptions;
    let work = &screen.work;
    let model = &work.model;
    let is_lacking = assumptions.lacks_required_input();
    let listed = matchups::listed(model, &work.fitted.inputs);
    // A listed monster has its own numbers, so its row waits only for the character's.
    let is_needed = |id: &FieldId| *id == MAX_HP || *id == SKILL_DAMAGE;
    let has_character =
        model.shown(&CHARACTER_SCORE) > 0.0 && !assumptions.empty_fields().any(is_needed);
    let answer = html! {
        <Card>
            if is_lacking {
                <Verdict headline="" />
            } else {
                <OutcomeVerdict screen={screen.clone()} headline={matchups::headline(model, &listed)} />
                { score_bars(model) }
                { work.warnings().first().map(warning) }
            }
        </Card>
    };
    let inputs = html! {
        <>
            <Card title={message!("deepest_world-section-monster")} icon={icons::LuSkull}>
                { boxes(screen, Columns::Two, &MONSTER_NUMBERS) }
                { boxes(screen, Columns::Three, &MONSTER_TRAITS) }
            </Card>
            <CharacterCard screen={screen.clone()} />
        </>
    };
    let boxed_fields: Vec<FieldId> = MONSTER_NUMBERS
        .into_iter()
        .chain(SKILL_FIELDS)
        .chain([MAX_HP])
        .collect();
    let methods = vec![
        message!("deepest_world-how-score"),
        message!("deepest_world-how-crits"),
        message!("deepest_world-how-map"),
    ];
    html! {
        <AnswerLayout screen={screen.clone()} {answer} {inputs} {methods} {boxed_fields} more={message!("deepest_world-more-stats")}>
            if is_lacking {
                { map_if_for_everyone(screen, MapKind::Outcome) }
            } else {
                <OutcomeMap screen={screen.clone()} title={message!("deepest_world-map-title")}
                    markers={listed.iter().filter_map(marker).collect::<Vec<_>>()}>
                    { matchups::safe_limit(model).map(note) }
                </OutcomeMap>
            }
            if listed.is_empty() {
                { monster_table::invitation() }
            } else if has_character {
                { monster_table(&listed) }
            }
        </AnswerLayout>
    }
}

/// The selected monster has the map's own marker.
fn marker(matchup: &Matchup) -> Option<MapMarker> {
    let model = matchup
        .marker_model
        .clone()
        .filter(|_| !matchup.is_selected)?;
    Some(MapMarker {
        name: matchup.name.to_string(),
        model,
    })
}

fn score_bars(model: &Model) -> Html {
    let [own, monster, to_kill, to_die] = figures(
        model,
        &[
            CHARACTER_SCORE,
            MONSTER_SCORE,
            ROUNDS_TO_KILL,
            ROUNDS_TO_DIE,
        ],
    );
    let (own_tone, monster_tone) = match Assessment::of(model).decision {
        Some(Decision::Fight) => (Tone::Good, Tone::Neutral),
        Some(Decision::Avoid) => (Tone::Neutral, Tone::Bad),
        None => (Tone::Neutral, Tone::Neutral),
    };
    let bar = |id, value, detail, tone| Bar {
        label: output_label(&id),
        detail,
        value,
        size: model.shown(&id),
        tone,
        output: Some(id),
        ..Bar::default()
    };
    let list = vec![
        bar(
            CHARACTER_SCORE,
            own,
            message!("deepest_world-rounds-to-kill", rounds = to_kill),
            own_tone,
        ),
        bar(
            MONSTER_SCORE,
            monster,
            message!("deepest_world-rounds-to-die", rounds = to_die),
            monster_tone,
        ),
    ];
    titled_bars(&message!("deepest_world-scores"), None, list)
}

/// While a listed skill counts, the boxes for one skill would change nothing, so the card names that skill instead.
#[component]
fn CharacterCard(ScreenProps { screen }: &ScreenProps) -> Html {
    let focus = use_focus();
    let work = &screen.work;
    let counted_skill = matchups::counted_skill(&work.model);
    let mut fields = vec![MAX_HP];
    if counted_skill.is_none() {
        fields.extend(SKILL_FIELDS);
    }
    let document = &work.document;
    let mut skills = document.inputs.list(&SKILLS).iter();
    let are_samples = skills.all(|row| document.is_example_row(&SKILLS, row));
    html! {
        <Card title={message!("deepest_world-card-you")} icon={icons::LuUserRound}>
            { boxes(screen, Columns::Two, &fields) }
            if let Some(counted_skill) = counted_skill {
                <p>{ counted_skill }</p>
                if are_samples {
                    <Button text={message!("deepest_world-type-skill")} icon={icons::LuPencil}
                        action={Action::from(Edit::Set(SKILLS, None))} onpress={focus.reform(|()| SKILL_DAMAGE.to_string())} />
                } else {
                    <Button text={message!("deepest_world-edit-skills")} icon={icons::LuPencil} action={Action::OpenTool(Tool::Lists.id())} />
                }
            }
            <Fold title={message!("deepest_world-paste-title")}><Paste {work} /></Fold>
        </Card>
    }
}
