//! Puts a short list in order.

/// Equals keep their order. It inserts each in its place, since every type's own `sort` adds a kilobyte to the download.
pub fn highest_first<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f64) -> Vec<T> {
    let mut ranked = Vec::new();
    for item in items {
        let own = score(&item);
        let place = ranked.partition_point(|other| score(other) >= own);
        ranked.insert(place, item);
    }
    ranked
}
