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
/// The fewest bytes that end where a symbol does.
const BLOCK: usize = 5;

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

/// Skips the spaces and dashes of a wrapped line.
fn symbols(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(u8::is_ascii_alphanumeric)
}

fn decode(text: &str, bytes: usize) -> Result<Vec<u8>, TokenError> {
    let wanted = BASE32_DNSSEC.encode_len(bytes);
    let symbols: Vec<_> = symbols(text).take(wanted).collect();
    if symbols.len() < wanted {
        return Err(TokenError::CutShort);
    }
    BASE32_DNSSEC.decode(&symbols).map_err(|_| TokenError::Damaged)
}

/// The format and the number of bytes that a token claims.
fn header(text: &str) -> Result<(u8, usize), TokenError> {
    decode(text, BLOCK).map(|start| (start[0], u16::from_be_bytes([start[1], start[2]]).into()))
}

pub fn format(text: &str) -> Option<u8> {
    header(text).ok().map(|(format, _)| format)
}

/// In letters and digits.
pub fn length(text: &str) -> Option<usize> {
    header(text).ok().map(|(_, bytes)| BASE32_DNSSEC.encode_len(bytes))
}

/// What the first `bytes` of a token's value begin with. It is unchecked, and the rest may be missing.
pub fn peek<T: DeserializeOwned>(text: &str, bytes: usize) -> Option<T> {
    let (symbols, size) =
        (symbols(text).take(BASE32_DNSSEC.encode_len(HEADER + bytes + BLOCK)), BASE32_DNSSEC.encode_len(BLOCK));
    let symbols = Vec::from_iter(symbols);
    let start: Vec<_> =
        symbols.chunks_exact(size).map_while(|block| BASE32_DNSSEC.decode(block).ok()).flatten().collect();
    postcard::from_bytes(start.get(HEADER..)?).ok()
}

/// Ignores whatever has been stuck on at the end.
pub fn read<T: DeserializeOwned>(format: u8, text: &str) -> Result<T, TokenError> {
    match decode(text, header(text)?.1)?.split_last_chunk() {
        Some((body, &sum)) if sum == checksum(body) && body.len() >= HEADER => {
            postcard::from_bytes(&body[HEADER..]).ok().filter(|_| body[0] == format).ok_or(TokenError::Unknown)
        }
        _ => Err(TokenError::Damaged),
    }
}
