//! The "guard rails": automatic checks of `ui/`. `cargo check-design` runs them in full.
//! `cargo test` shows that each can fail, and to stay quick it checks the screens in only one
//! language and one theme.

pub mod contrast;
pub mod controls;
pub mod findings;
pub mod ink;
pub mod languages;
pub mod layout;
pub mod lessons;
pub mod limits;
pub mod screens;
pub mod sources;
pub mod survey;
pub mod threads;
pub mod witness;

use limits::Limits;
use witness::Witness;

/// A check, which returns an account of each mistake that it finds.
pub type Rail = fn(&Limits, &Witness) -> Vec<String>;

/// Each check, with a description of what it ensures.
pub const RAILS: [(&str, Rail); 7] = [
    ("No stray colour, dropped effect or shipped preview", |_, _| sources::check_text()),
    ("Every file compiles with no warning", |_, _| sources::check_warnings()),
    ("Every translation is whole", |limits, _| languages::check(limits)),
    ("Every sound plays, with no click", |_, _| tic_tac_toe::sound::faults()),
    ("The solver agrees with every lesson", |_, _| lessons::check()),
    ("The required controls are there, and a round can be played", controls::check),
    ("Every screen fits, and its text, marks and focus stand out", screens::check),
];
