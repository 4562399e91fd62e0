//! Arithmetic on rectangles.

use crate::reading::Area;

impl Area {
    /// Whatever lies left of or above the picture is cut off. The right and bottom edges are exclusive.
    pub fn between(left: isize, top: isize, right: isize, bottom: isize) -> Self {
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|edge| edge.max(0) as usize);
        Self {
            left,
            top,
            width: right.saturating_sub(left),
            height: bottom.saturating_sub(top),
        }
    }

    pub fn right(self) -> usize {
        self.left + self.width
    }

    pub fn bottom(self) -> usize {
        self.top + self.height
    }

    /// An area of a given size, placed relative to this one's top left corner.
    pub fn offset(self, right: isize, down: isize, width: usize, height: usize) -> Self {
        let (left, top) = (self.left as isize + right, self.top as isize + down);
        Self::between(left, top, left + width as isize, top + height as isize)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self::between(
            self.left.max(other.left) as isize,
            self.top.max(other.top) as isize,
            self.right().min(other.right()) as isize,
            self.bottom().min(other.bottom()) as isize,
        )
    }

    /// The smallest area that holds both.
    pub fn union(self, other: Self) -> Self {
        Self::between(
            self.left.min(other.left) as isize,
            self.top.min(other.top) as isize,
            self.right().max(other.right()) as isize,
            self.bottom().max(other.bottom()) as isize,
        )
    }

    pub fn overlaps(self, other: Self) -> bool {
        let shared = self.intersection(other);
        shared.width > 0 && shared.height > 0
    }

    /// With a margin on each side, and another above and below.
    pub fn grown(self, beside: usize, above: usize) -> Self {
        self.offset(
            -(beside as isize),
            -(above as isize),
            self.width + 2 * beside,
            self.height + 2 * above,
        )
    }

    /// Every `(x, y)`, row by row.
    pub fn points(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (self.top..self.bottom()).flat_map(move |y| (self.left..self.right()).map(move |x| (x, y)))
    }
}
