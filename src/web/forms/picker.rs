//! Opens the list of names under a box. `picker.js` shows and searches it.

use crate::formats::json;
use crate::games;
use crate::model::{Inputs, Resolved};
use crate::session::Entry;
use crate::web::browser::dom;
use crate::web::context::Dispatch;
use crate::web::fetching::{fetched, once_fetched};
use web_sys::Element;

pub fn open(dispatch: &Dispatch, entry: Entry, text_box: Element) {
    dom::begin_picking(&text_box);
    let fetch = fetched!(other_games, picker_offers: fn(&Resolved, &Entry) -> String = offers);
    once_fetched(dispatch, fetch, move |offers, dispatch| {
        let offers = dispatch.peek(|session| offers(&session.work().resolved, &entry));
        dom::open_picker(&text_box, &offers);
    });
}

fn offers(work: &Resolved, entry: &Entry) -> String {
    let no_cells = Inputs::default();
    let offers = match entry {
        Entry::Field(id) => games::offers(&work.model, id, &no_cells),
        Entry::Cell { list, row, column } => {
            let rows = work.document.inputs.rows(list);
            let cells = rows.and_then(|rows| rows.row(*row));
            games::offers(&work.model, column, cells.unwrap_or(&no_cells))
        }
        _ => Vec::new(),
    };
    json::write(&offers)
}
