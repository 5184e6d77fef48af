//! Tic-tac-toe on boards from 3x3 to 7x7.

pub mod game;
