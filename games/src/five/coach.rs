//! Hints for Five in a row. A hint's reason claims a result only if the verdict is proved.

use std::ops::RangeInclusive;

use super::field::Field;
use super::rules::{DIRECTIONS, Five, LINE, along};
use super::runs::Run;
use super::spots::Spot;
use super::threats::Threat;
use crate::{Cell, Finding, Hint, Mark, Reason, Rules, Stroke, Value};

/// Turns a search result into a hint, with the simplest reason that is true.
pub fn hint(position: &Five, Finding { cell, verdict, wins_in }: Finding) -> Hint {
    let (field, spot) = (Field::of(position), Spot::of(cell));
    let (mover, opponent) = (position.to_move(), position.to_move().other());
    let lines = |mark, wanted: RangeInclusive<Run>| -> Vec<Stroke> {
        let runs = field.runs(spot, mark).into_iter().zip(DIRECTIONS);
        let runs = runs.filter(|(run, _)| wanted.contains(run));
        runs.filter_map(|(_, direction)| fullest(position, cell, direction, mark)).collect()
    };
    let own = |least| lines(mover, least..=Run::Five);
    let theirs = |least| lines(opponent, least..=Run::Five);
    let has_three = |field: &Field| field.can_make(Threat::UNSTOPPABLE, opponent);
    let stops_three = has_three(&field) && !has_three(&field.after(spot));
    let (wins, loses) = (wins_in.is_some(), verdict.proved() == Some(Value::Loss));
    let only_if = |is_so, lines| if is_so { lines } else { Vec::new() };
    let two_or_more = |lines: Vec<Stroke>| only_if(lines.len() > 1, lines);
    // A four with gaps, as in `X.XXX.X`, also wins by force, but the hint must not say that it has
    // open ends.
    let is_gap = |at| at != cell && position.mark_at(at).is_none();
    let mut open_fours = own(Run::OpenFour);
    open_fours.retain(|five| is_gap(five.from) || is_gap(five.to));
    let reasons = [
        (Reason::Wins, own(Run::Five)),
        (Reason::Blocks, theirs(Run::Five)),
        (Reason::OpensFour, only_if(wins, open_fours)),
        (Reason::Forks, only_if(wins, two_or_more(own(Run::OpenThree)))),
        (Reason::ForcesWin, only_if(wins, own(Run::Three))),
        (Reason::StopsThree, only_if(stops_three, theirs(Run::Four))),
        (Reason::StopsFork, two_or_more(theirs(Run::OpenThree))),
        (Reason::MakesFour, own(Run::Four)),
        (Reason::MakesThree, own(Run::OpenThree)),
        (Reason::Hinders, theirs(Run::Three)),
        (Reason::Builds, lines(mover, Run::OpenTwo..=Run::WideTwo)),
    ];
    let (reason, lines) = match reasons.into_iter().find(|(_, lines)| !lines.is_empty()) {
        Some((reason, lines)) if reason <= Reason::Blocks || !loses => (reason, lines),
        _ if loses => (Reason::Resists, theirs(Run::Four)),
        _ if wins => (Reason::ForcesWin, Vec::new()),
        _ => (Reason::LooksBest, Vec::new()),
    };
    Hint { cell, reason, verdict, wins_in, lines }
}

/// The five-cell line through `cell` in `direction` that has the most of `mark`'s marks and none of
/// the opponent's.
fn fullest(position: &Five, cell: Cell, direction: (i8, i8), mark: Mark) -> Option<Stroke> {
    let five = |back: i8| {
        let from = along(cell, direction, -back)?;
        Some(Stroke { from, to: along(from, direction, LINE as i8 - 1)?, mark })
    };
    let count = |five: &Stroke, of| five.cells().filter(|&at| position.mark_at(at) == of).count();
    // On a tie `max_by_key` takes the last, so list last the line that has `cell` in its middle.
    let fives = [0, 4, 1, 3, 2].into_iter().filter_map(five);
    let open = fives.filter(|five| count(five, Some(mark.other())) == 0);
    open.max_by_key(|five| count(five, Some(mark)))
}
