//! Opens each scene, and checks its contrast in every theme and its layout in every size and language.

use std::sync::atomic::Ordering;

use slint::ComponentHandle;
use slint::platform::software_renderer::RepaintBufferType;

use super::findings::{Fault, Findings};
use super::limits::{Limits, Size};
use super::threads::{PULSE, in_parallel};
use super::witness::Witness;
use super::{contrast, layout};
use crate::kit::canvas::Canvas;
use crate::kit::game::Game;
use crate::kit::scenes::variations::{self, Variation};
use crate::kit::scenes::{self, Scene};

/// These scenes together have every kind of control, so only their controls are checked while
/// hovered, pressed and focused.
const HANDLED: [&str; 8] =
    ["dashboard", "hint", "notice", "win", "review", "quit", "settings", "kiosk-keyboard"];

pub fn check(limits: &Limits, witness: &Witness) -> Vec<String> {
    let found = in_parallel(&scenes::shipped(), |&scene| {
        let mut visit = Visit { scene, limits, witness, findings: Findings::default() };
        let game = scene.open(limits.languages[0]);
        visit.check_contrast(&game);
        visit.check_layout(game);
        if HANDLED.contains(&scene.name) {
            limits.themes.iter().for_each(|theme| visit.check_handling(theme));
        }
        visit.findings
    });
    found.into_iter().collect::<Findings>().lines()
}

struct Visit<'a> {
    scene: &'a Scene,
    limits: &'a Limits,
    witness: &'a Witness,
    findings: Findings,
}

impl Visit<'_> {
    /// Adds `faults`, which `game` shows now. `variant` is its theme or its language.
    fn report(&mut self, faults: Vec<Fault>, game: &Game, variant: &str) {
        PULSE.fetch_add(1, Ordering::Relaxed);
        let size = game.ui().window().size();
        let size = Size { width: size.width, height: size.height }.to_string();
        let place = [self.scene.name, variant, &size];
        self.findings
            .add_explained(faults, &place, |fault| self.witness.explain(fault, game, &place));
    }

    /// The first upright size and the first sideways one. Drawing is slow, and the backdrop looks
    /// much the same in all windows of one shape.
    fn shapes(&self) -> Vec<Size> {
        let first = |sideways| self.limits.sizes.iter().find(|size| size.is_sideways() == sideways);
        [false, true].into_iter().filter_map(first).copied().collect()
    }

    fn check_contrast(&mut self, game: &Game) {
        let mut canvas = Canvas::install(RepaintBufferType::ReusedBuffer);
        for size in self.shapes() {
            game.resize(size.width, size.height);
            for theme in &self.limits.themes {
                let window = game.wear(theme).ui().window();
                self.report(contrast::at_rest(window, &mut canvas), game, theme);
            }
        }
    }

    /// The scene is opened anew, because Tab moves the focus and leaves its ring showing.
    fn check_handling(&mut self, theme: &str) {
        let mut canvas = Canvas::install(RepaintBufferType::ReusedBuffer);
        let (game, size) =
            (self.scene.open(self.limits.languages[0]), self.shapes().pop().unwrap());
        let window = game.wear(theme).resize(size.width, size.height).ui().window();
        self.report(contrast::under_the_pointer(window, &mut canvas), &game, theme);
        self.report(contrast::with_the_focus(window, &mut canvas), &game, theme);
    }

    fn check_layout(&mut self, game: Game) {
        let languages = &self.limits.languages;
        // The on-screen keyboard is laid out in Rust, so its scene must be opened in each language.
        if game.has("key-space") {
            game.close();
            for code in languages {
                self.check_sizes(&self.scene.open(code), &[code], &[Box::new(|_| {})]);
            }
        } else {
            let variations = variations::of(self.scene.name, &game);
            self.check_sizes(&game, languages, &[Box::new(|_| {})]);
            self.check_sizes(&game, languages, &variations);
        }
    }

    /// The inner loops make the changes after which Slint has the least to work out again.
    fn check_sizes(&mut self, game: &Game, languages: &[&str], variations: &[Variation]) {
        let finger = layout::finger(game);
        for &size in self.limits.sizes.iter().filter(|_| !variations.is_empty()) {
            layout::resize(game, size);
            for code in languages {
                if languages.len() > 1 {
                    tic_tac_toe::design::speak(code);
                }
                for vary in variations {
                    vary(game);
                    self.report(layout::faults(game.wait(0).ui().window(), finger), game, code);
                }
            }
        }
    }
}
