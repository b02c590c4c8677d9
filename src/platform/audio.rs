//! The sound device: a thread of its own keeps SDL's queue topped up from the mixer.

use std::ptr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use sdl2::{AudioSubsystem, Sdl, sys};

use crate::audio::{Mixer, Pacer, RATE};

type Frame = [i16; 2];

/// What the device takes from the queue at a time: 11 ms.
const DEVICE_FRAMES: u16 = 512;
const FEED_INTERVAL: Duration = Duration::from_millis(4);
const REOPEN_INTERVAL: Duration = Duration::from_millis(500);

/// Sound plays for as long as this lives.
pub struct Speaker {
    /// The thread ends when the sender is dropped.
    feeder: Option<(Sender<()>, JoinHandle<()>)>,
    /// Outlives the thread, which calls into it.
    _subsystem: Option<AudioSubsystem>,
}

impl Speaker {
    /// Never fails: with no device the game plays on in silence.
    pub fn start(sdl: &Sdl, mixer: Mixer) -> Self {
        let subsystem = sdl.audio().inspect_err(report_silence).ok();
        let (sender, stop) = mpsc::channel();
        let thread = subsystem.as_ref().and_then(|_| {
            let thread = thread::Builder::new().name("sound".into());
            thread.spawn(move || run(mixer, &stop)).inspect_err(report_silence).ok()
        });
        Self { feeder: thread.map(|thread| (sender, thread)), _subsystem: subsystem }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.feeder.take() {
            drop(sender);
            // A panic of the thread has been printed already.
            thread.join().ok();
        }
    }
}

fn report_silence(cause: &impl std::fmt::Display) {
    eprintln!("warning: there is no sound: {cause}");
}

fn run(mut mixer: Mixer, stop: &Receiver<()>) {
    let sleep = |interval| stop.recv_timeout(interval) == Err(RecvTimeoutError::Timeout);
    // SAFETY: takes no pointer. Where the system refuses, the thread keeps its priority.
    unsafe { sys::SDL_SetThreadPriority(sys::SDL_ThreadPriority::SDL_THREAD_PRIORITY_HIGH) };

    let mut device = Device::open().inspect_err(report_silence).ok();
    loop {
        let is_fed = device.as_mut().is_some_and(|device| device.feed(&mut mixer));
        if !is_fed {
            device = None;
        }
        if !sleep(if is_fed { FEED_INTERVAL } else { REOPEN_INTERVAL }) {
            return;
        }
        // SAFETY: `Speaker` keeps the subsystem alive. Asking first spares the terminal the
        // complaints that ALSA prints at every failed opening.
        if !is_fed && unsafe { sys::SDL_GetNumAudioDevices(0) } != 0 {
            mixer.drop_backlog();
            device = Device::open().ok();
        }
    }
}

/// The default output, open. The crate's `AudioQueue` cannot be used away from the main thread.
struct Device {
    id: sys::SDL_AudioDeviceID,
    pacer: Pacer,
    frames: Vec<Frame>,
}

impl Device {
    fn open() -> Result<Self, String> {
        let wanted = sys::SDL_AudioSpec {
            freq: RATE as i32,
            format: sys::AUDIO_S16SYS as sys::SDL_AudioFormat,
            channels: 2,
            silence: 0,
            samples: DEVICE_FRAMES,
            padding: 0,
            size: 0,
            callback: None,
            userdata: ptr::null_mut(),
        };
        let mut got = wanted;
        let may_change = sys::SDL_AUDIO_ALLOW_SAMPLES_CHANGE as i32;
        // SAFETY: both specifications outlive the call, and a null name means the default device.
        let id = unsafe { sys::SDL_OpenAudioDevice(ptr::null(), 0, &wanted, &mut got, may_change) };
        if id == 0 {
            return Err(sdl2::get_error());
        }
        // SAFETY: the device is open.
        unsafe { sys::SDL_PauseAudioDevice(id, 0) };
        let pacer = Pacer::new(got.samples.into(), Instant::now());
        Ok(Self { id, frames: vec![[0; 2]; pacer.target()], pacer })
    }

    /// Tops up the queue. False if the device has gone away or no longer plays.
    fn feed(&mut self, mixer: &mut Mixer) -> bool {
        // SAFETY: the id stays valid until it is closed, even when the hardware is unplugged.
        let status = unsafe { sys::SDL_GetAudioDeviceStatus(self.id) };
        if status == sys::SDL_AudioStatus::SDL_AUDIO_STOPPED {
            return false;
        }
        let count = self.pacer.frames_due(self.queued(), Instant::now());
        let frames = &mut self.frames[..count];
        mixer.fill(frames);
        // SAFETY: SDL copies exactly the slice's bytes before it returns.
        let result = unsafe {
            sys::SDL_QueueAudio(self.id, frames.as_ptr().cast(), size_of_val(frames) as u32)
        };
        result == 0 && self.pacer.is_moving(self.queued(), Instant::now())
    }

    fn queued(&self) -> usize {
        // SAFETY: the device is open.
        unsafe { sys::SDL_GetQueuedAudioSize(self.id) as usize / size_of::<Frame>() }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and its id is not used again.
        unsafe { sys::SDL_CloseAudioDevice(self.id) };
    }
}
