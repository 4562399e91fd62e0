//! One build that a search has found, by itself or beside another.

use crate::message::Message;
use crate::model::{Alternative, FieldId, ToolId};
use crate::query::{BuildChange, BuildDetails, Piece, RankedResult, SearchReport};
use crate::session::{Action, Edit, GearEdit, QuestionEdit};
use crate::text;
use crate::web::context::{use_answer_context, use_dispatch};
use crate::web::design::{Button, Table, cells, headings, note};
use crate::web::forms::{Menu, MenuOption};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BuildProps {
    pub report: Rc<SearchReport>,
    /// The index of the result in the report. `index` picks one of that result's equal builds.
    pub result: usize,
    pub index: usize,
    /// The text of the button that applies the build.
    pub verb: &'static str,
}

/// A build and its display name.
struct NamedBuild<'a> {
    name: String,
    found: &'a RankedResult,
    build: &'a BuildDetails,
}

impl<'a> NamedBuild<'a> {
    fn new(name: String, found: &'a RankedResult, index: usize) -> Self {
        let build = &found.builds[index];
        Self { name, found, build }
    }

    fn option(&self) -> Alternative {
        Alternative {
            name: self.name.clone(),
            change: self.build.change.clone().into(),
        }
    }
}

/// `None` while the value depends on an empty field.
pub fn value(report: &SearchReport, found: &RankedResult) -> Option<String> {
    report
        .values_need
        .is_none()
        .then(|| text::precise(found.shown.unwrap_or(f64::NAN)))
}

#[component]
pub fn Build(props: &BuildProps) -> Html {
    let &BuildProps {
        ref report,
        result,
        index,
        verb,
    } = props;
    let dispatch = use_dispatch();
    let answer_context = use_answer_context();
    let assumptions = &answer_context.assumptions;
    // The index of the chosen entry in the comparison menu. Entry 0 means no comparison.
    let chosen = use_state(|| 0_usize);
    let ranked = |result: usize, index| {
        NamedBuild::new(
            format!("Build {}", result + 1),
            &report.results[result],
            index,
        )
    };
    let own = ranked(result, index);
    // Applying a build takes what the player has now off their totals, so both must be known.
    let is_changed = |id: &FieldId| own.build.change.iter().any(|amount| amount.field == *id);
    let can_take = assumptions.knows_baseline() && !assumptions.empty_fields().any(is_changed);
    let held = report
        .current
        .iter()
        .map(|held| NamedBuild::new("What you have".into(), held, 0));
    let others = (0..report.results.len()).filter(|&other| other != result);
    let rivals: Vec<NamedBuild> = held.chain(others.map(|other| ranked(other, 0))).collect();
    let rival = chosen.checked_sub(1).and_then(|place| rivals.get(place));
    let mut options = vec![MenuOption::plain("Compare with…".into())];
    options.extend(
        rivals
            .iter()
            .map(|rival| MenuOption::plain(rival.name.clone())),
    );
    let shown = options[if rival.is_some() { *chosen } else { 0 }]
        .value
        .clone();
    let on_map = vec![own.option(), rival.unwrap_or(&rivals[0]).option()];
    let refusal = match &own.build.to_take {
        BuildChange::Wear(_) => None,
        BuildChange::Swap(swap) => swap.refusal(&answer_context.model),
    };
    let can_take = can_take && refusal.is_none();
    let take = match own.build.to_take.clone() {
        BuildChange::Wear(items) => GearEdit::WearOnly(items).into(),
        BuildChange::Swap(swap) => Edit::Swap(swap),
    };
    html! {
        <>
            { rival.map_or_else(|| alone(own.build), |rival| side_by_side(report, [&own, rival])) }
            <div class="row">
                <Button text={verb} disabled={!can_take} action={Action::from(take)} />
                <Menu name={format!("rival.{result}.{index}")} label={format!("Compare {} with", own.name)}
                    {options} chosen={shown} onpick={move |place| chosen.set(place)} />
                <Button text={if rival.is_some() { "Map the two" } else { "Map it against yours" }}
                    class="link"
                    action={Action::from(QuestionEdit::Options(on_map.into()))}
                    onpress={dispatch.on(|()| Action::OpenTool(ToolId::COMPARE))} />
            </div>
            { refusal.map(note) }
        </>
    }
}

fn piece(Piece { name, stats }: &Piece) -> Html {
    html! { <td>{ name }<small>{ stats }</small></td> }
}

fn row(differs: bool, cells: Html) -> Html {
    html! { <tr class={differs.then_some("differs")}>{ cells }</tr> }
}

fn pick_row(slot: &Message, differs: bool, pieces: [&Piece; 2]) -> Html {
    row(
        differs,
        html! { <><th>{ slot }</th>{ for pieces.map(piece) }</> },
    )
}

fn table(label: &'static str, class: &'static str, titles: &[&str], rows: Vec<Html>) -> Html {
    html! { <Table {label} {class} headings={headings(titles.iter().copied())}>{ for rows }</Table> }
}

fn bonuses(build: &BuildDetails) -> String {
    Message::dots(&build.bonuses).to_string()
}

fn alone(build: &BuildDetails) -> Html {
    let keep = Piece {
        name: Message::verbatim("Keep"),
        stats: Message::default(),
    };
    let mut picks = Vec::new();
    for pick in &build.picks {
        let replaced = pick.replaces.as_ref();
        picks.push(pick_row(
            &pick.slot,
            replaced.is_some(),
            [&pick.piece, replaced.unwrap_or(&keep)],
        ));
    }
    let mut totals = Vec::new();
    for total in &build.totals {
        let texts = [&total.value, &total.change, &total.limit].map(Message::to_string);
        totals.push(row(false, cells(total.label.to_string(), texts)));
    }
    html! {
        <>
            { table("The build", "build", &["", "Take", "In place of"], picks) }
            if !build.bonuses.is_empty() {
                { note(format!("Active sets: {}", bonuses(build))) }
            }
            { table("Its totals", "totals", &["Total", "With it", "Change", "Limit"], totals) }
        </>
    }
}

/// A table of two builds, with the rows in which they differ highlighted.
fn side_by_side(report: &SearchReport, pair: [&NamedBuild; 2]) -> Html {
    let [first, second] = pair.map(|named| named.build);
    let compared = |label: &str, texts: [String; 2]| row(texts[0] != texts[1], cells(label, texts));
    let mut rows = Vec::new();
    if let [Some(first), Some(second)] = pair.map(|named| value(report, named.found)) {
        rows.push(compared("Result", [first, second]));
    }
    for (own, other) in first.picks.iter().zip(&second.picks) {
        rows.push(pick_row(
            &own.slot,
            own.piece.name != other.piece.name,
            [&own.piece, &other.piece],
        ));
    }
    if !(first.bonuses.is_empty() && second.bonuses.is_empty()) {
        rows.push(compared("Active sets", [first, second].map(bonuses)));
    }
    for (own, other) in first.totals.iter().zip(&second.totals) {
        rows.push(compared(
            &own.label.to_string(),
            [own, other].map(|total| total.value.to_string()),
        ));
    }
    table(
        "Two builds",
        "build",
        &["", &pair[0].name, &pair[1].name],
        rows,
    )
}
