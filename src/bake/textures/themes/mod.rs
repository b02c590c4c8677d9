//! What only one theme has. A name such as `hell/switch_off` takes the place of `switch_off` in the
//! levels of that theme.

mod base;
mod cavern;
mod foundry;
mod hell;
mod ruins;

use super::super::Job;
use super::jobs_of;

pub fn jobs() -> impl Iterator<Item = Job> {
    [
        (base::TEXTURES, base::DECALS),
        (ruins::TEXTURES, ruins::DECALS),
        (hell::TEXTURES, hell::DECALS),
        (foundry::TEXTURES, foundry::DECALS),
        (cavern::TEXTURES, cavern::DECALS),
    ]
    .into_iter()
    .flat_map(|(textures, decals)| jobs_of(textures, decals))
}
