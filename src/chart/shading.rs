//! Paints the bands between contours pixel by pixel. That is several times as quick as tracing and filling their
//! outlines, and the terrain is painted anew in each frame of a pan or of a drag that changes the problem.

/// A pixel's colour depends on its distance from the nearest contour, in so many steps to a pixel, up to `REACH` steps.
const STEPS_PER_PIXEL: f32 = 4.0;
const REACH: f32 = 6.0;
const SHADES: usize = 2 * REACH as usize + 1;

/// Red, green, blue and alpha.
pub type Rgba = [u8; 4];

/// Heights from about 0 to 1, row by row. The first lies half a cell above the picture and half a cell to its left.
pub struct HeightGrid<'a> {
    pub heights: &'a [f64],
    pub columns: usize,
    /// A cell's side, in pixels.
    pub side: f32,
}

pub struct Shading {
    bands: usize,
    /// For each contour in turn, the pixels from its lower side to its upper side.
    shades: Vec<Rgba>,
}

impl Shading {
    /// The bands divide the heights from 0 to 1 evenly. There must be at least two. A line is at most 2 pixels wide.
    pub fn new(bands: &[Rgba], line: Rgba, line_width: f32) -> Self {
        let (mut shades, line_width) = (Vec::new(), line_width.min(2.0));
        for [lower, upper] in bands.array_windows() {
            for step in 0..SHADES {
                let distance = (step as f32 - REACH) / STEPS_PER_PIXEL;
                let covered = (line_width / 2.0 + 0.5 - distance.abs()).clamp(0.0, line_width.min(1.0));
                let ground = mix(*lower, *upper, (distance + 0.5).clamp(0.0, 1.0));
                shades.push(mix(ground, line, covered * f32::from(line[3]) / 255.0));
            }
        }
        Self { bands: bands.len(), shades }
    }

    /// Row by row. Heights are interpolated between the corners of each cell.
    pub fn paint(
        &self,
        &HeightGrid { heights, columns, side }: &HeightGrid,
        [width, height]: [usize; 2],
    ) -> Vec<Rgba> {
        let mut pixels = vec![Rgba::default(); width * height];
        // Where a pixel's middle lies, in cells from the first height; and the first pixel beyond a line of the grid.
        let place = |pixel: usize| (pixel as f32 + 0.5) / side + 0.5;
        let edge = |line: usize, most: usize| (((line as f32 - 0.5) * side - 0.5).ceil() as usize).min(most);
        for row in 0..heights.len() / columns - 1 {
            for column in 0..columns - 1 {
                let [a, b, c, d] =
                    self.levels([0, 1, columns, columns + 1].map(|at| heights[row * columns + column + at]));
                let (across, down) = (b - a + d - c, c - a + d - b);
                let steps_per_level =
                    2.0 * side * STEPS_PER_PIXEL / ((across * across + down * down).sqrt() + 1e-9);
                let shade = |level: f32| self.shade(level, steps_per_level);
                // Most cells are clear of every contour.
                let lowest = shade(a.min(b).min(c).min(d));
                let is_plain = lowest == shade(a.max(b).max(c).max(d));
                let (left, right) = (edge(column, width), edge(column + 1, width));
                for y in edge(row, height)..edge(row + 1, height) {
                    let run = &mut pixels[y * width + left..y * width + right];
                    if is_plain {
                        run.fill(self.shades[lowest]);
                        continue;
                    }
                    let share = place(y) - row as f32;
                    let start = a + (c - a) * share;
                    let rise = b + (d - b) * share - start;
                    let (mut level, step) = (start + rise * (place(left) - column as f32), rise / side);
                    for pixel in run {
                        *pixel = self.shades[shade(level)];
                        level += step;
                    }
                }
            }
        }
        pixels
    }

    /// The k-th contour is at level k − 1. A corner with no height takes another's, so that no contours crowd there.
    #[inline(always)]
    fn levels(&self, corners: [f64; 4]) -> [f32; 4] {
        let any = corners.into_iter().find(|height| !height.is_nan()).unwrap_or(0.0);
        corners.map(|height| {
            if height.is_nan() { any } else { height }.clamp(0.0, 10.0) as f32 * self.bands as f32 - 1.0
        })
    }

    /// An index into `shades`, which never falls as the level rises.
    #[inline(always)]
    fn shade(&self, level: f32, steps_per_level: f32) -> usize {
        let nearest = ((level + 0.5) as i32).clamp(0, self.bands as i32 - 2);
        let steps = ((level - nearest as f32) * steps_per_level + (REACH + 0.5)) as i32;
        nearest as usize * SHADES + steps.clamp(0, SHADES as i32 - 1) as usize
    }
}

/// It is opaque.
fn mix(from: Rgba, to: Rgba, share: f32) -> Rgba {
    let channel =
        |index: usize| ((1.0 - share) * f32::from(from[index]) + share * f32::from(to[index])).round() as u8;
    [channel(0), channel(1), channel(2), u8::MAX]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cone_is_painted_as_rings_at_their_radii() {
        let bands: Vec<Rgba> = (0..5).map(|band| [0, 50 * band, 0, 255]).collect();
        let (size, radius) = ([230, 170], |x: f64, y: f64| (x - 90.0).hypot(y - 70.0));
        for side in [3.5, 8.0] {
            let [columns, rows] = size.map(|length| (length as f64 / side).ceil() as usize + 2);
            let line = |index: usize| (index as f64 - 0.5) * side;
            let heights: Vec<_> = (0..columns * rows)
                .map(|at| radius(line(at % columns), line(at / columns)) / 150.0)
                .collect();
            let grid = HeightGrid { heights: &heights, columns, side: side as f32 };
            let pixels = Shading::new(&bands, [255, 0, 0, 255], 1.0).paint(&grid, size);
            for (at, pixel) in pixels.into_iter().enumerate() {
                let radius = radius((at % size[0]) as f64 + 0.5, (at / size[0]) as f64 + 0.5);
                let from_contour = [30.0, 60.0, 90.0, 120.0]
                    .map(|ring| (radius - ring).abs())
                    .into_iter()
                    .fold(99.0, f64::min);
                if from_contour > 1.5 {
                    assert_eq!(pixel, bands[(radius as usize / 30).min(4)], "at radius {radius}");
                } else if from_contour < 0.2 {
                    assert!(pixel[0] > 100, "no line at radius {radius}");
                }
            }
        }
    }

    #[test]
    fn no_contours_crowd_where_heights_end() {
        let bands: Vec<Rgba> = (0..5).map(|band| [0, 50 * band, 0, 255]).collect();
        let heights = [0.9, 0.9, f64::NAN].repeat(3);
        let grid = HeightGrid { heights: &heights, columns: 3, side: 8.0 };
        assert_eq!(Shading::new(&bands, [255; 4], 1.0).paint(&grid, [8, 8]), [bands[4]; 64]);
    }
}
