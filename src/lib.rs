//! Tic-tac-toe with a coach and a computer that plays perfectly, on boards from 3x3 to 7x7.
//!
//! [`game`] has the rules, [`computer`] has the solver and the levels, and [`run`] is the program.

#[warn(missing_docs)]
pub mod computer;
#[warn(missing_docs)]
pub mod game;

mod app;
mod cli;
mod commands;
mod console;
mod options;
mod platform;
mod session;
mod sound;
mod store;
mod upstream;
mod view;
mod worker;

pub use cli::run;

/// What this package's own tests, tools and benchmarks use. It can change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::computer::thinker::Thinker;
    pub use crate::game::small_board::Standing;
    pub use crate::game::{ending::Ending, history::History, kind::Game, position::Position};
    pub use crate::options::{Options, match_language};
    pub use crate::sound::Sound;
    pub use crate::store::{Offered, Store, read_startup};
    pub use crate::view::{Light, Listener, View, read_lesson, ui};

    pub mod fonts {
        pub use crate::view::fonts::prefer_built_in;
    }

    pub mod language {
        pub use crate::view::language::CODES;
    }

    pub mod teaching {
        pub use crate::computer::teaching::{Difficulty, Fingerprint, Puzzle};
    }

    pub mod session {
        pub use crate::session::Lesson;
        pub use crate::session::{Matchup, Name, Opponent, Progress, Screen, Seat, Tally, Who};
    }
}
