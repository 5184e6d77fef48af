//! A window on X11, Wayland, Windows or macOS.

mod environment;
mod events;
mod failure;
mod fit;
mod keys;
mod modifiers;
mod screen;

pub use failure::explain;

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use slint::BackendSelector;

use super::relaunch::relaunch_with;
use crate::options::Options;
use crate::store::Placement;
use environment::variable;
use events::Events;

/// Matches the desktop entry, so that the window gets its icon.
const APP_ID: &str = "tic-tac-toe";

/// Where the window stands is saved when the result is dropped.
pub fn select(options: &Options) -> Result<impl Sized, String> {
    let scale = options.startup.scale;
    relaunch_with(scale.map(|scale| ("SLINT_SCALE_FACTOR", scale.get().to_string())))?;

    let saved = Placement::load(options.data_dir.as_deref());
    let placement = Rc::new(Cell::new(saved));
    let backend = BackendSelector::new()
        .backend_name("winit".into())
        .renderer_name("software".into())
        .with_winit_custom_application_handler(Events::new(placement.clone(), options.kiosk));
    if let Err(error) = backend.select() {
        // The toolkit tries only Wayland if both are named, and a shell can outlive its compositor.
        if variable("WAYLAND_DISPLAY").and(variable("DISPLAY")).is_some() {
            relaunch_with([("WAYLAND_DISPLAY", String::new())])?;
        }
        return Err(explain(error));
    }
    slint::set_xdg_app_id(APP_ID).map_err(explain)?;
    Ok(PlacementKeeper { saved, placement, data_dir: options.data_dir.clone() })
}

struct PlacementKeeper {
    saved: Option<Placement>,
    placement: Rc<Cell<Option<Placement>>>,
    data_dir: Option<PathBuf>,
}

impl Drop for PlacementKeeper {
    fn drop(&mut self) {
        if let Some(placement) = self.placement.get().filter(|&now| Some(now) != self.saved) {
            placement.save(self.data_dir.as_deref());
        }
    }
}
