//! The order of file names.

use std::cmp::Ordering;

/// As a file manager sorts: without regard to case, and `map2` before `map10`.
pub fn natural_order(one: &str, other: &str) -> Ordering {
    alphanumeric_sort::compare_str(one.to_lowercase(), other.to_lowercase())
        .then_with(|| one.cmp(other))
}
