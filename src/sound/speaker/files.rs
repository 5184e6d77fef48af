//! Checks the sounds of the design, whoever made them.

use strum::VariantArray;

use super::clip::Clip;
use super::output::{Frame, peak};
use crate::design::wav_of;
use crate::sound::Sound;

/// A jump smaller than this share of full scale is too faint to be a click.
const FAINT: f32 = 0.02;

/// A line for each file that can't be played, clicks or clips.
pub fn faults() -> Vec<String> {
    let line = |&sound: &Sound| {
        let fault = match Clip::decode(&wav_of(sound)) {
            Ok(clip) => fault_of(&clip)?,
            Err(error) => error.to_string(),
        };
        Some(format!("ui/assets/sounds/{sound}.wav: {fault}"))
    };
    Sound::VARIANTS.iter().filter_map(line).collect()
}

fn fault_of(clip: &Clip) -> Option<String> {
    let is_loud = |frame: Option<&Frame>| frame.is_some_and(|&frame| peak(frame) > FAINT);
    let is_flat_top = |run: &[Frame]| run.iter().all(|&frame| peak(frame) > 0.9999);
    if is_loud(clip.frames.first()) {
        Some("it starts with a click: fade it in".into())
    } else if is_loud(clip.frames.last()) {
        Some("it ends with a click: fade it out".into())
    } else if clip.frames.windows(3).any(is_flat_top) {
        Some("it clips: make it quieter".into())
    } else {
        let click = (0..2).find_map(|side| first_click(clip, side))?;
        Some(format!("it clicks at {:.3} seconds", click as f32 / clip.rate as f32))
    }
}

/// Finds the first click: an isolated sharp bend in the waveform. A drum also has sharp bends, but
/// many close together.
fn first_click(clip: &Clip, side: usize) -> Option<usize> {
    let bend = |run: &[Frame]| (run[0][side] - 2.0 * run[1][side] + run[2][side]).abs();
    let bends: Vec<f32> = clip.frames.windows(3).map(bend).collect();
    let reach = (clip.rate as usize / 100).max(8);
    (0..bends.len()).filter(|&at| bends[at] > FAINT).find(|&at| {
        let nearby = at.saturating_sub(reach)..bends.len().min(at + reach);
        nearby.filter(|near| near.abs_diff(at) > 2).all(|near| bends[near] * 4.0 < bends[at])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_can_be_played_and_none_clicks_or_clips() {
        assert_eq!(faults(), [""; 0]);
    }

    #[test]
    fn each_sound_is_the_file_of_its_name() {
        for &sound in Sound::VARIANTS {
            let path = format!("{}/ui/assets/sounds/{sound}.wav", env!("DESIGN_FOLDER"));
            assert!(std::fs::read(path).unwrap() == *wav_of(sound), "{sound}");
        }
    }

    #[test]
    fn clicks_and_clipping_are_noticed() {
        let fault_after = |spoil: fn(&mut Vec<Frame>)| {
            let swell =
                |at: f32| (at / 800.0 * std::f32::consts::PI).sin() * (at / 5.0).sin() / 2.0;
            let mut frames = (0..800).map(|at| [swell(at as f32); 2]).collect();
            spoil(&mut frames);
            fault_of(&Clip { rate: 8000, frames }).unwrap_or_default()
        };
        assert_eq!(fault_after(|_| {}), "");
        assert!(fault_after(|frames| drop(frames.drain(..400))).contains("fade it in"));
        assert!(fault_after(|frames| frames.truncate(400)).contains("fade it out"));
        assert!(fault_after(|frames| frames[400..404].fill([1.0; 2])).contains("clips"));
        assert_eq!(fault_after(|frames| frames[401][1] += 0.2), "it clicks at 0.050 seconds");
        assert_eq!(
            fault_after(|frames| frames[401..].fill([0.0; 2])),
            "it clicks at 0.050 seconds"
        );
    }
}
