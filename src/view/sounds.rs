//! Which sounds mark what has just happened.

use crate::game::{Ending, Mark, Position};
use crate::session::{Cue, Grade};
use crate::sound::{Sound, Speaker};

/// Where sounds go. The platform gives the view a [`Speaker`], and a test its own ear.
pub trait Listener {
    /// Each sound follows the one before it.
    fn hear(&self, sounds: &[Sound]);
    /// Sound has been turned off.
    fn hush(&self);
}

impl Listener for Speaker {
    fn hear(&self, sounds: &[Sound]) {
        self.play_in_turn(sounds);
    }

    fn hush(&self) {
        Speaker::hush(self);
    }
}

/// The sounds of a `cue` that has left the board in `position`.
pub fn of(cue: Cue, position: &Position) -> Vec<Sound> {
    let last_move = of_mark(position.to_move().other());
    match cue {
        Cue::Quiet => Vec::new(),
        Cue::Played(mark) => vec![of_mark(mark)],
        Cue::Illegal(_) | Cue::Guessed(Grade::NoBetter | Grade::Better) => vec![Sound::Refused],
        Cue::Guessed(Grade::Best) => vec![last_move],
        Cue::Won | Cue::Solved => vec![last_move, Sound::Win],
        Cue::Lost => vec![last_move, Sound::Loss],
        Cue::Tied => vec![last_move, Sound::Tie],
        Cue::Star => match position.ending() {
            Some(Ending::Win(_)) => vec![last_move, Sound::Win, Sound::Star],
            _ => vec![last_move, Sound::Tie, Sound::Star],
        },
    }
}

fn of_mark(mark: Mark) -> Sound {
    match mark {
        Mark::X => Sound::X,
        Mark::O => Sound::O,
    }
}
