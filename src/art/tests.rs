//! Loading pictures, from the built-in art and from mods.

use std::f32::consts::FRAC_PI_2;

use image::{DynamicImage, Rgba, RgbaImage};

use super::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn plain(width: u32, height: u32, colour: [u8; 4]) -> RgbaImage {
    RgbaImage::from_pixel(width, height, Rgba(colour))
}

fn mod_with(files: &[(&str, RgbaImage)]) -> (tempfile::TempDir, Content) {
    let folder = tempfile::tempdir().unwrap();
    for (name, image) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        if name.ends_with("jpg") {
            DynamicImage::from(image.clone()).into_rgb8().save(path).unwrap();
        } else {
            image.save(path).unwrap();
        }
    }
    let content = Content::with_mods(&[folder.path()]).unwrap();
    (folder, content)
}

#[test]
fn a_picture_is_loaded_once() {
    let (folder, content) = mod_with(&[("sprites/flag.png", plain(3, 5, RED))]);
    let art = Art::new(content);
    let first = art.picture("flag");
    std::fs::remove_file(folder.path().join("sprites/flag.png")).unwrap();
    assert!(Arc::ptr_eq(&first, &art.clone().picture("flag")));
    assert_eq!((first.width, first.height, first.pixels[0]), (3, 5, RED));
}

#[test]
fn an_unknown_name_gives_a_placeholder_and_a_note() {
    let content = Content::built_in();
    let art = Art::new(content.clone());
    assert_eq!(art.picture("unicorn").pixels[0], [255, 0, 255, 255]);
    assert_eq!(art.sky("void").texel(0, 0), 0xffff_00ff);
    let notes = ["sprites/unicorn", "textures/void"];
    assert_eq!(content.take_notes(), notes.map(|name| format!("there is no picture {name}.png")));
}

#[test]
fn a_jpeg_of_any_size_becomes_a_texture() {
    let (_folder, content) = mod_with(&[("textures/photo.jpg", plain(333, 47, BLUE))]);
    let texture = Art::new(content).texture("photo");
    let [red, _, blue, glow] = texture.frame_at(0.0).column(127, 0, 0)[127].to_le_bytes();
    assert!(red < 4 && blue > 250 && glow == 0);
}

#[test]
fn a_ripmap_filters_each_axis_by_itself() {
    let stripes = RgbaImage::from_fn(128, 128, |x, _| Rgba([RED, BLUE][x as usize % 2]));
    let (_folder, content) = mod_with(&[("textures/stripes.png", stripes)]);
    let texture = Art::new(content).texture("stripes");
    let ripmap = texture.frame_at(0.0);
    for level in 1..=Ripmap::LAST_LEVEL {
        assert!(ripmap.column(0, 0, level).iter().all(|&texel| texel == 0x0000ff));
        assert!(ripmap.column(0, level, 0).iter().all(|&texel| texel == 0xb400b4));
    }
}

#[test]
fn the_colour_of_clear_pixels_does_not_bleed_when_a_sprite_shrinks() {
    let specks = RgbaImage::from_fn(2048, 8, |x, _| Rgba([RED, [0, 255, 0, 0]][x as usize % 2]));
    let (_folder, content) = mod_with(&[("sprites/banner.png", specks)]);
    let picture = Art::new(content).picture("banner");
    assert_eq!((picture.width, picture.height), (1024, 4));
    let [red, green, _, alpha] = picture.pixels[500];
    assert!(red > 250 && green == 0 && (120..136).contains(&alpha));
}

#[test]
fn frames_and_angles_are_found_by_their_suffixes() {
    let name = |frame, angle| format!("sprites/rat_{frame}_a{angle}.png");
    let names: Vec<String> = (0..16).map(|at| name(at / 8, at % 8)).collect();
    let files: Vec<_> =
        names.iter().zip(1..).map(|(name, at)| (&**name, plain(at, 1, RED))).collect();
    let (_folder, content) = mod_with(&files);
    let rat = Art::new(content).animation("rat");
    assert_eq!(rat.frame_count(), 2);
    assert_eq!(rat.sprite(0.0, 0.1).width, 1);
    assert_eq!(rat.sprite(0.4, FRAC_PI_2).width, 3);
    assert_eq!(rat.sprite(1.0, -FRAC_PI_2).width, 15);
}

#[test]
fn a_glowing_texture_gives_off_its_colour() {
    let (_folder, content) = mod_with(&[
        ("textures/neon.png", plain(8, 8, RED)),
        ("textures/neon.glow.png", plain(2, 2, [255; 4])),
    ]);
    assert_eq!(Art::new(content).texture("neon").emission, [1.0, 0.0, 0.0]);
}

