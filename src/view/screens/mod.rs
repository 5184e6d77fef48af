//! A file to a screen. Each binds that screen's callbacks to actions, and shows the session in its
//! properties and rows.

pub mod dashboard;
pub mod dialog;
pub mod exercise;
pub mod game;
pub mod learn;
pub mod name_entry;
pub mod records;
pub mod review;
pub mod settings;
