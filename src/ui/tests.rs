//! Draws every screen in every language, with no GL.

use super::*;
use crate::perception::Perception;
use crate::session::{Medal, Medals};
use crate::sim::tests::{PLAYGROUND, scene};
use crate::sim::{Event, World};

pub fn tally() -> LevelStats {
    LevelStats {
        level: "The Ledge".to_owned(),
        sky: "sky_base".into(),
        next: Some("The Pit".to_owned()),
        kills: [31, 40],
        items: [12, 12],
        secrets: [0, 2],
        seconds: 754,
        par: Some(780),
        best: Some(754),
        rewound: true,
        remark: Remark::EarnsNothing,
    }
}

/// The English interface with the built-in art.
pub fn english() -> (Ui, Art) {
    (Ui::new(&Content::built_in()), Art::new(Content::built_in()))
}

pub fn viewer(world: &World) -> Viewer<'static> {
    let body = world.state().players[0].body;
    Viewer {
        player: 0,
        position: body.position.ground.to_floats(),
        angle: body.facing.radians() as f32,
        between: 0.5,
        light: [1.0; 3],
        keys: Some(["Space", "G"]),
        names: &[],
        project: &|_| [0.5; 2],
        wheel: None,
        automap: None,
    }
}

fn draw_play(canvas: &mut Canvas) {
    let (texts, world, mut hud) = (canvas.texts(), scene(PLAYGROUND), Hud::new());
    let automap = Automap::new();
    hud.observe(
        &world,
        0,
        &[Event::Locked { player: 0, key: None }, Event::FoundSecret { player: 0 }],
    );
    let perception = Perception::of_all(world.level());
    for automap in [None, Some((&automap, &perception))] {
        hud.draw(canvas, &world, &Viewer { automap, ..viewer(&world) });
    }
    overlay::death(canvas, 5.0, texts.get("prompt.any_key"));
    overlay::banner(canvas, texts.get("menu.paused"), texts.get("prompt.any_key"));
    overlay::rewind(canvas, 60.0, 0.0);
    overlay::race(canvas, 600.0, 700.0);
    let help = texts.get("prompt.replay");
    overlay::replay(
        canvas,
        &ReplayBar { seconds: 600.0, length: 900.0, speed: 0.25, paused: true, help },
    );
    let error =
        |line| LevelError { line, column: 2, message: "word ".repeat(99), row: "1Q1".into() };
    overlay::level_errors(canvas, "my.lvl", &Vec::from_iter((1..200).map(error)));
    for (key, _) in texts.under("caption") {
        overlay::captions(canvas, &[CaptionLine { key, bearing: Some(1.0), age: 0.0 }]);
    }
    overlay::timing(
        canvas,
        1000.0,
        &Vec::from_iter(texts.under("timing").map(|(_, text)| (text.into(), 99.0))),
    );
}

fn draw_screens(canvas: &mut Canvas) {
    Title::new().draw(canvas);
    Melt::new().draw(canvas);
    for remark in [
        Remark::Medals { held: Medal::ALL.into_iter().collect(), before: Medals::default() },
        Remark::Score { gained: 99_999, total: 9_999_999, is_halved: true },
        Remark::Episode { levels: 8 },
        Remark::EarnsNothing,
    ] {
        let mut summary = Summary::new(LevelStats { remark, ..tally() });
        summary.skip();
        summary.draw(canvas);
    }
    let texts = canvas.texts();
    let names = texts
        .under("upgrade")
        .filter(|(key, _)| !key.contains("prompt") && !key.contains("choose"));
    for ((_, name), (_, effect)) in names.zip(texts.under("gift").chain(texts.under("gift"))) {
        let card = UpgradeCard { name: name.into(), effect: effect.into(), sprite: "heart".into() };
        Upgrades::new(vec![card], tally().sky).draw(canvas);
    }
    let mut story = Story::new("The Ledge", "word ".repeat(999), tally().sky);
    story.skip();
    story.draw(canvas);
    let mut credits = Credits::new();
    while !credits.is_done() {
        credits.draw(canvas);
        credits.advance(9.0);
    }
}

