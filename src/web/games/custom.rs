//! The editor for a typed formula.

use crate::formula::SyntaxError;
use crate::games::custom::{self, EXAMPLES};
use crate::session::{Action, Edit, Entry};
use crate::web::context::ScreenProps;
use crate::web::forms::{BoxKind, Chip, Problem, TextBox, Typed};
use crate::web::tools::{OpenTool, OutcomeMap};
use yew::prelude::*;

/// Each piece of the language, and what it means where that is not plain.
const REFERENCE: [(&str, &str); 8] = [
    (
        "input crit = 5 \"Crit %\" from 0 to 100",
        "A field. The label and range are optional.",
    ),
    (
        "input more = 0 multiplies",
        "Or compounds: how sources stack.",
    ),
    (
        "hit = attack * 2 \"Hit\"",
        "A step. The last is the main result.",
    ),
    ("+ - * / ^ < <= > >= = <>", "A comparison gives 1 or 0."),
    ("if(a, b, c) min max clamp(x, low, high)", ""),
    ("floor ceil round abs sqrt ln exp", ""),
    (
        "steps(x, 1, 10: 1.5, 20: 2)",
        "1, then 1.5 from 10, then 2 from 20.",
    ),
    (
        "display_floor display_round",
        "Rounding that comparisons leave out.",
    ),
];

/// How many characters are shown on each side of an error.
const CONTEXT: usize = 30;

pub fn tool(tool: &OpenTool) -> Html {
    html! { <OutcomeMap screen={tool.screen.clone()} /> }
}

#[component]
pub fn FormulaEditor(ScreenProps { screen }: &ScreenProps) -> Html {
    let text = Entry::Formula.text(&screen.work).unwrap_or_default();
    html! {
        <section class="card">
            <h2>{ "Formula" }</h2>
            <div class="formula-editor">
                <div>
                    <TextBox name="formula" kind={BoxKind::Formula}
                        typed={Typed::new(screen, Entry::Formula)} />
                    if let Some(text) = &screen.work.document.unfinished_formula {
                        <FormulaError text={text.clone()} />
                    }
                </div>
                <div>
                    <div class="chips small">
                        for example in EXAMPLES {
                            <Chip text={example.name} is_pressed={text == example.text}
                                action={Action::from(Edit::Formula(example.text.into()))} />
                        }
                    </div>
                    <ul class="reference">
                        for (code, meaning) in REFERENCE {
                            <li><code>{ code }</code>{ " " }{ meaning }</li>
                        }
                    </ul>
                </div>
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct FormulaErrorProps {
    text: AttrValue,
}

/// The message, and under it the line with a mark at the column.
#[component]
fn FormulaError(FormulaErrorProps { text }: &FormulaErrorProps) -> Html {
    let Err(error) = custom::game(text) else {
        return Html::default();
    };
    let SyntaxError { line, column, .. } = error;
    let letters: Vec<char> = text
        .lines()
        .nth(line - 1)
        .unwrap_or_default()
        .chars()
        .chain([' '])
        .collect();
    let piece = |from: usize, to: usize| letters.iter().take(to).skip(from).collect::<String>();
    let at = column - 1;
    html! {
        <>
            <Problem text={error.to_string()} />
            <code class="excerpt">
                { piece(at.saturating_sub(CONTEXT), at) }
                <mark>{ piece(at, at + 1) }</mark>
                { piece(at + 1, at + CONTEXT) }
            </code>
        </>
    }
}
