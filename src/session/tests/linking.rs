//! Sharing a round, and playing a friend by link.

use super::Action::{Accept, LinkSent, OpenLink, Share};
use super::*;
use crate::friend::tests::{RELEASED, checked};
use crate::records::{Id, Log};

impl Session {
    /// Creates a session for a separate device, with `name` typed on the dashboard.
    pub fn of(name: &str, device: u64) -> Self {
        let mut session = Self::new(Records::new(Log::default(), device), Settings::default(), 1);
        session.types(Seat::First, name);
        session
    }

    /// Opens the Share screen, and goes back without sending.
    fn shown_link(&mut self) -> String {
        let Screen::Share(link) = self.does(Share).screen().clone() else { panic!() };
        self.does(Back);
        link.to_string()
    }

    /// Sends the link, and goes back.
    pub fn link(&mut self) -> String {
        if !matches!(self.screen(), Screen::Share(_)) {
            self.does(Share);
        }
        let Screen::Share(link) = self.screen().clone() else { panic!() };
        self.does(LinkSent).does(Back);
        link.to_string()
    }

    pub fn opens(&mut self, text: &str) -> &mut Self {
        self.does(OpenLink(text.parse()))
    }

    pub fn invites(&mut self, first_move: &str) -> String {
        if *self.screen() != Screen::Dashboard {
            self.does(Menu);
        }
        self.does(Choose(Choice::Mode(Mode::ByLink))).does(Start).plays(first_move).link()
    }

    /// Opens a link, accepts any invitation, plays the cell `with`, and returns the reply link.
    fn answers(&mut self, text: &str, with: &str) -> String {
        _ = self.opens(text).tries(Accept);
        self.does(Pick(cell(with))).link()
    }

    pub fn tally(&self, name: &str) -> [u32; 3] {
        let Tally { wins, ties, losses } = self.records().profile(&who(name)).total();
        [wins, ties, losses]
    }

    fn friends(&self) -> Vec<String> {
        self.records().friends().iter().map(|friend| friend.name.to_string()).collect()
    }

    /// The friend's name and the score of each waiting match.
    fn waiting(&self) -> Vec<String> {
        let row = |it: &Series| {
            let name = it.lineup.player(Seat::Second).name;
            format!("{}-{} {name}", it.score().first, it.score().second)
        };
        let mut rows = Vec::from_iter(self.waiting_matches().into_iter().map(row));
        rows.sort();
        rows
    }

    fn edits_friend(&mut self, index: usize) -> &mut Self {
        let id: Id = self.records().friends().iter().nth(index).unwrap().id.unwrap();
        self.does(OpenPlayers(Seat::First)).does(PlayersAction::EditFriend(id))
    }
}

/// Plays out a round in which `starter` has played a1 and wins on the top row. Returns every link.
/// The last link has not been opened yet.
fn starter_wins(starter: &mut Session, other: &mut Session, first_link: String) -> Vec<String> {
    let mut links = vec![first_link];
    for (turn, cell) in ["a2", "b1", "b2", "c1"].into_iter().enumerate() {
        let mover = if turn % 2 == 0 { &mut *other } else { &mut *starter };
        links.push(mover.answers(&links[turn], cell));
    }
    links
}

/// Returns Ada's and Ben's sessions, and every link of their first round. The last link holds Ada's
/// winning move.
fn a_round_by_link() -> (Session, Session, Vec<String>) {
    let (mut ada, mut ben) = (Session::of("Ada", 1), Session::of("Ben", 2));
    let invitation = ada.invites("a1");
    let links = starter_wins(&mut ada, &mut ben, invitation);
    (ada, ben, links)
}

/// Returns Ada's and Ben's sessions at the point where Ada can win by playing c1.
fn before_adas_win() -> (Session, Session) {
    let (mut ada, mut ben) = (Session::of("Ada", 1), Session::of("Ben", 2));
    let link = ben.answers(&ada.invites("a1"), "a2");
    let link = ben.answers(&ada.answers(&link, "b1"), "b2");
    ada.opens(&link);
    (ada, ben)
}

#[test]
fn a_released_link_opens_on_its_result_and_changes_nothing_else() {
    let mut session = Session::between_friends("5 1");
    let before = session.progress().clone();
    let review = session.opens(RELEASED).thinks().review().unwrap();
    assert!(review.shows_result() && review.better().is_none());
    assert_eq!((review.step(), review.winner().unwrap().name.as_str()), (4, "Ada"));
    assert_eq!(review.lineup().level(), Some(Level::Hard.into()));
    assert!(!session.does(ReviewAction::GoTo(3)).review().unwrap().shows_result());
    assert_eq!(session.link(), RELEASED);
    assert_eq!(session.does(Back).screen(), &Screen::Dashboard);
    assert_eq!(session.progress(), &before);
}

