//! What is refused before it is decoded. A small file can unpack to gigabytes, so its header is checked too.

use crate::reading::Refusal;

/// A 4K screen takes about 15 MB as a PNG.
pub const MOST_MEGABYTES: usize = 30;
/// Two 4K screens side by side have 16.6 million pixels.
pub const MOST_MEGAPIXELS: usize = 20;

const MILLION: usize = 1_000_000;

pub fn check_length(bytes: usize) -> Result<(), Refusal> {
    if bytes > MOST_MEGABYTES * MILLION {
        return Err(Refusal::TooManyBytes {
            megabytes: MOST_MEGABYTES,
        });
    }
    Ok(())
}

/// Passes a PNG or a JPEG whose header states a size within the limit.
pub fn check_header(file: &[u8]) -> Result<(), Refusal> {
    let size = imagesize::blob_size(file).map_err(|_| Refusal::NotAPicture)?;
    check_size(size.width, size.height)
}

pub fn check_size(width: usize, height: usize) -> Result<(), Refusal> {
    match width.saturating_mul(height) {
        0 => Err(Refusal::NotAPicture),
        pixels if pixels > MOST_MEGAPIXELS * MILLION => Err(Refusal::TooManyPixels {
            megapixels: MOST_MEGAPIXELS,
        }),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOO_MANY_PIXELS: Result<(), Refusal> = Err(Refusal::TooManyPixels { megapixels: 20 });

    /// A PNG's signature and the start of its first chunk, with no pixels.
    fn png_header(width: u32, height: u32) -> Vec<u8> {
        [
            b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR".as_slice(),
            &width.to_be_bytes(),
            &height.to_be_bytes(),
            &[8, 2, 0, 0, 0],
        ]
        .concat()
    }

    /// A JPEG's first marker and the start of its frame header.
    fn jpeg_header(width: u16, height: u16) -> Vec<u8> {
        [
            b"\xff\xd8\xff\xc0\0\x11\x08".as_slice(),
            &height.to_be_bytes(),
            &width.to_be_bytes(),
            &[3; 10],
        ]
        .concat()
    }

    #[test]
    fn a_header_is_enough_to_refuse_too_many_pixels() {
        assert_eq!(check_header(&png_header(5000, 4000)), Ok(()));
        assert_eq!(check_header(&png_header(5000, 4001)), TOO_MANY_PIXELS);
        assert_eq!(
            check_header(&png_header(u32::MAX, u32::MAX)),
            TOO_MANY_PIXELS
        );
        assert_eq!(check_header(&jpeg_header(1920, 1080)), Ok(()));
        assert_eq!(check_header(&jpeg_header(60_000, 60_000)), TOO_MANY_PIXELS);
    }

    #[test]
    fn other_files_are_not_pictures() {
        let files = [
            b"".as_slice(),
            b"name,slot\nRing,1\n",
            b"GIF89a\x10\0\x10\0\0\0\0\0\0",
            &png_header(9, 9)[..18],
            &png_header(0, 9),
        ];
        for file in files {
            assert_eq!(check_header(file), Err(Refusal::NotAPicture));
        }
    }

    #[test]
    fn a_file_may_be_as_long_as_the_limit() {
        assert_eq!(check_length(30_000_000), Ok(()));
        assert_eq!(
            check_length(30_000_001),
            Err(Refusal::TooManyBytes { megabytes: 30 })
        );
    }
}
