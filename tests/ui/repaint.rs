//! Frames reached by repainting only what changed.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use slint::platform::WindowEvent;
use slint::platform::software_renderer::RepaintBufferType;
use slint::{ComponentHandle, Rgb8Pixel};

use super::*;
use crate::kit::canvas::Canvas;
use crate::kit::game::middle;

/// Where the edge of a repainted area crosses a rounded corner, the renderer may shade one pixel
/// differently. A shape that is drawn over itself leaves hundreds.
const FEW: usize = 10;

/// The frame drawn whole. That makes the renderer forget what is on screen, so each buffer is then
/// painted anew, and the next change is again a partial repaint.
fn redraw_whole(game: &Game, canvas: &mut Canvas) -> Vec<Rgb8Pixel> {
    let whole = game.ui().window().take_snapshot().unwrap();
    for _ in 0..3 {
        game.ui().window().request_redraw();
        canvas.draw();
    }
    whole.as_slice().iter().map(|pixel| pixel.rgb()).collect()
}

/// Draws frames until nothing moves, then compares the last with one drawn whole.
#[track_caller]
fn check_against_whole(game: &Game, canvas: &mut Canvas, after: &str) {
    for _ in 0..5 {
        canvas.draw();
        game.wait(110);
    }
    game.settle().wait(0);
    canvas.draw();
    game.wait(PAUSE);
    canvas.draw();
    let repainted = canvas.frame().to_vec();
    let whole = redraw_whole(game, canvas);
    let width = game.ui().window().size().width as usize;
    let stray = (0..whole.len()).filter(|&at| repainted[at] != whole[at]);
    let stray: Vec<_> = stray.map(|at| (at % width, at / width)).take(FEW).collect();
    assert!(
        stray.len() < FEW,
        "After {after}, repainting left stray pixels, such as {stray:?}. \
         See ui/repaint/areas.slint."
    );
}

fn play_and_fidget(buffers: RepaintBufferType, width: u32, height: u32) {
    let mut canvas = Canvas::install(buffers);
    let game = Game::between_friends("");
    game.resize(width, height);
    for word in "1 2 5 9 hint 6 undo redo 4 3 3 7 8 review back exit cancel".split(' ') {
        if word.len() == 1 {
            game.play(word)
        } else {
            game.tap(word)
        };
        check_against_whole(&game, &mut canvas, word);
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(u64::from(width));
    for step in 0..monkey::steps() / 32 {
        fidget::fidget(&game, &mut rng);
        check_against_whole(&game, &mut canvas, &format!("random step {step}"));
    }
}

#[test]
fn a_repainted_frame_equals_the_frame_drawn_whole_on_a_desktop() {
    play_and_fidget(RepaintBufferType::SwappedBuffers, 480, 720);
}

#[test]
fn a_repainted_frame_equals_the_frame_drawn_whole_on_a_panel() {
    play_and_fidget(RepaintBufferType::ReusedBuffer, 800, 480);
}

#[test]
fn a_round_that_was_left_never_shows_through_the_invitation() {
    let mut canvas = Canvas::install(RepaintBufferType::ReusedBuffer);
    let game = Game::kiosk_with("invite-seconds = 5");
    crate::kit::scenes::steps::friends(game.resize(800, 480), X_WINS)
        .wait(5_000)
        .shows("idle-round");
    for _ in 0..3 {
        check_against_whole(&game, &mut canvas, "a move of the demo");
    }
}

#[test]
fn a_move_repaints_only_what_changed_and_then_nothing_is_drawn() {
    let mut canvas: Canvas = Canvas::install(RepaintBufferType::ReusedBuffer);
    let game = Game::between_friends("1 3");
    game.resize(800, 480).settle();
    let whole = canvas.draw();
    game.wait(PAUSE);
    canvas.draw();
    let cell = game.cell("6").size();

    game.play("6");
    assert!(canvas.draw() < whole * 2 / 3);
    game.wait(50);
    let painted = canvas.draw();
    assert!((1..(cell.width * cell.height) as u32).contains(&painted), "{painted} pixels");
    for _ in 0..2 {
        game.wait(PAUSE);
        canvas.draw();
    }
    game.wait(60_000);
    assert_eq!(canvas.draw(), 0);
    assert!(!game.ui().window().has_active_animations());
}

#[test]
fn a_hover_repaints_little_more_than_its_button() {
    let mut canvas: Canvas = Canvas::install(RepaintBufferType::ReusedBuffer);
    let game = Game::new();
    let mut hover = |id| {
        canvas.draw();
        game.settle();
        canvas.draw();
        let button = game.control(id);
        game.send(WindowEvent::PointerMoved { position: middle(&button) });
        let painted = canvas.draw() as f32;
        let size = button.size();
        assert!(painted <= 2.0 * size.width * size.height, "`{id}` repainted {painted} pixels");
    };
    hover("about");
    game.press("start").play("1").settle();
    hover("menu");
}

slint::slint! {
    export component SpotOnAPath inherits Window {
        in property <color> spot;
        background: white;
        Path { commands: "M 0 0 L 9 0 L 9 9 L 0 9 Z"; fill: Colors.black.with-alpha(0.5); }
        Rectangle { x: 0; y: 0; width: 10px; height: 10px; background: spot; }
    }
}

/// Reproduces the fault that `ui/repaint/` works around. Changing a spot in the corner of a
/// translucent `Path` should leave the rest alone, but the `Path` is drawn again and gets darker.
#[test]
fn slint_still_draws_a_path_outside_the_dirty_region() {
    let mut canvas: Canvas = Canvas::install(RepaintBufferType::ReusedBuffer);
    let scene = SpotOnAPath::new().unwrap();
    scene.window().set_size(slint::PhysicalSize::new(100, 100));
    scene.show().unwrap();
    canvas.draw();
    let centre = |canvas: &Canvas| canvas.frame()[50 * 100 + 50];
    let before = centre(&canvas);

    scene.set_spot(slint::Color::from_rgb_u8(255, 0, 0));
    assert_eq!(canvas.draw(), 10 * 10, "only the spot should be dirty");
    assert_ne!(centre(&canvas), before, "Slint is fixed: delete ui/repaint/ and this test.");
}
