//! Soft tones made with Web Audio, and a light vibration.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::fallible;

const VOLUME: f32 = 0.12;
const SECONDS_BETWEEN_NOTES: f64 = 0.11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Pick,
    Take,
    Win,
    Lose,
}

impl Sound {
    /// The notes in hertz, how long each rings in seconds, and the vibration in milliseconds.
    fn tune(self) -> (&'static [f32], f64, u32) {
        match self {
            Self::Pick => (&[1175.0], 0.08, 8),
            Self::Take => (&[587.0, 784.0], 0.14, 15),
            Self::Win => (&[523.0, 659.0, 784.0, 1047.0], 0.5, 60),
            Self::Lose => (&[392.0, 330.0, 262.0], 0.4, 30),
        }
    }
}

/// Where there is no audio or no vibration, the game goes on without.
pub fn play(sound: Sound) {
    // Browsers allow only a few contexts, and start one only after a tap or a key.
    thread_local!(static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() });
    let (notes, seconds, vibration) = sound.tune();
    if let Some(audio) = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone()) {
        _ = audio.resume();
        for (index, &pitch) in notes.iter().enumerate() {
            _ = ring(&audio, pitch, audio.current_time() + index as f64 * SECONDS_BETWEEN_NOTES, seconds);
        }
    }
    _ = fallible::vibrate(vibration);
}

fn ring(audio: &AudioContext, pitch: f32, start: f64, seconds: f64) -> Result<(), JsValue> {
    let (tone, loudness) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(pitch);
    // A sudden start or stop would click.
    loudness.gain().set_value_at_time(0.0, start)?;
    loudness.gain().linear_ramp_to_value_at_time(VOLUME, start + 0.01)?;
    loudness.gain().exponential_ramp_to_value_at_time(0.001, start + seconds)?;
    tone.connect_with_audio_node(&loudness)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + seconds)
}
