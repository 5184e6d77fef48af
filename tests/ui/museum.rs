//! A whole rebrand needs no Rust: `tests/museum` holds only what a designer changed in `ui/`.

use crate::kit::museum::Museum;
use crate::kit::rails::RAILS;

#[test]
#[ignore = "builds the game a second time: cargo test --test ui museum -- --ignored"]
fn the_museum_builds_plays_a_round_and_passes_the_design_check() {
    let museum = Museum::lay_out().unwrap();
    let cargo = |arguments| museum.cargo(arguments).unwrap_or_else(|error| panic!("{error}"));
    // With the example, the game gets the features that the tests' dependencies were built with.
    cargo("build --bins --example design");
    let report = cargo("run --example design -- check-design");
    println!("{report}");
    assert!(report.lines().next().unwrap().contains("museum"), "its theme was not checked");
    for (ensured, _) in RAILS {
        assert!(report.contains(&format!("ok    {ensured}\n")));
    }
}
