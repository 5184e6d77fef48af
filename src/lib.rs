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
mod complain;
mod session;
mod store;
mod view;
mod worker;

pub use cli::run;

/// The way in for this package's own tests, tools and benchmarks. It can change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::Options;
    pub use crate::view::{View, fonts, language, ui};

    pub mod session {
        pub use crate::session::*;
    }

    pub mod store {
        pub use crate::store::*;
    }
}
