//! The pixels of an area that pass a test, and the shapes that they form.

use crate::reading::Area;
use std::ops::Range;

pub struct Mask {
    area: Area,
    is_set: Vec<bool>,
}

/// Neighbouring pixels of one row, with the index of their blob.
struct Run {
    columns: Range<usize>,
    blob: usize,
}

impl Mask {
    pub fn new(area: Area, test: impl Fn(usize, usize) -> bool) -> Self {
        let mut is_set = Vec::with_capacity(area.width * area.height);
        for y in area.top..area.bottom() {
            is_set.extend((area.left..area.right()).map(|x| test(x, y)));
        }
        Self { area, is_set }
    }

    /// Nothing is set outside the mask's area.
    pub fn contains(&self, x: usize, y: usize) -> bool {
        let column = x.checked_sub(self.area.left);
        column.and_then(|column| self.row(y).get(column)) == Some(&true)
    }

    fn row(&self, y: usize) -> &[bool] {
        if (self.area.top..self.area.bottom()).contains(&y) {
            &self.is_set[(y - self.area.top) * self.area.width..][..self.area.width]
        } else {
            &[]
        }
    }

    /// The share of an area's pixels that are set.
    pub fn coverage(&self, area: Area) -> f32 {
        let count = area.points().filter(|&(x, y)| self.contains(x, y)).count();
        count as f32 / (area.width * area.height).max(1) as f32
    }

    /// The smallest area around the pixels of an area that are set.
    pub fn bounds(&self, area: Area) -> Option<Area> {
        let points = area.points().filter(|&(x, y)| self.contains(x, y));
        points
            .map(|(left, top)| Area {
                left,
                top,
                width: 1,
                height: 1,
            })
            .reduce(Area::union)
    }

    pub fn without(mut self, areas: &[Area]) -> Self {
        let Area {
            left, top, width, ..
        } = self.area;
        for (x, y) in areas
            .iter()
            .flat_map(|area| area.intersection(self.area).points())
        {
            self.is_set[(y - top) * width + x - left] = false;
        }
        self
    }

    /// The bounds of each part that is thick enough to hold a rectangle. Thinner strokes are left out.
    pub fn solids(&self, width: usize, height: usize) -> Vec<Area> {
        let corners = Self::new(self.area, |left, top| {
            let mut rectangle = Area {
                left,
                top,
                width,
                height,
            }
            .points();
            rectangle.all(|(x, y)| self.contains(x, y))
        });
        let with_rectangle =
            |blob: Area| blob.offset(0, 0, blob.width + width - 1, blob.height + height - 1);
        corners.blobs(0).into_iter().map(with_rectangle).collect()
    }

    /// The stretches of a row that are set, apart from gaps of at most `longest_gap` pixels.
    fn runs(&self, y: usize, longest_gap: usize) -> Vec<Range<usize>> {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for (x, _) in (self.area.left..)
            .zip(self.row(y))
            .filter(|(_, is_set)| **is_set)
        {
            match runs.last_mut() {
                Some(run) if x - run.end <= longest_gap => run.end = x + 1,
                _ => runs.push(x..x + 1),
            }
        }
        runs
    }

    /// The bounds of the connected components, from the top. Pixels of a row count as connected across a gap of at
    /// most `longest_gap`, so that a line of text can be one blob.
    pub fn blobs(&self, longest_gap: usize) -> Vec<Area> {
        let mut blobs = DisjointAreas::default();
        let mut above: Vec<Run> = Vec::new();
        for y in self.area.top..self.area.bottom() {
            let join = |columns: Range<usize>| {
                let blob = blobs.add(Area {
                    left: columns.start,
                    top: y,
                    width: columns.len(),
                    height: 1,
                });
                let first =
                    above.partition_point(|run| run.columns.end + longest_gap < columns.start);
                let touching = above[first..]
                    .iter()
                    .take_while(|run| run.columns.start <= columns.end + longest_gap);
                touching.for_each(|run| blobs.join(run.blob, blob));
                Run { columns, blob }
            };
            above = self.runs(y, longest_gap).into_iter().map(join).collect();
        }
        blobs.into_areas()
    }
}

/// A union-find structure, in which each set's root holds the bounds of the whole set.
#[derive(Default)]
struct DisjointAreas {
    parents: Vec<usize>,
    bounds: Vec<Area>,
}

impl DisjointAreas {
    fn add(&mut self, area: Area) -> usize {
        self.parents.push(self.bounds.len());
        self.bounds.push(area);
        self.bounds.len() - 1
    }

    fn root(&mut self, mut index: usize) -> usize {
        while self.parents[index] != index {
            self.parents[index] = self.parents[self.parents[index]];
            index = self.parents[index];
        }
        index
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        let (earlier, later) = (one.min(other), one.max(other));
        self.parents[later] = earlier;
        self.bounds[earlier] = self.bounds[earlier].union(self.bounds[later]);
    }

    fn into_areas(self) -> Vec<Area> {
        let roots = (0..self.parents.len()).filter(|&index| self.parents[index] == index);
        roots.map(|root| self.bounds[root]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mask(rows: &[&str]) -> Mask {
        let area = Area {
            left: 10,
            top: 20,
            width: rows[0].len(),
            height: rows.len(),
        };
        Mask::new(area, |x, y| rows[y - 20].as_bytes()[x - 10] == b'#')
    }

    #[test]
    fn arms_that_meet_lower_down_are_one_blob() {
        let mask = mask(&["#...#...#", "#...#....", ".###....."]);
        assert_eq!(
            mask.blobs(0),
            [Area::between(10, 20, 15, 23), Area::between(18, 20, 19, 21)]
        );
        assert_eq!(mask.blobs(3), [Area::between(10, 20, 19, 23)]);
    }

    #[test]
    fn a_solid_leaves_out_the_strokes_that_touch_it() {
        let mask = mask(&["#########", "..###....", "..###..#."]);
        assert_eq!(mask.solids(2, 2), [Area::between(12, 20, 15, 23)]);
        assert_eq!(mask.coverage(Area::between(8, 21, 14, 23)), 1.0 / 3.0);
    }
}
