use std::io::Read;

use image::ImageError;
use serde_json::json;

use super::{Answers, Arguments, Fault, read_bytes};
use crate::games::sudoku::photo::{self, LONGEST_SIDE, Picture};
use crate::picture_file::{self, MOST_BYTES, PictureError};

pub fn read(mut arguments: Arguments, input: &mut dyn Read) -> Result<Answers, Fault> {
    let wants_patches = arguments.switch("patches");
    arguments.finish()?;
    let picture = decode(&read_bytes(input, MOST_BYTES)?)?;
    let answer = if wants_patches {
        let patches = photo::patches_of(&picture)?.into_iter();
        let in_hundredths = patches.map(|patch| Vec::from_iter(patch.map(|ink| (ink * 100.0).round() as u8)));
        json!({ "patches": Vec::from_iter(in_hundredths) })
    } else {
        let reading = photo::read(&picture, None)?.reading;
        let doubtful =
            Vec::from_iter(reading.doubtful.iter().map(|cell| [cell.row() + 1, cell.column() + 1]));
        let (cells, givens) = (reading.cells.to_string(), reading.setup().givens.to_string());
        json!({ "cells": cells, "givens": givens, "doubtful": doubtful })
    };
    Ok(Box::new(std::iter::once(Ok(answer.to_string()))))
}

fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    if bytes.len() > MOST_BYTES {
        return Err(PictureError::TooManyBytes);
    }
    picture_file::check(bytes)?;
    let mut image = image::load_from_memory(bytes).map_err(|error| match error {
        ImageError::Limits(_) => PictureError::TooManyPixels,
        ImageError::Unsupported(_) => PictureError::Unsupported,
        _ => PictureError::Damaged,
    })?;
    if image.width().max(image.height()) > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    let pixels = image.into_rgba8();
    Picture::new(pixels.width() as usize, pixels.as_chunks().0).ok_or(PictureError::Damaged)
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use image::{GrayImage, ImageFormat};

    use super::*;

    fn blank(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        GrayImage::new(width, height).write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    #[test]
    fn each_fault_of_a_file_is_named() {
        let (png, mut huge) = (blank(50, 50, ImageFormat::Png), blank(8, 8, ImageFormat::Jpeg));
        // The height and width follow the frame's marker, length and precision.
        let frame = huge.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
        huge[frame + 5..frame + 9].fill(0x30);
        for (file, fault) in [
            (&b"hello"[..], PictureError::Unsupported),
            (b"GIF89a", PictureError::Unsupported),
            (&png[..40], PictureError::Damaged),
            (&huge, PictureError::TooManyPixels),
            (&vec![0; MOST_BYTES + 1], PictureError::TooManyBytes),
        ] {
            assert_eq!(decode(file).err(), Some(fault));
        }
    }

    #[test]
    fn a_large_picture_is_shrunk_in_proportion() {
        for ((width, height), shrunk) in [((2800, 100), (1400, 50)), ((1, 9000), (1, 1400))] {
            let picture = decode(&blank(width, height, ImageFormat::Png)).unwrap();
            assert_eq!((picture.brightness.width, picture.brightness.height), shrunk);
        }
    }
}
