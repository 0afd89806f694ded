//! The work of the second worker: from a picture's file to a Sudoku.

use crate::browser::pictures::{self, Image, PickedFile};
use crate::games::sudoku::photo::error::PhotoError;
use crate::games::sudoku::photo::{self, Answer, LONGEST_SIDE, Picture, Placement, STRAIGHTENED_SIDE};
use crate::picture_file::PictureError;

/// With the whole picture, if it could be decoded, and then the straightened grid, if one was found.
pub async fn answer(file: PickedFile, placement: Option<Placement>) -> (Answer, Vec<Image>) {
    let whole = match pictures::open(&file, LONGEST_SIDE).await {
        Ok(whole) => whole,
        Err(error) => return (Err(PhotoError::File(error)), Vec::new()),
    };
    let Some(picture) = Picture::new(whole.width(), whole.pixels().as_chunks().0) else {
        return (Err(PhotoError::File(PictureError::Damaged)), Vec::new());
    };
    let mut images = vec![whole];
    let answer = photo::read(&picture, placement).map(|found| {
        images.extend(Image::new(STRAIGHTENED_SIDE, &found.straightened(&picture)));
        (found.reading, found.corners(&picture))
    });
    (answer, images)
}
