use std::io::Cursor;

use hound::SampleFormat::{self, Float, Int};
use hound::{WavSpec, WavWriter};

use super::super::clip::BadWav;
use super::*;

fn wav(rate: u32, channels: u16, (format, bits): (SampleFormat, u16), samples: &[f32]) -> Vec<u8> {
    let spec =
        WavSpec { channels, sample_rate: rate, bits_per_sample: bits, sample_format: format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    for &sample in samples {
        match format {
            Float => writer.write_sample(sample),
            Int => writer.write_sample((sample * 2f32.powi(i32::from(bits) - 1)) as i32),
        }
        .unwrap();
    }
    writer.finalize().unwrap();
    file.into_inner()
}

#[test]
fn every_usual_format_gives_the_same_sound() {
    for format in [(Int, 8), (Int, 16), (Int, 24), (Int, 32), (Float, 32)] {
        for rate in [8000, 44_100, 192_000] {
            let mono = Clip::decode(&wav(rate, 1, format, &[0.5, -0.25])).unwrap();
            assert_eq!((mono.rate, mono.frames), (rate, vec![[0.5; 2], [-0.25; 2]]), "{format:?}");
            let stereo = Clip::decode(&wav(rate, 2, format, &[0.5, -0.25])).unwrap();
            assert_eq!(stereo.frames, [[0.5, -0.25]], "{format:?}");
        }
    }
}

#[test]
fn an_editors_notes_are_passed_over() {
    for note in [&b"iXML\x04\0\0\0even"[..], b"iXML\x03\0\0\0odd\0"] {
        let plain = wav(8000, 1, (Int, 16), &[0.5]);
        let (header, chunks) = plain.split_at(12);
        let clip = Clip::decode(&[header, note, chunks, note].concat()).unwrap();
        assert_eq!(clip.frames, [[0.5; 2]]);
    }
}

#[test]
fn a_file_that_was_written_to_a_pipe_is_read_to_its_end() {
    // What ffmpeg, SoX and arecord give as the length.
    for length in [u32::MAX, 0x7fff_f000, 0x8000_0000] {
        let mut piped = wav(8000, 1, (Int, 16), &[0.5, -0.25]);
        for at in [4, piped.len() - 8] {
            piped[at..at + 4].copy_from_slice(&length.to_le_bytes());
        }
        assert_eq!(Clip::decode(&piped).unwrap().frames, [[0.5; 2], [-0.25; 2]]);
    }
}

#[test]
fn a_bad_file_is_told_what_is_wrong() {
    let error = |file: &[u8]| Clip::decode(file).err().unwrap();
    assert!(matches!(error(b""), BadWav::Unreadable(_)));
    assert!(matches!(error(b"ID3 an MP3 by another name"), BadWav::Unreadable(_)));
    assert!(matches!(error(&wav(8000, 6, (Int, 16), &[0.0; 6])), BadWav::TooManyChannels(6)));
    assert!(matches!(error(&wav(100, 1, (Int, 16), &[0.0; 501])), BadWav::TooLong));
    assert!(matches!(error(&wav(8000, 1, (Float, 32), &[f32::NAN])), BadWav::BadNumber));
}

#[test]
fn a_damaged_file_is_refused_or_plays_within_range() {
    for format in [(Int, 16), (Int, 24), (Float, 32)] {
        let good = wav(8000, 2, format, &[0.5; 8]);
        for at in 0..good.len() {
            assert!(Clip::decode(&good[..at]).is_err(), "cut at {at}");
            for byte in [0, 1, 0x7f, 0xff] {
                let mut damaged = good.clone();
                damaged[at] = byte;
                let mut mixer = Mixer::new(8000);
                mixer.add_in_turn(Clip::decode(&damaged));
                assert!(mixer.mix(8).as_flattened().iter().all(|sample| sample.abs() <= 1.0));
            }
        }
    }
}
