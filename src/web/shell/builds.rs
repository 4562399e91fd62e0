//! Named builds: saving and opening them, and moving them between browsers.

use super::side_by_side::SideBySide;
use crate::formats::saved::{self, Build, LARGEST_FILE};
use crate::session::{Action, BuildAction, BuildId, Notice, SavedBuild, Session};
use crate::web::browser::files;
use crate::web::context::{Library, Screen, WorkProps, use_dispatch, use_library};
use crate::web::design::{Button, Checkbox, FileButton, Table, headings, note};
use crate::web::forms::ScratchBox;
use crate::web::tools::on_demand;
use yew::prelude::*;

const ABOUT_BACKUPS: &str = "A backup is one file with your builds, your calculators and your work on every game. \
    Import builds brings it back, in any browser, and replaces nothing: where you have other work, the backup's \
    becomes a build.";

pub fn view(screen: &Screen) -> Html {
    on_demand!(general_tools, saved_builds: Screen = |screen| html! { <Builds work={&screen.work} /> }).show(screen)
}

#[component]
fn Builds(WorkProps { work }: &WorkProps) -> Html {
    let Library { builds, ticked, .. } = &use_library();
    let dispatch = use_dispatch();
    let name = use_state(String::new);
    let save = {
        let name = name.clone();
        dispatch.on(move |()| {
            let typed = String::clone(&name);
            name.set(String::new());
            BuildAction::Save(typed).into()
        })
    };
    let export = {
        let builds = builds.clone();
        move |()| {
            let builds: Vec<Build> = builds
                .iter()
                .map(|saved| Build::clone(&saved.build))
                .collect();
            files::download("breakeven-builds.json", &saved::export(&builds));
        }
    };
    let back_up = {
        let dispatch = dispatch.clone();
        move |()| {
            let everything = dispatch.peek(Session::everything);
            files::download("breakeven-backup.json", &saved::export(&everything));
        }
    };
    let import = dispatch.on(|received: files::Received| match received {
        Ok(mut uploads) => BuildAction::Import(uploads.swap_remove(0).text).into(),
        Err(fault) => Action::Notify(Some(Notice::ImportRefused(fault))),
    });
    let is_ticked = |saved: &SavedBuild| {
        let is_comparable = saved
            .build
            .scenario
            .document
            .is_comparable_with(&work.document);
        is_comparable.then(|| ticked.contains(&saved.id))
    };
    let on_toggle = |id: BuildId| {
        let ticked = ticked.clone();
        move |()| {
            let others = ticked.iter().filter(|other| **other != id).cloned();
            ticked.set(
                others
                    .chain((!ticked.contains(&id)).then(|| id.clone()))
                    .collect(),
            );
        }
    };
    html! {
        <section class="card">
            <h2>{ "Builds" }</h2>
            <div class="row">
                <ScratchBox name="build_name" label="Name for this build" text={name} onenter={&save} />
                <Button text="Save build" class="primary" onpress={save} />
                <Button text="Export all" disabled={builds.is_empty()} onpress={export} />
                <Button text="Back up everything" onpress={back_up} />
                <FileButton text="Import builds" accept=".json" largest={LARGEST_FILE}
                    onfile={import} />
            </div>
            { note(ABOUT_BACKUPS) }
            if !builds.is_empty() {
                <Table label="Saved builds" class="editor"
                    headings={headings(["Side by side", "Name", "Game", ""])}>
                    for saved in builds {
                        <BuildRow key={saved.id.0.as_str()} saved={saved.clone()}
                            ontoggle={on_toggle(saved.id.clone())}
                            is_ticked={is_ticked(saved)} />
                    }
                </Table>
                <SideBySide />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct BuildRowProps {
    saved: SavedBuild,
    /// `None` for a build of another game.
    is_ticked: Option<bool>,
    ontoggle: Callback<()>,
}

#[component]
fn BuildRow(
    BuildRowProps {
        saved,
        is_ticked,
        ontoggle,
    }: &BuildRowProps,
) -> Html {
    let SavedBuild { id, build } = saved;
    let dispatch = use_dispatch();
    let typed_name = use_state(|| build.name.clone());
    let setter = typed_name.setter();
    use_effect_with(build.name.clone(), move |name| setter.set(name.clone()));
    let rename = {
        let typed_name = typed_name.clone();
        let saved = saved.clone();
        Callback::from(move |()| {
            if *typed_name != saved.build.name {
                dispatch.send(BuildAction::Rename(
                    saved.id.clone(),
                    String::clone(&typed_name),
                ));
                // The box shows the build's name, which changes only if the new one is accepted.
                typed_name.set(saved.build.name.clone());
            }
        })
    };
    html! {
        <tr>
            <td>
                if let Some(checked) = *is_ticked {
                    <Checkbox name={id.0.clone()} label={format!("Compare {}", build.name)} {checked}
                        {ontoggle} />
                }
            </td>
            <td>
                <ScratchBox label="Name of the build" text={typed_name} onenter={&rename}
                    onleave={&rename} />
            </td>
            <td>{ build.scenario.document.game.rules.name.to_string() }</td>
            <td>
                <div class="row">
                    <Button text="Open" class="link"
                        action={Action::from(BuildAction::Open(id.clone()))} />
                    <Button text="Duplicate" class="link"
                        action={Action::from(BuildAction::Duplicate(id.clone()))} />
                    <Button text="Delete" class="link"
                        action={Action::from(BuildAction::Delete(id.clone()))} />
                </div>
            </td>
        </tr>
    }
}
