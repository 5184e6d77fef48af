//! A file to a screen: its actions, and what each of them does.

pub mod dashboard;
pub mod dialog;
pub mod game;
pub mod learn;
pub mod practice;
pub mod records;
mod result;
pub mod review;
mod settings;
