use super::exercise;
use crate::computer::{Mistake, Slip};
use crate::session::{Review, ReviewAction, Session};
use crate::view::actions::Actions;
use crate::view::convert::{self, int, or_none};
use crate::view::ui::{self, AppWindow};

pub fn bind(ui: &AppWindow, actions: &Actions) {
    ui.on_go_to_move(actions.made_by(|step: i32| step.try_into().ok().map(ReviewAction::GoTo)));
    ui.on_try_again(actions.sending(ReviewAction::TryAgain));
    ui.on_show_answer(actions.sending(ReviewAction::ShowAnswer));
    ui.on_show_values(actions.made_by(|on| Some(ReviewAction::ShowValues(on))));
}

pub fn show(ui: &AppWindow, session: &Session, review: &Review) {
    let praise = review.praise();
    ui.set_review(ui::ReviewState {
        ready: review.is_ready(),
        step: int(review.step()),
        flawless: review.flagged().is_empty(),
        is_estimate: !review.is_exact(),
        has_praise: praise.is_some(),
        is_praised: praise.is_some_and(|praise| praise.step == review.step()),
        praises_fork: praise.is_some_and(|praise| praise.is_fork),
        shows_values: review.shows_values(),
        punishment: or_none(review.punishment_shown()),
        favourite_at_start: or_none(
            review.forecast_after(0).filter(|start| start.is_proved).and_then(|start| start.winner),
        ),
        missed: missed(review).unwrap_or_default(),
        attempt: session.exercise().map_or(ui::Attempt::None, exercise::attempt),
        can_try_again: review.better().is_some(),
        ..Default::default()
    });
}

/// What the review makes of the move at `step`.
pub fn judgement(review: &Review, step: usize) -> ui::MoveRow {
    let forecast = review.forecast_after(step + 1);
    ui::MoveRow {
        favourite: or_none(forecast.and_then(|forecast| forecast.winner)),
        likely: forecast.is_some_and(|forecast| !forecast.is_proved),
        gave_away: or_none(review.mistake(step).map(|mistake| mistake.lost)),
        slip: match review.slip(step) {
            None => ui::Slip::None,
            Some(Slip::MissedWin) => ui::Slip::MissedWin,
            Some(Slip::MissedBlock) => ui::Slip::MissedBlock,
            Some(Slip::AllowedWin) => ui::Slip::AllowedWin,
            Some(Slip::GaveAway(Mistake { is_proved: true, .. })) => ui::Slip::Proved,
            Some(Slip::GaveAway(_)) => ui::Slip::Likely,
        },
        flagged: review.flagged().contains(&step),
        ..Default::default()
    }
}

/// The better move, with the coach's reason if it is the coach's own choice too.
fn missed(review: &Review) -> Option<ui::Hint> {
    let (better, mark) = (review.better()?, review.position_before(review.step()).to_move());
    if let Some(hint) = review.missed().filter(|hint| hint.cell == better) {
        return Some(convert::hint(hint, mark));
    }
    let slip = review.slip(review.step())?;
    Some(ui::Hint {
        row: better.row().into(),
        column: better.column().into(),
        reason: match slip {
            Slip::MissedWin => ui::Reason::Wins,
            Slip::MissedBlock => ui::Reason::Blocks,
            Slip::AllowedWin | Slip::GaveAway(_) => ui::Reason::LooksBest,
        },
        likely: matches!(slip, Slip::GaveAway(mistake) if !mistake.is_proved),
        mark: mark.into(),
        ..Default::default()
    })
}
