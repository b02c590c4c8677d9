//! The kinds of value in header lines. A reader that fails says what it expected.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::level::property::{DEGREES, HEIGHTS, LENGTHS, SECONDS};
use crate::level::{MAX_CELLS_ACROSS, Owner, hints};
use crate::math::{Angle, Corner, Fixed, Side, TICKS_PER_SECOND, Ticks, Vector, ratio};
use crate::rules::{Colour, Key, Name, Skill};

pub type Parsed<T> = Result<T, String>;

const HEIGHT_STEPS_PER_CELL: i32 = 64;
const MAX_NAME_LENGTH: usize = 64;

pub fn number<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Parsed<T> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let remark = if text.contains(',') { ", with a point and no comma" } else { "" };
        format!("write a number from {} to {}{remark}", range.start(), range.end())
    })
}

pub fn whole(text: &str, range: RangeInclusive<i32>) -> Parsed<i32> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("write a whole number from {} to {}", range.start(), range.end()))
}

/// Within the range that the table of properties gives.
pub fn listed(text: &str, owner: Owner, name: &str) -> Parsed<f32> {
    let (least, most) = owner.range_of(name).into_inner();
    number(text, least as f32..=most as f32)
}

pub fn listed_whole(text: &str, owner: Owner, name: &str) -> Parsed<i32> {
    let (least, most) = owner.range_of(name).into_inner();
    whole(text, least as i32..=most as i32)
}

pub fn height(text: &str) -> Parsed<Fixed> {
    let steps = libm::round(number(text, HEIGHTS)? * f64::from(HEIGHT_STEPS_PER_CELL));
    Ok(ratio(steps as i32, HEIGHT_STEPS_PER_CELL))
}

/// A height that is more than nothing.
pub fn length(text: &str) -> Parsed<Fixed> {
    number(text, LENGTHS).and_then(|_| height(text))
}

pub fn seconds(text: &str) -> Parsed<Ticks> {
    let seconds = number(text, SECONDS).map_err(|hint| hint + ", in seconds")?;
    Ok(libm::round(seconds * f64::from(TICKS_PER_SECOND)) as Ticks)
}

/// Cells a second, kept as cells a tick.
pub fn speed(text: &str) -> Parsed<Fixed> {
    let speed =
        number(text, Owner::Zone.range_of("speed")).map_err(|hint| hint + ", in cells a second")?;
    Ok(Fixed::from_num(speed / f64::from(TICKS_PER_SECOND)))
}

/// `X,Y`, in cells from the map's top left corner.
pub fn point(text: &str) -> Parsed<Vector> {
    let coordinate = |text| number(text, 0.0..=MAX_CELLS_ACROSS as f64).ok().map(Fixed::from_num);
    let point =
        text.split_once(',').and_then(|(x, y)| Some(Vector::new(coordinate(x)?, coordinate(y)?)));
    point.ok_or_else(|| {
        "write `X,Y` with no space, as 5.5,1.5, in cells from the top left corner".into()
    })
}

pub fn side(text: &str) -> Parsed<Side> {
    Ok(Side::ALL[choice(text, "sides", &Side::ALL.map(Side::name))?])
}

/// For each of [`Side::ALL`], whether the list names it.
pub fn sides(text: &str) -> Parsed<[bool; 4]> {
    let named = text.split(',').map(side).collect::<Parsed<Vec<_>>>()?;
    Ok(Side::ALL.map(|side| named.contains(&side)))
}

pub fn corner(text: &str) -> Parsed<Corner> {
    Ok(Corner::ALL[choice(text, "corners", &Corner::ALL.map(Corner::name))?])
}

pub fn angle(text: &str) -> Parsed<Angle> {
    let degrees = number(text, DEGREES).map_err(|hint| hint + ": 0 is right, 90 is down")?;
    Ok(Angle::from_degrees(degrees))
}

pub fn colour(text: &str) -> Parsed<Colour> {
    text.parse().map_err(|_| "write red, green and blue as six hexadecimal digits: ff8040".into())
}

/// Of a texture, tune, sound or signal. Having no dots or slashes, it can never be a path.
pub fn name(text: &str) -> Parsed<Name> {
    let allowed = |character: char| character.is_alphanumeric() || "_-".contains(character);
    if (1..=MAX_NAME_LENGTH).contains(&text.chars().count()) && text.chars().all(allowed) {
        Ok(text.to_lowercase().into())
    } else {
        Err(format!("a name has up to {MAX_NAME_LENGTH} letters, digits, `_` and `-`"))
    }
}

/// What names a cell or a zone.
pub fn character(text: &str) -> Parsed<char> {
    let character = text.parse().map_err(|_| "write one letter, digit or sign")?;
    match character {
        '#' => Err("`#` starts a comment, so choose another character".into()),
        char::REPLACEMENT_CHARACTER => {
            Err("these bytes are not text: save the file as UTF-8".into())
        }
        _ if character.is_control() => Err("write a visible character".into()),
        _ => Ok(character),
    }
}

/// Which of `known` this is.
pub fn choice(text: &str, plural: &str, known: &[&str]) -> Parsed<usize> {
    find_word(text, known).ok_or_else(|| hints::for_word(text, plural, known))
}

/// Letter case does not matter. Of two names that differ only in it, the lower-case one is meant.
pub fn find_word(text: &str, known: &[&str]) -> Option<usize> {
    let lower = text.to_lowercase();
    let exact = known.iter().position(|name| *name == lower);
    exact.or_else(|| known.iter().position(|name| name.to_lowercase() == lower))
}

pub fn key(text: &str) -> Parsed<Key> {
    Ok(Key::ALL[choice(text, "keys", &Key::ALL.map(Key::name))?])
}

/// What is there on `hard` is there on `brutal` too.
pub fn skills(text: &str) -> Parsed<[bool; Skill::ALL.len()]> {
    let mut chosen = [false; Skill::ALL.len()];
    for name in text.split(',') {
        chosen[choice(name, "skills", &Skill::ALL.map(Skill::name))?] = true;
    }
    chosen[Skill::Brutal as usize] |= chosen[Skill::Hard as usize];
    Ok(chosen)
}
