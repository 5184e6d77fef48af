//! Chooses a size and a place for the window that the screen has room for.

use crate::store::Placement;

/// Room for a title bar and a border, in the desktop's logical pixels. The real ones are not known
/// until the window is shown.
const FRAME: [f32; 2] = [8.0, 40.0];
/// If a portrait window must shrink below this share of its size, its controls would be cramped, so
/// it opens in landscape instead.
const LEAST_UPRIGHT: f32 = 0.85;
/// The aspect ratio of a landscape window.
const SIDEWAYS: f32 = 5.0 / 3.0;

/// The part of a screen that windows may use, in the screen's pixels.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub origin: [i32; 2],
    pub size: [u32; 2],
    /// Physical pixels per logical pixel of the game. `desktop_scale` is the same for the desktop.
    pub scale: f32,
    pub desktop_scale: f32,
}

impl Area {
    fn logical_size(self) -> [f32; 2] {
        self.size.map(|pixels| pixels as f32 / self.scale)
    }

    /// Whether a window of that logical size fits at `position`.
    fn holds(self, position: [i32; 2], size: [f32; 2]) -> bool {
        [0, 1].into_iter().all(|axis| {
            let start = position[axis] as f32 - self.origin[axis] as f32;
            start >= 0.0 && (start + size[axis] * self.scale).floor() <= self.size[axis] as f32
        })
    }
}

/// Works out a monitor's rotated size and fractional scale. Wayland reports `pixels` before
/// rotation, and `scale` rounded up to a whole number. The `logical` size reveals both true values,
/// unless the compositor doesn't scale that size.
pub fn true_size_and_scale(
    pixels: [i32; 2],
    scale: f32,
    logical: Option<[i32; 2]>,
) -> ([i32; 2], f32) {
    let Some([width, height]) = logical else { return (pixels, scale) };
    let (long, short) = (pixels[0].max(pixels[1]), pixels[0].min(pixels[1]));
    let exact = long as f32 / width.max(height) as f32;
    let size = if width > height { [long, short] } else { [short, long] };
    (size, if exact.ceil() == scale { exact } else { scale })
}

/// The placement to open with: the saved one if it still fits, or else as near to the `usual` size
/// as fits.
pub fn opening(saved: Option<Placement>, usual: [f32; 2], area: Area) -> Placement {
    let fits = |saved: &Placement| {
        let is_sound =
            |axis: usize| (1.0..=saved.size_with_frame[axis]).contains(&saved.size[axis]);
        is_sound(0) && is_sound(1) && area.holds(area.origin, saved.size_with_frame)
    };
    let maximised = saved.is_some_and(|saved| saved.maximised);
    let mut placement =
        saved.filter(fits).unwrap_or_else(|| Placement { maximised, ..first(usual, area) });
    let size = placement.size_with_frame;
    // Centre the window on Windows, which may otherwise let it hang over the edge. Other desktops
    // place it well themselves.
    let centre = cfg!(windows).then(|| {
        [0, 1].map(|axis| {
            area.origin[axis] + ((area.size[axis] as f32 - size[axis] * area.scale) / 2.0) as i32
        })
    });
    placement.position =
        placement.position.filter(|&position| area.holds(position, size)).or(centre);
    placement
}

fn first(usual: [f32; 2], area: Area) -> Placement {
    let frame = FRAME.map(|side| side * area.desktop_scale / area.scale);
    let room = [0, 1].map(|axis| (area.logical_size()[axis] - frame[axis]).max(1.0));
    let share = |size: [f32; 2]| (room[0] / size[0]).min(room[1] / size[1]).min(1.0);

    let turns = usual[1] > usual[0] && room[0] > room[1] && share(usual) < LEAST_UPRIGHT;
    let shape = if turns { [usual[0] * SIDEWAYS, usual[0]] } else { usual };
    let size = shape.map(|side| (side * share(shape)).round());
    let size_with_frame = [size[0] + frame[0], size[1] + frame[1]];
    Placement { size, size_with_frame, position: None, maximised: false }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: [f32; 2] = [480.0, 720.0];
    const LEFT_AS: Placement = Placement {
        size: [900.0, 700.0],
        size_with_frame: [902.0, 730.0],
        position: Some([100, 50]),
        maximised: false,
    };

    fn screen(width: u32, height: u32, scale: f32) -> Area {
        Area { origin: [0, 0], size: [width, height], scale, desktop_scale: scale }
    }

    #[test]
    fn a_new_window_fits_the_screen_and_turns_sideways_on_a_low_one() {
        for (area, size) in [
            (screen(1920, 1040, 1.0), USUAL),
            (screen(1920, 1020, 1.25), USUAL),
            (screen(1920, 1020, 1.5), [427.0, 640.0]),
            (screen(1366, 718, 1.25), [800.0, 480.0]),
            (screen(1024, 560, 1.0), [800.0, 480.0]),
            (screen(640, 440, 1.0), [632.0, 379.0]),
            (screen(400, 640, 1.0), [392.0, 588.0]),
            (Area { desktop_scale: 1.0, ..screen(3840, 2160, 3.0) }, [471.0, 707.0]),
        ] {
            assert_eq!(opening(None, USUAL, area).size, size, "{area:?}");
        }
    }

    #[test]
    fn a_window_comes_back_as_it_was_if_that_fits() {
        assert_eq!(opening(Some(LEFT_AS), USUAL, screen(1920, 1080, 1.0)), LEFT_AS);

        let moved = opening(Some(LEFT_AS), USUAL, screen(1024, 768, 1.0));
        assert!(moved.size == LEFT_AS.size && moved.position != LEFT_AS.position);

        let maximised = Placement { maximised: true, ..LEFT_AS };
        let refitted = opening(Some(maximised), USUAL, screen(1920, 1080, 1.5));
        assert!(refitted.maximised && refitted.size == [453.0, 680.0]);
    }

    #[test]
    fn a_wayland_monitor_has_its_fractional_scale_and_its_turn() {
        let full_hd = |logical| true_size_and_scale([1920, 1080], 2.0, Some(logical));
        assert_eq!(full_hd([1536, 864]), ([1920, 1080], 1.25));
        assert_eq!(full_hd([720, 1280]), ([1080, 1920], 1.5));
        assert_eq!(full_hd([1920, 1080]), ([1920, 1080], 2.0));
    }

    #[test]
    fn a_size_that_no_window_had_is_not_used() {
        for width in [0.0, -5.0, 5000.0, f32::NAN] {
            let saved = Placement { size: [width, 700.0], ..LEFT_AS };
            assert_eq!(opening(Some(saved), USUAL, screen(1920, 1080, 1.0)).size, USUAL);
        }
    }
}
