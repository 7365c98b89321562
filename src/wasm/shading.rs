use crate::chart::shading::{HeightGrid, Shading};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// It sees the pixels where they lie, since a copy would take as long as painting them.
    #[wasm_bindgen(typescript_type = "{ width: number; height: number; put(pixels: ImageDataArray): void }")]
    pub type Image;

    #[wasm_bindgen(method, getter)]
    fn width(this: &Image) -> usize;

    #[wasm_bindgen(method, getter)]
    fn height(this: &Image) -> usize;

    #[wasm_bindgen(method)]
    fn put(this: &Image, pixels: Clamped<&[u8]>);
}

/// `colors` has the four channels of the contour lines, and then those of each band.
#[wasm_bindgen(js_name = shadeTerrain)]
pub fn shade_terrain(
    heights: &[f64],
    columns: usize,
    side: f32,
    colors: &[u8],
    line_width: f32,
    image: &Image,
) {
    let (line, bands) = colors.as_chunks().0.split_first().expect_throw("it has colours");
    let grid = HeightGrid { heights, columns, side };
    let pixels = Shading::new(bands, *line, line_width).paint(&grid, [image.width(), image.height()]);
    image.put(Clamped(pixels.as_flattened()));
}
