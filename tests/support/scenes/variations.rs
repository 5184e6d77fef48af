//! The other sentences that a scene can show. They must fit too, but need no picture of their own.

use slint::Model;
use tic_tac_toe::internal::ui::{
    AppWindow, Attempt, BoardState, ExerciseState, GameState, Goal, Hint, Level, MoveRow,
    NoticeKind, Nudge, Punishment, Reason, ReviewState, Slip, Stage, Upshot,
};

use super::notice;

pub type Variation = Box<dyn Fn(&AppWindow)>;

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
    &[Newer, Unreadable, TooLarge, TooDeep, CannotSave, SecondCopy, ReadOnly, NotUtf8]
};

const OTHER_NEWS: &[NoticeKind] = {
    use NoticeKind::*;
    &[Recovered, StartedAfresh, Merged, SettingsKept, UnknownKey, UnknownTheme, BadValue, BadLine]
};

pub fn of(scene: &str, ui: &AppWindow) -> Vec<Variation> {
    match scene {
        "hint" => {
            let hints =
                REASONS.iter().flat_map(|&reason| [hint(reason, false), hint(reason, true)]);
            each(hints, |ui, hint| ui.set_game(GameState { hint, ..ui.get_game() }))
        }
        "review" => {
            let missed = each(REASONS.iter().map(|&reason| hint(reason, false)), |ui, missed| {
                ui.set_review(ReviewState { missed, ..ui.get_review() })
            });
            let slips = each(SLIPS, |ui, slip| {
                let (moves, step) = (ui.get_moves(), ui.get_review().step as usize);
                moves.set_row_data(step, MoveRow { slip, ..moves.row_data(step).unwrap() })
            });
            missed.into_iter().chain(slips).collect()
        }
        "review-try-again" => {
            let goals = GOALS.iter().map(|&goal| ExerciseState { goal, turns: 4, ..asking() });
            let nudges = NUDGES.map(|nudge| ExerciseState { nudge, ..asking() });
            let wrong = UPSHOTS.map(|upshot| ExerciseState {
                stage: Stage::Wrong,
                attempt: if upshot == Upshot::TooLate {
                    Attempt::Better
                } else {
                    Attempt::NoBetter
                },
                punishment: Punishment { upshot, ..Punishment::default() },
                ..asking()
            });
            each(goals.chain(nudges).chain(wrong), |ui, state| {
                let ExerciseState { topic, mark, .. } = ui.get_exercise();
                ui.set_exercise(ExerciseState { topic, mark, ..state })
            })
        }
        "lesson" => {
            let lessons = ui.get_lessons().iter().zip(0..).collect::<Vec<_>>();
            let steps = lessons.into_iter().flat_map(|(entry, lesson)| {
                (0..entry.steps.row_count() as i32).map(move |step| (lesson, step))
            });
            each(steps, |ui, (lesson, step)| {
                ui.set_exercise(ExerciseState { lesson, step, ..ui.get_exercise() })
            })
        }
        "star" | "kiosk-star" => each([Level::Medium, Level::Perfect], |ui, offer| {
            ui.set_game(GameState { offer, ..ui.get_game() })
        }),
        "vanishing" => {
            each([10], |ui, moves_left| ui.set_game(GameState { moves_left, ..ui.get_game() }))
        }
        "ultimate-wrong-board" => each(1..=9, |ui, required_board| {
            ui.set_board(BoardState { required_board, ..ui.get_board() })
        }),
        "notice" | "dashboard-notice" => {
            each([OUTAGES, OTHER_NEWS].concat(), |ui, kind| ui.set_notice(notice(kind)))
        }
        "not-saving-quit" => each(OUTAGES.to_vec(), |ui, kind| ui.set_outage(notice(kind))),
        _ => Vec::new(),
    }
}

fn asking() -> ExerciseState {
    ExerciseState { stage: Stage::Asking, can_help: true, ..ExerciseState::default() }
}

fn hint(reason: Reason, lost: bool) -> Hint {
    Hint { reason, lost, likely: !lost, ..Hint::default() }
}

fn each<T: Clone + 'static>(
    values: impl IntoIterator<Item = T>,
    show: fn(&AppWindow, T),
) -> Vec<Variation> {
    let variation = |value: T| Box::new(move |ui: &AppWindow| show(ui, value.clone())) as Variation;
    values.into_iter().map(variation).collect()
}
