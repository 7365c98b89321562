//! Lays out and paints statistical charts. A [`Figure`] is plain data in the units of the experiment.

mod axis;
mod emphasis;
mod figure;
mod frame;
mod geometry;
mod id;
mod labels;
mod obstacles;
mod paint;
mod palette;
mod placement;
mod probe;
pub mod shading;
mod surface;

pub use axis::{Axis, Scale};
pub use figure::{Dash, Figure, LabelPlace, Mark, Marker, Series, Stroke};
pub use id::Id;
pub use palette::{Color, Palette};
pub use probe::Probe;
pub use surface::{Align, Surface, TYPEFACE};

use frame::Frame;
use std::mem::discriminant;

/// The axes change less often than the marks on them, so the page keeps each on a canvas of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer<'a> {
    Axes,
    Marks,
    /// The marks, where those with this id stand out. If the chart has none, it is the same as `Marks`.
    PointedAt(&'a Id),
}

/// Figures stacked one above the other, laid out for a given size.
#[derive(Default)]
pub struct Chart {
    frames: Vec<Frame>,
}

impl Chart {
    /// `size` and `type_size` are in CSS pixels.
    pub fn new(figures: Vec<Figure>, size: [f64; 2], type_size: f64) -> Self {
        Self { frames: frame::stack(figures, size, type_size) }
    }

    /// Gives `figures` this chart's axes, so that a drag does not move them.
    pub fn lend_axes(&self, figures: &mut [Figure]) {
        for (figure, held) in figures.iter_mut().zip(self.figures()) {
            // A name can hold the value that is being dragged.
            figure.gutter = held.gutter;
            for (axis, held) in [(&mut figure.x, &held.x), (&mut figure.y, &held.y)] {
                // A title may name its scale.
                if discriminant(&axis.scale) != discriminant(&held.scale) {
                    axis.title.clone_from(&held.title);
                }
                (axis.scale, axis.range) = (held.scale, held.range);
                axis.zero_row |= held.zero_row;
            }
        }
    }

    /// Whether the layer of axes would be painted the same for both.
    pub fn has_axes_of(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&Frame, &Frame)| {
            (&a.figure.x, &a.figure.y, a.type_size) == (&b.figure.x, &b.figure.y, b.type_size)
                && (a.plot, a.outer) == (b.plot, b.outer)
        };
        self.frames.len() == other.frames.len() && self.frames.iter().zip(&other.frames).all(is_same)
    }

    pub fn draw(&self, surface: &mut dyn Surface, palette: &Palette, layer: Layer) {
        let layer = match layer {
            Layer::PointedAt(id) if !self.figures().any(|figure| figure.has(id)) => Layer::Marks,
            layer => layer,
        };
        for frame in &self.frames {
            paint::paint(frame, surface, palette, layer);
        }
    }

    /// What lies under this pixel.
    pub fn probe(&self, pixel: [f64; 2]) -> Option<Probe> {
        self.frames.iter().find_map(|frame| Probe::at(frame, pixel.into()))
    }

    /// Like `probe`, for a drag that may leave the axes: it reads the nearest place inside them.
    pub fn probe_nearest(&self, pixel: [f64; 2]) -> Option<Probe> {
        self.probe(pixel).or_else(|| {
            let places = self.frames.iter().map(|frame| frame.plot.nearest(pixel.into()));
            let nearest =
                places.min_by(|a, b| a.distance(pixel.into()).total_cmp(&b.distance(pixel.into())))?;
            self.probe(nearest.into())
        })
    }

    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.frames.iter().map(|frame| &frame.figure)
    }
}
