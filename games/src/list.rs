//! The list of games, and the enum that forwards to them.

use serde::{Deserialize, Serialize};

use super::{Facts, Playable, Rules, Shape};

macro_rules! games {
    ($($folder:ident::$game:ident,)+) => {
        /// Which game, whatever its board.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Kind { $($game),+ }

        /// A position of one of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum AnyGame { $($game(super::$folder::$game)),+ }

        /// The computer's state for each game, such as a cache or a search budget.
        #[derive(Debug)]
        pub struct Engines { $(pub $folder: <super::$folder::$game as Playable>::Engine),+ }

        impl Kind {
            pub const ALL: [Self; [$(Kind::$game),+].len()] = [$(Self::$game),+];

            pub const fn facts(self) -> &'static Facts {
                match self { $(Self::$game => &super::$folder::$game::FACTS),+ }
            }

            pub fn start(self, shape: Shape, early_ties: bool) -> AnyGame {
                match self { $(Self::$game => AnyGame::$game(Rules::start(shape, early_ties))),+ }
            }
        }

        // `build.rs` looks for each game's words under the name of its folder.
        $(const _: () = assert!(
            super::$folder::$game::FACTS.id.eq_ignore_ascii_case(stringify!($folder)),
            "a game's id must be the name of its folder",
        );)+

        impl AnyGame {
            pub const fn kind(&self) -> Kind {
                match self { $(Self::$game(_) => Kind::$game),+ }
            }
        }

        impl Engines {
            pub fn new(budget: Option<u32>) -> Self {
                Self { $($folder: super::$folder::$game::engine(budget)),+ }
            }
        }

        /// Evaluates `$call` on the concrete position inside an [`AnyGame`]. The second form also
        /// binds that game's engine.
        macro_rules! forward {
            ($any:expr, |$it:ident| $call:expr) => {
                match $any { $(AnyGame::$game($it) => $call),+ }
            };
            ($any:expr, $engines:expr, |$it:ident, $engine:ident| $call:expr) => {
                match $any {
                    $(AnyGame::$game($it) => { let $engine = &mut $engines.$folder; $call })+
                }
            };
        }
        pub(super) use forward;
    };
}

// The first game is the default, and the dashboard and the records list games in this order.
games! {
    classic::Classic,
    vanishing::Vanishing,
    ultimate::Ultimate,
    five::Five,
}
