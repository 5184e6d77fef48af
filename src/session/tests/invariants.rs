//! Throws random actions at the session, and checks what must always hold.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::random_play::{RandomPlay, opening, step};
use super::*;

fn rounds_scored(session: &Session) -> u32 {
    session.points().iter().sum()
}

fn rounds_recorded(session: &Session) -> u32 {
    let tallies = session.profiles().flat_map(|it| it.tallies.values());
    tallies.map(|tally| tally.wins + tally.ties + tally.losses).sum()
}

fn check(before: &Session, action: &Action, after: &Session) {
    let (series, position) = (after.series(), after.series().position());
    let count =
        |mark| series.game().cells().filter(|&cell| position.mark_at(cell) == Some(mark)).count();
    let [crosses, noughts] = Mark::BOTH.map(count);
    assert!(crosses == noughts || crosses == noughts + 1);
    let has_all_it_keeps = series.game() == game("vanishing") && after.move_count() > 6;
    assert_eq!(crosses + noughts, if has_all_it_keeps { 6 } else { after.move_count() });
    assert!(after.thinking.ticket >= before.thinking.ticket);
    assert!(after.reward().is_none_or(|reward| reward.stars >= reward.is_new_star.into()));
    assert!(after.dialog() != Some(Dialog::Rules) || matches!(after.screen(), Screen::Game(_)));
    assert!(after.hint().is_none_or(|hint| position.after(hint.cell).is_ok()));
    assert!(!after.is_kiosk() || after.records.everybody().next().is_none());

    // The game is never stuck: a person can move, the round is over, or a search is pending.
    if matches!(after.screen(), Screen::Game(_)) && after.dialog().is_none() {
        assert!(series.is_humans_turn() || series.ending().is_some() || after.question().is_some());
    }

    let ended = |session: &Session| u32::from(session.series().ending().is_some());
    match action {
        Pick(_) | Action::Answer(..) | Action::Game(Undo | Redo) => {
            assert_eq!(rounds_scored(after) - ended(after), rounds_scored(before) - ended(before));
        }
        Action::Game(PlayAgain | Menu) if before.series().champion().is_some() => {
            assert_eq!(rounds_scored(after), 0);
        }
        Action::Dashboard(Continue) if *after.screen() != Screen::Waiting => {
            assert_eq!(Some(series), before.waiting_match())
        }
        Action::Dialog(Confirm | SomebodyElse)
        | Action::Dashboard(Start)
        | Action::Records(_)
        | Idle => {}
        _ => assert_eq!(after.points(), before.points()),
    }
    match action {
        Pick(_) if after.illegal_move().is_some() || after.review().is_some() => {
            assert_eq!(after.progress(), before.progress());
        }
        Pick(_) | Action::Study(_)
            if after.screens.open().iter().any(|it| matches!(it, Screen::Study(_))) =>
        {
            assert_eq!((after.progress(), after.records()), (before.progress(), before.records()));
        }
        Pick(_) | Action::Exercise(_) if after.practice().is_some() => {}
        Pick(_) => assert!(before.series().is_humans_turn() && !series.can_redo()),
        Action::Game(Undo) => assert!(series.is_humans_turn() && series.can_redo()),
        Action::Review(_) | Action::Exercise(_) => assert_eq!(after.progress(), before.progress()),
        _ => {}
    }
    let may_forget = matches!(
        before.dialog(),
        Some(Dialog::ClearRecords | Dialog::Remove(_) | Dialog::Join(..))
    );
    assert!(rounds_recorded(after) >= rounds_recorded(before) || may_forget || *action == Idle);
    if rounds_recorded(after) > rounds_recorded(before) {
        assert!(ended(after) == 1 && series.recorded && !before.series().recorded);
    }
}

fn check_learning(before: &Session, after: &Session) {
    // An exercise never changes the match or the recorded rounds.
    if before.exercise().is_some() && after.exercise().is_some() {
        assert_eq!(after.series(), before.series());
        assert_eq!(rounds_recorded(after), rounds_recorded(before));
    }
    // An exercise is never stuck.
    if let Some(exercise) = after.exercise() {
        let (position, waits) = (exercise.position(), after.question().is_some());
        let is_players_turn =
            position.ending().is_none() && position.to_move() == exercise.player();
        assert!(match exercise.stage() {
            Stage::Preparing | Stage::Defending => waits,
            Stage::Asking | Stage::Wrong(..) => is_players_turn,
            Stage::Solved(_) => !waits,
            Stage::PlayingOn => waits != (is_players_turn || position.ending().is_some()),
            Stage::Impossible => false,
        });
        assert!(exercise.answer().is_none_or(|cell| position.after(cell).is_ok()));
    }
    for Profile { learner: Learner { puzzles, misses, .. }, .. } in after.profiles() {
        assert!(puzzles.streak <= puzzles.solved && puzzles.seen.len().max(misses.len()) <= 50);
        assert!(misses.iter().all(|miss| miss.solved < 2));
    }
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_run_of_actions_breaks_the_game(
        kiosk in prop::bool::weighted(0.2),
        opening in opening(),
        steps in prop::collection::vec(step(), 0..400),
    ) {
        let mut play = RandomPlay::new(if kiosk { Session::fresh().into_kiosk() } else { Session::fresh() });
        for step in opening.into_iter().chain(steps) {
            let Some(action) = play.action_for(step) else { continue };
            let before = play.session.clone();
            let Ok(effects) = play.session.apply(action.clone()) else {
                assert_eq!(play.session, before);
                continue;
            };
            let is_forbidden = |it: &Effect| matches!(it, Effect::Quit | Effect::SaveSetting(_) | Effect::Purge);
            assert!(!kiosk || !effects.iter().any(is_forbidden));
            // The browser's history has an entry for each step back to the dashboard.
            let mut leaving = play.session.clone();
            (0..leaving.depth()).for_each(|_| _ = leaving.does(Action::BrowserBack));
            assert_eq!((leaving.screen(), leaving.depth()), (&Screen::Dashboard, 0));
            EFFECTS.take();
            if matches!(action, Action::Answer(..)) {
                assert_eq!(play.answered_task(), before.task().as_ref());
            }
            check(&before, &action, &play.session);
            check_learning(&before, &play.session);
        }
    }
}
