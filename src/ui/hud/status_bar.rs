//! The status bar: a metal strip with the face in its middle and wells of figures to each side.

use super::keys;
use super::mugshot::Mugshot;
use crate::math::TICKS_PER_SECOND;
use crate::rules::{Key, WeaponId};
use crate::sim::{Player, World};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BLACK, BLOOD, BONE, Colour, GOLD, Gradient, SLATE, SOOT, WHITE};
use crate::ui::rect::Rect;
use crate::ui::text::{Style, clock};

const GAP: f32 = 5.0;
const FACE_WIDTH: f32 = 44.0;
const CAPTION_HEIGHT: f32 = 12.0;
/// At this health and below, its well throbs.
const LOW_HEALTH: i32 = 25;
/// What a figure of nothing is shown in.
const SPENT: Gradient = [Colour::hex(0x8c3424), Colour::hex(0x5c140e)];

#[derive(Clone, Copy)]
enum Panel {
    Ammo,
    Health,
    Weapon,
    Armour,
    Keys,
    Kills,
    Time,
}

/// With their widths, outwards from the face.
const LEFT: [(Panel, f32); 3] =
    [(Panel::Weapon, 112.0), (Panel::Health, 92.0), (Panel::Ammo, 74.0)];
const RIGHT: [(Panel, f32); 4] =
    [(Panel::Armour, 86.0), (Panel::Keys, 19.0), (Panel::Kills, 82.0), (Panel::Time, 86.0)];

pub fn draw(canvas: &mut Canvas, world: &World, player: &Player, mugshot: &Mugshot) {
    let mut bar = canvas.screen();
    bar.cut_top(canvas.view().height);
    draw_metal(canvas, bar);

    let mut middle = bar.inset(0.0, 3.0).moved(0.0, 0.5);
    let side_width = (bar.width - FACE_WIDTH) / 2.0;
    let (mut left, mut right) = (middle.cut_left(side_width), middle.cut_right(side_width));
    draw_face(canvas, &mugshot.picture(player.inventory.health), middle.inset(0.0, -0.5), player);

    // A bar too narrow for everything does without the weapons, the time and the kills.
    let is_narrow = LEFT.iter().map(|(_, width)| width + GAP).sum::<f32>() > side_width;
    for &(panel, width) in &LEFT[usize::from(is_narrow)..] {
        left.cut_right(GAP);
        draw_panel(canvas, panel, left.cut_right(width), world, player);
    }
    for (panel, width) in RIGHT {
        if right.width < width + GAP {
            break;
        }
        right.cut_left(GAP);
        draw_panel(canvas, panel, right.cut_left(width), world, player);
    }
    draw_vent(canvas, left);
    draw_vent(canvas, right);
}

fn draw_metal(canvas: &mut Canvas, mut bar: Rect) {
    canvas.fill(bar, SOOT);
    let metal = canvas.sprite("bar");
    canvas.tile(&metal, bar, WHITE);
    canvas.shade(bar, [WHITE.faded(0.08), BLACK.faded(0.15)]);
    canvas.fill(bar.cut_top(canvas.hairline()), SOOT);
    canvas.fill(bar.cut_top(canvas.hairline()), WHITE.faded(0.3));
}

/// Fills what a wide window leaves over at an end of the bar.
fn draw_vent(canvas: &mut Canvas, place: Rect) {
    const PITCH: f32 = 6.0;
    let slots = ((place.width - 4.0 * GAP) / PITCH).floor().clamp(0.0, 16.0);
    let mut vent = Rect::around(place.centre(), slots * PITCH, 22.0);
    for _ in 0..slots as usize {
        canvas.well(vent.cut_left(PITCH).inset(2.0, 0.0));
    }
}

fn draw_face(canvas: &mut Canvas, name: &str, place: Rect, player: &Player) {
    canvas.well(place);
    let wounds = (1.0 - player.inventory.health as f32 / 100.0).max(0.0);
    let backdrop = Colour::hex(0x2c3038).mixed(BLOOD[1], wounds * 0.8);
    canvas.shade(place, [backdrop.faded(0.15), backdrop]);
    let picture = canvas.sprite(name);
    let room = Rect::new(place.x, place.bottom() - 37.0, place.width, 36.0);
    canvas.picture(&picture, room.fit(picture.size()), WHITE);
}

