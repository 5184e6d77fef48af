//! Sharing a round, and playing one by link, through the clipboard.

use super::*;

#[test]
fn a_shared_round_is_copied_and_opens_as_a_review_wherever_it_is_pasted() {
    let game = Game::between_friends(X_WINS);
    game.settle().press("share").settle();
    assert!(game.has("qr-code") && game.share().get_is_copied());
    assert!(game.press("back").has("result"));

    // Into a name too, which it is not.
    game.press("menu").tap("name-1").chord(&[Key::Control], "v").settle();
    assert_eq!(game.app().get_screen(), ui::Screen::Review);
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
fn a_round_by_link_asks_for_its_link_to_be_sent_and_survives_a_restart() {
    let game = Game::new();
    game.press("mode-by-link").press("start").play("5");
    game.lacks("hint").lacks("undo");
    assert_eq!(game.settle().focus(), "share");
    let link = game.press("share").share().get_link();

    let game = game.restart();
    game.press("continue").paste(&link);
    assert_eq!(game.dialog().get_news(), ui::News::OwnLink);
    assert_eq!(marks(game.press("cancel")), 1);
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
    let (ada, ben) = (Game::new(), Game::new());
    let own = ada.press("mode-by-link").press("start").play("5").press("share").share().get_link();
    let reply = ben.paste(&own).settle().play("1").press("share").share().get_link();
    ada.paste(&format!("Your move! {reply}\n\nAda wrote:\n> {own}"));
    ada.lacks("dialog").has_board("O.. .X. ...");
}
