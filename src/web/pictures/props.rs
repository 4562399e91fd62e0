//! What the page's frame gives to a game's dialog for pictures.

use crate::model::Resolved;
use crate::web::browser::files::File;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

/// Files that wait for the dialog, whose code may still be on its way.
#[derive(Clone, Default)]
pub struct Inbox(Rc<RefCell<Vec<File>>>);

/// Inboxes are compared by identity, so that each arrival renders the dialog again.
impl PartialEq for Inbox {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Inbox {
    pub fn take(&self) -> Vec<File> {
        self.0.take()
    }
}

impl Reducible for Inbox {
    type Action = Vec<File>;

    /// Moves what is waiting to a new inbox, together with `files`.
    fn reduce(self: Rc<Self>, files: Vec<File>) -> Rc<Self> {
        Self(Rc::new([self.take(), files].concat().into())).into()
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct PicturesProps {
    pub work: Rc<Resolved>,
    pub inbox: Inbox,
    pub is_open: bool,
    pub set_open: Callback<bool>,
}
