//! Binds the review screen, which steps through a finished round.

use slint::ComponentHandle;

use super::binding::{Actions, Show};
use super::convert::{self, int, or_none};
use super::ui::{self, AppWindow, ReviewAdapter};
use crate::coach::Slip;
use crate::games::{Mark, Mistake};
use crate::session::{Review, ReviewAction};

pub fn bind(ui: &AppWindow, actions: &Actions) -> Show {
    let adapter = ui.global::<ReviewAdapter>();
    adapter.on_go_to(actions.made_by(|step: i32| step.try_into().ok().map(ReviewAction::GoTo)));
    adapter.on_show_values(actions.made_by(|on| Some(ReviewAction::ShowValues(on))));
    adapter.on_try_again(actions.sending(ReviewAction::TryAgain));
    adapter.on_study(actions.sending(ReviewAction::Study));
    Box::new(|ui, session| {
        ui.global::<ReviewAdapter>().set_review(session.review().map(state).unwrap_or_default())
    })
}

fn state(review: &Review) -> ui::ReviewState {
    let (praise, mover) = (review.praise(), review.position_before(review.step()).to_move());
    let start = review.forecast_after(0).filter(|start| start.is_proved);
    ui::ReviewState {
        ready: review.is_ready(),
        step: int(review.step()),
        flawless: review.flagged().is_empty(),
        is_estimate: !review.is_exact(),
        has_praise: praise.is_some(),
        is_praised: praise.is_some_and(|praise| praise.step == review.step()),
        praises_fork: praise.is_some_and(|praise| praise.is_fork),
        shows_values: review.shows_values(),
        punishment: or_none(review.punishment_shown()),
        favourite_at_start: or_none(start.and_then(|start| start.winner)),
        missed: or_none(review.better().map(|better| convert::hint(better, mover))),
        can_try_again: review.better().is_some(),
        can_show_win: review.sure_win().is_some(),
        shows_result: review.shows_result(),
        outcome: convert::outcome(review.round().position(), review.resigned()),
        winner: review.winner().map_or(-1, |winner| winner.seat as i32),
        is_resigned: review.resigned().is_some(),
        is_turning_point: review.turned_at() == Some(review.step()),
        lead: lead(review).into(),
        ..Default::default()
    }
}

fn lead(review: &Review) -> String {
    let last = review.moves().len().max(2) - 1;
    let point = |step| {
        let score = review.score_after(step + 1, Mark::O)?;
        Some(format!("L {:.1} {score} ", 100.0 * step as f32 / last as f32))
    };
    format!("M 0 100 {}L 100 100 Z", (0..=last).filter_map(point).collect::<String>())
}

/// Returns a row with only the review's assessment of the move at `step` filled in.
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
            Some(Slip::LetWinGo) => ui::Slip::LetWinGo,
            Some(Slip::GaveAway(Mistake { is_proved: true, .. })) => ui::Slip::Proved,
            Some(Slip::GaveAway(_)) => ui::Slip::Likely,
        },
        flagged: review.is_flagged(step),
        ..Default::default()
    }
}
