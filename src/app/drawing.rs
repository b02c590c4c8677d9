//! Puts a frame together: a pane for each seat, and over them the screen and its menus.

use std::time::{Duration, Instant};

use super::App;
use super::screens::Screen;
use super::settings::factor;
use super::timings::Timed;
use crate::ui::{Frame, panes};

impl App {
    fn draw_editor(&mut self, size: [u32; 2]) -> Frame<'_> {
        let mut canvas = self.interface.canvas(size);
        let scene =
            if let Screen::Edit(edit) = &mut self.screen { edit.work(&mut canvas) } else { None };
        self.interface.draw_notices(&mut canvas);
        self.timings.draw(&mut canvas);
        let brightness = factor(self.config.settings().video.brightness);
        Frame { scenes: Vec::from_iter(scene), list: canvas.finish(), brightness }
    }

    /// `size` is the window's, in the pixels that are drawn.
    pub fn draw(&mut self, size: [u32; 2]) -> Frame<'_> {
        if matches!(self.screen, Screen::Edit(_)) {
            return self.draw_editor(size);
        }
        let began = Instant::now();
        let (video, menu) = (&self.config.settings().video, self.menus.page());
        let (brightness, world_view) = (factor(video.brightness), self.screen.world_view());
        let count = world_view.as_ref().map_or(0, |view| match view.is_steered {
            true => self.locals.seats.iter().filter(|seat| seat.is_in(view.world())).count(),
            false => 1,
        });
        let (mut drawn, mut raycast) = (Vec::new(), Duration::ZERO);
        for (index, pane) in panes(size, count).into_iter().take(count).enumerate() {
            let (seat, settings) = (&mut self.locals.seats[index], self.config.of(index));
            let Some(world_view) = &world_view else { break };
            self.interface.set_accessibility(&settings.access);
            self.interface.name_buttons_of(seat.devices.pad_in_use());
            let pane_size = [pane.width, pane.height].map(|side| side as u32);
            let area = self.interface.view_area(pane_size).moved(pane.x, pane.y);
            let whole = self.interface.view_area(size);

            let casting_began = Instant::now();
            self.has_new_picture |= seat.raycast(
                world_view,
                self.resolution.picture_size(area, whole.height, video.resolution),
                whole.width / whole.height,
                settings,
            );
            raycast += casting_began.elapsed();
            let mut canvas = self.interface.canvas(pane_size);
            seat.draw_hud(&mut canvas, world_view, settings, brightness, menu.is_some());
            drawn.push((pane, area, canvas.finish()));
        }

        let (seat, settings) = (&self.locals.seats[self.menu_seat], self.config.of(self.menu_seat));
        self.interface.set_accessibility(&settings.access);
        self.interface.name_buttons_of(seat.devices.pad_in_use());
        let mut canvas = self.interface.canvas(size);
        let mut scenes = Vec::new();
        for (index, (pane, area, list)) in drawn.into_iter().enumerate() {
            let greyness = canvas.add_pane(pane, list);
            scenes.extend(self.locals.seats[index].viewport.scene(index, area, greyness));
        }
        self.screen.draw(&mut canvas, menu, seat, &settings.bindings);
        self.menus.draw(&mut canvas);
        self.interface.draw_notices(&mut canvas);
        self.timings.draw(&mut canvas);
        if let Some(melt) = &self.melt {
            melt.draw(&mut canvas);
        }
        self.timings.frame[Timed::Raycast] += raycast;
        self.timings.frame[Timed::Hud] += began.elapsed() - raycast;
        Frame { scenes, list: canvas.finish(), brightness }
    }
}