#[test]
fn both_ends_need_a_name_and_an_invitation_uses_nobody_unasked() {
    let (mut ada, mut shared) = (Session::of("", 1), Session::of("", 2));
    ada.does(Choose(Choice::Mode(Mode::ByLink))).does(Choose(Choice::Length(MatchLength::Two)));
    ada.does(Start).refuses(Accept);
    let link = ada.types(Seat::First, "Ada").does(Accept).plays("a1").link();

    shared.round_of(&["Mia"], X_WINS);
    let before = shared.saved();
    assert!(matches!(shared.opens(&link).screen(), Screen::Invitation(Invitation::Incoming(_))));
    assert_eq!(shared.does(Back).saved(), before);
    shared.opens(&link).types(Seat::First, "").refuses(Accept);
    shared.types(Seat::First, "Ben").does(Accept);
    let lineup = &shared.series().lineup;
    assert_eq!((lineup.first_name.as_str(), lineup.terms.length), ("Ben", MatchLength::Two));
    assert_eq!(shared.tally("Mia"), [1, 0, 0]);

    // The same invitation is still open to Mia, who is picked from the list.
    shared.plays("b2").does(Menu).types(Seat::First, "").opens(&link);
    shared.does(OpenPlayers(Seat::First)).does(PlayersAction::Pick(who("Mia"))).does(Accept);
    assert_eq!((shared.series().lineup.first_name.as_str(), shared.move_count()), ("Mia", 1));
}

#[test]
fn one_match_has_one_running_score_and_each_round_counts_once() {
    let (mut ada, mut ben, mut links) = a_round_by_link();
    assert_eq!(ben.tries(OpenLink(links[4].parse())), Ok(Cue::Lost));
    // Both press Play again, and Ben starts.
    ada.does(PlayAgain).refuses(Pick(cell("a1")));
    let first = ben.does(PlayAgain).plays("a1").link();
    links.extend(starter_wins(&mut ben, &mut ada, first));
    for session in [&mut ada, &mut ben] {
        links.iter().fold(&mut *session, |session, link| session.opens(link));
        *session = session.restarted();
    }
    assert_eq!((ada.waiting(), ben.waiting()), (vec!["1-1 Ben".into()], vec!["1-1 Ada".into()]));
    assert_eq!((ada.tally("Ada"), ben.tally("Ben")), ([1, 0, 1], [1, 0, 1]));
    assert!(!ben.records().has(&who("Ada")));
    assert_ne!(ada.records().face(&who("Ada")), ben.records().face(&who("Ben")));
}

#[test]
fn the_next_rounds_link_carries_an_ending_that_was_never_sent() {
    let (mut ada, mut ben) = before_adas_win();
    ben.opens(&ada.plays("c1").does(PlayAgain).link());
    assert_eq!((ben.points(), ben.tally("Ben"), ben.move_count()), ([0, 1, 0], [0, 0, 1], 0));
    assert!(ben.series().is_humans_turn() && ben.dialog() == Some(Dialog::LastRound));
}

#[test]
fn a_won_match_starts_again_from_nil_at_both_ends() {
    let (mut ada, mut ben) = (Session::of("Ada", 1), Session::of("Ben", 2));
    let link = ada.does(Choose(Choice::Length(MatchLength::Two))).invites("a1");
    ben.opens(&link).does(Accept);
    ada.opens(&ben.does(Reset).does(Resign).does(PlayAgain).plays("a1").link());
    ben.opens(&ada.does(Back).plays("b2").link()).does(Reset).does(Resign);
    assert_eq!(ada.tries(OpenLink(ben.link().parse())), Ok(Cue::MatchWon));
    assert_eq!(ben.does(Menu).waiting(), [""; 0]);
    ben.opens(&ada.does(PlayAgain).plays("a1").link());
    assert_eq!((ada.points(), ben.points(), ben.tally("Ben")), ([0; 3], [0; 3], [0, 0, 2]));
}

