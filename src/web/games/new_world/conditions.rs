//! The fields for conditions that the form does not show.

use crate::games::new_world::page::form::needed_conditions;
use crate::games::new_world::rules::conditions::condition_fields;
use crate::games::new_world::tables::bonuses::Bonus;
use crate::web::context::Screen;
use crate::web::design::Fold;
use crate::web::forms::labelled_field;
use yew::prelude::*;

/// A folded section with the fields for these bonuses' conditions, except the ones that are in the form.
pub fn other_conditions<'a>(
    screen: &Screen,
    title: &'static str,
    bonuses: impl Iterator<Item = &'a Bonus>,
) -> Html {
    let in_form = needed_conditions(&screen.work.model.inputs);
    let mut fields = condition_fields(bonuses);
    fields.retain(|field| !in_form.contains(field));
    html! {
        if !fields.is_empty() {
            <Fold {title}><div class="fields">{ for fields.iter().map(|id| labelled_field(screen, id)) }</div></Fold>
        }
    }
}
