//! The thread that plays. It has an output open only around a sound, and otherwise sleeps.

use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::clip::Clip;
use super::mixer::Mixer;
use super::output::{self, BUFFER, Output, frames_in};
use crate::console::complain;
use crate::design::wav_of;
use crate::sound::Sound;

/// A sound that can't start within this time is dropped, since it would seem to belong to a later
/// event.
pub const TOO_LATE: Duration = Duration::from_millis(500);
/// How long the output stays open after a sound. It is enough to drain the buffer, and to play a
/// quick reply without reopening.
const LINGER_SECONDS: f64 = 1.0;
const MOST_WAITING: usize = 32;

pub enum Request {
    Play { sounds: Vec<Sound>, gain: f32, asked: Instant },
    Hush,
}

/// A handle to the sound thread, which ends when this is dropped. The thread is not joined, because
/// its output may be stuck.
pub struct Player {
    requests: SyncSender<Request>,
    fault: Arc<Mutex<Option<String>>>,
}

impl Player {
    /// `open` is called afresh after each silence, so a device can go away and come back.
    pub fn spawn<O: Output>(open: impl Fn() -> output::Result<O> + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::sync_channel(MOST_WAITING);
        let fault = Arc::<Mutex<Option<String>>>::default();
        let last_fault = Arc::clone(&fault);
        // With no thread or no output, the game is silent and otherwise the same.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || {
            for request in inbox.iter().filter(is_timely_play) {
                let played = open().and_then(|it| play_until_silent(it, request, &inbox));
                let Ok(mut last_fault) = last_fault.lock() else { return };
                // Report this only on a panel, which was built for sound. A desktop may well have
                // none.
                if let (Err(cause), None, false) =
                    (&played, &*last_fault, cfg!(feature = "desktop"))
                {
                    complain(format_args!("no sound: {cause}"));
                }
                *last_fault = played.err().map(|cause| cause.to_string());
            }
        });
        Self { requests, fault }
    }

    /// Why the last sound could not be played.
    pub fn fault(&self) -> Option<String> {
        self.fault.lock().ok()?.clone()
    }

    /// Drops `request` if the thread is too far behind.
    pub fn ask(&self, request: Request) {
        let _ = self.requests.try_send(request);
    }
}

fn is_timely_play(request: &Request) -> bool {
    matches!(request, Request::Play { asked, .. } if asked.elapsed() < TOO_LATE)
}

fn play_until_silent(
    mut output: impl Output,
    first: Request,
    inbox: &Receiver<Request>,
) -> output::Result<()> {
    let mut mixer = Mixer::new(output.rate());
    let most_at_once = frames_in(BUFFER, output.rate());
    obey(first, &mut mixer);
    while mixer.seconds_of_silence() < LINGER_SECONDS {
        let room = output.wait_for_room()?;
        loop {
            match inbox.try_recv() {
                Ok(request) => obey(request, &mut mixer),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return Ok(()),
            }
        }
        output.write(&mixer.mix(room.min(most_at_once)))?;
    }
    Ok(())
}

fn obey(request: Request, mixer: &mut Mixer) {
    match &request {
        Request::Play { sounds, gain, .. } if is_timely_play(&request) => {
            mixer.gain = *gain;
            // A bad file is silent here. The design check says what is wrong with it.
            mixer.add_in_turn(sounds.iter().filter_map(|&sound| Clip::decode(&wav_of(sound)).ok()));
        }
        Request::Play { .. } => {}
        Request::Hush => mixer.hush(),
    }
}
