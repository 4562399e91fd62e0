//! What the shared import preview shows for a character: its questions, notes and values.

use crate::fault::Fault;
use crate::games::maplestory::Tool;
use crate::games::maplestory::equipment::{Equip, PotentialLayer, Slot};
use crate::games::maplestory::ids::CLASS;
use crate::games::maplestory::import::{
    CharacterDraft, CharacterImporter, ImportedValue, Note, NoteKind, PercentQuestion, UnknownClass,
};
use crate::games::maplestory::page::form;
use crate::games::maplestory::rules::buff_table::{Buff, Group};
use crate::games::maplestory::rules::classes::Class;
use crate::message::{Message, ToMessage};
use crate::model::describe;
use crate::model::{Field, GameTool, Model, Resolved};
use crate::session::{Action, Edit};
use crate::text;
use crate::web::design::{Button, Fold, Labelled, Table, cells, headings, note, warning};
use crate::web::forms::{Menu, MenuOption};
use crate::web::import::{AcceptButton, ImportControls, ImportView, PasteMode, PreviewState};
use crate::web::text::count;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const CHOOSE: &str = "Choose…";
const CUSTOM_CLASS: &str =
    "If it is not listed, set it up as a custom class in the form, and import again.";

type State<'a> = PreviewState<'a, CharacterImporter>;

impl ImportView for CharacterImporter {
    const CONTROLS: ImportControls = ImportControls {
        pick_text: "Pick files",
        extensions: ".json,.txt",
        picks_several: true,
        paste_name: "character",
        paste_label: "Or paste their text here",
        paste_mode: PasteMode::WithButton,
        cancel_text: "Cancel",
        unchanged_text: "Nothing was changed.",
    };

    fn summary(state: &State) -> Html {
        let draft = state.changes();
        html! {
            <>
                <h2>
                    { format!("From {}", state.importer.source.to_message()) }
                    { draft.map(|draft| format!(": {}", draft.class.label())) }
                </h2>
                <div class="row">
                    <>{ character_menu(state) }</>
                    <>{ unknown_class(state).map(|unknown| class_menu(state, unknown.candidates)) }</>
                    <>{ draft.map(|draft| preset_menu(state, draft)) }</>
                </div>
                <>{ draft.map(|draft| notes(state.work, draft)) }</>
            </>
        }
    }

    fn prompt(state: &State, _fault: &Fault) -> Option<Html> {
        match state.importer.class(state.answers.character, state.work) {
            // The menu of characters is the whole question.
            None => Some(Html::default()),
            Some(Err(unknown)) if state.answers.class.is_none() => {
                Some(warning(format!("{} {CUSTOM_CLASS}", unknown.to_message())))
            }
            Some(_) => None,
        }
    }

    fn questions(state: &State) -> Html {
        html! {
            if let Some(draft) = state.changes().filter(|draft| !draft.questions.is_empty()) {
                <div class="fields">{ for draft.questions.iter().map(|question| percent_box(state, question)) }</div>
                { refused_answer(draft).map(|fault| Self::CONTROLS.error(fault)) }
            }
        }
    }

    fn accept_buttons(state: &State) -> Vec<AcceptButton> {
        let draft = state
            .changes()
            .filter(|draft| refused_answer(draft).is_none());
        let action =
            draft.map(|draft| Edit::Replace(draft.applied_to(&state.work.document).into()).into());
        vec![AcceptButton {
            text: "Import this character",
            action,
        }]
    }

    fn details(state: &State) -> Html {
        state
            .changes()
            .map(|draft| imported_values(&state.work.model, draft))
            .unwrap_or_default()
    }

    fn confirmation() -> Html {
        html! {
            <p class="banner" role="status">
                { "Imported. Undo takes it back." }
                <Button text="See my equipment" class="link" action={Action::OpenTool(Tool::Equipment.id())} />
            </p>
        }
    }
}

fn unknown_class(state: &State) -> Option<UnknownClass> {
    state
        .importer
        .class(state.answers.character, state.work)?
        .err()
}

/// What is wrong with a percentage that the player has typed, if anything is.
fn refused_answer(draft: &CharacterDraft) -> Option<&Fault> {
    draft
        .questions
        .iter()
        .find_map(|question| question.answer.as_ref()?.as_ref().err())
}

/// A menu whose first option is a prompt. It is not shown if there are no `names`. `onpick` is given an index into those.
fn menu(
    title: &'static str,
    names: Vec<Message>,
    chosen: Option<usize>,
    onpick: Callback<Option<usize>>,
) -> Html {
    if names.is_empty() {
        return Html::default();
    }
    let option = |(at, name): (usize, String)| MenuOption {
        value: at.to_string().into(),
        ..MenuOption::plain(name)
    };
    let labels = [CHOOSE.into()]
        .into_iter()
        .chain(names.iter().map(Message::to_string));
    let options: Vec<MenuOption> = labels.enumerate().map(option).collect();
    html! {
        <Labelled {title}>
            <Menu name={format!("import.{}", title.to_lowercase())} label={format!("{title} to import")} {options}
                chosen={chosen.map_or(0, |at| at + 1).to_string()} onpick={onpick.reform(|at: usize| at.checked_sub(1))} />
        </Labelled>
    }
}

fn character_menu(state: &State) -> Html {
    let onpick = state.on_answer(|answers, index: Option<usize>| {
        answers.character = index;
        answers.class = None;
    });
    menu(
        "Character",
        state.importer.character_choices(),
        state.answers.character,
        onpick,
    )
}

fn class_menu(state: &State, classes: Vec<&'static Class>) -> Html {
    let names = classes.iter().map(|class| class.label()).collect();
    let chosen = classes
        .iter()
        .position(|own| Some(*own) == state.answers.class);
    let onpick = state.on_answer(move |answers, index: Option<usize>| {
        answers.class = index.map(|index| classes[index])
    });
    menu("Class", names, chosen, onpick)
}

