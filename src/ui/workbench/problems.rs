//! The panel with the checker's verdict, its problems, and how the bot has fared.

use super::state::Workbench;
use super::widgets::{HOLLOW, PANEL, ROW, Widgets};
use crate::editor::{Subject, Trial, Waypoint};
use crate::level::{Problem, Severity};
use crate::math::TICKS_PER_SECOND;
use crate::system::printable;
use crate::ui::colour::{ASH, BLOOD, BONE, GOLD, Gradient, VENOM, WHITE};
use crate::ui::rect::Rect;
use crate::ui::text::{Style, Texts, clock};

const LINE: f32 = 15.0;

enum Goal {
    Problem(usize, usize),
    Point([f32; 2]),
}

impl Workbench {
    /// Time, health and ammunition.
    pub(super) fn describe(&self, waypoint: &Waypoint, texts: &Texts) -> String {
        let kinds =
            self.editor.rules().ammo.iter().zip(&waypoint.ammo).filter(|(_, left)| **left > 0);
        let ammo = kinds.map(|(kind, left)| {
            format!(", {} {left}", texts.named(&format!("pickup.{}", kind.name)))
        });
        let (time, ammo) = (clock(waypoint.tick / TICKS_PER_SECOND), ammo.collect::<String>());
        texts.format("editor.waypoint", &[("time", &time), ("health", &waypoint.health)]) + &ammo
    }

    fn verdict(&self, texts: &Texts) -> (String, Gradient) {
        let report = self.prover.proof.as_ref().map(|proof| &proof.report);
        match report.filter(|_| self.prover.is_current(&self.editor)) {
            _ if self.editor.level().is_none() => (texts.get("editor.mistakes").into(), BLOOD),
            None => (texts.get("editor.checking").into(), ASH),
            Some(report) if report.is_ok() => {
                (texts.format("editor.proved", &[("steps", &report.steps().unwrap_or(0))]), VENOM)
            }
            Some(_) => (texts.get("editor.not_proved").into(), BLOOD),
        }
    }

    pub(super) fn problems(&mut self, widgets: &mut Widgets, mut place: Rect) {
        let texts = widgets.canvas.texts();
        widgets.canvas.fill(place, PANEL);
        place = place.inset(2.0, 2.0);
        let (verdict, shade) = self.verdict(texts);
        widgets.label(&verdict, place.cut_top(ROW), shade);
        self.mend_line(widgets, &mut place);
        widgets.canvas.fill(place, HOLLOW);

        let of_trial = |trial: &Trial| {
            let end = trial.path.last()?;
            let key =
                trial.defeat.map_or("defeat.none".into(), |it| super::state::key_of("defeat", it));
            let text = format!("{} {}", texts.get(&key), self.describe(end, texts));
            Some((text, if trial.defeat.is_some() { BLOOD } else { VENOM }, Goal::Point(end.at)))
        };
        let of_problem = |it: &Problem| {
            let shade = if it.severity() == Severity::Error { BLOOD } else { GOLD };
            (format!("{}: {}", it.message, it.hint), shade, Goal::Problem(it.line, it.column))
        };
        let checked = self.prover.proof.iter().flat_map(|proof| &proof.report.problems);
        let problems = self.editor.mistakes().iter().chain(checked).map(of_problem);
        let items: Vec<_> =
            self.prover.trials.iter().filter_map(of_trial).chain(problems).collect();
        if self.prover.is_playing() {
            widgets.label(texts.get("editor.bot_plays"), place.cut_top(ROW), ASH);
        }
        let lines = items.iter().flat_map(|item| {
            let lines = widgets.canvas.wrap(&item.0, place.width - 22.0, Style::BODY);
            lines.into_iter().enumerate().map(move |(index, line)| (line, index == 0, item))
        });
        let (lines, mut clicked) = (Vec::from_iter(lines), None);
        for &(line, is_first, (_, shade, goal)) in
            &lines[widgets.scroll("problems", &mut place, lines.len(), LINE)]
        {
            let mut row = place.cut_top(LINE);
            clicked = clicked.or(widgets.is_clicked(row).then_some(goal));
            widgets.canvas.fill(row, WHITE.faded(if widgets.is_over(row) { 0.08 } else { 0.0 }));
            widgets.canvas.fill(row.cut_left(3.0).inset(0.0, f32::from(is_first)), shade[1]);
            widgets.label(line, row, if is_first { *shade } else { BONE });
        }
        match clicked {
            Some(&Goal::Point(point)) => self.go_to(point),
            Some(&Goal::Problem(line, column)) => {
                self.faulty_line = Some(line).filter(|_| self.editor.level().is_none());
                self.selection =
                    Subject::at(self.editor.document(), line, column).unwrap_or_default();
                if let Some(area) = self.selection.area(self.editor.document()) {
                    self.go_to(area.first.centre().to_floats());
                }
            }
            None => {}
        }
    }

    /// A mistake that no panel can mend is mended in its line.
    fn mend_line(&mut self, widgets: &mut Widgets, place: &mut Rect) {
        self.faulty_line.take_if(|_| self.editor.level().is_some());
        let Some((number, text)) =
            self.faulty_line.and_then(|it| Some((it, self.editor.document().line(it)?)))
        else {
            return;
        };
        let mut row = place.cut_top(ROW + 2.0);
        widgets.label(&format!("{number}:"), row.cut_left(42.0), ASH);
        if let Some(new) = widgets.field("line", row, &printable(&text), "") {
            self.edit(|document| {
                document.retype_line(number, &new);
                Ok(Subject::Level)
            });
        }
    }

    /// The camera stands a little way off, if there is room, and looks at it.
    fn go_to(&mut self, point: [f32; 2]) {
        self.centre = point;
        if let Some(level) = self.editor.level() {
            let cell = crate::editor::cell_of(point);
            let is_open = |cell| level.shapes().spaces(cell).next().is_some();
            let from = cell.neighbours().into_iter().find(|&it| is_open(it)).unwrap_or(cell);
            self.flyer.stand_at(level, from.centre().to_floats());
            (self.flyer.angle, self.flyer.pitch) =
                (((cell.y - from.y) as f32).atan2((cell.x - from.x) as f32), -0.2);
        }
    }
}
