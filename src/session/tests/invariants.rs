//! Throws random actions at the session, and checks what must always hold.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::game::{Cell, Shape};

#[derive(Clone, Debug)]
enum Step {
    Do(Action),
    /// The computer works out its answer, which then waits to be delivered.
    Think,
    Deliver,
}

fn step() -> impl Strategy<Value = Step> {
    use Action::*;
    let cell = || (0..4u8, 0..4u8).prop_map(|(row, column)| Cell::new(row, column));
    let in_game =
        select(vec![Undo, Redo, Hint, PlayAgain, OpenReview, Back, Continue, Confirm, Start]);
    let rare = select(vec![
        Reset,
        ResetBoardOnly,
        Menu,
        Exit,
        OpenAbout,
        OpenRecords,
        OpenSettings,
        ClearRecords,
        Idle,
        Review(ReviewAction::TryAgain),
        Review(ReviewAction::ShowAnswer),
    ]);
    let choice = prop_oneof![
        select(vec![Mode::AgainstComputer, Mode::TwoPlayers]).prop_map(Choice::Mode),
        select(Mark::BOTH.to_vec()).prop_map(Choice::Mark),
        select(Level::ALL.to_vec()).prop_map(Choice::Level),
        select(Shape::OFFERED[..2].to_vec()).prop_map(Choice::Shape),
    ];
    let action = prop_oneof![
        40 => cell().prop_map(Play),
        14 => in_game,
        6 => rare,
        6 => choice.prop_map(Choose),
        2 => cell().prop_map(|cell| Review(ReviewAction::Guess(cell))),
        2 => (0..12usize).prop_map(|step| Review(ReviewAction::GoTo(step))),
        2 => any::<bool>().prop_map(|on| Set(Setting::SwapMarks(on))),
        2 => any::<bool>().prop_map(|on| Set(Setting::EarlyTies(on))),
        1 => (select(Seat::BOTH.to_vec()), any::<String>()).prop_map(|(seat, name)| rename(seat, &name)),
    ];
    prop_oneof![4 => action.prop_map(Step::Do), 1 => Just(Step::Think), 1 => Just(Step::Deliver)]
}

fn rounds_scored(session: &Session) -> u32 {
    session.points().iter().sum()
}

fn rounds_recorded(session: &Session) -> u32 {
    let tallies = session.progress().records.iter().flat_map(|(_, tallies)| tallies.values());
    tallies.map(|tally| tally.wins + tally.ties + tally.losses).sum()
}

fn check(before: &Session, action: &Action, after: &Session) {
    let (series, board) = (after.series(), after.series().board());
    let [crosses, noughts] = Mark::BOTH.map(|mark| board.cells_of(mark).len());
    assert!(crosses == noughts || crosses == noughts + 1);
    assert_eq!(crosses + noughts, after.move_count());
    assert!(after.ticket >= before.ticket);
    assert!(after.hint().is_none_or(|hint| board.free().contains(hint.cell)));
    assert!(!after.is_kiosk() || (!after.has_quit() && rounds_recorded(after) == 0));

    // Someone can always move, or the computer has been asked to.
    if matches!(after.screen(), Screen::Game(_)) && after.dialog().is_none() {
        assert!(
            series.is_humans_turn() || series.outcome().is_some() || after.question().is_some()
        );
    }

    let ended = |session: &Session| u32::from(session.series().outcome().is_some());
    match action {
        Action::Play(_) | Action::Answer(..) | Action::Undo | Action::Redo => {
            assert_eq!(rounds_scored(after) - ended(after), rounds_scored(before) - ended(before));
        }
        Action::Confirm | Action::Idle => {}
        _ => assert_eq!(after.points(), before.points()),
    }
    match action {
        Action::Play(_) => assert!(before.series().is_humans_turn() && !series.can_redo()),
        Action::Undo => assert!(series.is_humans_turn() && series.can_redo()),
        Action::Review(_) => assert_eq!(after.progress(), before.progress()),
        _ => {}
    }
    if rounds_recorded(after) > rounds_recorded(before) {
        assert!(ended(after) == 1 && series.recorded && !before.series().recorded);
    }
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_run_of_actions_breaks_the_game(
        kiosk in prop::bool::weighted(0.2),
        steps in prop::collection::vec(step(), 0..400),
    ) {
        let mut session = if kiosk { Session::fresh().into_kiosk() } else { Session::fresh() };
        let mut waiting = None;
        for step in steps {
            let action = match step {
                Step::Do(action) => action,
                Step::Think => {
                    waiting = session.reply().zip(session.task());
                    continue;
                }
                Step::Deliver => match &waiting {
                    Some((answer, _)) => answer.clone(),
                    None => continue,
                },
            };
            let before = session.clone();
            if session.apply(action.clone()).is_err() {
                assert_eq!(session, before);
                continue;
            }
            if matches!(action, Action::Answer(..)) {
                assert_eq!(waiting.as_ref().map(|(_, task)| task), before.task().as_ref());
            }
            check(&before, &action, &session);
        }
    }
}
