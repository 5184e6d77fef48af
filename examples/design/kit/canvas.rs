//! A backend that keeps its frame between draws, as a desktop or a panel does, so that only what
//! changed is repainted.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use slint::PlatformError;
use slint::Rgb8Pixel;
use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType, TargetPixel};
use slint::platform::{Platform, WindowAdapter};

thread_local! {
    static NEWEST: RefCell<Weak<MinimalSoftwareWindow>> = RefCell::default();
}

/// Draws its thread's newest window.
pub struct Canvas<Pixel = Rgb8Pixel> {
    /// The frame on screen is the last. With swapped buffers, the one before is drawn on next.
    frames: Vec<Vec<Pixel>>,
}

impl<Pixel: TargetPixel + Default> Canvas<Pixel> {
    /// Installs the canvas as this thread's Slint backend, unless the thread has one already. Call
    /// this before creating the game.
    pub fn install(buffers: RepaintBufferType) -> Self {
        _ = slint::platform::set_platform(Box::new(Backend(buffers)));
        let count = if buffers == RepaintBufferType::SwappedBuffers { 2 } else { 1 };
        Self { frames: vec![Vec::new(); count] }
    }

    /// Draws what changed, if anything did. Returns how many pixels that covered.
    pub fn draw(&mut self) -> u32 {
        let window = NEWEST.with_borrow(Weak::upgrade).expect("a window should be open");
        let size = window.size();
        let mut painted = 0;
        window.draw_if_needed(|renderer| {
            self.frames.rotate_left(1);
            let frame = self.frames.last_mut().unwrap();
            frame.resize((size.width * size.height) as usize, Pixel::default());
            let region = renderer.render(frame, size.width as usize);
            painted = region.iter().map(|(_, size)| size.width * size.height).sum();
        });
        painted
    }

    pub fn frame(&self) -> &[Pixel] {
        self.frames.last().unwrap()
    }
}

struct Backend(RepaintBufferType);

impl Platform for Backend {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        let window = MinimalSoftwareWindow::new(self.0);
        NEWEST.set(Rc::downgrade(&window));
        Ok(window)
    }

    fn duration_since_start(&self) -> Duration {
        Duration::from_millis(i_slint_backend_testing::get_mocked_time())
    }
}
