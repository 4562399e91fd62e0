//! The box in which a piece is typed in one line, with what has been understood of it so far.

use super::row::stat_phrase;
use crate::formats::piece_line::{LONGEST_LINE, LineProblem, LineReader, TypedPiece};
use crate::message::{Message, ToMessage, message};
use crate::model::{Item, Mark, Resolved, describe};
use crate::session::{GearEdit, Notice};
use crate::web::browser::dom;
use crate::web::context::use_dispatch;
use crate::web::design::{Button, badge, icon, icons};
use crate::web::forms::use_kept_state;
use crate::wording::control_labels;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Both the `id` and the `name` of the box.
pub const LINE_NAME: &str = "piece_line";
const READING_ID: &str = "piece-line-reading";

#[derive(PartialEq, Properties)]
pub struct LineBoxProps {
    pub work: Rc<Resolved>,
    /// Without one, an example is made from the game's first slot and stat.
    pub example: Option<Message>,
    /// Is given the position of each piece that has been added.
    pub onadd: Callback<usize>,
}

/// What came of the last press of Enter. Typing clears it.
#[derive(Clone, PartialEq)]
enum Outcome {
    /// With the position that the piece was given in the inventory.
    Added(usize),
    Refused,
}

#[component]
pub fn LineBox(
    LineBoxProps {
        work,
        example,
        onadd,
    }: &LineBoxProps,
) -> Html {
    let dispatch = use_dispatch();
    let line = use_kept_state::<String>(format!("{LINE_NAME} {}", work.document.game_id()));
    let outcome = use_state_eq(|| None::<Outcome>);
    let reader = use_memo(work.clone(), |work| LineReader::new(work.clone()));
    let Some(reader) = &*reader else {
        return Html::default();
    };
    let inventory = &work.document.inventory;
    let piece = (!line.trim().is_empty()).then(|| reader.read(&line));
    let ontype = {
        let (line, outcome) = (line.setter(), outcome.setter());
        Callback::from(move |text: String| {
            line.set(text);
            outcome.set(None);
        })
    };
    let add = {
        let (line, outcome, onadd) = (line.setter(), outcome.setter(), onadd.clone());
        // The piece comes after the player's own, since the samples go.
        let is_own = |item: &&Rc<Item>| !work.document.is_example_item(item);
        let position = inventory.items.iter().filter(is_own).count();
        let typed = piece.as_ref().map(|piece| piece.inventory().map(Rc::new));
        Callback::from(move |()| {
            match &typed {
                None => {}
                Some(None) => outcome.set(Some(Outcome::Refused)),
                Some(Some(added)) => {
                    dispatch.send(GearEdit::AddTyped(added.clone()));
                    // The line stays in the box if the inventory has no room for it.
                    if !dispatch
                        .peek(|session| matches!(session.notice(), Some(Notice::EditRefused(_))))
                    {
                        line.set(String::new());
                        outcome.set(Some(Outcome::Added(position)));
                        onadd.emit(position);
                    }
                }
            }
        })
    };
    let onkeydown = {
        let add = add.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                add.emit(());
            }
        }
    };
    let oninput = ontype
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    // A change to the inventory can solve the line's problem.
    let has_problem = piece.as_ref().is_some_and(|own| !own.problems.is_empty());
    let is_refused = has_problem && *outcome == Some(Outcome::Refused);
    let example = example.clone().unwrap_or_else(|| example_line(work));
    let reading = match (&piece, &*outcome) {
        (Some(piece), _) => reading(piece, work, is_refused, &ontype),
        // After an undo or an import, the added piece is no longer the last.
        (None, &Some(Outcome::Added(position))) if position + 1 == inventory.items.len() => {
            let piece = describe::item(&inventory.items[position], inventory, &work.model);
            html! { <p>{ icon(icons::LuCheck) }{ message!("line-added", piece) }</p> }
        }
        (None, _) => html! { <p>{ message!("line-hint") }</p> },
    };
    html! {
        <div class="piece-line">
            // `data-scratch` leaves Ctrl+Z in this box to the browser.
            <input id={LINE_NAME} name={LINE_NAME} aria-label={message!("line-label")} placeholder={example} value={String::clone(&line)}
                maxlength={LONGEST_LINE.to_string()} aria-describedby={READING_ID} aria-invalid={is_refused.then_some("true")}
                data-scratch="" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="enter"
                {oninput} {onkeydown} />
            <Button text={message!("line-add")} icon={icons::LuPlus}
                onpress={add.reform(|()| dom::focus_part(LINE_NAME))} />
            <div id={READING_ID} role="status">{ reading }</div>
        </div>
    }
}

fn example_line(work: &Resolved) -> Message {
    let layout = work.document.layout();
    let mut stats = work.model.rules.gear.iter().flat_map(|gear| &gear.stats);
    let stat = stats.next().map(|id| work.model.title(id));
    match layout.slot_specs.first().map(|slot_spec| &slot_spec.name) {
        Some(slot) => message!("line-example", slot, stat),
        None => message!("line-example-new-slot", stat),
    }
}

/// A badge for each thing that was understood, and the first thing that was not.
fn reading(
    piece: &TypedPiece,
    work: &Resolved,
    is_refused: bool,
    ontype: &Callback<String>,
) -> Html {
    let item = &piece.item;
    let mut understood = vec![
        item.set.to_message(),
        describe::slot(item.slot.as_str(), &work.model),
        item.name.to_message(),
    ];
    understood.extend(
        piece
            .columns
            .iter()
            .map(|column| stat_phrase(item, column, work)),
    );
    understood.extend(
        Mark::ALL
            .into_iter()
            .filter(|&mark| item.is(mark))
            .map(control_labels::mark),
    );
    understood.retain(|part| !part.is_empty());
    html! {
        <>
            <p class="understood">
                for part in understood {
                    { badge("", part) }{ " " }
                }
            </p>
            { piece.problems.first().map(|own| problem(own, is_refused, ontype)) }
        </>
    }
}

/// A line that is still being typed is usually incomplete, so its problem is an error only after Enter.
fn problem(problem: &LineProblem, is_refused: bool, ontype: &Callback<String>) -> Html {
    html! {
        <>
            <p class={is_refused.then_some("problem")}>{ &problem.message }</p>
            if is_refused {
                <div class="chips">
                    for fix in &problem.fixes {
                        <Button text={&fix.label} onpress={correcting(&fix.line, ontype)} />
                    }
                </div>
            }
        </>
    }
}

/// Puts a corrected line in the box, and goes back there for Enter.
fn correcting(line: &str, ontype: &Callback<String>) -> Callback<()> {
    let line = line.to_owned();
    ontype.reform(move |()| {
        dom::focus_part(LINE_NAME);
        line.clone()
    })
}
