//! The wheel of eight soul shields. The outer ring is the best build, and the inner ring is what is worn.

use crate::message::{Message, message};
use crate::model::{Item, Mark, Resolved, Set, SlotName, describe};
use crate::text;
use crate::web::browser::dom;
use crate::web::tools::{GearPicture, set_class};
use std::f64::consts::TAU;
use yew::prelude::*;

/// The slots are named 1 to 8. They are drawn clockwise from the top.
const PIECES: usize = 8;
/// The distances from the centre to each ring's two flat sides. The picture is 320 units wide.
const INNER_RING: [f64; 2] = [30.0, 70.0];
const OUTER_RING: [f64; 2] = [74.0, 156.0];
/// The most letters of a set's name that fit on a piece.
const LONGEST_LABEL: usize = 9;

/// One slot of the wheel.
struct Wedge<'a> {
    slot: SlotName,
    worn: Option<&'a Item>,
    best: Option<&'a Item>,
}

impl<'a> Wedge<'a> {
    fn all(GearPicture { work, best, .. }: &'a GearPicture) -> [Self; PIECES] {
        let inventory = &work.document.inventory;
        let worn = Vec::from_iter(inventory.marked(Mark::Worn));
        let best = best.iter().flat_map(|ids| ids.iter());
        let best = Vec::from_iter(best.filter_map(|&id| inventory.item(id)));
        std::array::from_fn(|place| {
            let slot = SlotName::new(&(place + 1).to_string());
            let in_slot = |items: &[&'a Item]| items.iter().copied().find(|item| item.slot == slot);
            Self {
                worn: in_slot(&worn),
                best: in_slot(&best),
                slot,
            }
        })
    }

    fn is_swapped(&self) -> bool {
        self.best.is_some() && self.best.map(|item| item.id) != self.worn.map(|item| item.id)
    }

    /// What is worn here, and what to swap in.
    fn sentences(&self, work: &Resolved) -> [Message; 2] {
        let piece = |item: &Item| {
            let stats = describe::item_stats(item, &work.document.inventory, &work.model);
            Message::dots([
                Message::verbatim(item.set.as_str()),
                Message::verbatim(&item.name),
                stats,
            ])
        };
        let worn = match self.worn {
            Some(item) => message!("blade_and_soul-wheel-worn", piece = piece(item)),
            None => message!("blade_and_soul-wheel-none-worn"),
        };
        let best = match self.best {
            Some(item) if self.is_swapped() => {
                message!("blade_and_soul-wheel-swap", piece = piece(item))
            }
            Some(_) => message!("blade_and_soul-wheel-keep"),
            None => Message::default(),
        };
        [worn, best]
    }
}

#[component]
pub fn Wheel(props: &GearPicture) -> Html {
    let work = &props.work;
    // The wheel is one stop for the Tab key, and the arrow keys go round it.
    let focused = use_state_eq(|| 0_usize);
    let sets = use_memo(work.clone(), |work| work.document.all_sets());
    let wedges = Wedge::all(props);
    let is_picked = |wedge: &Wedge| props.slot.as_ref() == Some(&wedge.slot);
    let button = |(place, wedge): (usize, &Wedge)| {
        let next_pick = (!is_picked(wedge)).then(|| wedge.slot.clone());
        let press = props.onslot.reform(move |()| next_pick.clone());
        let onfocus = {
            let focused = focused.setter();
            move |_| focused.set(place)
        };
        let [worn, best] = wedge.sentences(work);
        let slot = describe::slot(wedge.slot.as_str(), &work.model);
        html! {
            <g id={wedge_id(place)} role="button" tabindex={if place == *focused { "0" } else { "-1" }}
                aria-pressed={is_picked(wedge).to_string()}
                onclick={press.reform(|_| ())} onkeydown={on_key(place, press)} {onfocus}>
                <title>{ message!("blade_and_soul-wheel-piece", slot, worn, best) }</title>
                { drawing(place, wedge, &sets) }
            </g>
        }
    };
    html! {
        <figure class="wheel">
            <svg viewBox="-160 -160 320 320" role="group" aria-label={message!("blade_and_soul-wheel")}>
                { for wedges.iter().enumerate().map(button) }
            </svg>
            <figcaption>
                if let Some(wedge) = wedges.iter().find(|wedge| is_picked(wedge)) {
                    <b>{ describe::slot(wedge.slot.as_str(), &work.model) }</b>
                    for sentence in wedge.sentences(work) {
                        <p>{ sentence }</p>
                    }
                } else {
                    <p>{ message!("blade_and_soul-wheel-rings") }</p>
                    { legend(&wedges, &sets, props.best.is_some()) }
                }
            </figcaption>
        </figure>
    }
}

fn wedge_id(place: usize) -> String {
    format!("wheel-{place}")
}

fn on_key(place: usize, press: Callback<()>) -> impl Fn(KeyboardEvent) {
    move |event| {
        match event.key().as_str() {
            "ArrowRight" | "ArrowDown" => dom::focus_part(&wedge_id((place + 1) % PIECES)),
            "ArrowLeft" | "ArrowUp" => dom::focus_part(&wedge_id((place + PIECES - 1) % PIECES)),
            "Enter" | " " => press.emit(()),
            _ => return,
        }
        event.prevent_default();
    }
}

/// The point at a distance from the centre, a number of pieces clockwise from the top.
fn point(distance: f64, pieces: f64) -> [f64; 2] {
    let angle = pieces / PIECES as f64 * TAU;
    [distance * angle.sin(), -distance * angle.cos()]
}

/// The corners of one piece between two distances from the centre, for a polygon's `points`.
fn corners(place: usize, [near, far]: [f64; 2]) -> String {
    let corner = |(side, turn): (f64, f64)| {
        let [x, y] = point(
            side / (TAU / PIECES as f64 / 2.0).cos(),
            place as f64 + turn,
        );
        [x, y]
            .map(|coordinate| text::fixed(coordinate, 1))
            .join(",")
    };
    [(near, -0.5), (far, -0.5), (far, 0.5), (near, 0.5)]
        .map(corner)
        .join(" ")
}

/// A `transform` to the middle of one piece of a ring.
fn middle(place: usize, [near, far]: [f64; 2]) -> String {
    let [x, y] = point((near + far) / 2.0, place as f64);
    format!("translate({} {})", text::fixed(x, 1), text::fixed(y, 1))
}

fn drawing(place: usize, wedge: &Wedge, sets: &[Set]) -> Html {
    let colour = |item: Option<&Item>| match item {
        Some(item) => classes!("has-piece", set_class(&item.set, sets)),
        None => Classes::new(),
    };
    let first_word = wedge
        .best
        .and_then(|item| item.set.as_str().split(' ').next());
    html! {
        <>
            <g class={colour(wedge.worn)}>
                <polygon points={corners(place, INNER_RING)} />
                <text transform={middle(place, INNER_RING)}>{ wedge.slot.as_str() }</text>
            </g>
            <g class={colour(wedge.best)}>
                <polygon points={corners(place, OUTER_RING)} />
                <g transform={middle(place, OUTER_RING)}>
                    <text y={if wedge.is_swapped() { "-10" } else { "0" }}>{ first_word.map(|word| text::start(word, LONGEST_LABEL)) }</text>
                    if wedge.is_swapped() {
                        <circle class="swap" cy="13" r="11" />
                        <path class="swap-arrows" d="M-5 10.5h10l-3-3M5 15.5h-10l3 3" />
                    }
                </g>
            </g>
            <polygon class="outline" points={corners(place, [INNER_RING[0], OUTER_RING[1]])} />
        </>
    }
}

/// Each set on the wheel, with how many of its pieces are worn and how many the best build has.
fn legend(wedges: &[Wedge], sets: &[Set], has_best: bool) -> Html {
    let entry = |set: &Set| {
        let key = set.name.key();
        let is_of_set = |item: &Option<&Item>| item.is_some_and(|item| item.set.key() == key);
        let worn = wedges
            .iter()
            .map(|wedge| wedge.worn)
            .filter(is_of_set)
            .count();
        let best = wedges
            .iter()
            .map(|wedge| wedge.best)
            .filter(is_of_set)
            .count();
        let counts = match has_best && best != worn {
            true => message!(
                "blade_and_soul-wheel-set-changed",
                set = set.name,
                worn,
                best
            ),
            false => message!("blade_and_soul-wheel-set", set = set.name, worn),
        };
        (worn + best > 0).then(|| html! { <li><span class={classes!("set-colour", set_class(&set.name, sets))} />{ counts }</li> })
    };
    html! { <ul>{ for sets.iter().filter_map(entry) }</ul> }
}
