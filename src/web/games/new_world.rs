//! New World's own views: each hit with its buffs, gems, and attribute points.

use crate::games::new_world::ids::{
    ATTRIBUTE_POINTS, EFFECTS, GEM_RANK, GEMS_TOOL, HITS_TOOL, SECOND_SHARE_PCT, SECOND_WEAPON,
    SEEN_HIT,
};
use crate::games::new_world::{
    GemCell, GemTable, HitRow, HitTable, Points, least_fields, new_effect,
};
use crate::text::rounded;
use crate::web::context::ScreenProps;
use crate::web::forms::{List, Table, cells, headings, labelled_field, note};
use crate::web::tools::{OpenTool, SearchProps, SearchResults, TopMenu, Verdict};
use yew::prelude::*;

const HITS_NOTE: &str = "With every buff up, and each part for one pellet. \
    Melee weapons backstab, and ranged ones headshot.";
const EFFECTS_NOTE: &str = "Perks, passives and attribute bonuses go here too. \
    Up to four can have an uptime, each taken as independent.";

pub fn tool(tool: &OpenTool) -> Html {
    let screen = tool.screen.clone();
    if tool.id == HITS_TOOL {
        html! { <Hits {screen} /> }
    } else if tool.id == GEMS_TOOL {
        html! { <Gems {screen} /> }
    } else {
        html! { <Attributes {screen} search={tool.search.clone()} /> }
    }
}

#[component]
fn Hits(ScreenProps { screen }: &ScreenProps) -> Html {
    let HitTable {
        mean,
        to_kill,
        nearest,
        columns,
        rows,
    } = HitTable::new(&screen.work.model);
    let detail = to_kill.map(|hits| hits.to_string()).unwrap_or_default();
    let figures = |row: &HitRow| -> Vec<String> {
        [&row.total]
            .into_iter()
            .chain(&row.cells)
            .map(ToString::to_string)
            .collect()
    };
    let mut headings = headings(["", "Damage"]);
    headings.extend(columns.iter().map(|column| column.to_string().into()));
    html! {
        <>
            <Verdict headline={mean.to_string()} {detail} preface="" />
            <Table label="Each kind of hit" {headings}>
                for row in &rows {
                    <tr>
                        { cells(row.landing.label(), figures(row)) }
                    </tr>
                }
            </Table>
            { note(HITS_NOTE) }
            <div class="row">
                { labelled_field(screen, &SEEN_HIT) }
                if let Some(nearest) = nearest {
                    <p>{ nearest.to_string() }</p>
                }
            </div>
            <List screen={screen.clone()} id={EFFECTS} noun="buff or debuff" blank={new_effect()} />
            { note(EFFECTS_NOTE) }
        </>
    }
}

#[component]
fn Gems(ScreenProps { screen }: &ScreenProps) -> Html {
    let table = use_memo(screen.work.model.clone(), |model| GemTable::new(model));
    let cell = |cell: &GemCell| match cell.is_best {
        true => html! { <td><mark>{ format!("★\u{A0}{}", rounded(cell.mean_hit, 0)) }</mark></td> },
        false => html! { <td>{ rounded(cell.mean_hit, 0) }</td> },
    };
    let headings = headings(["Gem"].iter().chain(&table.families).copied());
    html! {
        <>
            <Verdict headline="Which gem against which family?" detail={table.rank.to_string()} />
            if !table.is_rank_in_form {
                <div class="row">{ labelled_field(screen, &GEM_RANK) }</div>
            }
            <Table label="Mean hit by gem and family" {headings}>
                for row in &table.rows {
                    <tr><th>{ row.label }</th>{ for row.cells.iter().map(cell) }</tr>
                }
            </Table>
        </>
    }
}

#[component]
fn Attributes(SearchProps { screen, search }: &SearchProps) -> Html {
    html! {
        <>
            <div class="row">
                for id in [ATTRIBUTE_POINTS, SECOND_WEAPON, SECOND_SHARE_PCT] {
                    { labelled_field(screen, &id) }
                }
                <TopMenu work={&screen.work} />
            </div>
            { note(Points::new(&screen.work.model)) }
            <div class="fields">{ for least_fields().map(|id| labelled_field(screen, &id)) }</div>
            <SearchResults search={search.clone()} verb="Use these attributes" />
        </>
    }
}