#[test]
fn a_move_can_be_taken_back_until_its_link_is_shown_and_is_owed_until_it_is_sent() {
    let (mut ada, _) = before_adas_win();
    ada.refuses(Hint);
    assert_eq!(ada.plays("c1").tally("Ada"), [1, 0, 0]);
    let mut ada = ada.restarted();
    assert_eq!((ada.resumes().does(Undo).tally("Ada"), ada.move_count()), ([0; 3], 4));
    ada.refuses(Undo);
    ada.plays("c1").shown_link();
    ada.refuses(Undo);
    assert!(ada.does(Back).series().owes_a_link());
    assert!(ada.does(Menu).restarted().waiting_match().unwrap().owes_a_link());
    ada.resumes().link();
    assert_eq!((ada.series().owes_a_link(), ada.tally("Ada")), (false, [1, 0, 0]));
}

#[test]
fn a_friend_is_known_by_id_whatever_they_are_called() {
    let (mut ada, mut gus) = (Session::of("Sam", 1), Session::of("gus", 2));
    let invitation = ada.invites("a1");
    ada.opens(&gus.answers(&invitation, "a2"));
    gus.does(rename(Seat::First, "Gus"));
    let invitation = ada.invites("b2");
    assert_eq!(ada.series().lineup.player(Seat::Second).name.as_str(), "");
    ada.opens(&gus.answers(&invitation, "a2"));
    // Two people answer that invitation too, and both are called Sam.
    for device in [3, 4] {
        ada.opens(&Session::of("Sam", device).answers(&invitation, "c3"));
        assert_eq!((ada.dialog(), ada.move_count()), (None, 2));
    }
    assert_eq!(ada.friends(), ["Gus", "Sam", "Sam"]);
    assert_eq!(ada.waiting(), ["0-0 Gus", "0-0 Gus", "0-0 Sam", "0-0 Sam"]);
    ada.does(Menu).edits_friend(0).refuses(PlayerAction::Join);
    ada.does(Back).does(Back).edits_friend(1).does(PlayerAction::Join).does(Confirm);
    assert_eq!(ada.friends(), ["Gus", "Sam"]);
}

#[test]
fn a_friend_can_be_renamed_joined_and_removed() {
    let (mut ada, mut ben, links) = a_round_by_link();
    let mut tablet = Session::of("Benny", 3);
    let invitation = ada.invites("a1");
    starter_wins(&mut ada, &mut tablet, invitation);
    let call = |name| PlayerAction::Name(Name::new(name));
    ada.does(Menu).edits_friend(0).does(call("Big Ben")).does(Back).does(Back);

    // The name that Ada gave Ben survives his next link, and is not sent to him.
    let link = ada.answers(&ben.opens(&links[4]).does(PlayAgain).plays("a1").link(), "b2");
    assert!(ada.friends() == ["Benny", "Big Ben"] && !link.contains(&hex::encode("Big")));

    let mut apart = ada.does(Menu).edits_friend(0).does(call("big ben")).clone();
    assert_eq!(apart.does(SomebodyElse).friends(), ["Big Ben"; 2]);
    assert_eq!(ada.does(Confirm).friends(), ["Big Ben"]);
    let rivals = ada.records().profile(&who("Ada")).rivals();
    assert!(rivals.values().map(|tally| tally.wins).eq([2]));

    ada.does(PlayerAction::Remove).does(Confirm);
    assert_eq!(
        (ada.screen(), ada.waiting(), ada.tally("Ada")),
        (&Screen::Players(Seat::First), vec![], [2, 0, 0])
    );
    assert!(!format!("{:?}", ada.saved().log()).contains("Ben"));
}

#[test]
fn an_old_link_and_ones_own_change_nothing_even_after_leaving() {
    let (mut ada, mut ben, links) = a_round_by_link();
    let farewell = ben.does(Reset).does(Confirm).link();
    let before = ben.does(Menu).saved();
    for (text, news) in
        [(&links[0], LinkNews::Old), (&links[3], LinkNews::Own), (&farewell, LinkNews::Own)]
    {
        assert_eq!(ben.opens(text).dialog(), Some(Dialog::Link(news)), "{text}");
        assert_eq!((ben.screen(), &ben.saved()), (&Screen::Dashboard, &before));
    }
    assert_eq!(ada.opens(&farewell).series().leaver().unwrap().name.as_str(), "Ben");
    assert_eq!(ada.opens(&links[0]).dialog(), Some(Dialog::Link(LinkNews::Own)));
    // Ada's winning move still counts, although Ben left the match before he received it.
    assert_eq!(ben.opens(&links[4]).tally("Ben"), [0, 0, 1]);
}

