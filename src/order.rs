//! Sorting. Every sort goes through here, because each use of the library's sort adds kilobytes to the download.

/// The positions of `keys`, smallest key first, equal keys in their own order.
pub fn ranking(keys: &[f64]) -> Vec<usize> {
    order_by(keys.len(), &|first, second| {
        keys[first].total_cmp(&keys[second])
    })
}

/// The positions `0..count` in the order that `compare` gives, equal ones in their own order.
#[inline(never)]
pub fn order_by(count: usize, compare: &dyn Fn(usize, usize) -> std::cmp::Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_unstable_by(|&first, &second| compare(first, second).then(first.cmp(&second)));
    order
}
