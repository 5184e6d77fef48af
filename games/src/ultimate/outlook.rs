//! Static evaluation. A "glance" scores a move for its player without making it or looking ahead.
//!
//! The chance of a line of small boards is the chance of winning all three, and a player's
//! "prospects" are the sum over the eight lines. A move changes the chances in only one board, so
//! scoring it takes two multiplications. The weights come from the results of self-play.

use std::hint::select_unpredictable;

use super::chances::{BoardChances, CERTAIN};
use super::rules::{Spot, Ultimate};
use crate::points::{self, Points, TIED, WON};
use crate::{Cells, Mark, Rules, Square};

/// The evaluation score at which a player's expected result is 85%, where a win is 100%.
pub const CLEAR_LEAD: f32 = 2_000.0;

/// `LINE` is the score for prospects of one whole line, and `TURN` is the bonus for moving next.
const LINE: i64 = 5_000;
const TURN: i64 = 50;

/// The same two weights, for a player who has a choice of boards.
const LINE_WITH_CHOICE: i64 = 9_800;
const TURN_WITH_CHOICE: i64 = 770;

/// Keeps estimates well clear of the scores of proofs.
const MOST: i64 = 20_000;

/// For each board, the other two boards of every line through it. Board 9 is a dummy that nobody
/// can win. It pads the rows, because a loop of fixed length is faster.
static PARTNERS: [[[u8; 2]; 4]; 9] = [
    [[1, 2], [3, 6], [4, 8], [9, 9]],
    [[0, 2], [4, 7], [9, 9], [9, 9]],
    [[0, 1], [5, 8], [4, 6], [9, 9]],
    [[4, 5], [0, 6], [9, 9], [9, 9]],
    [[3, 5], [1, 7], [0, 8], [2, 6]],
    [[3, 4], [2, 8], [9, 9], [9, 9]],
    [[7, 8], [0, 3], [2, 4], [9, 9]],
    [[6, 8], [1, 4], [9, 9], [9, 9]],
    [[6, 7], [2, 5], [0, 4], [9, 9]],
];

/// A move, and its score for the player who would make it.
#[derive(Clone, Copy)]
pub struct Glance {
    pub spot: Spot,
    pub score: Points,
    /// False if the score is exact: the opponent wins next move, or nobody can make a line any
    /// more.
    pub is_estimate: bool,
}

/// A position, with the sums that a search updates incrementally from move to move.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub position: Ultimate,
    /// A hash of the marks played since the search began.
    hash: u64,
    /// The chance of winning each small board, indexed by board and then by mark.
    chances: [[u16; 2]; 10],
    /// The mover's prospects, then the opponent's.
    prospects: [i64; 2],
}

impl Outlook {
    pub fn new(position: Ultimate) -> Self {
        let mut chances = [[0; 2]; 10];
        for board in Cells::ALL.iter() {
            let [crosses, noughts] = Mark::BOTH.map(|mark| position.marks(board, mark));
            chances[board.index()] = BoardChances::new(crosses, noughts).now();
        }
        let prospects = [position.to_move(), position.to_move().other()].map(|mark| {
            let chance = |board: Square| i64::from(chances[board.index()][mark as usize]);
            Cells::LINES.iter().map(|line| line.iter().map(chance).product::<i64>()).sum()
        });
        Self { position, hash: 0, chances, prospects }
    }