#[test]
fn a_match_that_was_left_stays_left_when_a_removed_friends_link_is_opened() {
    let (mut ada, mut ben) = before_adas_win();
    let crossing = ben.answers(&ada.plays("c3").link(), "a3");
    ada.does(Reset).does(Confirm).link();
    ada.does(Menu).edits_friend(0).does(PlayerAction::Remove).does(Confirm);
    assert_eq!(ada.opens(&crossing).friends(), [""; 0]);
    assert!(ada.does(Accept).series().leaver().is_some());
}

#[test]
fn an_invitation_that_is_left_tells_whoever_has_it() {
    let (mut ada, mut ben) = (Session::of("Ada", 1), Session::of("Ben", 2));
    ada.does(Choose(Choice::Mode(Mode::ByLink))).does(Start).plays("a1").does(Reset).does(Confirm);
    assert_eq!((ada.screen(), ada.waiting()), (&Screen::Dashboard, vec![]));

    let answer = ben.answers(&ada.invites("a1"), "a2");
    let withdrawal = ada.does(Reset).does(Confirm).link();
    let news = Session::of("Cy", 3).opens(&withdrawal).dialog();
    assert_eq!(news, Some(Dialog::Link(LinkNews::Withdrawn)));
    assert!(ben.opens(&withdrawal).series().is_finished());
    assert!(ada.opens(&answer).series().is_finished());
}

#[test]
fn a_finished_round_beats_a_resignation_that_crossed_it_and_both_ends_are_told() {
    let (mut ada, mut ben) = before_adas_win();
    ben.opens(&ada.plays("c3").link());
    let (hers, his) = (ada.does(Reset).does(Resign).link(), ben.plays("c2").link());
    for (session, link) in [(&mut ada, &his), (&mut ben, &hers)] {
        assert_eq!(session.opens(link).dialog(), Some(Dialog::Link(LinkNews::Crossed)));
        assert_eq!((session.move_count(), session.series().resigned()), (6, None));
    }
    assert_eq!(ada.records().past_round(&who("Ada"), 0).unwrap().resigned, None);
    assert_eq!((ada.tally("Ada"), ben.tally("Ben")), ([0, 0, 1], [1, 0, 0]));
}

#[test]
fn a_resigned_round_is_a_loss_that_can_be_reviewed_and_shared() {
    let (mut ada, mut ben) = before_adas_win();
    assert_eq!(ada.does(Reset).tries(Resign.into()), Ok(Cue::Resigned));
    ben.opens(&ada.link());
    assert_eq!(
        (ada.tally("Ada"), ben.tally("Ben"), ben.points()),
        ([0, 0, 1], [1, 0, 0], [1, 0, 0])
    );
    let mut ben = ben.restarted();
    let link = ben.does(OpenRecords).does(RecordsAction::Review(0)).thinks().link();
    let mut onlooker = Session::of("Cy", 3);
    let review = onlooker.opens(&link).thinks().review().unwrap();
    assert_eq!((review.winner().unwrap().name.as_str(), review.resigned()), ("Ben", Some(Mark::X)));
}

#[test]
fn a_round_that_is_shared_from_the_records_is_only_a_round() {
    let (mut ada, _) = before_adas_win();
    let from_review = ada.plays("c1").does(OpenReview).shown_link();
    assert!(matches!(from_review.parse(), Ok(Link::Match(_))));
    let link = ada.does(Back).does(Menu).does(OpenRecords).does(RecordsAction::Review(0)).link();
    assert_eq!(link, checked("ttt1-3x3x3-ma1a2b1b2c1-x416461-o42656e-r"));
    assert!(ada.series().owes_a_link());
}

#[test]
fn a_match_goes_on_in_another_browser_and_counts_once_when_the_saves_meet() {
    let (mut ada, mut ben) = before_adas_win();
    let (last, mut chat) = (ada.plays("c1").link(), Session::of("", 3));
    assert!(matches!(chat.opens(&last).screen(), Screen::Invitation(Invitation::Elsewhere(_))));
    assert!(chat.records().is_fresh());
    let next = chat.does(Accept).does(PlayAgain).plays("b2").link();
    assert_eq!((ada.opens(&next).move_count(), ada.friends()), (1, vec!["Ben".into()]));

    ben.opens(&last).does(Action::Merge(chat.all_records()));
    assert_eq!((ben.tally("Ben"), ben.move_count()), ([0, 0, 1], 1));
    assert_eq!((ben.waiting(), ben.friends()), (vec!["0-1 Ada".into()], vec!["Ada".into()]));

    // From either browser, Ada still knows him by the same id.
    for browser in [&mut ben, &mut chat] {
        ada.opens(&browser.invites("a1")).does(Accept);
        assert_eq!(ada.friends(), ["Ben"]);
    }
}