#[test]
fn bad_and_oversized_files_are_named_with_their_cause() {
    let (folder, content) = mod_with(&[
        ("sprites/wide.png", plain(5000, 1, RED)),
        ("sprites/words.png", plain(1, 1, RED)),
    ]);
    std::fs::write(folder.path().join("sprites/words.png"), "not a picture").unwrap();
    let art = Art::new(content.clone());
    assert_eq!(art.picture("wide"), art.picture("words"));
    let notes = content.take_notes().join("\n");
    assert!(notes.contains("sprites/wide.png is not used: it is larger than the limit of 4096x"));
    assert!(notes.contains("sprites/words.png is not used: it is neither a PNG nor a JPEG"));
}

#[test]
fn a_sprite_that_would_unpack_past_the_mods_limit_is_refused_whole() {
    let (folder, _) = mod_with(&[("sprites/big.bin.png", plain(1024, 1024, RED))]);
    for at in 0..64 * 8 {
        let name = format!("sprites/big_{}_a{}.png", at / 8, at % 8);
        std::fs::hard_link(folder.path().join("sprites/big.bin.png"), folder.path().join(name))
            .unwrap();
    }
    let content = Content::with_mods(&[folder.path()]).unwrap();
    assert_eq!(Art::new(content.clone()).animation("big").frame_count(), 1);
    assert!(
        content.take_notes()[0].contains("sprites/big is not used: with it the mod would unpack")
    );
}

/// The colour of the tile in a cell.
fn tile_at(texture: &Texture, x: usize, y: usize) -> [u8; 3] {
    let tiles = texture.tiles.as_ref().unwrap();
    let [colour @ .., _] = tiles.texels()[tiles.layout[x][y] as usize].to_le_bytes();
    colour
}

#[test]
fn a_variant_never_lies_beside_itself() {
    let files =
        [("textures/slab.png", plain(8, 8, RED)), ("textures/slab_v1.png", plain(8, 8, BLUE))];
    let (_folder, content) = mod_with(&files);
    let slab = Art::new(content).texture("slab");
    let is_variant = |x: usize, y: usize| tile_at(&slab, x % 16, y % 16) == [0, 0, 255];
    let variants: Vec<_> =
        (0..256).map(|at| (at / 16, at % 16)).filter(|&(x, y)| is_variant(x, y)).collect();
    assert!(variants.len() > 50);
    assert!(variants.iter().all(|&(x, y)| !is_variant(x + 1, y) && !is_variant(x, y + 1)));
}

#[test]
fn a_large_texture_is_cut_into_cells() {
    let halves = RgbaImage::from_fn(2, 1, |x, _| Rgba([RED, BLUE][x as usize]));
    let (_folder, content) =
        mod_with(&[("textures/mural.png", plain(8, 8, RED)), ("textures/mural_2x1.png", halves)]);
    let mural = Art::new(content).texture("mural");
    let colours = [(0, 0), (1, 0), (2, 5), (3, 5)].map(|(x, y)| tile_at(&mural, x, y));
    assert_eq!(colours, [[255, 0, 0], [0, 0, 255], [255, 0, 0], [0, 0, 255]]);
}

#[test]
fn a_masked_texture_keeps_its_holes() {
    let bars = RgbaImage::from_fn(128, 128, |x, _| Rgba([RED, [0; 4]][x as usize % 2]));
    let (_folder, content) = mod_with(&[("textures/cage.png", bars)]);
    let texture = Art::new(content).masked_texture("cage");
    let texel = |u, u_level| texture.frame_at(0.0).column(u, u_level, 0)[0];
    assert_eq!([texel(0, 0), texel(1, 0), texel(0, 1)], [0xff00_00ff, 0, 0x7f00_007f]);
}

fn mod_with_manifest(files: &[(&str, RgbaImage)], manifest: &str) -> (tempfile::TempDir, Art) {
    let (folder, _) = mod_with(files);
    std::fs::write(folder.path().join("mod.toml"), manifest).unwrap();
    let art = Art::new(Content::with_mods(&[folder.path()]).unwrap());
    (folder, art)
}

#[test]
fn frames_may_count_from_one_and_then_replace_the_whole_animation() {
    for name in ["rat", "imp_walk"] {
        let names = [1, 2, 3].map(|frame| format!("sprites/{name}_{frame}.png"));
        let files: Vec<_> = names
            .iter()
            .zip([RED, BLUE, BLUE])
            .map(|(name, colour)| (&**name, plain(8, 8, colour)))
            .collect();
        let (_folder, art) = mod_with_manifest(&files, "");
        let colours: Vec<_> = art.frames(name).iter().map(|frame| frame.pixels[0]).collect();
        assert_eq!(colours, [RED, BLUE, BLUE], "{name}");
    }
}

#[test]
fn one_changed_frame_leaves_the_others_as_they_are() {
    let (_folder, art) = mod_with_manifest(&[("sprites/imp_walk_1_a0.png", plain(8, 8, RED))], "");
    let built_in = Art::new(Content::built_in()).frames("imp_walk");
    let same: Vec<bool> =
        art.frames("imp_walk").iter().zip(&*built_in).map(|(own, other)| own == other).collect();
    assert!(same.len() == built_in.len() && same[..3] == [true, false, true]);
}

