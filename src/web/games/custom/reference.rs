//! The language in brief.

use crate::message::{Message, message};
use yew::prelude::*;

/// Each piece of the language, and what it means.
#[rustfmt::skip]
const REFERENCE: [(&str, Message); 21] = [
    ("title \"Name\"   about \"A note.\"", message!("formula-reference-title")),
    ("section \"Enemy\" folded", message!("formula-reference-section")),
    ("input crit = 5 \"Crit %\" from 0 to 100 per 3", message!("formula-reference-input")),
    ("switch rage = off \"Rage\"", message!("formula-reference-switch")),
    ("table foes: armour\n    imp \"Imp\": 20", message!("formula-reference-table")),
    ("choice foe = imp \"Foe\" from foes", message!("formula-reference-choice")),
    ("hit = attack * 2 \"Hit\"", message!("formula-reference-step")),
    ("function more(x) = 1 + x / 100", message!("formula-reference-function")),
    ("show damage, hit", message!("formula-reference-show")),
    ("+ - * / ^ < <= > >= = <> and or not", message!("formula-reference-operators")),
    ("if(a, b, c) min max clamp(x, low, high)", message!("formula-reference-tests")),
    ("floor ceil round abs sqrt ln exp", message!("formula-reference-rounding")),
    ("display_floor display_round", message!("formula-reference-display-rounding")),
    ("steps(x, 1, 10: 1.5, 20: 2)", message!("formula-reference-steps")),
    ("compare \"Name\": crit 3 against attack 50", message!("formula-reference-compare")),
    ("slots Weapon, Shield optional, Ring × 2", message!("formula-reference-slots")),
    ("Weapon + Shield", message!("formula-reference-two-slots")),
    ("set \"Ember\": 2 gives attack 100, 4 gives crit 5", message!("formula-reference-set")),
    ("pieces(\"Ember\")", message!("formula-reference-pieces")),
    ("limit crit at least 50", message!("formula-reference-limit")),
    ("# A comment", message!("formula-reference-comment")),
];

pub fn reference() -> Html {
    html! {
        <ul class="reference">
            for (code, meaning) in REFERENCE {
                <li><code>{ code }</code>{ " " }{ meaning }</li>
            }
        </ul>
    }
}