#[test]
fn a_ttt1_round_is_answered_in_ttt1_and_then_goes_on_as_a_match() {
    let from_ada = |moves: &str| checked(&format!("ttt1-3x3x3-m{moves}-x416461-o-rabc"));
    let mut ben = Session::of("Ben", 2);
    assert_eq!(
        ben.answers(&from_ada("a1"), "a2"),
        checked("ttt1-3x3x3-ma1a2-x416461-o42656e-rabc")
    );
    ben.answers(&from_ada("a1a2b1"), "b2");
    assert_eq!(ben.opens(&from_ada("a1a2b1b2c1")).tally("Ben"), [0, 0, 1]);
    assert_eq!(ben.clone().does(Menu).waiting(), [""; 0]);
    assert!(ben.does(PlayAgain).plays("a1").link().starts_with("ttt2-"));

    let mut onlooker = Session::of("Cy", 3);
    assert!(onlooker.opens(&from_ada("a1a2b1b2c1")).review().is_some());
    assert!(onlooker.records().is_fresh());
}

#[test]
fn a_kiosk_shares_no_name_and_opens_no_link() {
    let mut kiosk = Session::fresh().into_kiosk();
    kiosk.refuses(OpenLink(RELEASED.parse()));
    kiosk.refuses(Choose(Choice::Mode(Mode::ByLink)));
    kiosk.does(Choose(Choice::Mode(Mode::TwoPlayers))).types(Seat::First, "Ada").does(Start);
    assert_eq!(kiosk.plays("1 4 2 5 3").link(), checked("ttt1-3x3x3-ma1a2b1b2c1-x-o-r"));
}

/// Builds an email with the first of `links` on top, and the other links quoted below.
fn mail(links: &[&str]) -> String {
    let addresses = links.iter().map(|link| format!("https://example.org/ttt1-games/#{link}"));
    Vec::from_iter(addresses).join("\n\nOn Monday at 9, you wrote:\n> ")
}

#[test]
fn of_several_links_the_one_with_the_friends_move_is_taken_wherever_it_stands() {
    let (_, mut ben, links) = a_round_by_link();
    let [invitation, old, _, own, new] = [0, 1, 2, 3, 4].map(|at| links[at].as_str());
    let other_round = checked("ttt1-3x3x3-mb2-x-o-r1");
    for text in [
        mail(&[new, own]),
        mail(&[own, new]),
        mail(&[RELEASED, &other_round, invitation, &own[..30], new, old]),
        mail(&[vec![new], vec![own; 200]].concat()),
    ] {
        assert_eq!(ben.clone().tries(OpenLink(text.parse())), Ok(Cue::Lost), "{text}");
    }
    assert_eq!(ben.opens(&mail(&[own, &other_round])).does(Accept).move_count(), 1);
}

#[test]
fn several_links_with_no_news_are_judged_by_the_latest() {
    let (_, mut ben, links) = a_round_by_link();
    let [old, own, new] = [2, 3, 4].map(|at| links[at].as_str());
    for (text, news) in [
        (mail(&[own, old]), LinkNews::Own),
        (mail(&[old, own]), LinkNews::Own),
        (mail(&[&new[..30], own]), LinkNews::Bad(BadLink::Damaged)),
    ] {
        assert_eq!(ben.opens(&text).dialog(), Some(Dialog::Link(news)), "{text}");
    }
    assert_eq!(ben.opens(new).opens(&mail(&[new, own])).dialog(), None);
    for text in [mail(&[old, &links[0]]), mail(&[&links[0], old, &links[1]])] {
        assert_eq!(Session::of("Cy", 3).opens(&text).does(Accept).move_count(), 3);
        assert_eq!(text.parse::<Link>().unwrap().to_string(), old);
    }
}

#[test]
fn somebody_else_does_not_take_over_a_match_with_a_friend() {
    let (mut ada, _, _) = a_round_by_link();
    ada.does(rename(Seat::First, "Zoe")).does(SomebodyElse);
    assert_eq!((ada.screen(), ada.first_on_dashboard()), (&Screen::Dashboard, who("Zoe")));
    assert_eq!(ada.waiting_match(), None);
    assert_eq!(ada.types(Seat::First, "Ada").resumes().move_count(), 5);
}