fn preset_menu(state: &State, draft: &CharacterDraft) -> Html {
    let numbers: Vec<usize> = draft.presets.iter().map(|own| own.number).collect();
    let names = draft.presets.iter().map(ToMessage::to_message).collect();
    let chosen = numbers.iter().position(|own| Some(*own) == draft.preset);
    let onpick = state.on_answer(move |answers, index: Option<usize>| {
        answers.preset = index.map(|index| numbers[index])
    });
    menu("Equipment", names, chosen, onpick)
}

fn notes(work: &Resolved, draft: &CharacterDraft) -> Html {
    let remark = |Note { kind, message }: &Note| match kind {
        NoteKind::RangeMatches => html! { <p><b>{ message }</b></p> },
        NoteKind::Information => note(message),
        NoteKind::Warning | NoteKind::UnknownLine => warning(message),
    };
    let present = match work.model.is_unknown(&CLASS) {
        true => "character".into(),
        false => Class::of(&work.model.inputs).label().to_string(),
    };
    let has_own_numbers =
        !work.document.is_all_example() && work.model.inputs.numbers().next().is_some();
    html! {
        <div class="notes">
            { for draft.notes.iter().map(remark) }
            if draft.replaces_class(&work.document) && has_own_numbers {
                { warning(format!("This takes the place of your {present}, with its equipment and buffs. Save that in Builds first to keep both.")) }
            }
        </div>
    }
}

fn percent_box(
    state: &State,
    PercentQuestion {
        field,
        stat,
        from_skills,
        ..
    }: &PercentQuestion,
) -> Html {
    let title = match from_skills {
        Some(_) => format!("{} % from skills and buffs", stat.name()),
        None => format!("{}'s % Value", stat.name()),
    };
    let value = state
        .answers
        .percents
        .get(field)
        .cloned()
        .unwrap_or_default();
    let answered = field.clone();
    let oninput = state.on_answer(move |answers, event: InputEvent| {
        answers.percents.insert(
            answered.clone(),
            event.target_unchecked_into::<HtmlInputElement>().value(),
        );
    });
    html! {
        <Labelled key={field.as_str()} {title}>
            <span class="number">
                <input name={format!("import.{field}")} {value} {oninput} placeholder={from_skills.map(text::number)}
                    inputmode="decimal" autocomplete="off" data-scratch="" />
            </span>
        </Labelled>
    }
}

/// The items, levels and buffs in folds, and then the stats.
fn imported_values(present: &Model, draft: &CharacterDraft) -> Html {
    let inputs = draft.inputs();
    let model = Model::new(&present.rules, &inputs);
    let in_form = form::field_ids(&model);
    let given = || {
        draft
            .values
            .iter()
            .filter(|imported| imported.value.is_some())
    };
    let items: Vec<Equip> = given()
        .filter_map(|imported| Slot::with_id(imported.field.as_str()))
        .map(|slot| Equip::worn(&inputs, slot))
        .collect();
    let others = given().filter(|imported| Slot::with_id(imported.field.as_str()).is_none());
    let (mut stats, levels): (Vec<&ImportedValue>, Vec<&ImportedValue>) =
        others.partition(|imported| in_form.contains(&imported.field));
    stats.sort_by_key(|imported| in_form.iter().position(|id| *id == imported.field));
    let name = |buff: &Buff| match buff.group {
        Group::Familiars | Group::Ability => format!(
            "{} ({})",
            buff.gains[0].to_message(),
            buff.group.to_message().inline()
        ),
        _ => buff.label().to_string(),
    };
    let buffs: Vec<String> = draft.buffs.iter().map(name).collect();
    let table = |label: &'static str, listed: &[&ImportedValue]| {
        let row = |imported: &&ImportedValue| {
            let value = |field: &Field| {
                [
                    describe::value(field, &inputs),
                    imported.derivation.to_message(),
                ]
                .map(|text| text.to_string())
            };
            let texts = model
                .rules
                .field(&imported.field)
                .map(value)
                .unwrap_or_default();
            html! { <tr>{ cells(model.title(&imported.field), texts) }</tr> }
        };
        html! { <Table {label} class="totals" headings={headings(["", "Value", "How"])}>{ for listed.iter().map(row) }</Table> }
    };
    html! {
        <>
            if !items.is_empty() {
                <Fold title={count(items.len(), "item")}>{ item_table(&items) }</Fold>
            }
            if !levels.is_empty() {
                <Fold title="Symbols, hyper stats, legion and HEXA">{ table("Levels that were read", &levels) }</Fold>
            }
            if !buffs.is_empty() {
                <Fold title={count(buffs.len(), "buff")}><p>{ buffs.join(", ") }</p></Fold>
            }
            if !stats.is_empty() {
                { table("Stats that were read", &stats) }
            }
        </>
    }
}

fn item_table(items: &[Equip]) -> Html {
    let texts = |item: &Equip| {
        let [main, bonus] =
            PotentialLayer::BOTH.map(|layer| item.potential(layer).to_message().to_string());
        let stars = item
            .stars()
            .map(|stars| stars.to_string())
            .unwrap_or_default();
        [
            item.name().into(),
            stars,
            item.set().map_or("", |set| &set.name).into(),
            main,
            bonus,
        ]
    };
    html! {
        <Table label="Items that were read" class="build" headings={headings(["", "Name", "Stars", "Set", "Potential", "Bonus potential"])}>
            for item in items {
                <tr>{ cells(&item.slot.name, texts(item)) }</tr>
            }
        </Table>
    }
}
