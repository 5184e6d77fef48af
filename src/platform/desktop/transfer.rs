//! Export and Import on a desktop.

use std::path::Path;
use std::rc::Rc;

use slint::ComponentHandle;

use crate::platform::open_view;
use crate::session::{Action, NotImported};
use crate::store::transfer;
use crate::view::View;
use crate::view::ui::SettingsAdapter;

pub fn bind(view: &View) {
    let settings = view.ui().global::<SettingsAdapter>();
    settings.on_export_save(|| open_view::get().iter().for_each(export));
    // The window goes on drawing while the system's picker is open.
    settings.on_import_save(|| _ = slint::spawn_local(pick_and_import()));
}

fn export(view: &Rc<View>) {
    let path = transfer::download(&view.export());
    let path = path.map(|path| path.display().to_string()).map_err(|fault| fault.to_string());
    view.apply(Action::Exported(path));
}

async fn pick_and_import() {
    let mut picker = rfd::AsyncFileDialog::new();
    if let Some(downloads) = dirs::download_dir() {
        picker = picker.set_directory(downloads);
    }
    let (file, Some(view)) = (picker.pick_file().await, open_view::get()) else { return };
    match file {
        Some(file) => import(&view, file.path()),
        // A desktop with no file picker also returns `None`, as Cancel does. The message for
        // `NoFile` therefore names the other ways to import.
        None => view.apply(Action::Import(Err(NotImported::NoFile))),
    }
}

/// Imports a file that was picked, or dropped on the window.
pub fn import(view: &Rc<View>, path: &Path) {
    view.apply(Action::Import(transfer::read(path).map(Box::new)));
}
