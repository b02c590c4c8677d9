//! The summary of a finished level or episode, whose counters tick up one after another.

use super::backdrop;
use crate::rules::Name;
use crate::session::{Medal, Medals};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BLOOD, BONE, GOLD, SOOT, VENOM};
use crate::ui::medals;
use crate::ui::rect::Rect;
use crate::ui::text::{Style, clock};

/// Kills, items, secrets and time.
const ROWS: usize = 4;
const FIRST_WAIT_SECONDS: f32 = 0.6;
const COUNT_SECONDS: f32 = 0.7;
const REST_SECONDS: f32 = 0.2;
const TICKS_PER_COUNT: f32 = 9.0;
const SIZE: [f32; 2] = [500.0, 340.0];
const ROW_HEIGHT: f32 = 34.0;

pub struct LevelStats {
    pub level: String,
    pub sky: Name,
    pub next: Option<String>,
    /// How many the player got, and how many there were.
    pub kills: [u32; 2],
    pub items: [u32; 2],
    pub secrets: [u32; 2],
    pub seconds: u32,
    pub par: Option<u32>,
    pub best: Option<u32>,
    pub rewound: bool,
    pub remark: Remark,
}

/// What stands under the counters.
#[derive(Clone, Copy)]
pub enum Remark {
    /// All that are held for the level, and those that were held before this run.
    Medals { held: Medals, before: Medals },
    /// Of an endless run.
    Score { gained: u64, total: u64, is_halved: bool },
    /// The counters are those of a whole episode, or of so many of its levels.
    Episode { levels: u32 },
    /// The run was not by the rules, so it has beaten nothing.
    EarnsNothing,
    /// Medals are for one player alone.
    Together,
}

pub struct Summary {
    tally: LevelStats,
    seconds: f32,
    is_skipped: bool,
}

impl Summary {
    pub fn new(tally: LevelStats) -> Self {
        Self { tally, seconds: 0.0, is_skipped: false }
    }

