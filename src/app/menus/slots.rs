//! The rows of the load and save menus.

use std::time::{Duration, SystemTime};

use image::RgbaImage;

use super::Choice;
use crate::math::TICKS_PER_SECOND;
use crate::session::{SaveLabel, SlotEntry, SlotKind, Thumbnail};
use crate::ui::{MenuItem, Picture, SaveSlot, Texts, clock};

/// A damaged file has its row too: choosing it tells what is wrong with it.
pub fn to_load(slots: Vec<SlotEntry>, texts: &Texts) -> Vec<MenuItem<Choice>> {
    slots.into_iter().map(|slot| row(Choice::Load(slot.path.clone()), slot, texts)).collect()
}

/// A new slot, and the named ones to save over.
pub fn to_save(slots: Vec<SlotEntry>, texts: &Texts) -> Vec<MenuItem<Choice>> {
    let named = slots.into_iter().filter(|slot| slot.kind == SlotKind::Named && slot.label.is_ok());
    let rows: Vec<_> =
        named.map(|slot| row(Choice::Save(Some(slot.path.clone())), slot, texts)).collect();
    let name = texts.format("slot.numbered", &[("number", &(rows.len() + 1))]);
    let empty = SaveSlot { detail: texts.get("slot.new").into(), thumbnail: None, editable: true };
    [MenuItem::slot(Choice::Save(None), name, empty)].into_iter().chain(rows).collect()
}

fn row(choice: Choice, slot: SlotEntry, texts: &Texts) -> MenuItem<Choice> {
    let editable = matches!(choice, Choice::Save(_));
    let file_name = slot.path.file_name().unwrap_or_default().to_string_lossy();
    let label = match slot.label {
        Ok(label) => label,
        Err(cause) => {
            return MenuItem::slot(
                choice,
                file_name,
                SaveSlot { detail: cause, thumbnail: None, editable },
            );
        }
    };
    let name = match slot.kind {
        _ if !label.name.is_empty() => &label.name,
        SlotKind::Quick => texts.get("slot.quick"),
        SlotKind::Auto => texts.get("slot.auto"),
        SlotKind::Named => &file_name,
    };
    let slot =
        SaveSlot { detail: detail(&label, texts), thumbnail: picture(&label.thumbnail), editable };
    MenuItem::slot(choice, name, slot)
}

fn detail(label: &SaveLabel, texts: &Texts) -> String {
    let parts = [
        texts.level_name(&label.level_name).to_owned(),
        clock(label.ticks / TICKS_PER_SECOND),
        texts.named(&format!("skill.{}", label.skill.name())),
        age(label.saved_at, texts),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// How long ago, which unlike a date needs no time zone.
fn age(saved_at: u64, texts: &Texts) -> String {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let minutes = now.saturating_sub(Duration::from_millis(saved_at)).as_secs() / 60;
    let (key, count) = match (minutes / 60 / 24, minutes / 60) {
        (0, 0) if minutes == 0 => ("slot.just_now", 0),
        (0, 0) => ("slot.minutes_ago", minutes),
        (0, hours) => ("slot.hours_ago", hours),
        (days, _) => ("slot.days_ago", days),
    };
    texts.format(key, &[("count", &count)])
}

fn picture(thumbnail: &Thumbnail) -> Option<Picture> {
    let Thumbnail { width, height, pixels } = thumbnail;
    let image = RgbaImage::from_raw(*width as u32, *height as u32, pixels.clone())?;
    (!image.is_empty()).then(|| Picture::new(image))
}
