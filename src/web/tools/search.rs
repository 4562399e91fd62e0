//! Runs the open tool's search in the worker, and shows what it finds.

use super::maps;
use crate::api::report::GEAR;
use crate::formats::json::{self, At, Json};
use crate::formats::scenario;
use crate::model::{Choice, Inputs, Mark, Model, Scenario};
use crate::text;
use crate::web::browser::{self, Listener};
use crate::web::controls::{labelled, reader};
use crate::web::page::{Page, edit};
use crate::web::state::Action;
use crate::web::widgets::{block, cells, element, group, line, note, problem, table, verdict};
use std::rc::Rc;
use yew::{Html, html};

#[derive(Default)]
pub struct Search {
    task: &'static str,
    /// What is being searched, or was last.
    scenario: Option<Rc<Scenario>>,
    /// The latest report, as `api::report` writes it, and what it is about.
    report: Json,
    reported: Option<Rc<Scenario>>,
    is_running: bool,
    is_due: bool,
}

fn is_about(known: &Option<Rc<Scenario>>, scenario: &Scenario) -> bool {
    known.as_ref().is_some_and(|known| {
        **known
            == Scenario {
                maps: known.maps.clone(),
                options: known.options.clone(),
                ..scenario.clone()
            }
    })
}

fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}

fn words(json: &Json) -> &str {
    json.as_str().unwrap_or_default()
}

fn rows(build: &Json) -> Vec<usize> {
    list(&build["slots"])
        .iter()
        .filter_map(|slot| Some(slot["id"].as_u64()? as usize))
        .collect()
}

impl Search {
    /// Searches again if the task or the scenario has changed, and stops if there is no task.
    pub fn follow(
        &mut self,
        task: Option<&'static str>,
        scenario: &Rc<Scenario>,
        on_report: &Listener,
    ) {
        if task == Some(self.task) && is_about(&self.scenario, scenario) && !self.is_due {
            return;
        }
        browser::cancel_search();
        if task != Some(self.task)
            || self
                .scenario
                .as_ref()
                .is_some_and(|known| known.game.id() != scenario.game.id())
        {
            *self = Self::default();
        }
        if let Some(task) = task {
            (self.task, self.scenario, self.is_running, self.is_due) =
                (task, Some(scenario.clone()), true, false);
            browser::start_search(task, &scenario::write(scenario).to_string(), on_report);
        }
    }

    pub fn receive(&mut self, report: &str) {
        (self.report, self.reported) = (
            json::parse_request(report).unwrap_or_default(),
            self.scenario.clone(),
        );
        self.is_running = self.report["proven"] == false;
    }

    /// Stops a search that is running, or starts one that was stopped.
    pub fn toggle(&mut self) {
        browser::cancel_search();
        self.is_due = !std::mem::take(&mut self.is_running);
    }

    pub fn is_due(&self) -> bool {
        self.is_due
    }

    /// The report, if it is about this scenario.
    fn current(&self, scenario: &Scenario) -> Option<&Json> {
        is_about(&self.reported, scenario).then_some(&self.report)
    }

    /// The rows in the first build of each result.
    pub fn winning_rows(&self, scenario: &Scenario) -> Vec<usize> {
        self.current(scenario)
            .map_or(&[][..], |report| list(&report["results"]))
            .iter()
            .flat_map(|result| rows(&result["builds"][0]))
            .collect()
    }

    /// The rows that are safe to discard, once the search has finished.
    pub fn discardable(&self, scenario: &Scenario) -> Option<Vec<usize>> {
        Some(
            self.current(scenario)?["discard"]
                .as_array()?
                .iter()
                .filter_map(|row| Some(row.as_u64()? as usize))
                .collect(),
        )
    }
}

fn inputs(page: &Page, build: &Json) -> Inputs {
    scenario::read_inputs(&At::root(&build["inputs"]), page.scenario.game.fields())
        .unwrap_or_default()
}

