//! How much a kiosk is used each day. The counts hold no name and no time of day.

use std::collections::BTreeMap;

use super::Day;
use crate::games::Game;

/// Something that a kiosk counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Visit,
    /// A minute in which a visitor pressed something.
    Minute,
    LessonFinished,
    PuzzleSolved,
    RoundBegun(Game),
    RoundFinished(Game),
}

impl Use {
    pub fn all() -> impl Iterator<Item = Self> {
        let rounds = |game| [Self::RoundBegun(game), Self::RoundFinished(game)];
        let others = [Self::Visit, Self::Minute, Self::LessonFinished, Self::PuzzleSolved];
        others.into_iter().chain(Game::offered().flat_map(rounds))
    }
}

/// A count for each of [`Use::all`], in that order. Any that are left out are zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(pub Vec<u32>);

impl Counts {
    pub fn one(used: Use) -> Self {
        Self(Use::all().map(|it| u32::from(it == used)).collect())
    }

    /// The sum of the counts for which `is_wanted` returns true.
    pub fn of(&self, is_wanted: impl Fn(Use) -> bool) -> u32 {
        let wanted = Use::all().zip(&self.0).filter(|&(used, _)| is_wanted(used));
        wanted.fold(0, |sum, (_, &count)| sum.saturating_add(count))
    }

    pub fn add(&mut self, more: &Self) {
        self.0.resize(self.0.len().max(more.0.len()), 0);
        self.0.iter_mut().zip(&more.0).for_each(|(sum, &count)| *sum = sum.saturating_add(count));
    }
}

/// Each day's counts. `None` holds whatever was counted while the clock had not been set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Usage(pub BTreeMap<Option<Day>, Counts>);

impl Usage {
    pub fn add(&mut self, day: Option<Day>, counts: &Counts) {
        self.0.entry(day).or_default().add(counts);
    }

    pub fn on(&self, day: Option<Day>) -> Counts {
        self.0.get(&day).cloned().unwrap_or_default()
    }
}
