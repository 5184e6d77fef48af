//! Tests that every game must pass. They run on each game in `list.rs`, so they cover a new game
//! automatically.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::notation::{cell, cells, game, position};
use super::*;

fn random_rounds() -> impl Iterator<Item = Round> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    Game::offered().flat_map(|game| [game; 8]).map(move |game| {
        let mut round = Round::new(game, true);
        while let Some(cell) = round.position().legal_moves().choose(&mut rng) {
            round.play(cell).unwrap();
        }
        round
    })
}

#[test]
fn every_game_on_offer_reads_back_as_it_is_written() {
    let names: Vec<String> = Game::offered().map(|game| game.to_string()).collect();
    assert_eq!(names[..2], ["3x3x3", "vanishing"]);
    for (name, game) in names.iter().zip(Game::offered()) {
        assert_eq!(position(name, "").game(), game);
    }
    for game in Game::KINDS {
        assert_eq!(game.id().parse(), Ok(game));
    }
}

#[test]
fn a_game_is_read_as_people_type_it() {
    for (written, spellings) in [
        ("4x4x4", &["4X4X4", "4×4×4", " 4 x 4 x 4 ", "4x4", "4 x 4", "4×4", "4\u{a0}×\u{a0}4"][..]),
        ("3x3x3", &["classic", "Classic", "3x3"]),
        ("ultimate", &["Ultimate", " ULTIMATE\n"]),
        ("five", &["Five", "gomoku", "Gomoku"]),
    ] {
        for text in spellings {
            assert_eq!(game(text).to_string(), written, "{text}");
        }
    }
    let oblong = game("3x5x4");
    assert_eq!((oblong.rows(), oblong.columns(), oblong.line()), (3, 5, 4));
}

#[test]
fn five_sizes_imply_their_line() {
    let sizes = (3..=7).flat_map(|rows| (3..=7).map(move |columns| format!("{rows}x{columns}")));
    let games = sizes.filter_map(|size| Some(size.parse::<Game>().ok()?.to_string()));
    assert_eq!(games.collect::<Vec<_>>(), ["3x3x3", "3x5x3", "4x4x4", "5x5x4", "6x6x4"]);
}

#[test]
fn an_impossible_game_says_what_is_wrong() {
    for (texts, why) in [
        (&["2x3x3", "3x8x3", "300x3x3", "9x9"][..], "a board has 3 to 7 rows and 3 to 7 columns"),
        (&["3x3x2", "3x4x5"], "a line is at least 3 cells long"),
        (&["7x7", "3x3x3x3", "4", "", "chess"], "choose classic, vanishing, "),
    ] {
        for text in texts {
            assert!(text.parse::<Game>().unwrap_err().to_string().starts_with(why), "{text}");
        }
    }
}

#[test]
fn what_a_game_says_of_itself_is_true() {
    let (mut thinker, cancel) = (Thinker::with_budget(500), Cancel::default());
    for game in Game::offered() {
        let (facts, start, sample) =
            (game.facts(), Position::new(game, true), Round::sample(game).position());
        assert_ne!(sample, Position::new(game, false), "{game} has no sample that can be played");
        assert_eq!(start.details().moves_left, facts.move_limit);
        assert_eq!(start.details().small_boards.is_some(), facts.has_small_boards);
        assert_eq!(sample.details().fading != [None; 2], game.id() == "vanishing");
        let early_ties = [true, false].map(|wanted| Round::new(game, wanted).early_ties());
        assert_eq!(early_ties, [facts.has_early_ties, false]);
        let value = thinker.verdict(&start, &cancel).unwrap().proved();
        assert_eq!((value, value.is_some()), (game.value(), facts.is_solved), "{game}");
    }
}

#[test]
fn turns_alternate_and_there_is_a_move_until_the_round_ends() {
    for round in random_rounds() {
        for (position, mark) in round.positions().zip(Mark::BOTH.into_iter().cycle()) {
            assert_eq!(position.to_move(), mark);
            assert_eq!(position.legal_moves().next().is_none(), position.ending().is_some());
        }
    }
}

