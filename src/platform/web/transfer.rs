//! Moves the save in and out of a browser. `packaging/web/page/transfer.js` is the JavaScript side.

use slint::ComponentHandle;
use wasm_bindgen::prelude::*;

use super::input::{at_once, soon};
use crate::platform::open_view;
use crate::session::{Action, Dialog, LARGEST_IMPORT_MIB, NotImported, Safekeeping};
use crate::store::read_import;
use crate::view::ui::{AppWindow, DialogAdapter, SettingsAdapter};

#[wasm_bindgen(raw_module = "./transfer.js")]
extern "C" {
    fn download(name: &str, save: &[u8]);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    #[wasm_bindgen(js_name = copySave)]
    fn copy_save(save: &[u8]);
    #[wasm_bindgen(js_name = pasteSave)]
    fn paste_save();
    fn install();
}

pub fn bind(ui: &AppWindow) {
    let settings = ui.global::<SettingsAdapter>();
    settings.on_import_save(pick_file);
    settings.on_export_save(export);
    ui.global::<DialogAdapter>().on_keep_safe(|| {
        let Some(view) = open_view::get() else { return };
        let Some(Dialog::Safekeeping(way)) = view.session().dialog() else { return };
        match way {
            Safekeeping::Install => install(),
            Safekeeping::Export => export(),
            Safekeeping::HomeScreen => copy_save(&view.export()),
            Safekeeping::Arrival => paste_save(),
        }
        view.apply(Action::Back);
    });
}

fn export() {
    open_view::get().inspect(|view| download("tic-tac-toe.jsonl", &view.export()));
}

/// Returns the size limit for an import, in bytes. The page doesn't read a larger file.
#[wasm_bindgen(js_name = largestImport)]
pub fn largest_import() -> usize {
    LARGEST_IMPORT_MIB << 20
}

/// Imports a save. The page passes `None` if the file is larger than [`largest_import`].
#[wasm_bindgen(js_name = importSave)]
pub fn import_save(text: Option<String>) {
    soon(move |view| {
        let file = text.ok_or(NotImported::TooLarge).and_then(|text| read_import(text.as_bytes()));
        view.apply(Action::Import(file.map(Box::new)));
    });
}

/// Counts the finished rounds, lessons and puzzles in the save.
#[wasm_bindgen(js_name = countAchievements)]
pub fn count_achievements() -> usize {
    let contents = open_view::get().map(|view| view.session().records().contents());
    contents.map_or(0, |contents| contents.rounds.saturating_add(contents.exercises))
}

/// Offers the [`Safekeeping`] of that name. Returns false if the game is no longer on its dashboard.
#[wasm_bindgen(js_name = offerSafekeeping)]
pub fn offer_safekeeping(way: &str) -> bool {
    let Ok(way) = way.parse() else { return false };
    at_once(|view| view.apply(Action::Offer(way)));
    open_view::get().is_some_and(|view| view.session().dialog() == Some(Dialog::Safekeeping(way)))
}
