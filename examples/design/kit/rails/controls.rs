//! The controls that a design can't do without are there, and every button does something.

use slint::Model;
use slint::private_unstable_api::re_exports::AccessibleRole;

use super::limits::Limits;
use super::threads::{in_parallel, on_a_worker};
use super::witness::Witness;
use crate::kit::game::{Game, does_nothing};
use crate::kit::optional::{may_be_absent, stand_in};
use crate::kit::scenes::{scene_named, steps};
use crate::kit::tree;

/// The `accessible-id`s that each scene must have.
pub const REQUIRED: [(&str, &str); 13] = [
    ("continue", "start continue about"),
    ("hint", "cell-1-1 cell-3-3 name-1 name-2 score-1 score-2 headline detail announcer menu"),
    ("win", "result headline play-again"),
    ("review", "cell-1-1 headline detail back"),
    ("lesson-solved", "cell-1-1 headline announcer next back"),
    ("records", "record-heading record-tally back"),
    ("settings", "back"),
    ("invitation", "accept-invitation headline name-1 back"),
    ("quit", "dialog confirm cancel"),
    ("about", "slint-badge cancel"),
    ("notice", "notice"),
    ("not-saving", "not-saving"),
    ("kiosk-keyboard", "key-shift key-space key-delete done"),
];

/// The buttons to press, in order, to visit every screen. `TOUR` leads up to a match.
/// `TOUR_OF_A_MATCH` plays a round that the first of two players wins, and goes on from there.
/// A kiosk has none of the buttons that are marked with `~`.
const TOUR: &str = "about cancel sound settings ~reduced-motion ~early-ties back \
    page back learn next-lesson help back puzzles skip back back \
    choose-level level-easy starter first-starts \
    game-ultimate choose-game board-3x3 start";
const TOUR_OF_A_MATCH: &str = "\
    show-rules cancel cell-1-1 cell-2-1 undo redo hint cell-1-2 cell-2-2 cell-1-3 \
    review try-again show-answer all-moves next-move previous-move back play-again \
    cell-2-2 reset alternative ~exit ~cancel menu ~records ~past-round-1 ~back ~back \
    ~seat-1 ~new-player ~back ~back match-length settings ~clear-records ~cancel back continue";

pub fn check(limits: &Limits, witness: &Witness) -> Vec<String> {
    let (language, size) = (limits.languages[0], limits.sizes[0]);
    let required: Vec<_> =
        REQUIRED.iter().filter(|(name, _)| scene_named(name).is_shipped()).collect();
    let open = |scene| scene_named(scene).open(language);
    let mut mistakes =
        in_parallel(&required, |(scene, ids)| missing(&open(scene), scene, ids)).concat();
    if mistakes.is_empty() {
        mistakes.extend(on_a_worker(|| {
            take_the_tour(open("dashboard").resize(size.width, size.height)).err()
        }));
        mistakes.extend(idle_buttons_of_its_own());
    }
    mistakes.into_iter().map(|mistake| witness.trace_control(mistake)).collect()
}

/// Presses each button that a brand has added to the dashboard, in a new game, and reports those
/// that do nothing.
fn idle_buttons_of_its_own() -> Vec<String> {
    let dashboard = scene_named("dashboard");
    let own = on_a_worker(|| {
        let game = dashboard.open("en");
        let is_button = |id: &String| tree::role(&game.item(id)) == AccessibleRole::Button;
        let is_known = |id: &String| TOUR.contains(id) || stand_in(&game, id).is_some();
        game.ids().into_iter().filter(|id| is_button(id) && !is_known(id)).collect::<Vec<_>>()
    });
    let idle = in_parallel(&own, |id| {
        (!dashboard.open("en").tap_has_effect(id)).then(|| does_nothing(id))
    });
    idle.into_iter().flatten().collect()
}

pub fn missing(game: &Game, scene: &str, ids: &str) -> Vec<String> {
    let absent = ids.split(' ').filter(|id| !game.has(id));
    absent.map(|id| format!("Something must have the accessible-id `{id}`: {scene}")).collect()
}

/// Presses every button of both tours. Stops at the first that is missing or does nothing.
pub fn take_the_tour(game: &Game) -> Result<(), String> {
    press_each(game, TOUR)?;
    // Start a new two-player match, because a brand's `start` button may choose the opponent
    // itself.
    steps::start(steps::to_dashboard(game).call("mode-two-players")).settle();
    press_each(game, TOUR_OF_A_MATCH)?;
    let scores: Vec<_> = game.playing().get_players().iter().map(|player| player.score).collect();
    if scores == [1, 0] { Ok(()) } else { Err(format!("A round that was won left {scores:?}.")) }
}

/// In a small window, a control may be further down a list.
fn scroll_to(game: &Game, id: &str) {
    const MOST_NOTCHES: i32 = 12;
    if !game.has(id) {
        let is_found = (0..MOST_NOTCHES).any(|_| game.turn_wheel(1).has(id));
        // One more notch brings its middle into view too.
        game.turn_wheel(if is_found { 1 } else { -MOST_NOTCHES });
    }
}

fn press_each(game: &Game, ids: &str) -> Result<(), String> {
    let is_kiosk = game.view.session().is_kiosk();
    for id in ids.split_whitespace().filter(|id| !(is_kiosk && id.starts_with('~'))) {
        let id = id.trim_start_matches('~');
        scroll_to(game, id);
        if !game.has(id) && !may_be_absent(game, id) {
            return Err(format!("Nothing has the accessible-id `{id}`, so the game can't go on."));
        }
        if !game.tap_has_effect(id) {
            return Err(does_nothing(id));
        }
        game.settle();
    }
    Ok(())
}
