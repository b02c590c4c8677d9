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

#[test]
fn an_export_is_a_mod_in_which_only_changed_files_matter() {
    let desk = Desk::new();
    desk.write("hall.lvl", HALL);
    desk.write("mod/textures/brick.png", "not a picture");
    desk.write("mod/textures/concrete.png", b"\x89PNG");
    assert!(desk.run("export mod").messages.contains("brick.png differs"));
    assert!(desk.read("mod/textures/concrete.png").len() > 100, "a cut-off picture is made whole");
    for (folder, least) in
        [("sounds", 60), ("music", 8), ("textures", 32), ("sprites", 400), ("levels", 8)]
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
