//! Arrows and Enter are enough, as on a panel with five keys. Tab stops once in each group.

use std::collections::BTreeSet;

use i_slint_backend_testing::AccessibleRole as Role;

use super::*;
use crate::kit::game::id;
use crate::kit::optional::is_brand;
use crate::kit::scenes::scene_named;

fn controls(game: &Game, roles: &[Role]) -> BTreeSet<String> {
    let elements = game.elements().into_iter().filter(|element| {
        element.accessible_role().is_some_and(|role| roles.contains(&role))
            && element.accessible_enabled() != Some(false)
    });
    let ids = elements.map(|element| id(&element)).filter(|id| !id.starts_with("cell-"));
    let ids: BTreeSet<_> = ids.collect();
    assert!(!ids.is_empty() || is_brand(), "The screen has no control of {roles:?}");
    ids
}

#[test]
fn arrows_reach_every_control_of_every_screen() {
    let roles = [Role::Button, Role::RadioButton, Role::Switch, Role::Checkbox, Role::TextInput];
    for scene in
        "continue games levels in-play star review learn lesson records settings".split(' ')
    {
        let game = scene_named(scene).open("en");
        for (width, height) in [(480, 720), (480, 272)] {
            println!("{scene} at {width}x{height}");
            for control in controls(game.resize(width, height), &roles) {
                game.steer_to(&control);
            }
        }
    }
}

#[test]
fn tab_stops_once_in_each_group_of_choices_on_the_one_that_is_chosen() {
    for scene in ["dashboard", "games", "levels", "settings"] {
        let game = scene_named(scene).open("en");
        let radios = controls(&game, &[Role::RadioButton]);
        let is_chosen = |id: &&String| game.control(id).accessible_checked() == Some(true);
        let stops: BTreeSet<_> = (0..40).map(|_| game.key(Key::Tab).focus()).collect();
        let chosen: BTreeSet<_> = radios.iter().filter(is_chosen).cloned().collect();
        assert_eq!(&stops & &radios, chosen, "{scene}");
    }
}
