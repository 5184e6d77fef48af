//! `ui/` passes each guard rail, and each rail catches the mistake that it is there for.

mod contrast;
mod controls;
mod languages;
mod layout;
mod limits;
mod screens;
mod sources;
mod template;

use slint::ComponentHandle;
use slint_interpreter::{Compiler, ComponentInstance};
use tic_tac_toe::view::fonts;

use crate::kit::rails::findings::Fault;
use crate::kit::rails::limits::Limits;

fn shipped() -> Limits {
    Limits::shipped().unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn none(mistakes: Vec<String>) {
    assert!(mistakes.is_empty(), "\n{}\n`cargo check-design` lists these.", mistakes.join("\n"));
}

fn messages(faults: Vec<Fault>) -> Vec<String> {
    faults.into_iter().map(|fault| fault.message).collect()
}

/// Shows a small white window with `body` in it, on the backend that this thread has.
fn sample_window(body: &str) -> ComponentInstance {
    fonts::prefer_built_in();
    let source = format!(
        "component Button inherits Rectangle {{
            x: 0; y: 0; width: 60px; height: 40px; accessible-role: button; accessible-label: \"Go\";
        }}
        export component Sample inherits Window {{
            width: 480px; height: 272px; background: white; {body}
        }}"
    );
    let compiled =
        spin_on::spin_on(Compiler::default().build_from_source(source, "sample.slint".into()));
    let errors: Vec<_> = compiled.diagnostics().collect();
    let sample =
        compiled.component("Sample").unwrap_or_else(|| panic!("{errors:?}")).create().unwrap();
    sample.window().set_size(slint::PhysicalSize::new(480, 272));
    sample.show().unwrap();
    sample
}
