//! The picture on the tiles.

mod crop;
pub mod page;

use crate::browser::host;
use crate::games::sliding::options::Options;
use crate::games::sliding::picture::{Photo, Picture};
use crate::ui::prelude::*;
use crate::ui::saves;

pub const PATH: &str = "sliding/picture";
pub const TITLE: Text = Text::new("Picture", "换图片");

/// A style that has it as a background. `None` for plain numbers, and for a photo that this device lacks.
pub fn background(picture: Picture) -> Option<String> {
    let address = match picture {
        Picture::Numbers => return None,
        Picture::Photo => saves::device().load::<Photo>(Photo::KEY)?.address(),
        drawing => format!("{}../pictures/{}.svg", host::folder(), drawing.slug()),
    };
    Some(format!("background-image:url(\"{address}\")"))
}

/// The [`background`] of the player's choice.
pub fn chosen(options: RwSignal<Options>) -> Memo<Option<String>> {
    let picture = memo(move || options.read().picture);
    memo(move || background(picture.get()))
}
