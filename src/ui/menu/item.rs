//! The rows of a menu. A row only shows a value; whoever built the menu owns it.

use std::ops::RangeInclusive;

use super::MenuEvent;
use crate::session::Medals;
use crate::ui::picture::Picture;

pub struct MenuItem<Id> {
    /// A heading and a fact have none.
    pub(super) id: Option<Id>,
    pub(super) label: String,
    pub(super) control: Control,
    pub(super) enabled: bool,
    pub(super) hint: String,
    /// Shown at the right.
    pub(super) detail: String,
    /// Shown to the right of that.
    pub(super) medals: Option<Medals>,
}

pub(super) enum Control {
    Heading,
    Button,
    Toggle(bool),
    Choice {
        count: usize,
        index: usize,
    },
    Slider(Slider),
    Binding,
    /// So many characters can be typed into it, in place of its detail.
    Text(usize),
    Slot {
        thumbnail: Option<Picture>,
        editable: bool,
    },
}

pub(super) struct Slider {
    value: f32,
    range: RangeInclusive<f32>,
    step: f32,
}

/// A saved game, or a place for one.
pub struct SaveSlot {
    pub detail: String,
    pub thumbnail: Option<Picture>,
    /// Choosing it first lets the player type its name.
    pub editable: bool,
}

impl<Id: Clone> MenuItem<Id> {
    pub fn heading(label: impl Into<String>) -> Self {
        let (hint, detail) = Default::default();
        Self {
            id: None,
            label: label.into(),
            control: Control::Heading,
            enabled: true,
            hint,
            detail,
            medals: None,
        }
    }

    /// A row that only tells, and that the cursor passes over.
    pub fn fact(label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { control: Control::Button, ..Self::heading(label) }.detail(detail)
    }

    pub fn button(id: Id, label: impl Into<String>) -> Self {
        Self::new(id, label, Control::Button)
    }

    pub fn toggle(id: Id, label: impl Into<String>, on: bool) -> Self {
        Self::new(id, label, Control::Toggle(on))
    }

    pub fn choice(id: Id, label: impl Into<String>, options: Vec<String>, index: usize) -> Self {
        let control = Control::Choice { count: options.len().max(1), index };
        Self::new(id, label, control).detail(options.into_iter().nth(index).unwrap_or_default())
    }

    pub fn slider(
        id: Id,
        label: impl Into<String>,
        value: f32,
        range: RangeInclusive<f32>,
        step: f32,
        shown: impl Into<String>,
    ) -> Self {
        Self::new(id, label, Control::Slider(Slider { value, range, step })).detail(shown)
    }

    pub fn binding(id: Id, label: impl Into<String>, keys: impl Into<String>) -> Self {
        Self::new(id, label, Control::Binding).detail(keys)
    }

    pub fn text(id: Id, label: impl Into<String>, text: impl Into<String>, limit: usize) -> Self {
        Self::new(id, label, Control::Text(limit)).detail(text)
    }

    pub fn slot(id: Id, name: impl Into<String>, slot: SaveSlot) -> Self {
        let SaveSlot { detail, thumbnail, editable } = slot;
        Self::new(id, name, Control::Slot { thumbnail, editable }).detail(detail)
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Shown at the foot of the menu while the row is selected.
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn medals(self, medals: Medals) -> Self {
        Self { medals: Some(medals), ..self }
    }

    fn new(id: Id, label: impl Into<String>, control: Control) -> Self {
        Self { id: Some(id), control, ..Self::heading(label) }
    }

    pub(super) fn is_selectable(&self) -> bool {
        self.enabled && self.id.is_some()
    }

    /// What a step to the left (-1) or to the right (1) asks for.
    pub(super) fn stepped(&self, direction: isize) -> Option<MenuEvent<Id>> {
        let id = self.id.clone()?;
        match &self.control {
            Control::Toggle(on) => Some(MenuEvent::Toggled(id, !on)),
            &Control::Choice { count, index } => {
                Some(MenuEvent::Chose(id, (index + count).saturating_add_signed(direction) % count))
            }
            Control::Slider(slider) => {
                let value = slider.changed_to(slider.value + direction as f32 * slider.step)?;
                Some(MenuEvent::Slid(id, value))
            }
            _ => None,
        }
    }

    /// What dragging a slider's knob to a share of its track asks for.
    pub(super) fn dragged(&self, share: f32) -> Option<MenuEvent<Id>> {
        let Control::Slider(slider) = &self.control else { return None };
        let value = slider.changed_to(slider.range.start() + share * slider.span())?;
        Some(MenuEvent::Slid(self.id.clone()?, value))
    }
}

impl Slider {
    pub(super) fn share(&self) -> f32 {
        ((self.value - self.range.start()) / self.span()).clamp(0.0, 1.0)
    }

    fn span(&self) -> f32 {
        self.range.end() - self.range.start()
    }

    /// The nearest step in range, unless the slider is there already.
    fn changed_to(&self, wanted: f32) -> Option<f32> {
        let (&low, &high) = (self.range.start(), self.range.end());
        let stepped = low + ((wanted - low) / self.step).round() * self.step;
        // Thousandths, so that the config gets 0.3 and not 0.30000001.
        let value = ((stepped * 1000.0).round() / 1000.0).clamp(low, high);
        (value != self.value).then_some(value)
    }
}
