//! A value as a word that survives being sent: small letters and digits, with its length and a checksum.
//!
//! The bytes are a format number, the whole length in two bytes, the value in `postcard`'s encoding, and the
//! lower half of the FNV-1a hash of all that. They are written in base 32.

use data_encoding::BASE32_DNSSEC;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::store::hash;

const HEADER: usize = 3;
const CHECKSUM: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenError {
    CutShort,
    Damaged,
    /// It is whole, but of a format or a game that this version does not know.
    Unknown,
    /// It claims a win that its moves do not show.
    FalseWin,
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM] {
    (hash(bytes) as u32).to_be_bytes()
}

pub fn write(format: u8, value: &impl Serialize) -> String {
    let value = postcard::to_allocvec(value).expect("tokens hold only text, numbers and lists");
    let length = u16::try_from(HEADER + value.len() + CHECKSUM).unwrap_or(u16::MAX);
    let mut bytes = [&[format][..], &length.to_be_bytes(), &value].concat();
    bytes.extend(checksum(&bytes));
    BASE32_DNSSEC.encode(&bytes)
}

/// Skips the spaces and dashes of a wrapped line, and ignores whatever has been stuck on at the end.
pub fn read<T: DeserializeOwned>(format: u8, text: &str) -> Result<T, TokenError> {
    let symbols = || text.bytes().filter(u8::is_ascii_alphanumeric);
    let decode = |bytes: usize| {
        let wanted = BASE32_DNSSEC.encode_len(bytes);
        let symbols: Vec<_> = symbols().take(wanted).collect();
        if symbols.len() < wanted {
            return Err(TokenError::CutShort);
        }
        BASE32_DNSSEC.decode(&symbols).map_err(|_| TokenError::Damaged)
    };
    // Five bytes are the fewest that end where a symbol does.
    let start = decode(5)?;
    let bytes = decode(u16::from_be_bytes([start[1], start[2]]).into())?;
    match bytes.split_last_chunk() {
        Some((body, &sum)) if sum == checksum(body) && body.len() >= HEADER => {
            postcard::from_bytes(&body[HEADER..]).ok().filter(|_| body[0] == format).ok_or(TokenError::Unknown)
        }
        _ => Err(TokenError::Damaged),
    }
}
