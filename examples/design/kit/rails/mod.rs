//! The "guard rails": automatic checks of `ui/`. `cargo check-design` runs them in full.
//! `cargo test` shows that each can fail, and to stay quick it checks the layout in only one
//! language and the contrast in only one theme.

pub mod contrast;
pub mod controls;
pub mod findings;
pub mod ink;
pub mod languages;
pub mod layout;
pub mod lessons;
pub mod limits;
pub mod sources;
pub mod survey;
pub mod threads;

use limits::Limits;

/// A check, which returns a line for each mistake that it finds.
pub type Rail = fn(&Limits) -> Vec<String>;

/// Each check, with a description of what it ensures.
pub const RAILS: [(&str, Rail); 8] = [
    ("No stray colour, dropped effect or shipped preview", |_| sources::check_text()),
    ("Every file compiles with no warning", |_| sources::check_warnings()),
    ("Every translation is whole", languages::check),
    ("Every sound plays, with no click", |_| tic_tac_toe::sound::faults()),
    ("The solver agrees with every lesson", lessons::check),
    ("The required controls are there, and a round can be played", controls::check),
    ("Every screen fits", layout::check),
    ("Text, marks and the focus stand out", contrast::check),
];
