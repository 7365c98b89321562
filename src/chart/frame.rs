//! Places a figure on the page, and maps its values to pixels.

use super::axis::Tick;
use super::geometry::Rect;
use super::labels::text_width;
use super::{Figure, LabelPlace, Mark, Scale};
use crate::math::Point;

/// A chart with less height than this, in ems, is laid out more tightly.
const SHORT: f64 = 20.0;
/// The share of the width to which long labels may widen the gutter.
const MAX_GUTTER: f64 = 0.33;

pub(super) struct Frame {
    pub figure: Figure,
    /// Everything that belongs to the figure, titles and labels too.
    pub outer: Rect,
    /// What the axes span. A zero row lies below it.
    pub plot: Rect,
    /// The y of the x axis, which is the zero row where there is one.
    pub floor: f64,
    pub x_ticks: Vec<Tick>,
    pub y_ticks: Vec<Tick>,
    pub type_size: f64,
    /// Whether it writes the x axis, which figures that share one do only once.
    pub is_last: bool,
    /// Whether the title of the x axis is in the gutter, level with the ticks, to save height.
    pub is_compact: bool,
}

/// The share of the width that labels may take, even if a figure asks for more.
pub(super) const WIDEST_GUTTER: f64 = 0.55;

pub(super) fn stack(figures: Vec<Figure>, [width, height]: [f64; 2], type_size: f64) -> Vec<Frame> {
    let em = type_size;
    let in_pixels = |characters: f64| (Figure::CHARACTER * characters + 1.3) * em;
    let asked = in_pixels(figures.iter().map(|figure| figure.gutter).fold(0.0, f64::max));
    let needed = in_pixels(figures.iter().flat_map(end_labels).map(Figure::length_of).fold(0.0, f64::max));
    let gutter = asked.max(needed.min(MAX_GUTTER * width)).min(WIDEST_GUTTER * width);
    let title_fits = |figure: &Figure| text_width(&figure.x.title, em) + 2.0 * em <= gutter;
    let is_compact = height < SHORT * em && figures.last().is_some_and(title_fits);
    let (header, footer) = if is_compact { (1.9 * em, 1.6 * em) } else { (2.1 * em, 2.9 * em) };
    let (spacing, tick_spacing) = (0.5 * em, if height < SHORT * em { 1.8 * em } else { 2.6 * em });
    let count = figures.len();
    let total_weight: f64 = figures.iter().map(|figure| figure.weight).sum();
    let plot_height = |figure: &Figure| {
        ((height - footer - count as f64 * (header + spacing) + spacing) * figure.weight / total_weight)
            .max(1.0)
    };
    let y_ticks: Vec<_> =
        figures.iter().map(|figure| figure.y.ticks(plot_height(figure) / tick_spacing, false)).collect();
    let widest_tick =
        y_ticks.iter().flatten().map(|tick| text_width(&tick.label, em)).fold(2.2 * em, f64::max);

    let left = widest_tick + 0.7 * em;
    let right = (width - gutter).max(left + 1.0);
    let mut top = 0.0;
    let frames = figures.into_iter().zip(y_ticks).enumerate().map(|(index, (figure, y_ticks))| {
        let floor = top + header + plot_height(&figure);
        let is_last = index + 1 == count;
        let zero_row = if figure.y.zero_row { 1.7 * em } else { 0.0 };
        let outer = Rect::new([0.0, top], [width, floor + if is_last { footer } else { spacing }]);
        let plot = Rect::new([left, top + header], [right, (floor - zero_row).max(top + header + 1.0)]);
        top = outer.max.y;
        let x_ticks = figure.x.ticks((right - left) / (4.6 * em), figure.x.range[0] >= 1.0);
        Frame { figure, outer, plot, floor, x_ticks, y_ticks, type_size, is_last, is_compact }
    });
    frames.collect()
}

fn end_labels(figure: &Figure) -> impl Iterator<Item = &str> {
    figure.marks.iter().filter_map(|mark| match mark {
        Mark::Line(line) if line.label_place == LabelPlace::End && !line.is_hidden => {
            Some(line.label.as_str())
        }
        _ => None,
    })
}

impl Frame {
    /// Maps values to pixels. An exact zero on a log axis goes to its row, or else far below.
    pub fn mapper(&self) -> impl Fn(Point) -> Point + use<> {
        let (x, y) = (self.figure.x.sharer(), self.figure.y.sharer());
        let (plot, floor) = (self.plot, self.floor);
        let zero_row = self.figure.y.zero_row && self.figure.y.scale == Scale::Log;
        move |point| {
            let height =
                if zero_row && point.y == 0.0 { floor } else { plot.max.y - y(point.y) * plot.size().y };
            Point::new(plot.min.x + x(point.x) * plot.size().x, height)
        }
    }

    pub fn is_on_zero_row(&self, point: Point) -> bool {
        self.figure.y.zero_row && point.y == 0.0
    }

    pub fn value_at(&self, pixel: Point) -> Point {
        let share = ((pixel - self.plot.min) / self.plot.size()).clamp(Point::ZERO, Point::ONE);
        Point::new(self.figure.x.value(share.x), self.figure.y.value(1.0 - share.y))
    }

    /// The plot together with its zero row.
    pub fn field(&self) -> Rect {
        Rect { max: Point::new(self.plot.max.x, self.floor), ..self.plot }
    }
}
