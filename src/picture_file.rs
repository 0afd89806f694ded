//! What is checked of a file before it is decoded as a picture.

use imagesize::{ImageError, ImageType};
use serde::{Deserialize, Serialize};

use crate::language::Text;
use crate::typed;

pub const MOST_BYTES: usize = 50_000_000;
pub const MOST_PIXELS: u64 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureError {
    TooManyBytes,
    TooManyPixels,
    Unsupported,
    Damaged,
    /// The system would not hand the file over.
    Unreadable,
}

impl From<PictureError> for Text {
    fn from(error: PictureError) -> Self {
        let (megabytes, megapixels) = (MOST_BYTES / 1_000_000, MOST_PIXELS / 1_000_000);
        let hundred_millions = MOST_PIXELS / 100_000_000;
        match error {
            PictureError::TooManyBytes => text!(
                "That picture is too large: the limit is {megabytes} MB.",
                "图片太大：最多 {megabytes} MB。"
            ),
            PictureError::TooManyPixels => text!(
                "That picture is too large: the limit is {megapixels} megapixels.",
                "图片太大：最多 {hundred_millions} 亿像素。",
            ),
            PictureError::Unsupported => Text::new(
                "That kind of file cannot be read. Try a JPEG or PNG.",
                "无法读取这种文件，请换用 JPEG 或 PNG 图片。",
            ),
            PictureError::Damaged => {
                Text::new("That picture is damaged or cut short.", "图片已损坏或不完整。")
            }
            PictureError::Unreadable => typed::UNREADABLE_FILE,
        }
    }
}

/// The size is taken from the header, since a small file can unpack to gigabytes.
pub fn check(file: &[u8]) -> Result<(), PictureError> {
    match imagesize::blob_size(file) {
        Ok(size) if (size.width as u64).saturating_mul(size.height as u64) > MOST_PIXELS => {
            Err(PictureError::TooManyPixels)
        }
        Ok(_) if is_cut_short(file) => Err(PictureError::Damaged),
        Ok(_) => Ok(()),
        Err(ImageError::NotSupported) => Err(PictureError::Unsupported),
        Err(_) => Err(why_undecodable(file)),
    }
}

/// Decoders give the top of such a picture without a word, and part of a grid could pass for a small one.
fn is_cut_short(file: &[u8]) -> bool {
    let has = |bytes: &[u8], end: &[u8]| bytes.windows(end.len()).rev().any(|window| window == end);
    match imagesize::image_type(file) {
        Ok(ImageType::Png) => !has(file, b"IEND"),
        Ok(ImageType::Jpeg) => !has(after_jpeg_headers(file), &[0xFF, 0xD9]),
        _ => false,
    }
}

/// A header may hold a thumbnail, which has an end mark of its own.
fn after_jpeg_headers(file: &[u8]) -> &[u8] {
    let mut rest = file.get(2..).unwrap_or_default();
    while let &[0xFF, 0xC0..=0xFE, high, low, ..] = rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest
}

/// Every browser knows JPEG and PNG. Only some know the others, such as a phone's HEIC.
pub fn why_undecodable(file: &[u8]) -> PictureError {
    match imagesize::image_type(file) {
        Ok(ImageType::Jpeg | ImageType::Png) => PictureError::Damaged,
        _ => PictureError::Unsupported,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn png(width: u32, height: u32) -> Vec<u8> {
        [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..], &width.to_be_bytes(), &height.to_be_bytes(), b"IEND"].concat()
    }

    #[test]
    fn a_jpeg_needs_its_own_end_mark_and_may_have_a_video_after_it() {
        let thumbnail = b"\xFF\xD8\xFF\xE1\0\x06\xFF\xD8\xFF\xD9";
        let cut = [&thumbnail[..], b"\xFF\xC0\0\x08\x08\0\x09\0\x09\x01\xFF\xDA\0\x02pixels"].concat();
        assert_eq!(check(&cut), Err(PictureError::Damaged));
        assert_eq!(check(&[&cut[..], b"\xFF\xD9video"].concat()), Ok(()));
    }

    #[test]
    fn the_header_tells_what_is_too_large_cut_short_or_no_picture() {
        assert_eq!(check(&png(10_000, 10_000)), Ok(()));
        for (file, fault) in [
            (png(10_000, 10_001), PictureError::TooManyPixels),
            (png(u32::MAX, u32::MAX), PictureError::TooManyPixels),
            (png(9, 9)[..18].to_vec(), PictureError::Damaged),
            (png(9, 9)[..26].to_vec(), PictureError::Damaged),
            (b"%PDF-1.7 and so on".to_vec(), PictureError::Unsupported),
            (Vec::new(), PictureError::Unsupported),
        ] {
            assert_eq!(check(&file), Err(fault));
        }
    }
}