/// The report for `task`, under its verdict. `verb` is on the button that takes a build.
pub fn results(page: &Page, task: &str, verb: &str) -> Html {
    let search = &page.state.search;
    let is_own = search.task == task
        && search
            .reported
            .as_ref()
            .is_some_and(|known| known.game.id() == page.scenario.game.id());
    let (report, is_current) = (
        if is_own { &search.report } else { &Json::Null },
        search.current(page.scenario).is_some(),
    );
    let (results, is_proven) = (
        list(&report["results"]),
        is_current && report["proven"] == true,
    );
    if let Some(why) = report["error"]
        .as_str()
        .or(report["obstacle"].as_str())
        .filter(|_| is_current)
    {
        page.announce("No build.");
        return problem(why);
    }
    let is_stopped = !search.is_running
        && !search.is_due
        && !is_proven
        && is_about(&search.scenario, page.scenario);
    let headline = match results
        .first()
        .map(|best| (best["gain"].as_f64(), best["value"].as_f64().unwrap_or(0.0)))
    {
        None => (if is_stopped {
            "Stopped."
        } else {
            "Searching…"
        })
        .into(),
        Some((Some(gain), _)) if gain.abs() < 1e-9 && is_proven => {
            "What you have is already the best.".into()
        }
        Some((gain, value)) => {
            let over = gain.map_or(String::new(), |_| {
                format!(", {} on what you have", text::gain(gain))
            });
            format!(
                "{}: {}{over}.",
                if is_proven { "Best" } else { "Best so far" },
                text::result(value)
            )
        }
    };
    let tried = report["nodes"]
        .as_f64()
        .filter(|_| is_current)
        .map_or(String::new(), |nodes| {
            format!(" {} partial builds tried.", text::compact(nodes, 3))
        });
    let room = report["room"]
        .as_f64()
        .filter(|_| is_current)
        .map_or(String::new(), |room| {
            format!(" The best is at most {} on this.", text::gain(Some(room)))
        });
    let detail = if is_proven {
        "Proven: no other build does better.".into()
    } else {
        format!(
            "Not proven{}.{tried}{room}",
            if is_stopped {
                ": the search was stopped"
            } else {
                " yet"
            }
        )
    };
    page.announce(&headline);
    let toggle = page.button(
        if is_stopped { "Search again" } else { "Cancel" },
        "",
        Rc::new(|| Action::ToggleSearch),
    );
    let progress = if is_stopped {
        Html::default()
    } else {
        html! { <progress aria-label="Searching" /> }
    };
    let status = if is_proven {
        maps::announced(page, verdict(&headline, &detail), &headline)
    } else {
        block(
            "announced",
            vec![verdict(&headline, &detail), progress, toggle],
        )
    };
    let lister = Lister {
        page,
        verb,
        is_current,
        is_gear: task == GEAR,
    };
    let found = results
        .iter()
        .enumerate()
        .map(|(rank, result)| lister.result(rank, result));
    let warnings = list(&report["warnings"])
        .iter()
        .map(|warning| line("p", "warning", words(warning)));
    group(vec![
        status,
        group(warnings.collect()),
        element(
            "ol",
            if is_current { "found" } else { "found is-old" },
            found.collect(),
        ),
    ])
}

pub fn top_menu(page: &Page) -> Html {
    let shown = page.scenario.top;
    let counts = [1, 3, 5, 10, 20, 50, Scenario::MOST_TOP];
    let choices: Vec<Choice> = counts
        .into_iter()
        .chain((!counts.contains(&shown)).then_some(shown))
        .map(|count| Choice::named(&count.to_string()))
        .collect();
    let read = reader(|scenario, count| {
        scenario.top = count.parse().unwrap_or(scenario.top);
        Ok(())
    });
    labelled(
        "Results to list",
        page.select("top", "Results to list", &choices, &shown.to_string(), read),
    )
}

/// The first results, as markers for a map.
pub fn markers(page: &Page) -> Vec<(String, Model)> {
    let results = page
        .state
        .search
        .current(page.scenario)
        .map_or(&[][..], |report| list(&report["results"]));
    results
        .iter()
        .take(20)
        .zip(1..)
        .map(|(result, rank)| {
            (
                format!("#{rank}"),
                page.model.with(&inputs(page, &result["builds"][0])),
            )
        })
        .collect()
}

struct Lister<'a> {
    page: &'a Page<'a>,
    verb: &'a str,
    is_current: bool,
    is_gear: bool,
}

impl Lister<'_> {
    fn result(&self, rank: usize, result: &Json) -> Html {
        let builds = list(&result["builds"]);
        let swaps = list(&result["builds"][0]["slots"])
            .iter()
            .filter(|slot| !slot["replaces"].is_null())
            .count();
        let value = text::result(result["value"].as_f64().unwrap_or(0.0));
        let title = format!(
            "#{}  {value}  ({}, {})",
            rank + 1,
            text::gain(result["gain"].as_f64()),
            text::count(swaps, "swap")
        );
        let content = || {
            let others = format!(
                "Equal builds for #{} ({}{})",
                rank + 1,
                builds.len() - 1,
                if builds.len() > 5 { " or more" } else { "" }
            );
            let equals = (builds.len() > 1).then(|| {
                self.page.fold(&others, &|| {
                    builds[1..].iter().map(|build| self.build(build)).collect()
                })
            });
            vec![self.build(&result["builds"][0]), equals.unwrap_or_default()]
        };
        element(
            "li",
            "",
            if rank == 0 {
                [vec![line("h3", "", &title)], content()].concat()
            } else {
                vec![self.page.fold(&title, &content)]
            },
        )
    }

    fn build(&self, build: &Json) -> Html {
        let slots = list(&build["slots"]).iter().map(|slot| {
            let replaces = slot["replaces"].as_str();
            (
                if replaces.is_some() { "differs" } else { "" },
                cells(
                    &[
                        words(&slot["slot"]),
                        words(&slot["label"]),
                        replaces.unwrap_or("Keep"),
                    ]
                    .map(Into::into),
                ),
            )
        });
        let sentence = |title: &str, key: &str| match list(&build[key])
            .iter()
            .map(words)
            .collect::<Vec<_>>()
            .join(" · ")
        {
            parts if parts.is_empty() => Html::default(),
            parts => note(&format!("{title}: {parts}")),
        };
        let (inputs, worn) = (inputs(self.page, build), self.is_gear.then(|| rows(build)));
        let take = edit(move |scenario| {
            scenario.inputs = inputs.clone();
            worn.iter()
                .for_each(|worn| Rc::make_mut(&mut scenario.inventory).mark_only(Mark::Worn, worn));
        });
        let table = table(
            "The build",
            "build",
            &["", "Take", "In place of"],
            slots.collect(),
        );
        group(vec![
            table,
            sentence("Set bonuses", "bonuses"),
            sentence("Totals", "totals"),
            self.page.button_if(self.is_current, self.verb, "", take),
        ])
    }
}
