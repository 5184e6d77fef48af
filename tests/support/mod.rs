//! What the UI tests, the tools and the benchmarks share. Each uses only part of it.
#![allow(dead_code)]

pub mod canvas;
pub mod game;
pub mod scenes;
pub mod sources;
pub mod template;
