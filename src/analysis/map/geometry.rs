//! Points and lines on a map.

/// Both axes run from 0 to 1.
pub type Point = [f64; 2];

/// A line whose last point is its first is a loop. Others end at the frame, or where there is no winner.
pub type Polyline = Vec<Point>;

/// The point `share` of the way along, which may be past either end.
pub fn between(from: Point, to: Point, share: f64) -> Point {
    [
        from[0] + (to[0] - from[0]) * share,
        from[1] + (to[1] - from[1]) * share,
    ]
}

pub fn distance(from: Point, to: Point) -> f64 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}
