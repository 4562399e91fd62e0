//! The language in brief.

use yew::prelude::*;

/// Each piece of the language, and what it means where that is not plain.
#[rustfmt::skip]
const REFERENCE: [(&str, &str); 21] = [
    ("title \"Name\"   about \"A note.\"", "With a title, visitors get a page of its own."),
    ("section \"Enemy\" folded", "Heads the inputs below it."),
    ("input crit = 5 \"Crit %\" from 0 to 100 per 3", "A number. Also whole, and multiplies or compounds for how sources stack."),
    ("switch rage = off \"Rage\"", "1 or 0."),
    ("table foes: armour\n    imp \"Imp\": 20", "A row a line."),
    ("choice foe = imp \"Foe\" from foes", "Use it as foe.armour, or foe = imp."),
    ("hit = attack * 2 \"Hit\"", "A step. A line that starts with an operator goes on from the last."),
    ("function more(x) = 1 + x / 100", ""),
    ("show damage, hit", "The results, the main one first. Without it, that is the last step."),
    ("+ - * / ^ < <= > >= = <> and or not", "A test gives 1 or 0."),
    ("if(a, b, c) min max clamp(x, low, high)", ""),
    ("floor ceil round abs sqrt ln exp", ""),
    ("display_floor display_round", "Rounding that comparisons leave out."),
    ("steps(x, 1, 10: 1.5, 20: 2)", "1, then 1.5 from 10, then 2 from 20."),
    ("compare \"Name\": crit 3 against attack 50", "A preset. Add on crit, attack for other axes."),
    ("slots Weapon, Shield optional, Ring × 2", ""),
    ("Weapon + Shield", "In an item's Slot cell, fills both."),
    ("set \"Ember\": 2 gives attack 100, 4 gives crit 5", ""),
    ("pieces(\"Ember\")", "How many of a set are worn."),
    ("limit crit at least 50", "For the search. Also at most."),
    ("# A comment", ""),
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
