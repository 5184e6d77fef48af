//! Steps for the scenes of a kiosk that a venue has set up.

use std::cell::Cell;
use std::fs;
use std::rc::Rc;

use slint::ComponentHandle;
use tic_tac_toe::platform::Options;

use crate::kit::game::Game;
use crate::kit::tree;

const PIN: &str = "2468";

/// Gives a kiosk a PIN, opening hours and four weeks of use. One that `has_faults` has a clock
/// that has not been set.
pub fn furnish_venue(options: &mut Options, has_faults: bool) {
    let folder = options.data_dir.as_ref().unwrap();
    let hours = "Mon 9-12, 14-18, Wed-Fri 9-17:30, Sat-Sun 10-16";
    let settings = format!("staff-pin = {PIN}\nopen-hours = {hours}\nvolume = 70");
    fs::write(folder.join("settings.toml"), settings).unwrap();

    let mut usage = String::from("date,visits,minutes in use,3x3 begun\nclock not set,12,51,40\n");
    for day in 1..=28 {
        let visits = [24, 0, 31, 28, 37, 70, 62][(day - 1) % 7] * (20 + day * 7 % 11) / 20;
        usage += &format!("2027-03-{day:02},{visits},{},{}\n", 4 * visits, 3 * visits);
    }
    fs::write(folder.join("usage.csv"), usage).unwrap();
    let now = "2027-03-28T14:05:00+02:00".parse().ok().filter(|_| !has_faults);
    options.fake_time = Some(Rc::new(Cell::new(now)));
}

pub fn enter_pin<'a>(game: &'a Game, digits: &str) -> &'a Game {
    game.staff().invoke_open();
    digits.bytes().for_each(|digit| game.staff().invoke_digit((digit - b'0').into()));
    game
}

pub fn staff_tab(game: &Game, tab: i32) {
    enter_pin(game, PIN).staff().invoke_submit();
    tree::catch_up(game.settle().ui().window());
    game.staff().set_tab(tab);
}

pub fn with_web_address(game: &Game) -> &Game {
    game.share().set_web_address("https://example.org/".into());
    game
}
