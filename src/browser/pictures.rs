//! Files and pixels that the browser holds. Both pass between the page and a worker.

use js_sys::{Promise, Uint8Array, Uint8ClampedArray};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    File, ImageBitmap, ImageBitmapOptions, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d,
    ResizeQuality,
};

use super::worker_side::scope;
use crate::picture_file::{self, PictureError};

/// One that the player chose, pasted or dropped.
#[derive(Clone, PartialEq)]
pub struct PickedFile(pub(super) File);

impl PickedFile {
    /// In bytes.
    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    /// By the kind that the system takes it for. Windows knows none for an iPhone's photos.
    #[cfg(feature = "page")]
    pub fn is_picture(&self) -> bool {
        self.0.type_().starts_with("image/") || self.0.name().to_ascii_lowercase().ends_with(".heic")
    }

    pub async fn bytes(&self) -> Option<Vec<u8>> {
        Some(Uint8Array::new(&self.0.array_buffer().await.ok()?).to_vec())
    }
}

#[derive(Clone, PartialEq)]
pub struct Image(pub(super) ImageData);

impl Image {
    /// From rows of red, green, blue and opacity.
    pub fn new(width: usize, pixels: &[u8]) -> Option<Self> {
        // A copy, since a view of the wasm's memory would take all of that along in a message.
        let pixels = Uint8ClampedArray::from(pixels);
        ImageData::new_with_js_u8_clamped_array(&pixels, width as u32).ok().map(Self)
    }

    pub fn width(&self) -> usize {
        self.0.width() as usize
    }

    #[cfg(feature = "page")]
    pub fn height(&self) -> usize {
        self.0.height() as usize
    }

    pub fn pixels(&self) -> Vec<u8> {
        self.0.data().0
    }

    #[cfg(feature = "page")]
    pub fn paint_on(&self, canvas: &web_sys::HtmlCanvasElement) {
        canvas.set_width(self.0.width());
        canvas.set_height(self.0.height());
        if let Ok(Some(context)) = canvas.get_context("2d") {
            let context: web_sys::CanvasRenderingContext2d = context.unchecked_into();
            let _ = context.put_image_data(&self.0, 0.0, 0.0);
        }
    }
}

/// A square of the canvas, scaled to `side` pixels, as the address of a JPEG.
#[cfg(feature = "page")]
pub fn square_of(
    source: &web_sys::HtmlCanvasElement,
    [left, top, length]: [f64; 3],
    side: u32,
) -> Option<String> {
    const QUALITY: f64 = 0.82;
    let canvas: web_sys::HtmlCanvasElement =
        leptos::prelude::document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(side);
    canvas.set_height(side);
    let context: web_sys::CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let side = f64::from(side);
    // A JPEG would turn what is transparent black.
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, side, side);
    context
        .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            source, left, top, length, length, 0.0, 0.0, side, side,
        )
        .ok()?;
    canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &QUALITY.into()).ok()
}

/// The picture is turned as its camera recorded, and shrunk to fit.
pub async fn open(file: &PickedFile, longest_side: u32) -> Result<Image, PictureError> {
    if file.size() > picture_file::MOST_BYTES {
        return Err(PictureError::TooManyBytes);
    }
    let bytes = file.bytes().await.ok_or(PictureError::Unreadable)?;
    picture_file::check(&bytes)?;
    decode(file, longest_side).await.ok_or_else(|| picture_file::why_undecodable(&bytes))
}

/// A window has the same functions for this as a worker's scope.
async fn decode(file: &PickedFile, longest_side: u32) -> Option<Image> {
    let whole = bitmap(scope().create_image_bitmap_with_blob(&file.0)).await?;
    let longest = whole.width().max(whole.height()).max(longest_side);
    let shrunk = |side: u32| (u64::from(side) * u64::from(longest_side) / u64::from(longest)).max(1) as u32;
    let (width, height) = (shrunk(whole.width()), shrunk(whole.height()));

    // A canvas would shrink it by leaving pixels out, and thin lines with them.
    let options = ImageBitmapOptions::new();
    options.set_resize_width(width);
    options.set_resize_height(height);
    options.set_resize_quality(ResizeQuality::High);
    let small = scope().create_image_bitmap_with_image_bitmap_and_image_bitmap_options(&whole, &options);
    let small = bitmap(small).await?;
    whole.close();

    let context = OffscreenCanvas::new(width, height).and_then(|canvas| canvas.get_context("2d"));
    let context: OffscreenCanvasRenderingContext2d = context.ok()??.unchecked_into();
    let (width, height) = (f64::from(width), f64::from(height));
    context
        .draw_image_with_image_bitmap_and_dw_and_dh(&small, 0.0, 0.0, width, height)
        .and_then(|()| context.get_image_data(0.0, 0.0, width, height))
        .map(Image)
        .ok()
}

async fn bitmap(asked: Result<Promise, JsValue>) -> Option<ImageBitmap> {
    asked.ok()?.await.ok().map(JsCast::unchecked_into)
}
