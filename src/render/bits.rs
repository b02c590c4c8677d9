//! Small sets of numbers, kept as the bits of an integer.

/// The numbers of the bits that are set, from the lowest up.
#[inline(always)]
pub fn ones(bits: impl Into<u128>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let number = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(number)
    })
}