#[test]
fn sprites_on_one_canvas_keep_one_scale() {
    let files =
        ["sprites/imp_walk.png", "sprites/imp_corpse.png"].map(|name| (name, plain(64, 64, RED)));
    let (_folder, art) = mod_with_manifest(&files, "");
    let built_in = Art::new(Content::built_in());
    assert!(built_in.picture("imp_corpse").height < built_in.picture("imp_walk").height / 2);
    assert_eq!(
        ["imp_walk", "imp_corpse"].map(|name| art.picture(name).height),
        [built_in.picture("imp_walk").height; 2]
    );
}

#[test]
fn the_manifest_scales_and_moves_all_sprites_that_begin_alike() {
    let (_folder, art) = mod_with_manifest(
        &[("sprites/rat_walk.png", plain(10, 10, RED))],
        "[sprites.Rat]\nscale = 2\noffset = [3, 5]",
    );
    let rat = art.picture("rat_walk");
    assert_eq!((rat.width, rat.height), (26, 25));
    assert_eq!(
        [(5, 0), (6, 0), (25, 19), (25, 20)].map(|(x, y)| rat.pixels[y * 26 + x]),
        [[0; 4], RED, RED, [0; 4]]
    );
}

#[test]
fn a_photo_is_turned_as_its_camera_noted() {
    let halves = RgbaImage::from_fn(32, 16, |x, _| Rgba([RED, BLUE][x as usize / 16]));
    let (folder, content) = mod_with(&[("sprites/photo.jpg", halves)]);
    let path = folder.path().join("sprites/photo.jpg");
    let jpeg = std::fs::read(&path).unwrap();
    // One entry: orientation 6, a quarter turn clockwise.
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    std::fs::write(&path, [&jpeg[..2], exif, &jpeg[2..]].concat()).unwrap();
    let photo = Art::new(content).picture("photo");
    assert!((photo.width, photo.height) == (16, 32) && photo.pixels[0][0] > 200);
}

#[test]
fn what_is_clear_in_a_glow_mask_does_not_glow_and_holes_in_a_wall_are_not_black() {
    let holed = RgbaImage::from_fn(128, 128, |x, _| Rgba([RED, [0; 4]][x as usize % 2]));
    let (_folder, content) = mod_with(&[
        ("textures/net.png", holed),
        ("textures/net.glow.png", plain(2, 2, [255, 255, 255, 0])),
    ]);
    let texture = Art::new(content).texture("net");
    assert_eq!((texture.glows, texture.frame_at(0.0).column(1, 0, 0)[0]), (false, 0x0000ff));
}

#[test]
fn a_theme_has_its_own_picture_unless_a_mod_replaces_the_plain_one() {
    let is_own = |content: Content, themes: &[&str]| {
        let art = Art::new(content);
        !Arc::ptr_eq(&art.texture("switch_off"), &art.in_themes(themes).texture("switch_off"))
    };
    assert!(is_own(Content::built_in(), &["hell"]) && !is_own(Content::built_in(), &["base"]));
    assert!(is_own(Content::built_in(), &["started_from_hell", "hell"]));
    let (_folder, content) = mod_with(&[("textures/switch_off.png", plain(8, 8, RED))]);
    assert!(!is_own(content, &["hell"]));
    let (_folder, content) = mod_with(&[("textures/base/switch_off.png", plain(8, 8, RED))]);
    assert!(is_own(content, &["base"]));
}

#[test]
fn every_theme_has_all_its_fittings() {
    let art = Art::new(Content::built_in());
    let textures = "switch_off switch_on target door_red door_blue door_yellow door_gate door_jamb";
    for theme in ["ruins", "hell", "foundry", "cavern"] {
        for (folder, names) in [("textures", textures), ("decals", "sign_exit sign_one")] {
            for name in names.split(' ') {
                assert!(art.has(folder, &format!("{theme}/{name}")), "{theme}/{name}");
            }
        }
    }
}

#[test]
fn under_a_mod_only_its_own_unused_pictures_are_kept() {
    let files =
        ["textures/brick_v1.png", "sprites/medkit.png"].map(|name| (name, plain(8, 8, RED)));
    let (_folder, content) = mod_with(&files);
    let art = Art::new(content);
    let textures = ["Brick", "marble"].map(|name| Arc::downgrade(&art.texture(name)));
    let sprites = ["medkit", "smoke"].map(|name| Arc::downgrade(&art.soft_animation(name, 1.0)));
    art.forget_unused();
    art.forget_unused();
    assert_eq!(textures.map(|texture| texture.strong_count()), [1, 0]);
    assert_eq!(sprites.map(|sprite| sprite.strong_count()), [1, 0]);
}
