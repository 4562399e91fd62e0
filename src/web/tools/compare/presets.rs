//! The chips for a game's ready-made comparisons.

use crate::model::{MapKind, Preset, Resolved};
use crate::session::{Action, QuestionEdit};
use crate::web::design::Chip;
use crate::web::tools::maps::result_and_outcome::is_showing;
use yew::prelude::*;

/// A chip for each map, and for the map that is open, one for each of its pairs of amounts.
pub fn presets(work: &Resolved) -> Html {
    let all = &work.page_setup().comparisons;
    let by_map = || all.chunk_by(|first, second| first.map == second.map);
    let options = work.options();
    let is_elaborate = work.fitted.question.has_elaborate_options();
    let is_shown = |presets: &&[Preset]| is_showing(work, MapKind::Comparison, &presets[0].map);
    let has_stats =
        |presets: &&[Preset]| presets.iter().any(|preset| preset.has_stats_of(&options));
    // Options that took effort stay when a map is opened, so they need not be about its stats.
    let open = (by_map().filter(has_stats).find(is_shown))
        .or_else(|| by_map().find(|presets| is_elaborate && is_shown(presets)))
        .or_else(|| by_map().find(has_stats));
    let is_only_choice =
        |presets: &&[Preset]| matches!(presets, [only] if only.options() == options);
    let amounts = open
        .filter(|open| !is_only_choice(open))
        .unwrap_or_default();
    html! {
        <div class="presets">
            <div class="chips">
                for presets in by_map() {
                    <Chip text={presets[0].map.name.clone()} is_pressed={open == Some(presets)}
                        action={Action::from(QuestionEdit::OpenMap(presets[0].map.clone()))} />
                }
            </div>
            <div class="chips small">
                if is_elaborate && !amounts.is_empty() {
                    <span class="note">{ "Replace your options with" }</span>
                }
                for preset in amounts {
                    <Chip text={format!("{} / {}", preset.a.amount, preset.b.amount)}
                        is_pressed={preset.options() == options}
                        action={Action::from(QuestionEdit::Preset(preset.clone()))} />
                }
            </div>
        </div>
    }
}
