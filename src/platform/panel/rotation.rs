//! Rotates touch coordinates to match the rotated picture.

use slint::{LogicalPosition, LogicalSize};

use crate::options::Rotation;

/// Converts a point on the physical screen to a position in the rotated window.
///
/// `across` and `down` run from 0 to 1 over the unrotated screen. libinput has already applied the
/// panel's calibration to them, so rotating them here preserves it.
pub fn upright(across: f32, down: f32, turn: Rotation, window: LogicalSize) -> LogicalPosition {
    let (x, y) = match turn {
        Rotation::None => (across, down),
        Rotation::Quarter => (down, 1.0 - across),
        Rotation::Half => (1.0 - across, 1.0 - down),
        Rotation::ThreeQuarters => (1.0 - down, across),
    };
    LogicalPosition::new(x * window.width, y * window.height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pictures_top_left_goes_round_the_glass_clockwise() {
        let window = LogicalSize::new(480.0, 800.0);
        for (turn, across, down) in [
            (Rotation::None, 0.25, 0.125),
            (Rotation::Quarter, 0.875, 0.25),
            (Rotation::Half, 0.75, 0.875),
            (Rotation::ThreeQuarters, 0.125, 0.75),
        ] {
            let found = upright(across, down, turn, window);
            assert_eq!(found, LogicalPosition::new(120.0, 100.0), "{turn:?}");
        }
    }
}
