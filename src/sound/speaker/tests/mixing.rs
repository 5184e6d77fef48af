use std::f32::consts::TAU;

use super::*;

const RATE: u32 = 1000;

fn steady(level: f32, frames: usize) -> Clip {
    Clip { rate: RATE, frames: vec![[level; 2]; frames] }
}

/// The left side, in hundredths of full scale.
fn levels(mixer: &mut Mixer, frames: usize) -> Vec<i32> {
    mixer.mix(frames).iter().map(|frame| (frame[0] * 100.0).round() as i32).collect()
}

#[test]
fn sounds_that_overlap_are_added() {
    let mut mixer = Mixer::new(RATE);
    mixer.add_in_turn([steady(0.2, 4)]);
    assert_eq!(levels(&mut mixer, 2), [20, 20]);
    mixer.add_in_turn([steady(0.1, 3)]);
    assert_eq!(levels(&mut mixer, 4), [30, 30, 10, 0]);
}

#[test]
fn a_sound_in_turn_starts_as_the_one_before_fades() {
    let fading = Clip { rate: RATE, frames: [0.4, 0.2, 0.1, 0.02, 0.01].map(|at| [at; 2]).into() };
    let mut mixer = Mixer::new(RATE);
    mixer.add_in_turn([fading, steady(0.5, 4)]);
    assert_eq!(levels(&mut mixer, 7), [40, 20, 60, 52, 51, 50, 0]);
}

#[test]
fn a_tone_keeps_its_pitch_and_purity_at_another_rate() {
    let tone = |at: usize, rate: u32| (TAU * 660.0 * at as f32 / rate as f32).sin() / 2.0;
    for (from, to) in [(16_000, 48_000), (44_100, 48_000), (96_000, 44_100)] {
        let frames = (0..4000).map(|at| [tone(at, from); 2]).collect();
        let mut mixer = Mixer::new(to);
        mixer.add_in_turn([Clip { rate: from, frames }]);
        for (at, frame) in mixer.mix(1000).into_iter().enumerate().skip(10) {
            assert!((frame[0] - tone(at, to)).abs() < 0.0005, "{from} to {to}, at {at}");
        }
    }
}

#[test]
fn a_pile_of_sounds_is_turned_down_and_not_clipped() {
    let wave = [0.8, 0.4, -0.4, -0.8].map(|sample| [sample; 2]);
    let mut mixer = Mixer::new(48_000);
    for _ in 0..100 {
        mixer.add_in_turn([Clip { rate: 48_000, frames: wave.into() }]);
    }
    assert_eq!(levels(&mut mixer, 4), [100, 50, -50, -100]);

    mixer.mix(48_000);
    mixer.add_in_turn([Clip { rate: 48_000, frames: wave.into() }]);
    assert_eq!(levels(&mut mixer, 4), [80, 40, -40, -80]);
}

#[test]
fn a_hush_fades_what_sounds_and_drops_what_waits() {
    let mut mixer = Mixer::new(RATE);
    mixer.add_in_turn([steady(0.6, 20), steady(0.6, 500)]);
    mixer.add_in_turn([steady(0.3, 500)]);
    mixer.mix(1);
    mixer.hush();
    let fade = levels(&mut mixer, 100);
    assert_eq!(fade[..3], [90, 87, 84]);
    assert!(fade.is_sorted_by(|earlier, later| earlier >= later), "{fade:?}");
    assert_eq!(fade[40..], [0; 60]);
}