/// Every text of the menus, in the narrowest place in which its kind is used.
fn draw_menus(canvas: &mut Canvas) {
    let texts = canvas.texts();
    let under = |table| texts.under(table).map(|(_, text)| text).filter(|text| !text.contains('{'));
    let mut menus = Vec::new();
    for text in under("menu").chain(under("skill")) {
        menus.push(Menu::new(text, vec![MenuItem::button((), text)]).large());
        menus.push(Menu::new(text, vec![MenuItem::binding((), text, "")]));
    }
    for text in under("setting").chain(under("action")) {
        menus.push(Menu::new("", vec![MenuItem::toggle((), text, text.len() % 2 == 0)]));
    }
    for text in under("value") {
        menus.push(Menu::new("", vec![MenuItem::choice((), "", vec![text.to_owned()], 0)]));
    }
    for text in under("hint").chain(under("widget")) {
        menus.push(Menu::new("", vec![MenuItem::button((), "").hint(text)]));
    }
    for mut menu in menus {
        menu.draw(canvas);
        menu.handle(MenuInput::Accept);
        menu.draw(canvas);
    }
}

#[test]
fn every_text_is_there_and_fits_its_place_in_every_language() {
    let (mut ui, art) = english();
    // The box for a missing character is as wide as a Chinese one, so no system font is needed.
    ui.fonts.fallback.replace(Fallback::without_system_fonts(None));
    for Language { code, .. } in ui.languages() {
        ui.texts = Texts::load(&ui.content, &code);
        let mut canvas = ui.canvas(&art, [640, 360]);
        [draw_play, draw_screens, draw_menus].iter().for_each(|draw| draw(&mut canvas));
        let is_key = |text: &str| {
            text.split_once('.').is_some_and(|(table, _)| ui.texts.under(table).next().is_some())
        };
        canvas.written.retain(|(text, fits)| !fits || is_key(text) || text.contains('{'));
        assert_eq!(canvas.written, [], "in {code}.toml");
    }
}

#[test]
fn hints_name_the_buttons_of_the_device_in_use() {
    let (mut ui, art) = english();
    for (labels, hints) in [
        (None, ["Enter: choose     Esc: back", "Press Enter to continue"]),
        (
            Some(["Cross", "Circle", "Square"]),
            ["Cross: choose     Circle: back", "Press Cross to continue"],
        ),
    ] {
        ui.pad_labels = labels.map(|labels| labels.map(String::from));
        let mut canvas = ui.canvas(&art, [640, 360]);
        Menu::new("", vec![MenuItem::button((), "")]).draw(&mut canvas);
        draw_screens(&mut canvas);
        for hint in hints {
            assert!(canvas.written.iter().any(|(text, _)| text == hint), "{hint}");
        }
    }
}

#[test]
fn any_window_and_any_hud_size_can_be_drawn() {
    let (mut ui, art) = english();
    for (size, zoom) in [([0, 0], 1.0), ([1, 900], 0.5), ([5000, 3], 1.5), ([701, 1303], 1.5)] {
        ui.options = UiOptions { hud_size: zoom, text_size: zoom, ..UiOptions::default() };
        let mut canvas = ui.canvas(&art, size);
        [draw_play, draw_screens, draw_menus].iter().for_each(|draw| draw(&mut canvas));
        let list = canvas.finish();
        assert!(list.opaque.iter().chain(&list.blended).all(|draw| match draw {
            frame::Draw::Quad { corners, .. } =>
                corners.as_flattened().iter().all(|at| at.is_finite()),
            frame::Draw::Glyph { origin, .. } => origin.iter().all(|at| at.is_finite()),
        }));
    }
}

#[test]
fn the_status_bar_grows_with_the_window_in_whole_pixels() {
    let (ui, _) = english();
    let bar_height = |size: [u32; 2]| size[1] as f32 - ui.view_area(size).height;
    let sizes = [[640, 400], [1280, 720], [2560, 1080], [3840, 2160], [720, 1280]];
    assert_eq!(sizes.map(bar_height), [44.0, 88.0, 132.0, 264.0, 44.0]);
}
