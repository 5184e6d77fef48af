//! Sharing a round, and playing a friend by link, through the clipboard.

use super::*;
use crate::kit::scenes::{scene_named, steps};

impl Game {
    /// Presses Send link, and returns what that has copied.
    fn sends(&self) -> String {
        let message = self.settle().press("share").settle().share().get_message();
        self.press("back");
        message.into()
    }

    fn inviting(name: &str) -> Self {
        let game = Self::new();
        game.fill("name-1", name).press("mode-by-link").press("start");
        game
    }
}

#[test]
fn a_shared_round_is_copied_and_opens_on_its_result_wherever_it_is_pasted() {
    let game = Game::between_friends(X_WINS);
    game.settle().press("share").settle().shows("link-picture").lacks("qr-code");
    assert!(game.share().get_is_copied() && game.share().get_message().contains("Ctrl+V: ttt1-"));
    assert!(game.press("back").has("result"));

    // Into a name too, which it is not.
    game.press("menu").tap("name-1").chord(&[Key::Control], "v").settle();
    game.mentions("headline", "Ada").mentions("detail", "Ben").has_board("XXX OO. ...");
    assert_eq!(game.press("back").control("name-1").accessible_value().unwrap(), "Ada");
}

#[test]
fn a_link_begins_with_the_brands_address_and_a_kiosk_shares_only_if_it_has_one() {
    let kiosk = Game::with(|options| options.kiosk = true);
    kiosk.share().set_web_address("".into());
    kiosk.tap("mode-two-players").press("start").play(X_WINS).settle();
    kiosk.lacks("share");
    kiosk.share().set_web_address("https://example.org/".into());
    kiosk.settle().press("share");
    assert!(kiosk.share().get_link().starts_with("https://example.org/#ttt1-3x3x3-m"));
    kiosk.shows("qr-code").lacks("send-link");
}

#[test]
fn two_friends_with_no_names_are_asked_for_them_and_keep_one_score() {
    let (ada, ben) = (Game::new(), Game::new());
    ada.press("mode-by-link").press("start").settle().shows("accept-invitation");
    assert_eq!(ada.focus(), "name-1");
    ada.fill("name-1", "Ada").key(Key::Return).settle().play("1");

    ben.paste(&ada.sends()).settle().mentions("headline", "Ada");
    assert_eq!(ben.tap("accept-invitation").settle().focus(), "name-1");
    ben.fill("name-1", "Ben").press("accept-invitation").settle().play("4");
    for (mover, other, cell) in [(&ada, &ben, "2"), (&ben, &ada, "5"), (&ada, &ben, "3")] {
        mover.paste(&other.sends()).settle().play(cell);
    }
    // She doesn't send the win, and the next round's link has it.
    ben.paste(&ada.settle().press("play-again").sends()).settle();
    ben.mentions("dialog-title", "Ada").press("cancel").has_board(EMPTY);
    for game in [&ada, &ben] {
        game.has_score("Ada", 1).has_score("Ben", 0).press("menu");
        assert!(
            ["(1–0)", "(0–1)"].iter().any(|it| game.dashboard().get_waiting_match().contains(it))
        );
    }
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent_and_its_match_survives_a_restart() {
    let game = Game::inviting("Ada");
    game.play("1").lacks("hint").settle().press("undo").has_board(EMPTY).play("5");
    assert_eq!(game.settle().focus(), "share");
    let link = game.sends();
    assert!(!game.playing().get_round().can_undo && !game.playing().get_round().owes_a_link);

    let game = game.restart();
    game.press("continue").paste(&link);
    assert_eq!(game.dialog().get_news(), ui::News::OwnLink);
    assert_eq!(marks(game.press("cancel")), 1);
}

#[test]
fn an_unsent_result_keeps_its_reminder_when_it_is_put_away() {
    let game = scene_named("by-link-win").open("en");
    let reminder = game.settle().text("detail");
    game.key(Key::Escape).settle().lacks("result").shows("share").shows("play-again");
    assert_eq!(game.text("detail"), reminder);
}

#[test]
fn resigning_and_leaving_each_offer_the_link_that_tells_the_friend() {
    let (ada, ben) = (Game::inviting("Ada"), Game::new());
    ben.fill("name-1", "Ben").paste(&ada.play("5").sends()).settle().press("accept-invitation");
    ben.settle().press("reset").settle().press("alternative");
    ada.paste(&ben.sends()).settle().has_winner("Ada").mentions("detail", "Ben");

    ada.press("reset").settle().lacks("alternative").press("confirm").settle().shows("send-link");
    ben.paste(&ada.share().get_message()).settle().mentions("detail", "Ada");
    ben.press("menu").lacks("continue");
}

#[test]
fn a_link_from_another_browser_can_be_copied_or_played_here() {
    let game = Game::new();
    let link = steps::from_ada(&game, "e5 e4 e2").settle().share().get_link();
    assert!(game.press("copy-link").share().get_is_copied() && link.contains("ttt2-ultimate"));
    game.mentions("accept-invitation", "Ben").press("accept-invitation").settle().press("cancel");
    assert_eq!((game.value("name-1"), game.value("name-2")), ("Ben".into(), "Ada".into()));
}

#[test]
fn a_friend_is_renamed_and_removed_from_the_list_of_players() {
    let game = scene_named("friends").open("en");
    game.settle().press("friend-1").fill("player-name", "Benny").press("done");
    game.mentions("friend-1", "Benny").press("edit-friend-1").press("remove-player");
    game.settle().press("confirm").lacks("friend-1").shows("player-1");
}

#[test]
fn a_paste_that_is_no_link_says_so() {
    let game = Game::new();
    game.paste("hello");
    assert_eq!(game.dialog().get_news(), ui::News::NotALink);
    assert!(game.press("cancel").has("start"));
}

#[test]
fn a_reply_that_quotes_ones_own_link_brings_the_friends_move() {
    let (ada, ben) = (Game::inviting("Ada"), Game::new());
    let own = ada.play("5").sends();
    ben.fill("name-1", "Ben").paste(&own).settle().press("accept-invitation").settle();
    ada.paste(&format!("Your move! {}\n\nAda wrote:\n> {own}", ben.play("1").sends()));
    ada.lacks("dialog").has_board("O.. .X. ...");
}

#[test]
fn a_visitor_takes_a_round_along_and_goes_on_against_the_same_level() {
    let kiosk = Game::kiosk_with("web-address = https://example.org/\nstart-level = hard");
    steps::start(kiosk.call("second-starts")).names().invoke_rename(0, "Ada".into());
    kiosk.settle().press("take-it").shows("qr-code").lacks("send-link");
    let link = kiosk.share().get_link();
    assert!(link.contains("-xhard-o-ue-"), "{link} must hold no name");

    let phone = Game::new();
    phone
        .fill("name-1", "Ben")
        .paste(&link)
        .has_board(&kiosk.press("back").board())
        .has_turn("Ben");
    assert_eq!(
        phone.view.session().series().lineup.level(),
        kiosk.view.session().series().lineup.level()
    );
}