#[test]
fn only_a_win_has_lines_and_they_are_the_winners() {
    for position in random_rounds().map(|round| round.position()) {
        let winner = position.ending().and_then(Ending::winner);
        assert_eq!(position.winning_lines().first().map(|line| line.mark), winner);
        assert_eq!(position.winning_cells().is_empty(), winner.is_none());
        assert!(position.winning_cells().iter().all(|&cell| position.mark_at(cell) == winner));
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    for before in random_rounds().flat_map(|round| round.positions().collect::<Vec<_>>()) {
        assert!(before.after(Cell::new(255, 255)).is_err());
        for cell in before.game().cells() {
            let mut position = before;
            assert_eq!(position.play(cell).is_err(), position == before);
        }
    }
}

#[test]
fn undo_and_redo_pass_through_the_same_positions() {
    for mut round in random_rounds() {
        let (whole, mut positions) = (round.clone(), round.positions().collect::<Vec<_>>());
        while round.undo().is_some() {
            positions.pop();
            assert_eq!(Some(&round.position()), positions.last());
        }
        assert_eq!(round.undone(), whole.played());
        while round.redo().is_some() {}
        assert_eq!(round, whole);
    }
}

#[test]
fn a_new_move_drops_what_could_be_redone() {
    let mut round = Round::read(Game::default(), "1 2 3").unwrap();
    let steps = [round.undo(), round.undo(), round.redo()];
    assert_eq!(steps, ["3", "2", "2"].map(|word| Some(cell(word))));
    round.play(cell("9")).unwrap();
    assert_eq!(round.redo(), None);
    assert_eq!(Ok(round), Round::read(Game::default(), "a1,B1, c3"));
}

#[test]
fn the_cells_of_the_largest_board_are_a1_to_o15() {
    let shape = game("five").shape();
    let written: Vec<String> = shape.cells().map(|cell| cell.to_string()).collect();
    assert_eq!((written.len(), written[224].as_str()), (225, "o15"));
    assert!(read_cells(&written.join(" "), Some(shape)).eq(shape.cells().map(Ok)));
    assert!(Symmetry::all(shape).any(|symmetry| symmetry.image(cell("a1")) == cell("o15")));
}

#[test]
fn a_stroke_passes_through_the_cells_between_its_ends() {
    let stroke = Stroke { from: cell("i6"), to: cell("f9"), mark: Mark::X };
    assert!(stroke.cells().eq(cells("i6 h7 g8 f9")));
}

#[test]
fn a_small_board_is_named_by_its_place() {
    let names: Vec<_> = SmallBoard::all().map(|board| board.to_string()).collect();
    assert_eq!(names[..5], ["top left", "top middle", "top right", "middle left", "middle"]);
}

#[test]
fn a_position_is_dead_once_no_line_is_possible_even_if_the_round_goes_on() {
    let start = Position::new(Game::default(), false);
    let after = |moves| cells(moves).try_fold(start, Position::after).unwrap();
    assert!(!after("1 2 3 7 8").details().is_dead);
    assert!(after("1 2 3 7 8 9").details().is_dead && after("1 2 3 7 8 9").ending().is_none());
}

#[test]
fn a_square_can_be_turned_eight_ways_and_an_oblong_four() {
    for (game, images) in [("4x4", "b1 c1 b4 c4 a2 a3 d2 d3"), ("3x5", "b1 d1 b3 d3")] {
        let mut round = Round::new(game.parse().unwrap(), true);
        round.play(cell("b1")).unwrap();
        let turned: Vec<_> =
            Symmetry::all(round.game().shape()).map(|way| round.position_under(way)).collect();
        let expected = images.split(' ').map(|image| position(game, image));
        assert_eq!(turned[0], round.position());
        assert_eq!(HashSet::<Position>::from_iter(turned), expected.collect());
    }
}

#[test]
fn sets_of_squares_meet_and_join() {
    let first_four: Cells<Square> = Cells::ALL.iter().take(4).collect();
    let last_seven: Cells<Square> = Cells::ALL.iter().skip(2).collect();
    assert_eq!(first_four & last_seven, Cells::ALL.iter().skip(2).take(2).collect());
    assert_eq!(first_four | last_seven, Cells::ALL);
}

#[test]
fn standings_are_for_the_player_to_move_even_after_the_end() {
    let positions = ["", "1", "1 2", "1 2 5", "1 2 5 3 9"].map(|moves| position("3x3", moves));
    let values = [Value::Draw, Value::Draw, Value::Win, Value::Loss, Value::Loss];
    assert_eq!(
        Thinker::default().standings(&positions, &Cancel::default()),
        Ok(values.map(Verdict::Proved).into())
    );
}

#[test]
fn a_study_values_every_free_cell_until_the_round_is_over() {
    let (mut thinker, cancel) = (Thinker::default(), Cancel::default());
    let (open, over) = (position("3x3", "1 5 2 6 9"), position("3x3", "1 4 2 5 3"));
    let values = [("3", Value::Win), ("4", Value::Win), ("7", Value::Loss), ("8", Value::Loss)];
    let moves = values.map(|(word, value)| (cell(word), Verdict::Proved(value))).into();
    let hint = thinker.hint(&open, &cancel).unwrap();
    assert!(hint.is_some());
    assert_eq!(thinker.study(&open, &cancel), Ok(Study { moves, hint }));
    assert_eq!(thinker.study(&over, &cancel), Ok(Study { moves: vec![], hint: None }));
}

#[test]
fn a_seed_replays_a_round_at_every_level_whatever_was_asked_before() {
    let cancel = Cancel::default();
    let (mut first, mut second) = (Thinker::with_budget(500), Thinker::with_budget(500));
    for (game, level) in each_with_every_level(Game::KINDS) {
        let mut position = Position::new(game, true);
        while let Some(cell) = first.choose(&position, level, 7, &cancel).unwrap() {
            second.hint(&position, &cancel).unwrap();
            assert_eq!(second.choose(&position, level, 7, &cancel), Ok(Some(cell)));
            position.play(cell).unwrap();
        }
        let value = position.ending().unwrap().winner().map_or(Value::Draw, |_| Value::Loss);
        assert_eq!(first.verdict(&position, &cancel), Ok(Verdict::Proved(value)));
        assert_eq!(first.study(&position, &cancel), Ok(Study { moves: vec![], hint: None }));
    }
}

#[test]
fn at_most_one_hint_in_five_is_only_a_guess() {
    let (mut thinker, cancel) = (Thinker::with_budget(6_000), Cancel::default());
    for game in Game::KINDS.into_iter().filter(|game| !game.is_solved()) {
        let (mut hints, mut guesses) = (0, 0);
        for (seed, level) in (0..8).zip([Level::Medium, Level::Hard].into_iter().cycle()) {
            let mut position = Position::new(game, true);
            while let Some(hint) = thinker.hint(&position, &cancel).unwrap() {
                (hints, guesses) =
                    (hints + 1, guesses + u32::from(hint.reason == Reason::LooksBest));
                let cell = thinker.choose(&position, level, seed, &cancel).unwrap().unwrap();
                position.play(cell).unwrap();
            }
        }
        println!("{game}: {guesses} guesses in {hints} hints");
        assert!(5 * guesses <= hints);
    }
}

fn each_with_every_level(
    games: impl IntoIterator<Item = Game>,
) -> impl Iterator<Item = (Game, Level)> {
    games.into_iter().flat_map(|game| Level::ALL.iter().map(move |&level| (game, level)))
}

#[test]
fn every_level_of_every_game_answers_when_hurried_with_hardly_a_search() {
    for (game, level) in each_with_every_level(Game::offered().chain([game("7x7x5")])) {
        // The budget is far too large to run out, so only the hurry can end the search.
        let (mut thinker, cancel) = (Thinker::with_budget(u32::MAX), Cancel::default());
        let position = Position::new(game, true).after(cell("a1")).unwrap();
        cancel.hurry();
        let chosen = thinker.choose(&position, level, 0, &cancel).unwrap().unwrap();
        assert!(position.after(chosen).is_ok(), "{level} at {game}");
        assert!(cancel.nodes() < 200, "{level} at {game} visited {}", cancel.nodes());
    }
}

#[test]
fn a_hurried_perfect_still_blocks_and_a_hurried_verdict_is_still_a_proof() {
    let (mut thinker, cancel) = (Thinker::default(), Cancel::default());
    let threatened = position("6x6", "a1 a6 b1 f6 c1");
    cancel.hurry();
    assert_eq!(thinker.verdict(&position("6x6", ""), &cancel), Ok(Verdict::Proved(Value::Win)));
    assert!(!cancel.was_cut_short());
    assert_eq!(thinker.choose(&threatened, Level::Perfect, 0, &cancel), Ok(Some(cell("d1"))));
    assert!(cancel.was_cut_short());
    cancel.cancel();
    assert_eq!(thinker.choose(&threatened, Level::Perfect, 0, &cancel), Err(Cancelled));
}

/// Plays a round between two steps. Each move has its own seed, as in the window.
fn round_between(game: Game, steps: [Step; 2], seeds: [u64; 2]) -> Round {
    let (mut thinker, mut round) = (Thinker::with_budget(3_000), Round::new(game, true));
    loop {
        let side = round.position().to_move() as usize;
        let seed = (seeds[side] << 8) + round.played().len() as u64;
        match thinker.choose(&round.position(), steps[side], seed, &Cancel::default()).unwrap() {
            Some(cell) => round.play(cell).unwrap(),
            None => return round,
        }
    }
}

#[test]
fn a_step_well_above_another_beats_it_in_every_game() {
    for (game, lower) in Game::KINDS.into_iter().flat_map(|game| [1, 5, 9].map(|it| (game, it))) {
        let (lower, mut lead) = (Step::try_from(lower).unwrap(), 0);
        for (seed, side) in (0..20).zip(Mark::BOTH.into_iter().cycle()) {
            let steps = Mark::BOTH.map(|mark| lower.moved(if mark == side { 6 } else { 0 }));
            let winner =
                round_between(game, steps, [seed; 2]).position().ending().unwrap().winner();
            lead += winner.map_or(0, |winner| if winner == side { 1 } else { -1 });
        }
        assert!(lead >= 4, "{game} {lower:?} {lead}");
    }
}

#[test]
fn no_level_above_easy_loses_a_long_round_the_same_way_again_however_it_is_turned() {
    let (mut thinker, cancel) = (Thinker::with_budget(3_000), Cancel::default());
    let long_games = Game::KINDS.into_iter().filter(|game| !game.is_solved());
    for (game, level) in each_with_every_level(long_games).filter(|&(_, it)| it > Level::Easy) {
        for computer in Mark::BOTH {
            let steps =
                Mark::BOTH.map(|it| if it == computer { level } else { Level::Perfect }.into());
            let is_lost =
                |round: &Round| round.position().ending() == Some(Ending::Win(computer.other()));
            let learnt =
                (0..).map(|seed| round_between(game, steps, [seed; 2])).find(is_lost).unwrap();
            // A reply that only turns the learnt position around doesn't get away from it.
            let is_repeated = |&seed: &u64| {
                let mut round = Round::new(game, true);
                learnt.played().iter().all(|&cell| {
                    let before = round.position();
                    round.play(cell).unwrap();
                    before.to_move() != computer || {
                        let reply = thinker.choose(&before, level, seed, &cancel).unwrap().unwrap();
                        let mut turned = Symmetry::all(game.shape());
                        turned.any(|it| Ok(round.position_under(it)) == before.after(reply))
                    }
                })
            };
            assert!((10..60).filter(is_repeated).count() <= 3, "{level} as {computer:?} in {game}");
        }
    }
}
