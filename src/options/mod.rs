//! The values that a flag or the settings file can set.

pub mod hours;
mod language;
pub mod settings;
pub mod values;
mod zone;

pub use hours::OpenHours;
pub use language::{first_offered_language, match_language, system_languages};
pub use settings::{IdleTimes, Setting, Settings, Startup, Venue};
pub use values::{ParseSeedError, Pin, Rotation, Scale, Seed, Volume};
pub use zone::TimeZone;
