//! Saves the window's picture as a numbered PNG, on another thread so that play goes on.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use anyhow::{Result, anyhow};
use image::{ImageFormat, RgbImage};

use super::interface::Interface;
use crate::system::write_with_folders;

pub struct Screenshots {
    folder: PathBuf,
    pub asked: bool,
    writer: Option<JoinHandle<Result<PathBuf>>>,
}

impl Screenshots {
    pub fn new(folder: PathBuf) -> Screenshots {
        Screenshots { folder, asked: false, writer: None }
    }

    /// One is written at a time, so that two never pick the same number.
    pub fn take_if_asked(&mut self, pixels: impl FnOnce() -> RgbImage) {
        if self.writer.is_none() && std::mem::take(&mut self.asked) {
            let (picture, folder) = (pixels(), self.folder.clone());
            self.writer = Some(std::thread::spawn(move || write(&picture, &folder)));
        }
    }

    /// Tells the player about a screenshot that has been written by now.
    pub fn report(&mut self, interface: &mut Interface) {
        if self.writer.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish(interface);
        }
    }

    /// Waits for the one under way, if any.
    pub fn finish(&mut self, interface: &mut Interface) {
        let Some(writer) = self.writer.take() else { return };
        match writer.join().unwrap_or_else(|_| Err(anyhow!("the screenshot's writer has stopped")))
        {
            Ok(path) => interface.tell("notice.screenshot", &[("file", &path.display())]),
            Err(cause) => interface.fail("notice.not_saved", &cause),
        }
    }
}

fn write(picture: &RgbImage, folder: &Path) -> Result<PathBuf> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png)?;
    let mut numbered = (1..).map(|number| folder.join(format!("minidoom-{number:04}.png")));
    let path = numbered.find(|path| !path.exists()).unwrap_or_default();
    write_with_folders(&path, png.get_ref())?;
    Ok(path)
}
