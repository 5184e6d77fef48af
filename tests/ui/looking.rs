//! What the window shows, told by ids, names and numbers and so in no particular words.

use std::sync::LazyLock;

use slint::Model;
use slint::private_unstable_api::re_exports::AccessibleStringProperty as Property;
use tic_tac_toe::view::ui::{
    CellRow, DialogKind, Mark, NoticeKind, Outcome, PlayerRow, Reason, Refusal,
};

use crate::kit::game::Game;
use crate::kit::optional::is_brand;
use crate::kit::sources::Source;
use crate::kit::tree;

/// These stand for players who have typed no name, whatever the design calls them.
pub const PLAYER_1: &str = "(player 1)";
pub const PLAYER_2: &str = "(player 2)";
pub const COMPUTER: &str = "(computer)";

pub fn name_of(player: &PlayerRow) -> &str {
    match player.name.as_str() {
        "" if player.computer => COMPUTER,
        "" if player.seat == 0 => PLAYER_1,
        "" => PLAYER_2,
        typed => typed,
    }
}

/// Whether `ui/` could give an element that id: whole, or as a start such as `"cell-\{…}"`.
fn is_an_id(id: &str) -> bool {
    static ID_LINES: LazyLock<String> = LazyLock::new(|| {
        let sources = Source::all();
        let lines = sources.iter().flat_map(|source| source.text.lines());
        lines.filter(|line| line.contains("accessible-id")).collect()
    });
    let starts = id.match_indices('-').map(|(at, _)| &id[..=at]);
    let mut forms = starts.flat_map(|start| [format!("\"{start}\\{{"), format!("\"{start}\" +")]);
    ID_LINES.contains(&format!("\"{id}\"")) || forms.any(|form| ID_LINES.contains(&form))
}

impl Game {
    #[track_caller]
    pub fn shows(&self, id: &str) -> &Self {
        self.item(id);
        self
    }

    #[track_caller]
    pub fn lacks(&self, id: &str) -> &Self {
        assert!(
            is_an_id(id) || is_brand(),
            "Nothing in ui/ has the id `{id}`, so it is never there"
        );
        assert!(!self.has(id), "`{id}` should not be on screen");
        self
    }

    /// The label of an element.
    #[track_caller]
    pub fn text(&self, id: &str) -> String {
        tree::property(&self.item(id), Property::Label)
    }

    /// What a field holds.
    #[track_caller]
    pub fn value(&self, id: &str) -> String {
        tree::property(&self.item(id), Property::Value)
    }

    /// The element's label has that name or number in it.
    #[track_caller]
    pub fn mentions(&self, id: &str, wanted: &str) -> &Self {
        assert!(!wanted.is_empty(), "Any text mentions an empty one");
        let text = self.text(id);
        assert!(text.contains(wanted), "`{id}` says {text:?}, which has no {wanted:?}");
        self
    }

    /// An option shows that it is chosen, unless a brand leaves it out.
    #[track_caller]
    pub fn has_chosen(&self, id: &str) -> &Self {
        if self.offers(id) {
            assert_eq!(self.control(id).accessible_checked(), Some(true), "`{id}` is not chosen");
        }
        self
    }

    /// The cells on screen, such as `X...O....`, with `?` for a hint.
    #[track_caller]
    pub fn board(&self) -> String {
        let shown = self.ids().iter().filter(|id| id.starts_with("cell-")).count();
        assert!(shown > 0, "No board is on screen");
        let content = |cell: CellRow| match cell.mark {
            _ if cell.hint != Mark::None => '?',
            Mark::X => 'X',
            Mark::O => 'O',
            _ => '.',
        };
        self.grid().get_cells().iter().take(shown).map(content).collect()
    }

    #[track_caller]
    pub fn has_board(&self, board: &str) -> &Self {
        assert_eq!(self.board(), board.replace(' ', ""));
        self
    }

    #[track_caller]
    pub fn has_turn(&self, name: &str) -> &Self {
        self.has_outcome(Outcome::None).is_about(name)
    }

    #[track_caller]
    pub fn has_winner(&self, name: &str) -> &Self {
        self.has_outcome(Outcome::Win).is_about(name)
    }

    #[track_caller]
    fn is_about(&self, name: &str) -> &Self {
        let seat = self.playing().get_round().seat as usize;
        assert_eq!(name_of(&self.playing().get_players().row_data(seat).unwrap()), name);
        self
    }

    #[track_caller]
    pub fn has_outcome(&self, outcome: Outcome) -> &Self {
        assert_eq!(self.playing().get_round().outcome, outcome);
        self.shows("headline")
    }

    #[track_caller]
    pub fn has_score(&self, name: &str, score: i32) -> &Self {
        let players: Vec<_> = self.playing().get_players().iter().collect();
        let Some(player) = players.iter().find(|player| name_of(player) == name) else {
            panic!("No player is named {name:?}: {players:?}")
        };
        assert_eq!(player.score, score, "the score of {name}");
        self.mentions(&format!("score-{}", player.seat + 1), &score.to_string())
    }

    #[track_caller]
    pub fn has_ties(&self, count: i32) -> &Self {
        assert_eq!(self.playing().get_ties(), count);
        if self.has("ties") || !is_brand() {
            self.mentions("ties", &count.to_string())
        } else {
            self
        }
    }

    #[track_caller]
    pub fn has_hint(&self, reason: Reason) -> &Self {
        assert_eq!(self.playing().get_round().hint.reason, reason);
        self.shows("detail")
    }

    /// Whether it says that the cell just picked is taken.
    pub fn says_occupied(&self) -> bool {
        self.grid().get_refusal() == Refusal::Occupied
    }

    #[track_caller]
    pub fn has_dialog(&self, kind: DialogKind) -> &Self {
        assert_eq!(self.dialog().get_kind(), kind);
        self.shows("dialog")
    }

    #[track_caller]
    pub fn has_notice(&self, kind: NoticeKind) -> &Self {
        assert_eq!(self.app().get_notice().kind, kind);
        self.shows("notice")
    }
}
