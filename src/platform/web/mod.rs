//! The browser platform. Its JavaScript half is in `packaging/web/`.

mod focus;
mod host;
mod input;
mod lettering;
mod mirror;
mod sockets;
mod thinker;
mod touch;
mod transfer;

use std::rc::Rc;

use slint::{ComponentHandle, RenderingState};
use wasm_bindgen::prelude::*;

use super::alarm::Alarm;
use super::{online, open_view};
use crate::app::{App, Host, THINKING_TIME};
use crate::options::{IdleTimes, Seed};
use crate::session::{Reach, Session};
use crate::store::browser::BrowserStore;
use crate::view::ui::{AppAdapter, AppWindow, ShareAdapter};
use crate::view::{self, View};

#[wasm_bindgen]
extern "C" {
    /// The JavaScript object that gives access to browser APIs. It is defined in
    /// `packaging/web/page/page.js`.
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, getter)]
    fn address(this: &Page) -> String;
    #[wasm_bindgen(method, getter, js_name = hasShareSheet)]
    fn has_share_sheet(this: &Page) -> bool;
    #[wasm_bindgen(method, catch)]
    fn read(this: &Page, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &Page, key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn think(this: &Page, question: Option<String>);
    #[wasm_bindgen(method, js_name = takeAnswer)]
    fn take_answer(this: &Page) -> Option<String>;
    #[wasm_bindgen(method)]
    fn play(this: &Page, name: &str, follows: bool);
    #[wasm_bindgen(method)]
    fn hush(this: &Page);
    #[wasm_bindgen(method)]
    fn send(this: &Page, link: &str);
    #[wasm_bindgen(method)]
    fn copy(this: &Page, link: &str);
    #[wasm_bindgen(method)]
    fn paste(this: &Page);
    #[wasm_bindgen(method)]
    fn drawn(this: &Page);

    #[wasm_bindgen(method, getter)]
    fn database(this: &Page) -> Database;

    /// The JavaScript object that stores the records. It is defined in
    /// `packaging/web/page/database.js`.
    type Database;

    #[wasm_bindgen(method, catch, js_name = takeText)]
    fn take_text(this: &Database) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method)]
    fn write(this: &Database, text: &[u8], replaces: bool);
    #[wasm_bindgen(method, js_name = takeOutcome)]
    fn take_outcome(this: &Database) -> Option<String>;

    #[wasm_bindgen(js_namespace = console)]
    fn error(line: &str);
}

/// Starts the game in the page's canvas. On success it never returns, because winit hands control
/// back to the browser by throwing a JavaScript exception.
#[wasm_bindgen]
pub fn play(page: Page) -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
    let ui = AppWindow::new()?;
    lettering::bind(&ui);
    let (store, records, settings) =
        BrowserStore::open(page.clone(), view::offered(&ui, false), Seed::default().0);
    let alarm = Alarm::default();
    let to_wake = alarm.view.clone();
    let host = Host {
        thinking: Box::new(page.clone()),
        storage: Box::new(store),
        clock: Box::new(alarm),
        listener: Box::new(page.clone()),
        log: |line| error(&line.to_string()),
        thinking_time: Some(THINKING_TIME),
    };
    let app = App::new(Session::new(records, settings, Seed::default().0), host);
    let view = View::new(ui, app, IdleTimes::default());
    to_wake.get_or_init(|| Rc::downgrade(&view));
    open_view::set(&view);
    online::connect(&view, sockets::PagesSockets, Reach::Page(page.address()));
    bind(view.ui(), page).map_err(|error| JsError::new(&error.to_string()))?;
    // The exception that `run` throws skips Rust's destructors, so the view stays alive.
    Ok(view.ui().run()?)
}

fn bind(ui: &AppWindow, page: Page) -> Result<(), slint::SetRenderingNotifierError> {
    let handler = |act: fn(&Page, &View)| {
        let page = page.clone();
        move || open_view::get().iter().for_each(|view| act(&page, view))
    };
    ui.global::<AppAdapter>().set_in_browser(true);
    let share = ui.global::<ShareAdapter>();
    share.set_web_address(page.address().into());
    share.set_has_share_sheet(page.has_share_sheet());
    share.on_send(handler(|page, view| page.send(&view.ui().global::<ShareAdapter>().get_link())));
    share.on_copy(handler(|page, view| page.copy(&view.ui().global::<ShareAdapter>().get_link())));
    share.on_paste(handler(|page, _| page.paste()));
    transfer::bind(ui);
    ui.window().set_rendering_notifier(move |state, _| {
        if let RenderingState::AfterRendering = state {
            page.drawn();
        }
    })
}
