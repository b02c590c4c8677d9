//! The sound device: a thread of its own keeps SDL's queue topped up from the mixer.

use std::ptr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use sdl2::{Sdl, sys};

use crate::audio::{Mixer, Pacer, Punctuality, RATE};
use crate::system::print_warning;

type StereoSample = [i16; 2];

/// What the device is asked to take from the queue at a time: 5 ms.
const DEVICE_FRAMES: u16 = 256;
const FEED_INTERVAL: Duration = Duration::from_millis(4);
const REOPEN_INTERVAL: Duration = Duration::from_millis(500);
/// A device that is still opening is left behind after this. Windows may take 8 s to give up.
const PATIENCE_AT_EXIT: Duration = Duration::from_millis(300);
/// After so many looks for a device, the sound system is chosen anew: a server may have started.
const LOOKS_PER_SYSTEM: u32 = 4;

/// Sound plays for as long as this lives.
pub struct AudioOutput {
    /// The thread ends when this is dropped, and drops the sender of `ended` as it does.
    running: Option<Sender<()>>,
    ended: Receiver<()>,
    punctuality: Arc<Mutex<Option<Punctuality>>>,
    /// Must outlive the thread, which calls into it.
    sdl: Sdl,
}

impl AudioOutput {
    /// Never fails: with no device the game plays on in silence. Start every other part of SDL
    /// first, since SDL counts them without a lock.
    pub fn start(sdl: &Sdl, mixer: Mixer) -> Self {
        let ((running, stop), (alive, ended)) = (mpsc::channel(), mpsc::channel::<()>());
        let punctuality = Arc::<Mutex<_>>::default();
        let report = Arc::clone(&punctuality);
        let feeder = move || {
            run(mixer, &stop, &report);
            drop(alive);
        };
        if let Err(cause) = thread::Builder::new().name("sound".into()).spawn(feeder) {
            report_silence(cause);
        }
        Self { running: Some(running), ended, punctuality, sdl: sdl.clone() }
    }

    /// Of the latest device.
    pub fn punctuality(&self) -> Option<Punctuality> {
        *self.punctuality.lock().ok()?
    }
}

impl Drop for AudioOutput {
    fn drop(&mut self) {
        self.running = None;
        if self.ended.recv_timeout(PATIENCE_AT_EXIT) == Err(RecvTimeoutError::Timeout) {
            // SDL then never shuts down under the thread, which ends with the process.
            std::mem::forget(self.sdl.clone());
        }
    }
}

fn report_silence(cause: impl std::fmt::Display) {
    print_warning(format_args!("there is no sound: {cause}"));
}

fn run(mut mixer: Mixer, stop: &Receiver<()>, report: &Mutex<Option<Punctuality>>) {
    let sleep = |interval| stop.recv_timeout(interval) == Err(RecvTimeoutError::Timeout);
    // SAFETY: takes no pointer. Where the system refuses, the thread keeps its priority.
    unsafe { sys::SDL_SetThreadPriority(sys::SDL_ThreadPriority::SDL_THREAD_PRIORITY_HIGH) };

    let mut system = SoundSystem::start();
    let first = system.as_ref().map_err(String::clone).and_then(|_| Device::open());
    let mut device = first.inspect_err(|cause| report_silence(cause)).ok();
    for look in 1_u32.. {
        while let Some(device) = &mut device
            && device.feed(&mut mixer)
        {
            if let Ok(mut report) = report.try_lock() {
                *report = Some(device.pacer.punctuality);
            }
            if !sleep(FEED_INTERVAL) {
                return;
            }
        }
        drop(device);
        if !sleep(REOPEN_INTERVAL) {
            return;
        }
        if look.is_multiple_of(LOOKS_PER_SYSTEM) {
            drop(system);
            system = SoundSystem::start();
        }
        // Asking first spares the terminal the complaints that ALSA prints at every failed opening.
        let may_open = system.as_ref().is_ok_and(SoundSystem::has_a_device);
        device = may_open.then(Device::open).and_then(Result::ok);
        mixer.drop_backlog();
    }
}

/// SDL's audio, started with the first of its drivers that works.
struct SoundSystem;

impl SoundSystem {
    fn start() -> Result<Self, String> {
        // SAFETY: `AudioOutput` keeps SDL alive, and no other thread starts or stops a part of it.
        let has_started = unsafe { sys::SDL_InitSubSystem(sys::SDL_INIT_AUDIO) } == 0;
        if has_started { Ok(Self) } else { Err(sdl2::get_error()) }
    }

    fn has_a_device(&self) -> bool {
        // SAFETY: audio is started. A driver that cannot count them gives -1.
        unsafe { sys::SDL_GetNumAudioDevices(0) != 0 }
    }
}

impl Drop for SoundSystem {
    fn drop(&mut self) {
        // SAFETY: as in `start`. Its device has been dropped before it.
        unsafe { sys::SDL_QuitSubSystem(sys::SDL_INIT_AUDIO) };
    }
}

/// The default output, open. The crate's `AudioQueue` cannot be used away from the main thread.
struct Device {
    id: sys::SDL_AudioDeviceID,
    pacer: Pacer,
    frames: Vec<StereoSample>,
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
        Ok(Self { id, frames: Vec::new(), pacer })
    }

    /// Tops up the queue. False if the device has gone away or no longer plays.
    fn feed(&mut self, mixer: &mut Mixer) -> bool {
        // SAFETY: the id stays valid until it is closed, even when the hardware is unplugged.
        let status = unsafe { sys::SDL_GetAudioDeviceStatus(self.id) };
        if status == sys::SDL_AudioStatus::SDL_AUDIO_STOPPED {
            return false;
        }
        let count = self.pacer.frames_due(self.queued(), Instant::now());
        self.frames.resize(count, [0; 2]);
        let frames = &mut self.frames[..];
        mixer.fill(frames);
        // SAFETY: SDL copies exactly the slice's bytes before it returns.
        let result = unsafe {
            sys::SDL_QueueAudio(self.id, frames.as_ptr().cast(), size_of_val(frames) as u32)
        };
        result == 0 && self.pacer.is_moving(self.queued(), Instant::now())
    }

    fn queued(&self) -> usize {
        // SAFETY: the device is open.
        unsafe { sys::SDL_GetQueuedAudioSize(self.id) as usize / size_of::<StereoSample>() }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and its id is not used again.
        unsafe { sys::SDL_CloseAudioDevice(self.id) };
    }
}
