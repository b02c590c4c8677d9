//! Spaces, openings and rays, on sketched cells and on random ones.
