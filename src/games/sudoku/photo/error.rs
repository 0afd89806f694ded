//! Why a picture gave no puzzle.

use serde::{Deserialize, Serialize};

use crate::language::Text;
use crate::picture_file::PictureError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PhotoError {
    File(PictureError),
    NoGrid,
    PartOfGrid,
}

impl From<PhotoError> for Text {
    fn from(error: PhotoError) -> Self {
        match error {
            PhotoError::File(error) => error.into(),
            PhotoError::PartOfGrid => Text::new(
                "Only part of a grid was found. All four corners must be in the picture.",
                "只找到盘面的一部分。图片里要有完整的四个角。",
            ),
            PhotoError::NoGrid => {
                Text::new("No Sudoku grid was found in that picture.", "图片里没有找到数独。")
            }
        }
    }
}
