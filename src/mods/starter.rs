//! The small mod that `minidoom mod new` writes.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};

const TEXTS: [(&str, &str); 5] = [
    ("mod.toml", include_str!("starter/mod.toml")),
    ("rules.toml", include_str!("starter/rules.toml")),
    ("themes.toml", include_str!("starter/themes.toml")),
    ("texts/en.toml", include_str!("starter/en.toml")),
    ("levels/first.lvl", include_str!("starter/first.lvl")),
];

/// Names and bytes. `name` is what the mod calls itself.
pub fn starter_files(name: &str) -> anyhow::Result<Vec<(&'static str, Vec<u8>)>> {
    let name = toml::Value::from(name).to_string();
    let mut files =
        TEXTS.map(|(file, text)| (file, text.replace("\"{name}\"", &name).into_bytes())).to_vec();
    let mut png = Cursor::new(Vec::new());
    RgbImage::from_fn(128, 128, tiles).write_to(&mut png, ImageFormat::Png)?;
    files.push(("textures/green_tiles.png", png.into_inner()));
    Ok(files)
}

/// Bevelled tiles of 32 pixels, each of its own shade.
fn tiles(x: u32, y: u32) -> Rgb<u8> {
    let light = match (x % 32, y % 32) {
        (0 | 31, _) | (_, 0 | 31) => 30,
        (1..=2, _) | (_, 1..=2) => 125,
        (29.., _) | (_, 29..) => 65,
        _ => 85 + (x / 32 * 7 + y / 32 * 11) % 5 * 5,
    };
    Rgb([70, 130, 115].map(|channel| (channel * light / 100) as u8))
}
