use super::Picture;
use crate::session::Review;

impl Picture {
    pub(super) fn of_review(review: &Review) -> Self {
        let step = if review.is_ready() { review.step() } else { review.moves().len() - 1 };
        let (before, played) = (review.position_before(step), review.moves()[step]);
        if review.shows_values() {
            let values = review.values();
            return Self { position: before, moves: step, values, ..Self::default() };
        }
        let as_played = Self {
            position: review.position_before(step + 1),
            moves: step + 1,
            last_move: Some(played),
            is_mistake: review.flagged().contains(&step),
            subject: Some(played),
            ..Self::default()
        };
        if let Some(punishment) = review.punishment_shown() {
            as_played.with_punishment(punishment)
        } else if let Some(better) = review.better() {
            let hint = Some((better, before.to_move()));
            Self { hint, subject: Some(better), pointed_out: review.lines_missed(), ..as_played }
        } else if review.praise().is_some_and(|praise| praise.step == step && praise.is_fork) {
            Self { pointed_out: review.lines_made(step), ..as_played }
        } else {
            as_played
        }
    }
}
