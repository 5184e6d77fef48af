//! What a panel makes of touches and keys. No device is named here, so it is tested on any build.

pub mod accents;
mod contact;
pub mod key_position;
pub mod touches;
pub mod upright;
