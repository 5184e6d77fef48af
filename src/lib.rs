//! Tic-tac-toe with a coach and a computer that plays perfectly.
//!
//! [`run`] is the program, and the modules are the parts that it is made of. They can change in any
//! release. [`games`] has the rules and the computer:
//!
//! ```
//! use tic_tac_toe::games::{Cancel, Level, Round, Thinker, Value, Verdict};
//!
//! let (mut thinker, cancel) = (Thinker::default(), Cancel::default());
//! let position = Round::read("3x3".parse()?, "a1")?.position();
//! assert_eq!(thinker.verdict(&position, &cancel)?, Verdict::Proved(Value::Draw));
//!
//! // Only the middle holds the tie.
//! let reply = thinker.choose(&position, Level::Perfect, 7, &cancel)?;
//! assert_eq!(reply, Some("b2".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod app;
pub mod coach;
pub mod console;
pub mod design;
pub mod friend;
#[cfg(feature = "online")]
pub mod online;
pub mod options;
pub mod platform;
pub mod records;
pub mod session;
pub mod sound;
pub mod store;
pub mod view;

#[cfg(not(on_web))]
mod cli;

#[cfg(not(on_web))]
pub use cli::{PlayFlags, run};
pub use tic_tac_toe_games as games;