    /// Says whether a counter ticked, which should be heard.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let before = self.ticks();
        self.seconds += seconds;
        self.ticks() != before
    }

    /// Shows the final figures at once.
    pub fn skip(&mut self) {
        self.is_skipped = true;
    }

    pub fn is_done(&self) -> bool {
        self.progress(ROWS - 1) == 1.0
    }

    /// How far a row has counted, from 0 to 1.
    fn progress(&self, row: usize) -> f32 {
        let start = FIRST_WAIT_SECONDS + row as f32 * (COUNT_SECONDS + REST_SECONDS);
        if self.is_skipped { 1.0 } else { ((self.seconds - start) / COUNT_SECONDS).clamp(0.0, 1.0) }
    }

    fn ticks(&self) -> u32 {
        (0..ROWS).map(|row| (self.progress(row) * TICKS_PER_COUNT).ceil() as u32).sum()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (texts, tally) = (canvas.texts(), &self.tally);
        backdrop::draw(canvas, &tally.sky, self.seconds, 0.35);
        let mut place = Rect::around(canvas.screen().centre(), SIZE[0], SIZE[1]);
        let finished = Style::LABEL.shaded(GOLD).centred();
        let is_episode = matches!(tally.remark, Remark::Episode { .. });
        let what = if is_episode { "summary.episode" } else { "summary.finished" };
        canvas.text(texts.get(what), place.cut_top(18.0), finished);
        canvas.heading(&tally.level, place.cut_top(46.0).inset(-60.0, 0.0));

        let plate = place.cut_top(ROWS as f32 * (ROW_HEIGHT + 6.0) + 10.0);
        canvas.plate(plate);
        let mut rows = plate.inset(8.0, 5.0);
        let mut next_row = |canvas: &mut Canvas, key| {
            let well = rows.cut_top(ROW_HEIGHT + 6.0).inset(0.0, 3.0);
            canvas.well(well);
            let mut row = well.inset(10.0, 0.0);
            let style = Style { align: 0.0, ..Style::HEADING.sized(1.5).shaded(BONE) };
            canvas.text(texts.get(key), row.cut_left(170.0), style);
            row
        };
        let counts = [
            ("summary.kills", tally.kills),
            ("summary.items", tally.items),
            ("summary.secrets", tally.secrets),
        ];
        for (index, (key, count)) in counts.into_iter().enumerate() {
            let row = next_row(canvas, key);
            draw_count(canvas, count, self.progress(index), row);
        }
        let row = next_row(canvas, "summary.time");
        self.draw_time(canvas, row);

        if self.is_done() {
            place.cut_top(6.0);
            canvas.band(place, SOOT.faded(0.7));
            self.draw_remark(canvas, place.cut_top(48.0));
            if let Some(next) = &tally.next {
                let next = texts.format("summary.next", &[("level", next)]);
                canvas.text(&next, place.cut_top(20.0), Style::LABEL.centred());
            }
            canvas.prompt(
                &canvas.button_hint("summary.continue"),
                place.cut_top(22.0),
                self.seconds,
            );
        }
    }

    fn draw_remark(&self, canvas: &mut Canvas, mut place: Rect) {
        let (texts, note) = (canvas.texts(), Style::FLOATING.centred());
        match self.tally.remark {
            Remark::Medals { held, before } => {
                let width = place.width / Medal::ALL.len() as f32;
                for medal in Medal::ALL {
                    let mut own = place.cut_left(width).inset(0.0, 3.0);
                    let is_new = held.has(medal) && !before.has(medal);
                    let shade =
                        [ASH, BONE, GOLD][usize::from(held.has(medal)) + usize::from(is_new)];
                    let name = texts.get(&format!("medal.{}", medal.name())).to_owned();
                    canvas.text(&name, own.cut_bottom(14.0), note.shaded(shade));
                    let coin = Rect::around(own.centre(), own.height, own.height);
                    if is_new {
                        let glow = GOLD[0].faded(0.55 + 0.25 * (3.0 * self.seconds).sin());
                        canvas.disc(coin.inset(-12.0, -12.0), [glow, glow.faded(0.0)]);
                    }
                    medals::draw(canvas, medal, held.has(medal), coin);
                }
            }
            Remark::Score { gained, total, is_halved } => {
                let score = texts.format("summary.score", &[("total", &total)]);
                canvas.text(&score, place.cut_top(30.0), Style::HEADING.sized(1.5).shaded(GOLD));
                let key = if is_halved { "summary.gained_half" } else { "summary.gained" };
                canvas.text(&texts.format(key, &[("points", &gained)]), place, note);
            }
            Remark::Episode { levels } => {
                canvas.text(&texts.format("summary.levels", &[("count", &levels)]), place, note)
            }
            Remark::Together => canvas.text(texts.get("summary.together"), place, note),
            Remark::EarnsNothing => canvas.text(texts.get("summary.earns_nothing"), place, note),
        }
    }

    fn draw_time(&self, canvas: &mut Canvas, mut place: Rect) {
        let (texts, tally) = (canvas.texts(), &self.tally);
        let shown = (tally.seconds as f32 * self.progress(ROWS - 1)) as u32;
        let is_under_par = self.is_done()
            && !matches!(tally.remark, Remark::EarnsNothing)
            && tally.par.is_some_and(|par| tally.seconds <= par);
        let style = Style::HEADING.right().shaded(if is_under_par { GOLD } else { BLOOD });
        canvas.text(&clock(shown), place.cut_right(104.0), style);

        let time = |key, seconds| texts.format(key, &[("time", &clock(seconds))]);
        let par_key = if is_under_par { "summary.under_par" } else { "summary.par" };
        let par =
            tally.par.map(|par| (time(par_key, par), if is_under_par { VENOM } else { BONE }));
        let best = tally.best.map(|best| time("summary.best", best));
        let rewound = tally.rewound.then(|| texts.get("summary.rewound").to_owned());
        let record =
            best.into_iter().chain(rewound).reduce(|best, mark| format!("{best} · {mark}"));
        let lines: Vec<_> = par.into_iter().chain(record.map(|line| (line, ASH))).collect();
        let mut place = Rect::around(place.centre(), place.width, lines.len() as f32 * 15.0);
        for (line, shade) in lines {
            canvas.text(&line, place.cut_top(15.0), Style::BODY.shaded(shade));
        }
    }
}

fn draw_count(canvas: &mut Canvas, [got, of]: [u32; 2], progress: f32, mut place: Rect) {
    // Where there was nothing to find, nothing was missed.
    let percent = (u64::from(got) * 100).checked_div(u64::from(of)).unwrap_or(100).min(100);
    let percent = (percent as f32 * progress).floor();
    let shade = if percent == 100.0 { GOLD } else { BLOOD };
    canvas.text(
        &format!("{percent}%"),
        place.cut_right(104.0),
        Style::HEADING.right().shaded(shade),
    );
    let figures = format!("{} / {of}", (got as f32 * progress) as u32);
    place = place.inset(0.0, 5.0);
    canvas.text(&figures, place.cut_top(16.0), Style::BODY.shaded(ASH));
    canvas.gauge(place.inset(0.0, 3.0), percent / 100.0, shade);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::tests::tally;

    #[test]
    fn counters_tick_until_they_are_done_and_then_fall_silent() {
        let mut summary = Summary::new(tally());
        let mut ticks = 0;
        while !summary.is_done() {
            ticks += usize::from(summary.advance(1.0 / 60.0));
        }
        assert_eq!(ticks, ROWS * TICKS_PER_COUNT as usize);
        assert!(!summary.advance(1.0));
    }

    #[test]
    fn skipping_finishes_at_once() {
        let mut summary = Summary::new(tally());
        summary.skip();
        assert!(summary.is_done());
    }
}
