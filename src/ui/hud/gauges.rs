//! Gauges that show only while they matter: the time left of a power or a switch, the health of a
//! boss.

use crate::math::TICKS_PER_SECOND;
use crate::rules::Power;
use crate::sim::{Player, World};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{BLOOD, BONE, Colour, GOLD, Gradient, SOOT, WHITE};
use crate::ui::rect::Rect;
use crate::ui::text::Style;

pub fn power_shade(power: Power) -> Gradient {
    match power {
        Power::Fury => [0xffc060, 0xf05010],
        Power::Aegis => [0xc8f8ff, 0x38b0f0],
        Power::Haste => [0xc0ffd0, 0x30d070],
        Power::Shroud => [0xd8c0ff, 0x6030c0],
    }
    .map(Colour::hex)
}

pub fn draw_powers(canvas: &mut Canvas, world: &World, player: &Player) {
    let mut column = canvas.view().inset(6.0, 6.0);
    for power in Power::ALL {
        let left = player.power_left(power);
        let item = world.rules().items.iter().find(|item| item.power == Some(power));
        let Some(item) = item.filter(|_| left > 0) else { continue };
        let mut card = column.cut_bottom(28.0).cut_left(124.0);
        column.cut_bottom(2.0);
        canvas.fill(card, SOOT.faded(0.65));
        let icon = canvas.sprite(&canvas.art().first_present(item.looks()));
        canvas.picture(&icon, card.cut_left(28.0).inset(2.0, 2.0).fit(icon.size()), WHITE);
        card = card.inset(3.0, 2.0);
        let mut words = card.cut_top(16.0);
        let seconds = left.div_ceil(TICKS_PER_SECOND).to_string();
        canvas.text(&seconds, words.cut_right(24.0), Style::BODY.right());
        canvas.text(
            &canvas.texts().named(&format!("power.{}", power.name())),
            words,
            Style::BODY.shaded(power_shade(power)),
        );
        canvas.gauge(
            card.inset(0.0, 2.0),
            left as f32 / item.lasts.max(1) as f32,
            power_shade(power),
        );
    }
}

pub fn draw_countdown(canvas: &mut Canvas, world: &World) {
    let Some((left, length)) = world.countdown() else { return };
    let view = canvas.view();
    let mut place = Rect::around([view.centre()[0], 58.0], 90.0, 24.0);
    let shade = if left < 3 * TICKS_PER_SECOND { BLOOD } else { GOLD };
    let seconds = format!("{:.1}", left as f32 / TICKS_PER_SECOND as f32);
    canvas.text(&seconds, place.cut_top(19.0), Style::HEADING.sized(1.0).shaded(shade));
    canvas.fill(place.inset(-2.0, -2.0), SOOT.faded(0.7));
    canvas.gauge(place, left as f32 / length.max(1) as f32, shade);
}

/// A boss is a monster that fights in phases. Notches show where each begins.
pub fn draw_boss(canvas: &mut Canvas, world: &World) {
    let rules = world.rules();
    let awake = world.state().monsters.iter().filter(|monster| monster.is_awake());
    let mut bosses = awake.map(|monster| (monster.health, &rules[monster.kind]));
    let Some((health, kind)) = bosses.find(|(_, kind)| kind.is_boss()) else { return };
    let view = canvas.view();
    let mut place = Rect::around([view.centre()[0], 21.0], view.width * 0.34, 26.0);
    let name = canvas.texts().named(&format!("boss.{}", kind.name));
    canvas.text(&name, place.cut_top(19.0), Style::HEADING.sized(1.0).shaded(BONE));
    canvas.fill(place.inset(-2.0, -2.0), SOOT.faded(0.7));
    canvas.gauge(place, health as f32 / kind.health.max(1) as f32, BLOOD);
    for &percent in &kind.phases {
        let x = place.x + place.width * f32::from(percent) / 100.0;
        canvas.fill(Rect { x, width: canvas.hairline(), ..place }, BONE[1]);
    }
}
