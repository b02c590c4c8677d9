//! A button going down, as a screen gets it.

use crate::app::input::{Action, Button};
use crate::ui::MenuInput;

/// With what it means in the game and what it would mean in a menu.
#[derive(Clone, Copy)]
pub struct Press {
    pub seat: usize,
    pub button: Button,
    pub action: Option<Action>,
    pub menu: Option<MenuInput>,
}

impl Press {
    /// Whether the player means "go on".
    pub fn is_confirmation(self) -> bool {
        matches!(self.menu, Some(MenuInput::Accept | MenuInput::Press(_)))
            || matches!(self.action, Some(Action::Use | Action::Fire))
    }
}
