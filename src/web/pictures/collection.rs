//! What has been read and not yet accepted, with a crop of each panel. It is only ever held in memory.

use super::sources::ReadPicture;
use crate::formats::pictures::{Batch, Origin, PictureRules, Review};
use crate::model::Resolved;
use crate::web::forms::use_kept_state;
use pictures::reading::{Area, Refusal};
use std::cell::{Ref, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;
use yew::prelude::*;

/// A file from which nothing was read.
#[derive(Clone, PartialEq)]
pub struct RefusedFile {
    pub number: usize,
    pub refusal: Refusal,
    pub picture: Option<AttrValue>,
}

struct Crop {
    origin: Origin,
    area: Area,
    url: AttrValue,
}

#[derive(Default)]
pub struct Collection<R: PictureRules> {
    pub batch: Batch<R>,
    pub refused: Vec<RefusedFile>,
    /// The numbers of the files that the reader has yet to finish.
    pub unread: BTreeSet<usize>,
    crops: Vec<Crop>,
    /// How many files and frames have been given a number.
    numbered: usize,
    /// It rises with every change.
    revision: usize,
}

impl<R: PictureRules> Collection<R> {
    /// Gives the number by which to add the file once it has been read.
    pub fn expect_file(&mut self) -> usize {
        self.numbered += 1;
        self.unread.insert(self.numbered);
        self.numbered
    }

    /// Does nothing if the collection has been cleared since the file was expected.
    pub fn add_file(&mut self, number: usize, picture: &ReadPicture) {
        if !self.unread.remove(&number) {
            return;
        }
        if let Err(refusal) = picture.outcome {
            self.refused.push(RefusedFile {
                number,
                refusal,
                picture: picture.crop(None),
            });
        }
        self.add(Origin::Picture(number), picture);
    }

    /// Returns whether the frame showed anything new.
    fn add_frame(&mut self, frame: &ReadPicture) -> bool {
        self.numbered += 1;
        self.add(Origin::Frame(self.numbered), frame)
    }

    fn add(&mut self, origin: Origin, picture: &ReadPicture) -> bool {
        let readings = picture.outcome.as_deref().unwrap_or_default();
        let is_new = self.batch.add(readings, origin);
        if is_new {
            self.crops.extend(readings.iter().filter_map(|reading| {
                let area = reading.area;
                let url = picture.crop(Some(area))?;
                Some(Crop { origin, area, url })
            }));
        }
        is_new
    }

    pub fn crop(&self, origin: Origin, area: Area) -> Option<AttrValue> {
        let is_wanted = |crop: &&Crop| (crop.origin, crop.area) == (origin, area);
        self.crops
            .iter()
            .find(is_wanted)
            .map(|crop| crop.url.clone())
    }

    /// Also frees the crops that no card shows any more.
    fn review(&mut self, work: &Resolved) -> Review<R::Kind> {
        let review = R::review(&self.batch, work);
        self.crops.retain(|crop| {
            (review.cards.iter()).any(|card| (card.origin, card.area) == (crop.origin, crop.area))
        });
        review
    }

    pub fn clear(&mut self) {
        *self = Self {
            numbered: self.numbered,
            revision: self.revision,
            ..Self::default()
        };
    }
}

/// A collection that is changed in place, since a frame must be cropped as soon as it turns out to be new.
#[derive(Clone, Default)]
struct SharedCollection<R: PictureRules>(Rc<RefCell<Collection<R>>>);

impl<R: PictureRules> PartialEq for SharedCollection<R> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Changes a collection, and renders its component again.
#[derive(Clone)]
pub struct CollectionHandle<R: PictureRules> {
    shared: SharedCollection<R>,
    render: UseForceUpdateHandle,
}

impl<R: PictureRules> CollectionHandle<R> {
    pub fn get(&self) -> Ref<'_, Collection<R>> {
        self.shared.0.borrow()
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Collection<R>) -> T) -> T {
        let result = change(&mut self.shared.0.borrow_mut());
        self.mark_changed();
        result
    }

    /// A callback that makes a change.
    pub fn on<T>(&self, change: impl Fn(&mut Collection<R>, T) + 'static) -> Callback<T> {
        let handle = self.clone();
        Callback::from(move |input| handle.change(|collection| change(collection, input)))
    }

    /// Returns whether the frame showed anything new. Most do not, and they cause no render.
    pub fn add_frame(&self, frame: &ReadPicture) -> bool {
        let is_new = self.shared.0.borrow_mut().add_frame(frame);
        if is_new {
            self.mark_changed();
        }
        is_new
    }

    fn mark_changed(&self) {
        self.shared.0.borrow_mut().revision += 1;
        self.render.force_update();
    }
}

/// The open game's collection, which is still there when the player comes back from another game, and its review.
#[hook]
pub fn use_collection<R>(work: &Rc<Resolved>) -> (CollectionHandle<R>, Rc<Review<R::Kind>>)
where
    R: PictureRules,
{
    let name = format!("pictures of {}", work.document.game_id());
    let shared = use_kept_state::<SharedCollection<R>>(name);
    let handle = CollectionHandle {
        shared: (*shared).clone(),
        render: use_force_update(),
    };
    let revision = handle.get().revision;
    let review = use_memo((revision, work.clone()), |(_, work)| {
        shared.0.borrow_mut().review(work)
    });
    (handle, review)
}
