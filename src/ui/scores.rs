//! The table of the players of a game for several.

use std::cmp::Reverse;

use super::canvas::Canvas;
use super::colour::{ASH, BONE, Colour, Gradient, SOOT, WHITE};
use super::rect::Rect;
use super::screens::backdrop;
use super::text::{Style, Texts, clock};
use crate::art::PLAYER_COLOURS;
use crate::math::TICKS_PER_SECOND;
use crate::sim::{State, TEAMS, World};

const WIDTH: f32 = 330.0;
const ROW_HEIGHT: f32 = 17.0;
const COLUMN_WIDTH: f32 = 62.0;

pub struct Scores<'a> {
    pub world: &'a World,
    pub names: &'a [String],
    /// Their rows stand out.
    pub own: &'a [usize],
}

pub fn shade_of(state: &State, player: usize) -> Gradient {
    let [red, green, blue] = PLAYER_COLOURS[state.mode.colour_of(player)];
    let colour = Colour([red, green, blue, u8::MAX]);
    [colour.mixed(WHITE, 0.35), colour]
}

pub fn name_of(names: &[String], player: usize, texts: &Texts) -> String {
    let own = names.get(player).filter(|name| !name.is_empty()).cloned();
    own.unwrap_or_else(|| texts.format("party.player", &[("number", &(player + 1))]))
}

impl Scores<'_> {
    /// At the end of a level, on a screen of its own.
    pub fn draw_final(&self, canvas: &mut Canvas, seconds: f32, prompt: &str) {
        backdrop::draw(canvas, &self.world.level().sky, seconds, 0.45);
        let mut page = Rect::around(canvas.screen().centre(), 560.0, 100.0 + self.height());
        canvas.heading(&self.verdict(canvas.texts()), page.cut_top(56.0));
        let foot = page.cut_bottom(36.0).inset(0.0, 6.0);
        canvas.band(foot, SOOT.faded(0.7));
        canvas.prompt(prompt, foot, seconds);
        self.draw(canvas, [page.centre()[0], page.y]);
    }

    fn verdict(&self, texts: &Texts) -> String {
        let state = self.world.state();
        let sides: Vec<(i32, String)> = match state.mode.deathmatch() {
            None => return texts.get("summary.finished").to_owned(),
            Some(rules) if rules.has_teams => Vec::from_iter(
                (0..TEAMS).map(|team| (state.frags_of_team(team), team_name(team, texts))),
            ),
            Some(_) => {
                let side =
                    |it: usize| (state.players[it].frags.into(), name_of(self.names, it, texts));
                state.present_players().map(side).collect()
            }
        };
        let best = sides.iter().map(|(frags, _)| *frags).max();
        match &Vec::from_iter(sides.iter().filter(|(frags, _)| Some(*frags) == best))[..] {
            [(_, name)] => texts.format("party.wins", &[("name", name)]),
            _ => texts.get("party.draw").to_owned(),
        }
    }

    fn height(&self) -> f32 {
        let state = self.world.state();
        let teams = if state.mode.team_of(0).is_some() { TEAMS } else { 0 };
        (1 + teams + state.present_players().count()) as f32 * ROW_HEIGHT + 10.0
    }

    /// Downwards from the middle of its top edge.
    pub(super) fn draw(&self, canvas: &mut Canvas, [x, y]: [f32; 2]) {
        let (state, texts) = (self.world.state(), canvas.texts());
        let mut table = Rect::new(x - WIDTH / 2.0, y, WIDTH, self.height());
        canvas.fill(table, SOOT.faded(0.82));
        canvas.border(table, ASH.map(|grey| grey.faded(0.5)));
        table = table.inset(8.0, 5.0);
        let deathmatch = state.mode.deathmatch();
        let mut row = |canvas: &mut Canvas, cells: [&str; 3], shade: Gradient, is_own: bool| {
            let mut place = table.cut_top(ROW_HEIGHT);
            canvas.fill(place.inset(-4.0, 0.0), shade[1].faded(if is_own { 0.22 } else { 0.0 }));
            let style = Style::BODY.shaded(shade);
            canvas.text(cells[2], place.cut_right(COLUMN_WIDTH), style.right());
            canvas.text(cells[1], place.cut_right(COLUMN_WIDTH), style.right());
            canvas.text(cells[0], place, style);
        };
        let limits = deathmatch.into_iter().flat_map(|rules| {
            let left = rules.time_limit.saturating_sub(state.tick).div_ceil(TICKS_PER_SECOND);
            let goal = || texts.format("party.goal", &[("count", &rules.frag_limit)]);
            [(rules.frag_limit > 0).then(goal), (rules.time_limit > 0).then(|| clock(left))]
        });
        let limits = Vec::from_iter(limits.flatten()).join(" · ");
        let first = texts.get(if deathmatch.is_some() { "party.frags" } else { "party.health" });
        row(canvas, [&limits, first, texts.get("party.deaths")], ASH, false);

        let mut players: Vec<usize> = state.present_players().collect();
        players.sort_by_key(|&it| (state.mode.team_of(it), Reverse(state.players[it].frags)));
        for side in
            players.chunk_by(|&one, &other| state.mode.team_of(one) == state.mode.team_of(other))
        {
            if let Some(team) = state.mode.team_of(side[0]) {
                let frags = state.frags_of_team(team).to_string();
                row(canvas, [&team_name(team, texts), &frags, ""], BONE, false);
            }
            for &index in side {
                let player = &state.players[index];
                let figure = if deathmatch.is_some() {
                    player.frags.into()
                } else {
                    player.inventory.health
                };
                let cells = [
                    name_of(self.names, index, texts),
                    figure.to_string(),
                    player.deaths.to_string(),
                ];
                row(
                    canvas,
                    cells.each_ref().map(|it| &**it),
                    shade_of(state, index),
                    self.own.contains(&index),
                );
            }
        }
    }
}

fn team_name(team: usize, texts: &Texts) -> String {
    texts.get(["party.blue_team", "party.red_team"][team]).to_owned()
}
