//! A scenario's JSON as the fragment of a link: `v1-`, the deflated text in base 64, `-`, and a checksum.

use super::MOST_BYTES;
use super::json::{self, Json};
use crate::error::Result;
use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::{GeneralPurpose, general_purpose::NO_PAD};
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

const VERSION: u32 = 1;

/// The longest link that is safe to paste into chat, with room for a few words.
pub const CHAT_LIMIT: usize = 1900;

/// Text that the compressor has already seen, which halves a typical link. Part of format 1: it can never change.
const DICTIONARY: &[u8] = include_bytes!("link-dictionary-1.txt");

/// Chat programs read underscores as emphasis, so the last two digits are a hyphen and a point.
const BASE64: GeneralPurpose =
    match Alphabet::new("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.") {
        Ok(alphabet) => GeneralPurpose::new(&alphabet, NO_PAD),
        Err(_) => unreachable!(),
    };

/// FNV-1a, in eight hexadecimal digits.
fn checksum(body: &str) -> String {
    let hash = body.bytes().fold(0x811C_9DC5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    format!("{hash:08x}")
}

pub fn write(scenario: &Json) -> Result<String> {
    let text = scenario.to_string();
    super::check_size(text.len())?;
    let level = if text.len() < 20_000 { 9 } else { 4 };
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(
        level, -15, 0,
    )));
    let mut packed = Vec::new();
    for (part, flush) in [
        (DICTIONARY, TDEFLFlush::Sync),
        (text.as_bytes(), TDEFLFlush::Finish),
    ] {
        packed.clear();
        compress_to_output(&mut compressor, part, flush, |bytes| {
            packed.extend_from_slice(bytes);
            true
        });
    }
    Ok(sealed(&BASE64.encode(packed)))
}

pub fn sealed(body: &str) -> String {
    format!("v{VERSION}-{body}-{}", checksum(body))
}

/// Reads what follows the `#`, ignoring what chat adds: backslashes, spaces and punctuation at the end.
pub fn read(fragment: &str) -> Result<Json> {
    let damaged = || {
        error!(
            "This link is cut short or damaged. Ask for it again, and check that all of it was copied."
        )
    };
    let too_large = || error!("This link holds more than the limit of 10 MB.");
    if fragment.len() > 2 * MOST_BYTES {
        return Err(too_large());
    }
    let cleaned = without_litter(fragment);
    let (version, rest) = cleaned
        .strip_prefix('v')
        .and_then(|rest| rest.split_once('-'))
        .ok_or_else(damaged)?;
    match version.parse::<u32>() {
        Ok(VERSION) => {}
        Ok(newer) if newer > VERSION => {
            bail!("This link is from a newer version of Breakeven. Reload the page to update.")
        }
        _ => return Err(damaged()),
    }
    let (body, _) = rest
        .rsplit_once('-')
        .filter(|(body, sum)| checksum(body) == *sum)
        .ok_or_else(damaged)?;
    // A stored block puts the dictionary where the compressor saw it.
    let length = DICTIONARY.len() as u16;
    let mut packed = [
        &[0][..],
        &length.to_le_bytes(),
        &(!length).to_le_bytes(),
        DICTIONARY,
    ]
    .concat();
    BASE64
        .decode_vec(body, &mut packed)
        .map_err(|_| damaged())?;
    let unpacked =
        decompress_to_vec_with_limit(&packed, MOST_BYTES + DICTIONARY.len()).map_err(|error| {
            if error.status == TINFLStatus::HasMoreOutput {
                too_large()
            } else {
                damaged()
            }
        })?;
    json::parse(str::from_utf8(&unpacked[DICTIONARY.len()..]).map_err(|_| damaged())?)
        .map_err(|_| damaged())
}

/// Keeps only what a link is made of. Percent escapes go whole, since browsers escape the litter.
fn without_litter(fragment: &str) -> String {
    let mut parts = fragment.split('%');
    let unescaped = parts
        .next()
        .into_iter()
        .chain(parts.map(|part| part.get(2..).unwrap_or_default()));
    let kept: String = unescaped
        .flat_map(str::chars)
        .filter(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '.'))
        .collect();
    kept.trim_end_matches(['-', '.']).into()
}