fn draw_panel(canvas: &mut Canvas, panel: Panel, place: Rect, world: &World, player: &Player) {
    let (texts, state, inventory) = (canvas.texts(), world.state(), &player.inventory);
    let (caption, number, suffix) = match panel {
        Panel::Keys => return draw_keys(canvas, place, player),
        Panel::Weapon => {
            let name = texts.named(&format!("weapon.{}", world.rules()[inventory.weapon].name));
            let well = draw_captioned_well(canvas, place, &name);
            return draw_weapons(canvas, well, world, player);
        }
        Panel::Ammo => {
            let ammo = inventory.ammo_for(inventory.weapon, world.rules());
            ("hud.ammo", ammo.map_or("-".to_owned(), |ammo| ammo.to_string()), "")
        }
        Panel::Health => ("hud.health", inventory.health.max(0).to_string(), "%"),
        Panel::Armour => ("hud.armour", inventory.armour.to_string(), "%"),
        Panel::Kills if state.mode.deathmatch().is_some() => {
            ("hud.frags", player.frags.to_string(), "")
        }
        Panel::Kills => {
            ("hud.kills", state.kills.count.to_string(), &*format!("/{}", state.kills.total))
        }
        Panel::Time => {
            let limit = state.mode.deathmatch().map_or(0, |rules| rules.time_limit);
            ("hud.time", clock(limit.abs_diff(state.tick) / TICKS_PER_SECOND), "")
        }
    };
    let well = draw_captioned_well(canvas, place, texts.get(caption));
    if matches!(panel, Panel::Health) && (1..=LOW_HEALTH).contains(&inventory.health) {
        let throb = (state.tick as f32 / 10.0).sin() * 0.2 * canvas.options().flashes;
        canvas.shade(well, [BLOOD[1].faded(0.05), BLOOD[1].faded(0.25 + throb)]);
        canvas.border(well.inset(-canvas.hairline(), -canvas.hairline()), BLOOD);
    }
    // Red is for the figures that keep the player alive.
    let shade = match panel {
        Panel::Kills | Panel::Time => ASH,
        _ if matches!(&*number, "0" | "-") => SPENT,
        _ => BLOOD,
    };
    draw_figure(canvas, well, &number, suffix, shade);
}

/// Returns the well. The caption goes under it on the bare metal, between two rivets.
fn draw_captioned_well(canvas: &mut Canvas, mut place: Rect, caption: &str) -> Rect {
    let mut below = place.cut_bottom(CAPTION_HEIGHT).moved(0.0, 0.5);
    canvas.well(place);
    canvas.shade(place, [BLOOD[1].faded(0.0), BLOOD[1].faded(0.12)]);
    canvas.rivet(below.cut_left(4.0).centre());
    canvas.rivet(below.cut_right(4.0).centre());
    canvas.text(caption, below, Style::BODY.centred());
    place
}

/// A big number, and a small suffix on the same baseline.
fn draw_figure(canvas: &mut Canvas, place: Rect, number: &str, suffix: &str, shade: Gradient) {
    let big = Style::HEADING.shaded(shade);
    let small =
        if suffix == "%" { Style::LABEL.shaded(big.shade) } else { Style::BODY.shaded(ASH) };
    let suffix_width = canvas.text_width(suffix, small);
    let width = (canvas.text_width(number, big) + suffix_width).min(place.width);
    let mut place = Rect::around(place.centre(), width, place.height).moved(1.0, 0.0);
    let drop = (big.capital_height() - small.capital_height()) / 2.0;
    canvas.text(suffix, place.cut_right(suffix_width).moved(0.0, drop), small.right());
    canvas.text(number, place, big);
}

/// Each digit, over a gauge of its weapon's ammunition. The one in hand is a lit key.
fn draw_weapons(canvas: &mut Canvas, place: Rect, world: &World, player: &Player) {
    let (rules, inventory) = (world.rules(), &player.inventory);
    let mut digits: Vec<u8> =
        (0..rules.weapons.len() as u8).map(|row| rules.digit_of(WeaponId(row))).collect();
    digits.sort_unstable();
    digits.dedup();
    let mut row = place.inset(1.0, 1.0);
    let width = row.width / digits.len() as f32;
    for digit in digits {
        let mut key = row.cut_left(width).inset(0.5, 1.0);
        let sharing = inventory.weapons().filter(|&weapon| rules.digit_of(weapon) == digit);
        let digit = digit.to_string();
        let Some(id) = sharing.min_by_key(|&weapon| weapon != inventory.weapon) else {
            canvas.text(&digit, key.cut_top(16.0), Style::BODY.shaded(SLATE).centred().faded(0.6));
            continue;
        };
        let is_in_hand = id == inventory.weapon;
        canvas.shade(
            key,
            if is_in_hand {
                BLOOD.map(|red| red.faded(0.75))
            } else {
                SLATE.map(|grey| grey.faded(0.5))
            },
        );
        canvas.raise(key);
        let shade = if is_in_hand { GOLD } else { BONE };
        canvas.text(&digit, key.cut_top(16.0), Style::LABEL.shaded(shade).centred());
        if let Some(ammo) = rules[id].ammo.as_ref().and_then(|name| rules.find_ammo(name)) {
            let gauge = key.inset(1.5, 0.0).cut_top(3.0);
            let share = inventory.ammo(ammo) as f32 / inventory.room(&rules[ammo]).max(1) as f32;
            canvas.fill(gauge, SOOT);
            canvas.shade(Rect { width: (gauge.width * share).ceil(), ..gauge }, GOLD);
        }
    }
}

fn draw_keys(canvas: &mut Canvas, mut place: Rect, player: &Player) {
    canvas.well(place);
    let height = place.height / Key::ALL.len() as f32;
    for key in Key::ALL {
        let (slot, style) = (place.cut_top(height).moved(0.5, -0.5), Style::BODY.centred());
        let is_held = player.keys.has(key);
        let (symbol, shade) = if is_held {
            (keys::symbol(key), keys::shade(key))
        } else {
            (keys::hollow_symbol(key), SLATE)
        };
        canvas.text(symbol, slot, style.shaded(shade));
    }
}
