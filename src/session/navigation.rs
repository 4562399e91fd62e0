//! What a tab shows when it arrives at an address.

use super::desk::{Desk, address_checksum};
use super::host::Arrival;
use super::memory::Memory;
use super::share;
use super::work::{CopyId, LinkCopy, Origin, Work};
use crate::fault::Result;
use crate::formats::fragment::without_litter;
use crate::formats::link::{self, Link};
use crate::games;

/// Shows what the history entry was showing, or else the link that it was opened with. Says whether there was either.
pub fn arrive(desk: &mut Desk, arrival: &Arrival) -> Result<bool> {
    let fragment = &arrival.fragment;
    let link = (!fragment.is_empty()).then(|| link::read(fragment, games::find));
    // Frames share their tab's memory, which is never about an embedded chart.
    let is_embedded = matches!(&link, Some(Ok(link)) if link.manner.is_embedded);
    let memory = arrival
        .entry
        .as_deref()
        .filter(|_| !is_embedded)
        .and_then(Memory::read);
    let shown = memory.and_then(|mut memory| memory.works.pop());
    if shown.and_then(|shown| desk.recall(shown, false)).is_some() {
        return Ok(true);
    }
    let Some(link) = link else {
        return Ok(false);
    };
    open_link(desk, link?, fragment)?;
    Ok(true)
}

fn open_link(desk: &mut Desk, Link { scenario, manner }: Link, fragment: &str) -> Result<()> {
    let is_own_address = desk.shelf.is_own_address(&address_checksum(fragment));
    if is_own_address {
        // A bookmark of work that has not changed since is that work, and no copy.
        desk.show_own(&scenario.document.game);
        let own = desk.shown_mut();
        if share::address(&own.resolved, scenario.tool(), 0) == without_litter(fragment) {
            own.tool = scenario.tool().id.clone();
            return Ok(());
        }
    }
    let copy = LinkCopy {
        id: CopyId(desk.tab.fresh_id()),
        is_edited: false,
        is_own_address,
        items_left_out: manner.items_left_out,
        is_embedded: manner.is_embedded,
    };
    desk.show(Work::new(&scenario, Origin::Copy(copy))?);
    Ok(())
}
