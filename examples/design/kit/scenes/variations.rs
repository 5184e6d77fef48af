//! The other sentences that a scene can show. They must fit too, but need no picture of their own.

use slint::Model;
use tic_tac_toe::view::ui::{
    BoardState, ExerciseState, Goal, Hint, MoveRow, News, NoticeKind, Nudge, Offer, Punishment,
    Reason, ReviewState, Reward, RoundState, Slip, Stage, Transfer, Upshot,
};

use super::notice;
use crate::kit::game::Game;

/// It sets all that it depends on, so that variations can be applied in any order.
pub type Variation = Box<dyn Fn(&Game)>;

const REASONS: &[Reason] = {
    use Reason::*;
    &[
        Wins,
        Blocks,
        Forks,
        StopsFork,
        Unblockable,
        ForcesWin,
        WinsBoard,
        SavesBoard,
        HoldsTie,
        Resists,
        LooksBest,
    ]
};

const REASONS_IN_LONG_GAMES: &[Reason] = {
    use Reason::*;
    &[
        OpensFour,
        StopsThree,
        MakesFour,
        MakesThree,
        Hinders,
        Builds,
        BuildsOnBoards,
        MakesTwo,
        DeniesChoice,
        SendsSafely,
    ]
};

const SLIPS: [Slip; 4] = [Slip::MissedWin, Slip::MissedBlock, Slip::AllowedWin, Slip::Likely];
const UPSHOTS: [Upshot; 4] = [Upshot::Line, Upshot::Fork, Upshot::WinsLater, Upshot::TooLate];
const NUDGES: [Nudge; 5] = [Nudge::Win, Nudge::Block, Nudge::Fork, Nudge::Threat, Nudge::Quiet];

const GOALS: &[Goal] = {
    use Goal::*;
    &[Win, Block, Fork, StopFork, Save, TakeBoard, Send]
};

/// The kinds of notice that can also be the reason for not saving.
const OUTAGES: &[NoticeKind] = {
    use NoticeKind::*;
    &[Newer, Unreadable, TooLarge, CannotSave, Locked, ReadOnly, NotUtf8]
};

const OTHER_NEWS: &[NoticeKind] = {
    use NoticeKind::*;
    &[
        UnreadLines,
        OldSaveDamaged,
        OldSaveNotRead,
        RemovedLeftOut,
        SettingsKept,
        Misnamed,
        UnknownKey,
        UnknownTheme,
        BadValue,
        AmbiguousNumber,
        BadLine,
    ]
};

const NEWS: &[News] = {
    use News::*;
    &[LongLink, DamagedLink, NewerLink, OwnLink, OldLink, ChangedLink, CrossedLink, Withdrawn]
};

const TRANSFERS: &[News] = {
    use News::*;
    &[Imported, NoFile, NotASave, UnreadableSave, LargeSave, NotKept, Exported, NotExported]
};

pub fn of(scene: &str, game: &Game) -> Vec<Variation> {
    match scene {
        "hint" | "ultimate-hint" | "five-aim-hint" => {
            let hints =
                REASONS.iter().flat_map(|&reason| [hint(reason, false), hint(reason, true)]);
            let guesses = REASONS_IN_LONG_GAMES.iter().map(|&reason| hint(reason, false));
            each(hints.chain(guesses), |game, hint| {
                game.playing().set_round(RoundState { hint, ..game.playing().get_round() })
            })
        }
        "review" => {
            let (review, moves) = (game.review().get_review(), game.playing().get_moves());
            let played = moves.row_data(review.step as usize).unwrap();
            let missed = REASONS.iter().map(|&reason| (hint(reason, false), played.slip));
            let slips = SLIPS.map(|slip| (hint(Reason::LooksBest, false), slip));
            each(missed.chain(slips), |game, (missed, slip)| {
                let (review, moves) = (game.review().get_review(), game.playing().get_moves());
                let step = review.step as usize;
                moves.set_row_data(step, MoveRow { slip, ..moves.row_data(step).unwrap() });
                game.review().set_review(ReviewState { missed, ..review })
            })
        }
        "review-try-again" => {
            let goals = GOALS.iter().map(|&goal| ExerciseState { goal, turns: 4, ..asking() });
            let nudges = NUDGES.map(|nudge| ExerciseState { nudge, ..asking() });
            let wrong = UPSHOTS.map(|upshot| ExerciseState {
                stage: Stage::Wrong,
                is_better: upshot == Upshot::TooLate,
                punishment: Punishment { upshot, ..Punishment::default() },
                ..asking()
            });
            each(goals.chain(nudges).chain(wrong), |game, state| {
                let ExerciseState { topic, mark, .. } = game.exercise().get_exercise();
                game.exercise().set_exercise(ExerciseState { topic, mark, ..state })
            })
        }
        "lesson" => {
            let lessons = game.learn().get_lessons().iter().zip(0..).collect::<Vec<_>>();
            let steps = lessons.into_iter().flat_map(|(entry, lesson)| {
                (0..entry.steps.row_count() as i32).map(move |step| (lesson, step))
            });
            each(steps, |game, (lesson, step)| {
                game.exercise().set_exercise(ExerciseState {
                    lesson,
                    step,
                    ..game.exercise().get_exercise()
                })
            })
        }
        "star" | "kiosk-star" => {
            let near = Reward { shows_stars: true, stars: 2, to_next_star: 2, ..Reward::default() };
            let rewards = [
                Reward { offer: Offer::Harder, was_helped: true, ..near.clone() },
                Reward { ties_count: true, ..near },
                Reward { offer: Offer::Easier, ..Reward::default() },
            ];
            each(rewards, |game, reward| game.playing().set_reward(reward))
        }
        "vanishing" => each([10], |game, moves_left| {
            game.playing().set_round(RoundState { moves_left, ..game.playing().get_round() })
        }),
        "ultimate-wrong-board" => each(1..=9, |game, required_board| {
            game.grid().set_state(BoardState { required_board, ..game.grid().get_state() })
        }),
        "notice" | "dashboard-notice" | "continue-notice" => {
            each([OUTAGES, OTHER_NEWS].concat(), |game, kind| game.app().set_notice(notice(kind)))
        }
        "link-news" => each(NEWS.to_vec(), |game, news| game.dialog().set_news(news)),
        "imported" => each(TRANSFERS.to_vec(), |game, news| {
            let detail = "/home/ada/Downloads/tic-tac-toe-1.jsonl".into();
            let (players, rounds, matches, exercises, removed, unread_lines) =
                (30, 3000, 60, 120, 2, 1);
            game.dialog().set_news(news);
            game.dialog().set_transfer(Transfer {
                players,
                rounds,
                matches,
                exercises,
                removed,
                unread_lines,
                detail,
            });
        }),
        "not-saving-quit" => {
            each(OUTAGES.to_vec(), |game, kind| game.app().set_outage(notice(kind)))
        }
        _ => Vec::new(),
    }
}

fn asking() -> ExerciseState {
    ExerciseState { stage: Stage::Asking, can_help: true, ..ExerciseState::default() }
}

fn hint(reason: Reason, lost: bool) -> Hint {
    Hint { reason, lost, likely: !lost, wins_in: 12, ..Hint::default() }
}

fn each<T: Clone + 'static>(
    values: impl IntoIterator<Item = T>,
    show: fn(&Game, T),
) -> Vec<Variation> {
    let variation = |value: T| Box::new(move |game: &Game| show(game, value.clone())) as Variation;
    values.into_iter().map(variation).collect()
}
