//! The editor: gathers the input for its workbench, and raycasts its view.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use crate::app::file_watch::FileWatch;
use crate::app::input::{Button, Input, MouseButton};
use crate::art::Art;
use crate::render::{Framebuffer, Renderer, View};
use crate::sim::World;
use crate::ui::{Canvas, Hands, Mouse, SceneImage, Workbench};

/// A held key repeats after the first of these, and then by the second. In seconds.
const REPEAT: [f32; 2] = [0.4, 0.05];
const REPEATING_KEYS: [&str; 4] = ["Backspace", "Delete", "Left", "Right"];
/// No seat has a pane of this number, so its pictures are never taken for theirs.
const PANE: usize = usize::MAX;

pub struct EditScreen {
    pub workbench: Workbench,
    watch: FileWatch,
    inbox: VecDeque<Input>,
    /// The names of the keys, the last pressed last; and the seconds until that one repeats.
    held: Vec<String>,
    until_repeat: f32,
    pointer: [f32; 2],
    unspent: Duration,

    renderer: Renderer,
    world: Option<World>,
    picture: Framebuffer,
    /// What the picture shows, until the level changes.
    pictured: Option<(View, [usize; 2])>,
    revision: u64,
}

impl EditScreen {
    pub fn new(workbench: Workbench, art: &Art) -> Self {
        let (inbox, held, until_repeat, pointer, unspent, world, pictured) = Default::default();
        Self {
            watch: FileWatch::new(workbench.path().into()),
            workbench,
            inbox,
            held,
            until_repeat,
            pointer,
            unspent,
            renderer: Renderer::new(art.clone()),
            world,
            picture: Framebuffer::new(1, 1),
            pictured,
            revision: 0,
        }
    }

    pub fn replace_art(&mut self, art: &Art) {
        (self.renderer, self.world) = (Renderer::new(art.clone()), None);
    }

    pub fn handle(&mut self, input: Input) {
        self.inbox.push_back(input);
    }

    /// The releases of what is held will go elsewhere.
    pub fn let_go(&mut self) {
        self.held.clear();
    }

    pub fn is_still(&self) -> bool {
        self.inbox.is_empty() && self.held.is_empty()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.unspent += elapsed;
        if self.watch.path() != self.workbench.path() {
            self.watch = FileWatch::new(self.workbench.path().into());
        }
        if self.watch.has_changed(elapsed) {
            self.workbench.look_at_the_file();
        }
    }

    /// Up to the first press or release. The rest waits for the next frame.
    fn gather(&mut self) -> Hands {
        let mut hands =
            Hands { seconds: std::mem::take(&mut self.unspent).as_secs_f32(), ..Hands::default() };
        let mouse = |button| match button {
            MouseButton::Left => Some(Mouse::Left),
            MouseButton::Right => Some(Mouse::Right),
            MouseButton::Middle => Some(Mouse::Middle),
            MouseButton::Back | MouseButton::Forward => None,
        };
        let may_follow = |hands: &Hands, input: &Input| {
            let has_acted = hands.pressed.or(hands.released).is_some()
                || hands.shortcut.is_some()
                || !hands.key.is_empty();
            let is_in_order = match input {
                Input::Typed(_) => hands.wheel == 0.0,
                Input::Pressed(Button::WheelUp | Button::WheelDown)
                | Input::Released(Button::WheelUp | Button::WheelDown) => true,
                _ => hands.typed.is_empty() && hands.wheel == 0.0,
            };
            !has_acted && is_in_order
        };
        while let Some(input) = self.inbox.pop_front_if(|input| may_follow(&hands, input)) {
            match input {
                Input::MouseMoved { to, .. } => {
                    hands.motion =
                        [0, 1].map(|axis| hands.motion[axis] + to[axis] - self.pointer[axis]);
                    self.pointer = to;
                }
                Input::Pressed(Button::Mouse(button)) => hands.pressed = mouse(button),
                Input::Released(Button::Mouse(button)) => hands.released = mouse(button),
                Input::Pressed(Button::WheelUp) => hands.wheel += 1.0,
                Input::Pressed(Button::WheelDown) => hands.wheel -= 1.0,
                Input::Pressed(key @ Button::Key(_)) => {
                    (hands.key, self.until_repeat) = (key.to_string(), REPEAT[0]);
                    self.held.push(key.to_string());
                }
                Input::Released(key) => self.held.retain(|held| *held != key.to_string()),
                Input::Shortcut(letter) => hands.shortcut = Some(letter),
                Input::Typed(letter) => hands.typed.push(letter),
                Input::FocusLost => self.held.clear(),
                _ => {}
            }
        }
        self.until_repeat -= hands.seconds.min(REPEAT[1]);
        let repeats = hands.key.is_empty()
            && self.until_repeat < 0.0
            && self.workbench.typing_place().is_some();
        if let Some(key) =
            self.held.last().filter(|key| repeats && REPEATING_KEYS.contains(&key.as_str()))
        {
            (hands.key, self.until_repeat) = (key.clone(), REPEAT[1]);
        }
        let is_held = |end: &str| self.held.iter().any(|key| key.rsplit(' ').next() == Some(end));
        let flight = [["W", "S"], ["D", "A"], ["E", "Q"]]
            .map(|keys| f32::from(is_held(keys[0])) - f32::from(is_held(keys[1])));
        Hands {
            pointer: self.pointer,
            shift: is_held("Shift"),
            command: is_held("Ctrl") || is_held("GUI"),
            flight,
            ..hands
        }
    }

    /// The workbench takes its input while it is drawn.
    pub fn work(&mut self, canvas: &mut Canvas) -> Option<SceneImage<'_>> {
        let (hands, usual) = (self.gather(), View { flashes: 0.0, ..View::default() });
        self.workbench.work(canvas, &hands, |size| usual.focal_length(size));
        let Workbench { editor, flyer, view_area, .. } = &self.workbench;
        let (level, area) = editor.level().zip(*view_area)?;
        self.world.take_if(|world| !Arc::ptr_eq(world.level(), level));
        let world = self.world.get_or_insert_with(|| {
            self.pictured = None;
            World::showing_all(Arc::clone(level), Arc::clone(editor.rules()))
        });
        let view =
            View { flying: Some((flyer.position, flyer.angle)), pitch: flyer.pitch, ..usual };
        let [width, height] = [area.width as usize, area.height as usize];
        if self.pictured.replace((view, [width, height])) != Some((view, [width, height])) {
            self.picture.resize(width, height);
            self.renderer.draw(world, &view, &mut self.picture);
            self.revision += 1;
        }
        let (pixels, stride) = (self.picture.pixels(), self.picture.stride());
        Some(SceneImage {
            pixels,
            width,
            height,
            stride,
            revision: (PANE, self.revision),
            greyness: 0.0,
            area,
        })
    }
}
