//! The whole screen of a Linux panel, with no display server: DRM or a framebuffer, and libinput.
//!
//! The modules that need no device library are also compiled in desktop tests, which cover them.

#[cfg(on_panel)]
mod devices;
#[cfg(on_panel)]
mod events;
#[cfg(on_panel)]
mod framebuffer;
#[cfg(on_panel)]
mod keyboard;
mod keys;
#[cfg(on_panel)]
mod lent_font;
mod light;
mod rotation;
#[cfg(on_panel)]
pub mod screen;
