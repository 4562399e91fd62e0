//! The player's hit: what it deals, each kind of it, and the buffs that raise it.

use super::cards::{MORE_STATS, target_card, target_fields};
use crate::analysis::Estimate;
use crate::games::new_world::ids::*;
use crate::games::new_world::page::form::attack_fields;
use crate::games::new_world::rules::effects::new_effect;
use crate::games::new_world::rules::formula::is_more_than_one_hit;
use crate::games::new_world::tables::attributes::Attribute;
use crate::games::new_world::tables::hit_kinds::HitKind;
use crate::games::new_world::tools::hit_summary::HitSummary;
use crate::games::new_world::tools::hit_table::HitTable;
use crate::message::{Message, ToMessage, message};
use crate::model::{FieldId, Model, OutputId};
use crate::web::context::{Screen, ScreenProps, use_answer_context};
use crate::web::design::{Card, Fold, Table, headings, icons, note, warning};
use crate::web::forms::{List, labelled_field};
use crate::web::games::shared::{AnswerLayout, Bar, Columns, boxes, titled_bars};
use crate::web::tools::Verdict;
use crate::wording::estimates::estimated_result;
use strum::IntoEnumIterator;
use yew::prelude::*;

#[component]
pub fn Hits(ScreenProps { screen }: &ScreenProps) -> Html {
    let assumptions = use_answer_context().assumptions;
    let model = &screen.work.model;
    let is_lacking = assumptions.lacks_required_input();
    let is_exact = !is_lacking && assumptions.empty_fields().next().is_none();
    let warnings = screen.work.game().adviser.warnings(model);
    let answer = html! {
        <Card>
            if is_lacking {
                <Verdict headline="" />
            } else {
                { hits(model) }
                { warnings.first().map(warning) }
            }
        </Card>
    };
    let attack = [attack_fields(&model.inputs), vec![GEAR_SCORE]].concat();
    let character: Vec<FieldId> = [LEVEL]
        .into_iter()
        .chain(Attribute::iter().map(Attribute::field))
        .collect();
    let inputs = html! {
        <>
            <Card title={message!("new_world-card-attack")} icon={icons::LuSword}>
                { boxes(screen, Columns::Two, &attack) }
                { boxes(screen, Columns::Three, &character) }
                { note(message!("new_world-attributes-hint")) }
            </Card>
            { target_card(screen) }
        </>
    };
    let boxed_fields = [attack, character, target_fields(screen)].concat();
    let mut methods = vec![
        message!("new_world-hits-how-average"),
        message!("new_world-hits-how-kinds"),
    ];
    methods.extend(warnings.into_iter().skip(1));
    html! {
        <AnswerLayout screen={screen.clone()} {answer} {inputs} {methods} {boxed_fields} more={MORE_STATS}>
            <Card title={model.title(&EFFECTS)} icon={icons::LuSparkles}>
                { note(message!("new_world-hits-buffs-hint")) }
                <List screen={screen.clone()} id={EFFECTS} add={message!("new_world-hits-add-buff")} blank={new_effect()} />
            </Card>
            if is_exact {
                { check_card(screen) }
            }
        </AnswerLayout>
    }
}

/// The verdict, and a bar for each kind of hit. A figure that an empty field moves is a range.
fn hits(model: &Model) -> Html {
    let totals = [
        MEAN_HIT,
        WHOLE_ATTACK,
        ATTACKS_TO_KILL,
        HITS_TO_KILL,
        HITS_TO_KILL_BEST,
        HITS_TO_KILL_WORST,
    ];
    let outputs: Vec<OutputId> = HitKind::iter()
        .map(HitKind::output)
        .chain(totals)
        .filter(|id| model.shown(id).is_finite())
        .collect();
    let estimates = Estimate::of_outputs(model, &outputs);
    let figure = |id: &OutputId| match &estimates[outputs.iter().position(|listed| listed == id)?] {
        Estimate::Needs(_) => None,
        estimate => Some(estimated_result(
            model,
            estimate,
            Message::result(model.shown(id)),
        )),
    };
    let bar = |kind: HitKind| {
        Some(Bar {
            label: kind.to_message(),
            value: figure(&kind.output())?,
            size: model.shown(&kind.output()),
            output: Some(kind.output()),
            ..Bar::default()
        })
    };
    let title = match is_more_than_one_hit(model) {
        true => message!("new_world-hits-first-kinds"),
        false => message!("new_world-hits-kinds"),
    };
    let HitSummary { headline, to_kill } = HitSummary::new(model, &figure);
    html! {
        <>
            <Verdict {headline} detail={to_kill} preface="" />
            { titled_bars(&title, None, HitKind::iter().filter_map(bar).collect()) }
        </>
    }
}

/// Compares a hit that the player saw with the predicted ones, and shows what those are made of.
fn check_card(screen: &Screen) -> Html {
    const BY_TYPE: Message = message!("new_world-hits-by-type");
    let model = &screen.work.model;
    let table = HitTable::new(model);
    let columns = [vec![message!("new_world-hits-column-total")], table.columns].concat();
    let rows = table
        .rows
        .iter()
        .filter(|row| model.output(&row.kind.output()).is_ok());
    html! {
        <Card title={message!("new_world-hits-check")} icon={icons::LuSearchCheck}>
            <div class="row">
                { labelled_field(screen, &SEEN_HIT) }
                <p role="status">{ table.nearest_to_seen.unwrap_or_default() }</p>
            </div>
            <Fold title={BY_TYPE}>
                <Table label={BY_TYPE} class="stacked"
                    headings={headings([message!("new_world-hits-column-hit")].iter().chain(&columns))}>
                    for row in rows {
                        <tr>
                            <th>{ row.kind.to_message() }</th>
                            for (column, figure) in columns.iter().zip(row.figures()) {
                                <td data-label={column}>{ figure }</td>
                            }
                        </tr>
                    }
                </Table>
            </Fold>
        </Card>
    }
}
