//! The whole screen of a Linux panel, with no display server: DRM or a framebuffer, and libinput.
//!
//! Only `light` and `rules` are compiled on other builds, so that their tests cover them.

#[cfg(on_panel)]
pub mod backend;
#[cfg(on_panel)]
mod devices;
#[cfg(on_panel)]
mod events;
#[cfg(on_panel)]
mod fontless;
#[cfg(on_panel)]
mod framebuffer;
#[cfg(on_panel)]
mod keyboard;
mod light;
mod rules;
