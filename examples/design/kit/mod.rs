//! The building blocks of the design tools. The UI tests and the window benchmark use them too.

pub mod brand;
pub mod canvas;
#[path = "../../../src/build/design.rs"]
pub mod design;
pub mod game;
pub mod optional;
pub mod pictures;
pub mod rails;
pub mod references;
pub mod scenes;
pub mod sources;
pub mod template;
pub mod translation;
pub mod tree;

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
