//! The choice of an upgrade between the levels of an endless run: cards side by side.

use std::cell::RefCell;

use super::backdrop;
use crate::rules::Name;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BLOOD, BONE, GOLD, SOOT, WHITE};
use crate::ui::menu_input::MenuInput;
use crate::ui::rect::Rect;
use crate::ui::text::Style;

const CARD: [f32; 2] = [172.0, 190.0];
const GAP: f32 = 14.0;
/// A press that was meant for the summary before it must not choose.
const DEAF_SECONDS: f32 = 0.4;

pub struct UpgradeCard {
    pub name: String,
    pub effect: String,
    pub sprite: String,
}

pub struct Upgrades {
    cards: Vec<UpgradeCard>,
    sky: Name,
    cursor: usize,
    seconds: f32,
    /// Where the cards were last drawn, in pixels.
    places: RefCell<Vec<Rect>>,
}

impl Upgrades {
    /// There is at least one card.
    pub fn new(cards: Vec<UpgradeCard>, sky: Name) -> Self {
        Self { cursor: cards.len() / 2, cards, sky, seconds: 0.0, places: RefCell::default() }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    /// Returns the card that is chosen.
    pub fn handle(&mut self, input: MenuInput) -> Option<usize> {
        let under = |point| self.places.borrow().iter().position(|place| place.contains(point));
        let count = self.cards.len();
        self.cursor = match input {
            MenuInput::Left | MenuInput::Up => (self.cursor + count - 1) % count,
            MenuInput::Right | MenuInput::Down => (self.cursor + 1) % count,
            MenuInput::Point(point) | MenuInput::Press(point) => under(point)?,
            _ => self.cursor,
        };
        let chooses = matches!(input, MenuInput::Accept | MenuInput::Press(_));
        (chooses && self.seconds > DEAF_SECONDS).then_some(self.cursor)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        backdrop::draw(canvas, &self.sky, self.seconds, 0.45);
        let width = self.cards.len() as f32 * (CARD[0] + GAP);
        let mut page = Rect::around(canvas.screen().centre(), width.max(400.0), CARD[1] + 100.0);
        canvas.heading(canvas.texts().get("upgrade.choose"), page.cut_top(58.0));
        let prompt = page.cut_bottom(42.0).moved(0.0, 6.0);
        canvas.band(prompt.inset(0.0, 8.0), SOOT.faded(0.7));
        canvas.prompt(&canvas.button_hint("upgrade.prompt"), prompt, self.seconds);
        let (mut row, mut places) = (Rect::around(page.centre(), width, CARD[1]), Vec::new());
        for (index, card) in self.cards.iter().enumerate() {
            let place = row.cut_left(CARD[0] + GAP).inset(GAP / 2.0, 0.0);
            places.push(place.scaled(canvas.unit()));
            self.draw_card(canvas, card, index == self.cursor, place);
        }
        self.places.replace(places);
    }

    fn draw_card(&self, canvas: &mut Canvas, card: &UpgradeCard, is_selected: bool, place: Rect) {
        let place = if is_selected { place.moved(0.0, -6.0) } else { place };
        if is_selected {
            canvas.shade(place.inset(-3.0, -3.0), GOLD);
        }
        canvas.plate(place);
        let mut inside = place.inset(7.0, 7.0);
        canvas.well(inside);
        let stage = inside.cut_top(92.0).inset(22.0, 12.0);
        let halo = BLOOD[1].faded(if is_selected { 0.9 } else { 0.35 });
        canvas.disc(stage.inset(-20.0, -10.0), [halo, halo.faded(0.0)]);
        let picture = canvas.sprite(&card.sprite);
        canvas.picture(&picture, stage.fit(picture.size()), WHITE);
        let [title, words] = if is_selected { [GOLD, BONE] } else { [BONE, ASH] };
        canvas.text(&card.name, inside.cut_top(22.0), Style::LABEL.centred().shaded(title));
        let style = Style::BODY.centred().shaded(words);
        let lines = canvas.wrap(&card.effect, inside.width - 12.0, style);
        canvas.lines(&lines[..lines.len().min(4)], &mut inside, style);
    }
}