    /// The position's key in the transposition table. It is valid only within one search.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        points::stir(self.hash, self.position.playable().0.into())
    }

    #[inline(always)]
    pub fn after(&self, spot: Spot) -> Self {
        let (mover, stakes) = (self.position.to_move(), self.stakes(spot.board));
        let ([own, other], prospects) = stakes.after(spot.square);
        let mut chances = self.chances;
        chances[spot.board.index()][mover as usize] = own;
        chances[spot.board.index()][mover.other() as usize] = other;
        let mark = 1 + mover as usize + 2 * (spot.square.index() + 9 * spot.board.index());
        Self {
            position: self.position.after(spot),
            hash: self.hash ^ points::stir(points::stir(0, mark as u64), 0),
            chances,
            prospects: [prospects[1], prospects[0]],
        }
    }

    /// Prepares to score the moves in `board`, which must be playable and hold no move that wins
    /// the round.
    #[inline(always)]
    pub fn options(&self, board: Square) -> Options {
        let position = &self.position;
        let (mover, opponent) = (position.to_move(), position.to_move().other());
        let mut deciders = Cells::default();
        for other in (position.won(opponent).finishers() & position.open()).iter() {
            if !position.takers(other, opponent).is_empty() {
                deciders = deciders | other.into();
            }
        }
        let (free, threats) = (position.free(board), position.takers(board, opponent));
        let alone = |squares: Cells<Square>| {
            select_unpredictable(squares.0.is_power_of_two(), squares, Cells::default())
        };
        Options {
            board,
            stakes: self.stakes(board),
            open: position.open(),
            closers: position.takers(board, mover) | alone(free),
            deciders,
            blocker: alone(threats),
            loss: Points::from(position.played()) + 2 - WON,
        }
    }

    #[inline(always)]
    fn stakes(&self, board: Square) -> Stakes {
        let (mover, opponent) = (self.position.to_move(), self.position.to_move().other());
        let mut shares = [0; 2];
        for &[first, second] in &PARTNERS[board.index()] {
            let (first, second) = (self.chances[first as usize], self.chances[second as usize]);
            shares[0] += i64::from(first[mover as usize]) * i64::from(second[mover as usize]);
            shares[1] += i64::from(first[opponent as usize]) * i64::from(second[opponent as usize]);
        }
        let now = self.chances[board.index()];
        let rest = [
            self.prospects[0] - shares[0] * i64::from(now[mover as usize]),
            self.prospects[1] - shares[1] * i64::from(now[opponent as usize]),
        ];
        let (own, other) =
            (self.position.marks(board, mover), self.position.marks(board, opponent));
        Stakes { chances: BoardChances::new(own, other), shares, rest }
    }
}

/// How the prospects depend on one board: for each player, `rest + shares * chance in that board`.
struct Stakes {
    chances: BoardChances,
    shares: [i64; 2],
    rest: [i64; 2],
}

impl Stakes {
    /// The chances in the board after a move there, and the prospects.
    #[inline(always)]
    fn after(&self, square: Square) -> ([u16; 2], [i64; 2]) {
        let chances = self.chances.after(square);
        let own = self.rest[0] + self.shares[0] * i64::from(chances[0]);
        (chances, [own, self.rest[1] + self.shares[1] * i64::from(chances[1])])
    }
}

/// What the moves in one board have in common.
pub struct Options {
    board: Square,
    stakes: Stakes,
    open: Cells<Square>,
    /// The squares that win the board or fill it.
    closers: Cells<Square>,
    /// The boards in which the opponent could win the round with one move.
    deciders: Cells<Square>,
    /// The square that would win this board for the opponent, if there is just one.
    blocker: Cells<Square>,
    loss: Points,
}

impl Options {
    /// Scores the move in `square`. Most of a search's time is spent here, so the code avoids
    /// branches, which the processor would often mispredict.
    #[inline(always)]
    pub fn glance(&self, square: Square) -> Glance {
        let board_if = |is_so| select_unpredictable(is_so, self.board.into(), Cells::default());
        let open = self.open - board_if(self.closers.contains(square));
        let playable = select_unpredictable(open.contains(square), square.into(), open);
        let deciders = self.deciders - board_if(self.blocker.contains(square));

        let (_, [own, other]) = self.stakes.after(square);
        let has_choice = !playable.0.is_power_of_two();
        let (line, turn) =
            select_unpredictable(has_choice, (LINE_WITH_CHOICE, TURN_WITH_CHOICE), (LINE, TURN));
        let lead = (LINE * own - line * other) >> (3 * CERTAIN.ilog2());
        let estimate = (lead - turn).clamp(-MOST, MOST) as Points;

        let (loses, ties) = (!(deciders & playable).is_empty(), own + other == 0);
        let score = select_unpredictable(ties, TIED, estimate);
        Glance {
            spot: Spot { board: self.board, square },
            score: select_unpredictable(loses, self.loss, score),
            is_estimate: !(loses | ties),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::ultimate_rounds;

    #[test]
    fn the_sums_that_are_kept_up_are_those_of_the_position_and_a_glance_sees_every_loss() {
        for (round, ..) in ultimate_rounds() {
            let mut outlook = Outlook::new(Ultimate::start(Ultimate::SHAPE, false));
            for &cell in round.played() {
                let can_win = |it: Ultimate| it.moves().any(|at| it.wins_round(at, it.to_move()));
                for spot in outlook.position.moves().filter(|_| !can_win(outlook.position)) {
                    let glance = outlook.options(spot.board).glance(spot.square);
                    let is_loss = glance.score <= -points::PROVED;
                    assert_eq!(is_loss, can_win(outlook.position.after(spot)));
                }
                outlook = outlook.after(Spot::of(cell).unwrap());
                let afresh = Outlook::new(outlook.position);
                assert_eq!(
                    (outlook.chances, outlook.prospects),
                    (afresh.chances, afresh.prospects)
                );
            }
        }
    }
}
