//! The editor for sets and their bonuses.

use crate::error::Result;
use crate::formats::number;
use crate::model::{Choice, Field, Gear, Inventory, Scenario, Set, Tier};
use crate::text::slug;
use crate::web::controls::{TextBox, reader};
use crate::web::page::{Page, edit};
use crate::web::state::Reader;
use crate::web::widgets::{block, group, line, note, table};
use yew::Html;

pub fn view(page: &Page, gear: &Gear) -> Vec<Html> {
    let undefined = page
        .scenario
        .unknown_sets(&page.scenario.inventory)
        .into_iter()
        .map(|name| Set {
            name,
            tiers: Vec::new(),
        });
    let sets: Vec<Set> = page
        .scenario
        .all_sets()
        .into_iter()
        .chain(undefined)
        .take(Set::MOST_SETS)
        .collect();
    let name = page.scratch("set_name").trim().to_owned();
    let is_new = !slug(&name).is_empty()
        && sets.len() < Set::MOST_SETS
        && sets.iter().all(|set| slug(&set.name) != slug(&name));
    let add = edit(move |scenario| {
        scenario.sets.push(Set {
            name: name.clone(),
            tiers: Vec::new(),
        })
    });
    let stats: Vec<Choice> = gear
        .stats
        .iter()
        .map(|id| Choice::new(id, &page.model.title(id)))
        .collect();
    vec![
        note("A bonus applies at its count of pieces or above, and bonuses add up."),
        group(
            sets.iter()
                .map(|set| {
                    editor(
                        page,
                        set,
                        &stats,
                        gear.sets
                            .iter()
                            .any(|listed| slug(&listed.name) == slug(&set.name)),
                    )
                })
                .collect(),
        ),
        block(
            "row",
            vec![
                page.scratch_box("set_name", "Name of a new set", false),
                page.button_if(is_new, "Add the set", "", add),
            ],
        ),
    ]
}

fn editor(page: &Page, set: &Set, stats: &[Choice], is_listed: bool) -> Html {
    let changing =
        |index: usize, change: fn(&mut Vec<Tier>, usize, &[Field], &str) -> Result<()>| -> Reader {
            let shown = set.clone();
            reader(move |scenario, text| {
                let mut set = shown.clone();
                change(&mut set.tiers, index, scenario.game.fields(), text)?;
                Set::replace(&mut scenario.sets, set);
                Ok(())
            })
        };
    let click = |read: Reader, text: String| edit(move |scenario| drop(read(scenario, &text)));
    let row = |(index, tier): (usize, &Tier)| {
        let (name, label) = (
            |part| format!("sets.{}.{index}.{part}", slug(&set.name)),
            |part| format!("{}, bonus {}, {part}", set.name, index + 1),
        );
        let count = changing(index, |tiers, index, _, text| {
            number::read_value(
                text,
                &Field::whole("", "", 1.0, Inventory::MOST_SLOTS as f64),
            )
            .map(|count| tiers[index].count = count as usize)
        });
        let stat = changing(index, |tiers, index, fields, id| {
            let amount = Field::find(fields, id)?
                .check_source(tiers[index].amount)
                .map_or(0.0, |()| tiers[index].amount);
            tiers[index] = Tier {
                field: id.into(),
                amount,
                count: tiers[index].count,
            };
            Ok(())
        });
        let amount = changing(index, |tiers, index, fields, text| {
            number::read_source(text, Field::find(fields, &tiers[index].field)?)
                .map(|amount| tiers[index].amount = amount)
        });
        let remove = changing(index, |tiers, index, _, _| {
            tiers.remove(index);
            Ok(())
        });
        (
            "",
            vec![
                page.text_box(TextBox::number(
                    &name("count"),
                    &label("pieces"),
                    Some(tier.count as f64),
                    count,
                )),
                page.select(&name("stat"), &label("stat"), stats, &tier.field, stat),
                page.text_box(TextBox::number(
                    &name("amount"),
                    &label("amount"),
                    Some(tier.amount),
                    amount,
                )),
                page.remove_button(&label("whole"), click(remove, String::new())),
            ],
        )
    };
    let add = changing(0, |tiers, _, _, id| {
        tiers.push(Tier {
            count: tiers.last().map_or(2, |last| last.count),
            field: id.into(),
            amount: 0.0,
        });
        Ok(())
    });
    let (name, rows): (_, Vec<_>) = (
        slug(&set.name),
        set.tiers.iter().enumerate().map(row).collect(),
    );
    let (is_edited, can_add) = (
        page.scenario.sets.iter().any(|own| slug(&own.name) == name),
        !stats.is_empty() && rows.len() < Scenario::MOST_CHANGES,
    );
    let forget = edit(move |scenario| scenario.sets.retain(|own| slug(&own.name) != name));
    block(
        "set",
        vec![
            line("h4", "", &set.name),
            if rows.is_empty() {
                Html::default()
            } else {
                table(&set.name, "editor", &["Pieces", "Stat", "Amount", ""], rows)
            },
            block(
                "row",
                vec![
                    page.button_if(
                        can_add,
                        "Add a bonus",
                        "link",
                        click(
                            add,
                            stats
                                .first()
                                .map(|stat| stat.id.clone())
                                .unwrap_or_default(),
                        ),
                    ),
                    page.button_if(
                        is_edited,
                        if is_listed {
                            "Undo my edits"
                        } else {
                            "Remove the set"
                        },
                        "link",
                        forget,
                    ),
                ],
            ),
        ],
    )
}
