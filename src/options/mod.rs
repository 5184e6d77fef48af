//! The values that a flag or the settings file can set.

mod language;
pub mod settings;
pub mod values;

pub use language::{first_offered_language, match_language, system_languages};
pub use settings::{IdleTimes, Setting, Settings, Startup, Venue};
pub use values::{ParseSeedError, Rotation, Scale, Seed};
