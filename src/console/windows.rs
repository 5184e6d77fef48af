//! A Windows program that opens no console of its own has to ask for its parent's.

use std::io;
use std::os::windows::io::AsRawHandle;

use winsafe::prelude::Handle;
use winsafe::{HWND, PidParent, co};

pub fn attach() {
    // There is none if Explorer started it. Output that is redirected stays so.
    _ = winsafe::AttachConsole(PidParent::Parent);
}

pub fn has_stderr() -> bool {
    !io::stderr().as_raw_handle().is_null()
}

pub fn show_box(problem: &str) {
    _ = HWND::NULL.MessageBox(problem, env!("CARGO_PKG_NAME"), co::MB::ICONERROR);
}
