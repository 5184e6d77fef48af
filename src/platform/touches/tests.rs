use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Pointer::{Cancel, Move, Press, Release};
use super::*;

const SCREEN: LogicalSize = LogicalSize::new(800.0, 480.0);
const HERE: LogicalPosition = LogicalPosition::new(100.0, 100.0);
const CLOSE: LogicalPosition = LogicalPosition::new(104.0, 110.0);
const BESIDE: LogicalPosition = LogicalPosition::new(196.0, 100.0);
const AFAR: LogicalPosition = LogicalPosition::new(400.0, 300.0);
/// A place on each of the four edges.
const GRIPS: [LogicalPosition; 4] = [
    LogicalPosition::new(4.0, 100.0),
    LogicalPosition::new(100.0, 20.0),
    LogicalPosition::new(790.0, 100.0),
    LogicalPosition::new(100.0, 479.0),
];

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// Contact 0 went down `HERE` at time 0.
fn touched() -> Touches {
    let mut touches = Touches::doubting_jumps();
    assert_eq!(touches.down(0, HERE, ms(0), SCREEN), [Press(HERE)]);
    touches
}

/// Where one finger clicks, given its samples with their times, and the time at which it lifts.
fn click_of(samples: &[(LogicalPosition, u64)], lift: u64) -> (LogicalPosition, LogicalPosition) {
    let mut touches = Touches::doubting_jumps();
    let mut events = touches.down(0, samples[0].0, ms(0), SCREEN);
    events.extend(samples[1..].iter().flat_map(|&(at, time)| touches.moved(0, at, ms(time))));
    events.extend(touches.up(0, ms(lift)));
    match (events.iter().rfind(|event| matches!(event, Press(_))), events.last()) {
        (Some(&Press(pressed)), Some(&Release(released))) => (pressed, released),
        _ => panic!("no click in {events:?}"),
    }
}

#[test]
fn one_finger_presses_drags_and_releases() {
    let mut touches = touched();
    assert_eq!(touches.moved(0, CLOSE, ms(10)), [Move(CLOSE)]);
    assert_eq!(touches.moved(0, BESIDE, ms(20)), []);
    assert_eq!(touches.moved(0, AFAR, ms(30)), [Move(AFAR)]);
    assert_eq!(touches.up(0, ms(40)), [Release(AFAR)]);
}

#[test]
fn a_stray_first_or_last_sample_is_not_where_the_finger_was() {
    for samples in [
        &[(BESIDE, 0), (HERE, 10)][..],
        &[(BESIDE, 0), (HERE, 10), (HERE, 20)],
        &[(HERE, 0), (BESIDE, 90)],
        &[(HERE, 0), (HERE, 10), (BESIDE, 20)],
        &[(BESIDE, 0), (HERE, 10), (AFAR, 90)],
    ] {
        assert_eq!(click_of(samples, 100), (HERE, HERE), "{samples:?}");
    }
}

#[test]
fn a_bounce_is_no_second_tap_but_a_quick_double_letter_is() {
    let mut touches = touched();
    assert_eq!(touches.up(0, ms(40)), [Release(HERE)]);
    for (down, up) in [(55, 150), (160, 170)] {
        assert_eq!(touches.down(0, CLOSE, ms(down), SCREEN), []);
        assert_eq!(touches.up(0, ms(up)), []);
    }
    assert_eq!(touches.down(0, HERE, ms(240), SCREEN), [Press(HERE)]);
}

#[test]
fn a_slow_press_is_a_tap_unless_something_else_is_touching() {
    assert_eq!(touched().up(0, ms(1800)), [Release(HERE)]);
    assert_eq!(touched().up(0, LONGEST_TAP), [Cancel]);

    let mut touches = touched();
    assert_eq!(touches.down(1, AFAR, ms(2000), SCREEN), [Cancel, Press(AFAR)]);
    assert_eq!(touches.up(1, ms(3800)), [Cancel]);
    assert_eq!(touches.up(0, ms(4000)), []);
}

#[test]
fn two_fingers_click_nothing_whichever_lifts_first() {
    for order in [[0, 1], [1, 0]] {
        let mut touches = touched();
        assert_eq!(touches.down(1, AFAR, ms(50), SCREEN), [Cancel]);
        for id in order {
            assert_eq!(touches.moved(id, CLOSE, ms(100)), []);
            assert_eq!(touches.up(id, ms(200)), []);
        }
        assert_eq!(touches.down(0, HERE, ms(300), SCREEN), [Press(HERE)]);
    }
}

#[test]
fn a_finger_can_tap_while_a_palm_rests_elsewhere() {
    let mut touches = touched();
    assert_eq!(touches.down(1, AFAR, ms(2000), SCREEN), [Cancel, Press(AFAR)]);
    assert_eq!(touches.moved(0, CLOSE, ms(2010)), []);
    assert_eq!(touches.up(0, ms(2050)), []);
    assert_eq!(touches.up(1, ms(2100)), [Release(AFAR)]);
}

