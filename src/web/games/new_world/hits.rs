//! Each kind of hit, and the list of buffs.

use crate::analysis::Estimate;
use crate::games::new_world::ids::{
    ATTACKS_TO_KILL, EFFECTS, HITS_TO_KILL, MEAN_HIT, SEEN_HIT, WHOLE_ATTACK,
};
use crate::games::new_world::rules::effects::new_effect;
use crate::games::new_world::rules::formula::is_more_than_one_hit;
use crate::games::new_world::tables::hit_kinds::HitKind;
use crate::games::new_world::tools::hit_table::HitTable;
use crate::message::{Message, ToMessage};
use crate::model::{Model, OutputId};
use crate::web::context::{Screen, ScreenProps, use_answer_context};
use crate::web::design::{Table, cells, headings, note};
use crate::web::forms::{List, labelled_field};
use crate::web::tools::{Verdict, main_result};
use crate::wording::estimates::estimated_result;
use strum::IntoEnumIterator;
use yew::prelude::*;

const TABLE_LABEL: &str = "Each kind of hit";
const FIRST_HIT_NOTE: &str = "The table is of its first hit.";
const HITS_NOTE: &str = "With every buff up, and each part for one pellet. \
    Melee weapons backstab, and ranged ones headshot.";
const EFFECTS_NOTE: &str = "Masteries, and perks that are not listed, go here too. \
    Up to four can have an uptime, each taken as independent.";

#[component]
pub fn Hits(ScreenProps { screen }: &ScreenProps) -> Html {
    let assumptions = use_answer_context().assumptions;
    let hits = match assumptions.empty_fields().next() {
        _ if assumptions.lacks_required_input() => html! { <Verdict headline="" /> },
        Some(_) => ranges_of_hits(&screen.work.model),
        None => exact_hits(screen),
    };
    html! {
        <>
            <>{ hits }</>
            <List screen={screen.clone()} id={EFFECTS} noun="buff or debuff" blank={new_effect()} />
            { note(EFFECTS_NOTE) }
        </>
    }
}

fn exact_hits(screen: &Screen) -> Html {
    let table = HitTable::new(&screen.work.model);
    let detail = match table.is_first_hit_only {
        true => FIRST_HIT_NOTE.into(),
        false => table.hits_to_kill.unwrap_or_default().to_string(),
    };
    let mut headings = headings(["", "Damage"]);
    headings.extend(table.columns.iter().map(AttrValue::from));
    html! {
        <>
            <Verdict headline={table.headline} {detail} preface="" />
            <Table label={TABLE_LABEL} {headings}>
                for row in &table.rows {
                    <tr>
                        { cells(row.kind.to_message(), row.figures().map(|figure| figure.to_string())) }
                    </tr>
                }
            </Table>
            { note(HITS_NOTE) }
            <div class="row">
                { labelled_field(screen, &SEEN_HIT) }
                if let Some(nearest) = table.nearest_to_seen {
                    <p>{ nearest }</p>
                }
            </div>
        </>
    }
}

/// What can be said while an empty field moves the damage.
fn ranges_of_hits(model: &Model) -> Html {
    let sentence = |id: &OutputId| Some(format!("{}.", main_result(model, model.output(id).ok()?)));
    let (headline, detail) = match is_more_than_one_hit(model) {
        true => {
            let sentences =
                Vec::from_iter([WHOLE_ATTACK, ATTACKS_TO_KILL].iter().filter_map(sentence));
            (sentences.join(" "), FIRST_HIT_NOTE.into())
        }
        false => (
            sentence(&MEAN_HIT).unwrap_or_default(),
            sentence(&HITS_TO_KILL).unwrap_or_default(),
        ),
    };
    let kinds: Vec<HitKind> = HitKind::iter()
        .filter(|kind| model.output(&kind.output()).is_ok())
        .collect();
    let outputs: Vec<OutputId> = kinds.iter().map(|kind| kind.output()).collect();
    let row = |(kind, estimate): (&HitKind, Estimate)| {
        let damage = estimated_result(
            model,
            &estimate,
            Message::result(model.shown(&kind.output())),
        );
        html! { <tr>{ cells(kind.to_message(), [damage.to_string()]) }</tr> }
    };
    html! {
        <>
            <Verdict {headline} {detail} preface="" />
            <Table label={TABLE_LABEL} headings={headings(["", "Damage"])}>
                { for kinds.iter().zip(Estimate::of_outputs(model, &outputs)).map(row) }
            </Table>
            { note(HITS_NOTE) }
        </>
    }
}
