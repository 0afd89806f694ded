//! The work of the second worker: from a picture's file to a Sudoku.

use crate::browser::pictures::{self, Image, PickedFile};
use crate::games::sudoku::photo::file::{self, MOST_BYTES, PhotoError};
use crate::games::sudoku::photo::{self, Answer, LONGEST_SIDE, Picture, Placement, STRAIGHTENED_SIDE};

/// With the whole picture, if it could be decoded, and then the straightened grid, if one was found.
pub async fn answer(file: PickedFile, placement: Option<Placement>) -> (Answer, Vec<Image>) {
    let whole = match decode(&file).await {
        Ok(whole) => whole,
        Err(error) => return (Err(error), Vec::new()),
    };
    let Some(picture) = Picture::new(whole.width(), whole.pixels().as_chunks().0) else {
        return (Err(PhotoError::Damaged), Vec::new());
    };
    let mut images = vec![whole];
    let answer = photo::read(&picture, placement).map(|found| {
        images.extend(Image::new(STRAIGHTENED_SIDE, &found.straightened(&picture)));
        (found.reading, found.corners(&picture))
    });
    (answer, images)
}

async fn decode(file: &PickedFile) -> Result<Image, PhotoError> {
    if file.size() > MOST_BYTES {
        return Err(PhotoError::TooManyBytes);
    }
    let bytes = file.bytes().await.ok_or(PhotoError::Unreadable)?;
    file::check(&bytes)?;
    pictures::decode(file, LONGEST_SIDE).await.ok_or_else(|| file::why_undecodable(&bytes))
}
