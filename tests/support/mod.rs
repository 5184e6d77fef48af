//! What the UI tests, the tools and the benchmarks share. Each uses only part of it.
#![allow(dead_code)]

pub mod canvas;
pub mod design;
pub mod game;
pub mod looking;
pub mod museum;
pub mod optional;
pub mod pictures;
pub mod scenes;
pub mod sources;
pub mod template;
pub mod translation;
pub mod tree;

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
