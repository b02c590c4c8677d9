//! Exporting, changing one file and playing.

use super::*;

const HALL: &str = "cell W wall texture=brick\nWWWWWWW\nWP.z.XW\nWWWWWWW\n";

fn middle_of_view(desk: &Desk, options: &str) -> ([u8; 3], String) {
    let ran = desk.run(&format!("shot hall.lvl --out view.png --size 64x64 --angle 90 {options}"));
    assert_eq!(ran.status, 0, "{}", ran.messages);
    (
        image::load_from_memory(&desk.read("view.png")).unwrap().to_rgb8().get_pixel(32, 32).0,
        ran.messages,
    )
}

/// Recording every tune would take minutes.
const ALL_BUT_MOST_TUNES: &str =
    "textures sprites decals sounds levels arenas texts fonts mod rules themes music/title";

#[test]
fn an_export_is_a_mod_in_which_only_changed_files_matter() {
    let desk = Desk::new();
    desk.write("hall.lvl", HALL);
    desk.write("mod/textures/brick.png", "not a picture");
    desk.write("mod/textures/concrete.png", b"\x89PNG");
    assert!(
        desk.run(&format!("export mod {ALL_BUT_MOST_TUNES}"))
            .messages
            .contains("brick.png differs")
    );
    assert!(desk.read("mod/textures/concrete.png").len() > 100, "a cut-off picture is made whole");
    for (folder, least) in
        [("sounds", 60), ("music", 2), ("textures", 32), ("sprites", 400), ("levels", 8)]
    {
        assert!(desk.path("mod").join(folder).read_dir().unwrap().count() >= least, "{folder}");
    }

    let (built_in, _) = middle_of_view(&desk, "");
    let (fallen_back, messages) = middle_of_view(&desk, "--mod mod");
    assert!(
        fallen_back == built_in && messages.contains("textures/brick.png is not used"),
        "{messages}"
    );

    image::RgbImage::from_pixel(300, 200, [0, 255, 0].into())
        .save(desk.path("mod/textures/brick.png"))
        .unwrap();
    let ([red, green, _], messages) = middle_of_view(&desk, "--mod mod");
    assert!(green > 100 && red < 30 && messages.is_empty(), "{red} {green} {messages}");

    let rules = String::from_utf8(desk.read("mod/rules.toml")).unwrap();
    desk.write(
        "mod/rules.toml",
        rules.replace("bullets = 60", "bullets = 222").replace('\n', "\r\n"),
    );
    let bullets = desk.run("bot hall.lvl --mod mod --json").object()["ammo"]["bullets"].as_u64();
    assert!(bullets > Some(200));
}

#[test]
fn a_level_may_use_a_mods_new_texture() {
    let desk = Desk::new();
    desk.write("hall.lvl", HALL.replace("brick", "sapphire"));
    std::fs::create_dir_all(desk.path("mod/textures")).unwrap();
    image::RgbImage::from_pixel(64, 64, [0, 0, 255].into())
        .save(desk.path("mod/textures/sapphire.jpg"))
        .unwrap();
    let ([red, _, blue], _) = middle_of_view(&desk, "--mod mod");
    assert!(blue > 100 && red < 30);
    let warnings = |call| desk.run(call).object()["problems"].as_array().unwrap().len();
    assert_eq!(
        [warnings("check hall.lvl --json"), warnings("check hall.lvl --json --mod mod")],
        [1, 0]
    );
}

#[test]
fn a_new_mod_is_packed_only_while_it_is_sound_and_its_zip_plays() {
    let desk = Desk::new();
    assert_eq!([desk.run("mod new mine").status, desk.run("mod new mine").status], [0, 1]);
    assert_eq!(desk.run("export mine brick sounds/pistol").status, 0);
    assert!(desk.path("mine/sounds/pistol.wav").exists() && !desk.path("mine/sprites").exists());
    assert_eq!(desk.run("export mine birck").status, 1);
    for _ in 0..2 {
        let ran = desk.run("mod pack mine --json");
        assert_eq!((&ran.objects()[2]["written"], &*ran.messages), (&6.into(), ""));
    }
    let ran = desk.run("check mine.zip");
    assert!(ran.status == 0 && ran.out.ends_with("mine: ok\n"), "{}", ran.out);
    let ran = desk.run("bot mine/levels/first.lvl --mod mine.zip --json");
    assert_eq!(ran.object()["finished"], true);

    let packed = desk.read("mine.zip");
    desk.write("mine/textures/brick.png", "not a picture");
    assert_eq!([desk.run("check --mod mine").status, desk.run("mod pack mine").status], [1, 1]);
    assert_eq!(desk.read("mine.zip"), packed);
}

#[test]
fn mods_on_both_sides_of_the_subcommand_are_stacked_in_their_order() {
    let kit = |bullets| format!("player.kit.ammo = {{ bullets = {bullets} }}");
    let desk = Desk::with(&[
        ("a/rules.toml", &kit(111)),
        ("b/rules.toml", &kit(122)),
        ("l.lvl", "1111\n1PX1\n1111"),
    ]);
    for call in
        ["--mod a --mod b bot l.lvl", "--mod a bot l.lvl --mod b", "bot l.lvl --mod a --mod b"]
    {
        let ran = desk.run(&format!("{call} --json"));
        assert_eq!(ran.object()["ammo"]["bullets"], 122, "{call}");
        assert!(ran.messages.contains("overrides player.kit.ammo of the mod a"), "{call}");
    }
}

#[test]
fn a_texture_of_256_pixels_is_drawn_with_all_of_them() {
    let desk = Desk::with(&[(
        "l.lvl",
        "zone . light=1 fog-density=0 wall=fine floor-texture=fine stains=none\n1111\n1PX1\n1..1\n1111",
    )]);
    std::fs::create_dir_all(desk.path("mod/textures")).unwrap();
    // At half the size, squares of one pixel are an even grey.
    let contrast = |side: u32| {
        let chequer = |x: u32, y: u32| image::Luma([((x + y) % 2 * 255) as u8]);
        let picture = image::GrayImage::from_fn(256, 256, chequer);
        let picture = image::imageops::resize(&picture, side, side, image::imageops::Triangle);
        picture.save(desk.path("mod/textures/fine.png")).unwrap();
        assert_eq!(
            desk.run("shot l.lvl --mod mod --out v.png --size 1200x1200 --angle 180").status,
            0
        );
        let view = image::load_from_memory(&desk.read("v.png")).unwrap().to_luma8();
        let row = || (580..620).map(|x| view.get_pixel(x, 600).0[0]);
        row().max().unwrap() - row().min().unwrap()
    };
    let contrasts = [256, 128].map(contrast);
    assert!(contrasts[0] > 80 && contrasts[1] < 20, "{contrasts:?}");
}