#[test]
fn a_palm_that_shifts_its_weight_clicks_nothing() {
    let mut touches = touched();
    assert_eq!(touches.down(1, BESIDE, ms(2000), SCREEN), [Cancel]);
    assert_eq!(touches.up(1, ms(2100)), []);
}

#[test]
fn a_palm_reaches_less_far_on_a_small_screen() {
    let small = LogicalSize::new(320.0, 240.0);
    assert_eq!(touched().down(1, BESIDE, ms(2000), small), [Cancel, Press(BESIDE)]);
}

#[test]
fn a_contact_that_the_driver_takes_back_clicks_nothing_and_blocks_nothing() {
    let mut touches = touched();
    assert_eq!(touches.cancel(0), [Cancel]);
    assert_eq!(touches.up(0, ms(10)), []);
    assert_eq!(touches.down(1, HERE, ms(20), SCREEN), [Press(HERE)]);
}

#[test]
fn a_finger_on_the_edge_blocks_no_tap_however_new_and_near_it_is() {
    for grip in GRIPS {
        for mut touches in [Touches::default(), Touches::doubting_jumps()] {
            assert_eq!(touches.down(0, grip, ms(0), SCREEN), [Press(grip)]);
            assert_eq!(touches.down(1, HERE, ms(10), SCREEN), [Cancel, Press(HERE)]);
            assert_eq!(touches.up(1, ms(100)), [Release(HERE)]);
            // A slow press counts too, as it does when nothing else touches.
            assert_eq!(touches.down(1, HERE, ms(200), SCREEN), [Press(HERE)]);
            assert_eq!(touches.up(1, ms(3000)), [Release(HERE)]);
            assert_eq!(touches.up(0, ms(3100)), []);
            assert_eq!(touches.down(1, HERE, ms(3110), SCREEN), [Press(HERE)]);
        }
    }
}

#[test]
fn a_finger_that_lands_on_the_edge_during_a_tap_does_not_spoil_it() {
    let mut touches = touched();
    assert_eq!(touches.down(1, GRIPS[0], ms(10), SCREEN), []);
    assert_eq!(touches.moved(1, LogicalPosition::new(8.0, 106.0), ms(20)), []);
    assert_eq!(touches.up(0, ms(80)), [Release(HERE)]);
    assert_eq!(touches.up(1, ms(200)), []);
}

#[test]
fn a_tap_on_the_edge_clicks_but_letting_go_of_the_edge_does_not() {
    let [grip, other, ..] = GRIPS;
    let mut touches = Touches::default();
    assert_eq!(touches.down(0, grip, ms(0), SCREEN), [Press(grip)]);
    assert_eq!(touches.up(0, REST), [Cancel]);

    assert_eq!(touches.down(0, grip, ms(2000), SCREEN), [Press(grip)]);
    assert_eq!(touches.down(1, other, ms(2100), SCREEN), [Cancel, Press(other)]);
    assert_eq!(touches.up(1, ms(2200)), [Release(other)]);
    assert_eq!(touches.down(1, other, ms(2210), SCREEN), []);
}

#[test]
fn a_pinch_that_begins_on_the_edge_clicks_nothing() {
    for order in [[(0, GRIPS[0]), (1, BESIDE)], [(1, BESIDE), (0, GRIPS[0])]] {
        let mut touches = Touches::default();
        for (id, at) in order {
            touches.down(id, at, ms(0), SCREEN);
        }
        assert_eq!(touches.moved(0, HERE, ms(50)), [Cancel]);
        assert_eq!([touches.up(1, ms(100)), touches.up(0, ms(100))], [[], []]);
    }
}

#[test]
fn where_jumps_are_believed_a_quick_swipe_is_a_drag() {
    let mut touches = Touches::default();
    assert_eq!(touches.down(0, BESIDE, ms(0), SCREEN), [Press(BESIDE)]);
    assert_eq!(touches.moved(0, HERE, ms(10)), [Move(HERE)]);
    assert_eq!(touches.up(0, ms(100)), [Release(HERE)]);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_a_driver_sends_each_press_ends_once(
        steps in prop::collection::vec((0..4, 0..3_u64, 0.0..300_f32, 0..4000_u64), 0..60),
        doubts_jumps: bool,
    ) {
        let mut touches = Touches { doubts_jumps, ..Touches::default() };
        let mut events = Vec::new();
        for (kind, id, x, time) in steps {
            let at = LogicalPosition::new(x, 100.0);
            events.extend(match kind {
                0 => touches.down(id, at, ms(time), SCREEN),
                1 => touches.moved(id, at, ms(time)),
                2 => touches.up(id, ms(time)),
                _ => touches.cancel(id),
            });
        }
        events.extend((0..3).flat_map(|id| touches.up(id, ms(0))));

        let mut is_pressed = false;
        for event in events {
            prop_assert_eq!(is_pressed, !matches!(event, Press(_)));
            is_pressed = matches!(event, Press(_) | Move(_));
        }
        prop_assert!(!is_pressed);
    }
}
