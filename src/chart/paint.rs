//! Paints one framed figure: its axes, or its marks and their labels.

use super::emphasis::{Emphasis, Emphasized};
use super::frame::{Frame, WIDEST_GUTTER};
use super::geometry::{Rect, joined};
use super::labels::{Label, fitted, size_to_fit, text_width};
use super::obstacles::Obstacles;
use super::placement::{place, stations};
use super::{Align, Axis, Color, LabelPlace, Layer, Mark, Marker, Palette, Scale, Series, Stroke, Surface};
use crate::math::Point;

/// How many times a curve's marker is repeated across the figure.
const REPEATED_MARKERS: u32 = 3;
const SMALL_MARKER: f64 = 0.25;
/// The type of a label along a curve, in ems.
const SMALL_TYPE: f64 = 0.92;
/// A band is labelled only where it is at least this many pixels high.
const VISIBLE_BAND: f64 = 7.0;

struct Painter<'a> {
    frame: &'a Frame,
    surface: Emphasized<'a>,
    palette: &'a Palette,
    /// The index of the mark that is being painted.
    index: usize,
    curves: Obstacles,
    labels: Vec<Label>,
    /// The horizontal stretches that labels of upright lines have taken.
    label_spans: Vec<[f64; 2]>,
}

pub(super) fn paint(frame: &Frame, surface: &mut dyn Surface, palette: &Palette, layer: Layer) {
    let surface = Emphasized { surface, paper: palette.paper, emphasis: Emphasis::Normal };
    let curves = Obstacles::new(frame.outer.max.x);
    let mut painter =
        Painter { frame, surface, palette, index: 0, curves, labels: Vec::new(), label_spans: Vec::new() };
    if layer == Layer::Axes {
        return painter.axes();
    }
    for (index, mark) in frame.figure.marks.iter().enumerate() {
        painter.index = index;
        painter.surface.emphasis = match layer {
            Layer::PointedAt(id) if frame.figure.answers_to(index, id) => Emphasis::Strong,
            Layer::PointedAt(_) => Emphasis::Faded,
            Layer::Axes | Layer::Marks => Emphasis::Normal,
        };
        painter.mark(mark);
    }
    painter.labels();
}

impl Painter<'_> {
    fn axes(&mut self) {
        let Frame { figure, plot, floor, type_size: em, .. } = self.frame;
        let Palette { grid, muted, ink, .. } = *self.palette;
        let to_pixel = self.frame.mapper();
        let zero_row = figure.y.zero_row.then_some((0.0, "0"));
        for (value, label) in
            self.frame.y_ticks.iter().map(|tick| (tick.value, &tick.label[..])).chain(zero_row)
        {
            let y = to_pixel(Point::splat(value)).y;
            let color = if value == 0.0 { muted.faded(0.45) } else { grid };
            self.rule(&[Point::new(plot.min.x, y), Point::new(plot.max.x, y)], color, 1.0);
            self.surface.text(label, Point::new(plot.min.x - 0.45 * em, y), Align::Right, *em, muted);
        }
        if figure.y.zero_row {
            // The usual two slashes say that the axis is broken here.
            for offset in [0.45, 0.8] {
                let middle = Point::new(plot.min.x, plot.max.y + offset * em);
                let slant = Point::new(0.35, -0.15) * *em;
                self.rule(&[middle - slant, middle + slant], muted, 1.0);
            }
        }
        self.rule(&[Point::new(plot.min.x, *floor), Point::new(plot.max.x, *floor)], muted.faded(0.6), 1.0);
        for tick in &self.frame.x_ticks {
            let x = to_pixel(Point::splat(tick.value)).x;
            self.rule(&[Point::new(x, plot.min.y), Point::new(x, *floor)], grid, 1.0);
            if self.frame.is_last {
                self.surface.text(&tick.label, Point::new(x, floor + 0.95 * em), Align::Center, *em, muted);
            }
        }
        if self.frame.is_last && self.frame.is_compact {
            let at = Point::new(self.frame.outer.max.x - 2.0, floor + 0.95 * em);
            self.surface.text(&figure.x.title, at, Align::Right, *em, muted);
        } else if self.frame.is_last {
            self.surface.text(
                &figure.x.title,
                Point::new(plot.min.x.midpoint(plot.max.x), floor + 2.2 * em),
                Align::Center,
                *em,
                muted,
            );
        }
        self.surface.text(
            &figure.y.title,
            Point::new(1.0, self.frame.outer.min.y + 0.8 * em),
            Align::Left,
            size_to_fit(&figure.y.title, *em, self.frame.outer.size().x - 2.0),
            ink,
        );
    }

    fn mark(&mut self, mark: &Mark) {
        let to_pixel = self.frame.mapper();
        let plot = self.frame.plot;
        match mark {
            Mark::Line(series) if series.is_hidden && self.surface.emphasis != Emphasis::Strong => {}
            Mark::Line(series) => self.line(series),
            Mark::Band { points, color, label, .. } => self.band(points, *color, label),
            Mark::Dots { points, color, radius, .. } => {
                let centers = points.iter().map(|&point| to_pixel(point));
                let inside: Vec<_> = centers.filter(|&center| plot.grown(0.5).contains(center)).collect();
                self.surface.dots(&inside, *radius, *color);
            }
            Mark::Cell { corners, color, .. } => {
                let [min, max] = corners.map(|corner| plot.nearest(to_pixel(corner)));
                self.surface.fill(&Rect { min, max }.corners(), *color);
            }
            Mark::Upright { x, stroke, label } => self.upright(to_pixel(Point::splat(*x)).x, *stroke, label),
            Mark::Spot { at, marker, color, label } => {
                if self.frame.field().grown(0.5).contains(to_pixel(*at)) {
                    self.marker(to_pixel(*at), *marker, *color);
                    self.labels.extend(self.label(label, to_pixel(*at), *color, LabelPlace::End));
                }
            }
            Mark::Shade { above, label } => self.shade(to_pixel(Point::splat(*above)).y, label),
            Mark::Key { range, .. } => self.key(*range),
        }
    }

    fn rule(&mut self, line: &[Point], color: Color, width: f64) {
        self.surface.stroke(line, Stroke::solid(color, width));
    }

    /// A positive value below the axis must never look like the zero that has a row there.
    fn held_to_axis(&self, point: Point, pixel: Point) -> Point {
        if self.frame.is_on_zero_row(point) { self.frame.field() } else { self.frame.plot }.nearest(pixel)
    }

    fn line(&mut self, series: &Series) {
        let (frame, to_pixel) = (self.frame, self.frame.mapper());
        let pixels: Vec<_> = series.points.iter().map(|&point| to_pixel(point)).collect();
        let segments = series.points.windows(2).zip(pixels.windows(2)).filter_map(|(points, pixels)| {
            let touches_zero = points.iter().any(|&point| frame.is_on_zero_row(point));
            if touches_zero && !pixels[0].is_nan() && !pixels[1].is_nan() {
                return Some([0, 1].map(|end| self.held_to_axis(points[end], pixels[end])));
            }
            frame.plot.grown(0.5).clip(pixels[0], pixels[1])
        });
        let lines = joined(segments);
        lines.iter().for_each(|line| self.surface.stroke(line, series.stroke));
        // One line of a fan may be covered, since it has no name of its own.
        if !(series.name.is_empty() && series.label.is_empty()) {
            lines.iter().for_each(|line| self.curves.add(self.index, line));
        }
        if let Some(marker) = series.marker {
            self.repeat_marker(&lines, marker, series.stroke.color);
        }

        let Some(last) = pixels.iter().rposition(|pixel| !pixel.is_nan()) else { return };
        let held = self.held_to_axis(series.points[last], pixels[last]);
        let (end, arrow) = match pixels[last].y - held.y {
            beyond if beyond.abs() < 1.0 => (held, ""),
            beyond => (
                lines.last().map_or(held, |line| line[line.len() - 1]),
                if beyond < 0.0 { " ↑" } else { " ↓" },
            ),
        };
        if let Some(marker) = series.marker.filter(|_| arrow.is_empty()) {
            self.marker(end, marker, series.stroke.color);
        }
        let Some(mut label) = self.label(&series.label, end, series.stroke.color, series.label_place) else {
            return;
        };
        if series.label_place == LabelPlace::Along {
            let segments = || lines.iter().flat_map(|line| line.windows(2));
            label.stations = stations(frame).filter_map(|x| point_at(segments(), x)).collect();
        } else if !arrow.is_empty() {
            label.text += arrow;
            label.width = text_width(&label.text, label.size);
            label.at.x = label.at.x.min(frame.outer.max.x - label.width - 1.0);
        }
        self.labels.push(Label { marker: series.marker, ..label });
    }

    fn band(&mut self, points: &[[f64; 3]], color: Color, label: &str) {
        let to_pixel = self.frame.mapper();
        let [lows, highs] = [1, 2].map(|side| {
            let edge = points.iter().map(|row| Point::new(row[0], row[side]));
            edge.map(|point| self.held_to_axis(point, to_pixel(point))).collect::<Vec<_>>()
        });
        self.surface.fill(&lows.iter().chain(highs.iter().rev()).copied().collect::<Vec<_>>(), color);
        // Just inside its lower edge, where no other curve of the same seeds runs.
        let inside = |x: f64| {
            let (low, high) = (point_at(lows.windows(2), x)?, point_at(highs.windows(2), x)?);
            (low.y - high.y >= VISIBLE_BAND).then_some(low - Point::Y)
        };
        let label = lows.last().and_then(|&end| self.label(label, end, color, LabelPlace::Along));
        self.labels.extend(
            label.map(|label| Label { stations: stations(self.frame).filter_map(inside).collect(), ..label }),
        );
    }

    fn shade(&mut self, bottom: f64, label: &str) {
        let (plot, color) = (self.frame.plot, self.palette.muted);
        let corner = plot.nearest(Point::new(plot.max.x, bottom));
        self.surface.fill(&Rect { max: corner, ..plot }.corners(), color.faded(0.11));
        self.labels.extend(self.label(label, corner, color, LabelPlace::Above));
    }

    fn marker(&mut self, center: Point, marker: Marker, color: Color) {
        self.shape(center, marker, 0.45, self.palette.paper);
        self.shape(center, marker, 0.34, color.faded(1.0));
    }

    /// `size` is in ems.
    fn shape(&mut self, center: Point, marker: Marker, size: f64, color: Color) {
        let mut corners = marker.outline();
        corners.iter_mut().for_each(|corner| *corner = center + *corner * size * self.frame.type_size);
        self.surface.fill(&corners, color);
    }

    /// Repeats a curve's marker along it, so that it can be followed through a crossing without colour.
    fn repeat_marker(&mut self, lines: &[Vec<Point>], marker: Marker, color: Color) {
        let Frame { plot, type_size: em, .. } = self.frame;
        // Each kind of marker has its own places, or those of close curves would hide each other.
        let phase = [0.2, 0.7, 0.45, 0.95, 0.32, 0.82, 0.57, 0.07][marker as usize];
        for turn in 0..REPEATED_MARKERS {
            let x =
                plot.min.x + (f64::from(turn) + phase) / f64::from(REPEATED_MARKERS) * (plot.size().x - em);
            if let Some(center) = point_at(lines.iter().flat_map(|line| line.windows(2)), x) {
                self.shape(center, marker, SMALL_MARKER, self.palette.legible(color));
            }
        }
    }

    fn upright(&mut self, x: f64, stroke: Stroke, label: &str) {
        let Frame { plot, floor, type_size: em, outer, .. } = self.frame;
        if !(plot.min.x - 0.5..=plot.max.x + 0.5).contains(&x) {
            return;
        }
        self.surface.stroke(&[Point::new(x, *floor), Point::new(x, plot.min.y)], stroke);
        if label.is_empty() {
            return;
        }
        let width = text_width(label, *em);
        let left = if x + width + 5.0 > outer.max.x { x - width - 4.0 } else { x + 4.0 };
        let row = self
            .label_spans
            .iter()
            .filter(|[from, to]| left < to + 4.0 && *from < left + width + 4.0)
            .count();
        self.label_spans.push([left, left + width]);
        let at = Point::new(left, plot.min.y + (0.6 + 1.2 * row as f64) * em);
        self.write(label, at, *em, stroke.color);
    }

    fn key(&mut self, range: [f64; 2]) {
        const STEPS: u32 = 32;
        let Frame { plot, type_size: em, .. } = self.frame;
        let left = plot.max.x + 0.8 * em;
        let y = |share: f64| plot.max.y - share * plot.size().y;
        for step in 0..STEPS {
            let [low, high] = [step, step + 1].map(|step| f64::from(step) / f64::from(STEPS));
            self.surface.fill(
                &Rect::new([left, y(high)], [left + 0.8 * em, y(low)]).corners(),
                self.palette.heat_at(low),
            );
        }
        let axis = Axis::new("", Scale::Log, range);
        for tick in axis.ticks(plot.size().y / (3.0 * em), false) {
            self.surface.text(
                &tick.label,
                Point::new(left + 1.2 * em, y(axis.share(tick.value))),
                Align::Left,
                *em,
                self.palette.muted,
            );
        }
    }

    /// The present mark's label, to the right of `anchor`.
    fn label(&self, text: &str, anchor: Point, color: Color, place: LabelPlace) -> Option<Label> {
        let em = self.frame.type_size;
        let size = if matches!(place, LabelPlace::Along | LabelPlace::Above) { SMALL_TYPE * em } else { em };
        // Such a label is the name of a method, which a user may have made long.
        let room = if place == LabelPlace::Head {
            WIDEST_GUTTER * self.frame.outer.size().x - em
        } else {
            f64::INFINITY
        };
        let text = fitted(text, size, room);
        let width = text_width(&text, size);
        let at = Point::new((anchor.x + 1.2 * em).min(self.frame.outer.max.x - width - 1.0), anchor.y);
        let (mark, emphasis) = (self.index, self.surface.emphasis);
        (!text.is_empty()).then(|| Label {
            text,
            mark,
            place,
            emphasis,
            color,
            marker: None,
            anchor,
            at,
            width,
            size,
            stations: Vec::new(),
        })
    }

    fn labels(&mut self) {
        let em = self.frame.type_size;
        for label in place(std::mem::take(&mut self.labels), self.frame, &self.curves) {
            let Label { anchor, at, color, .. } = label;
            self.surface.emphasis = label.emphasis;
            let is_far = at.x - anchor.x > 3.0 * em;
            if label.place == LabelPlace::Along {
                self.rule(&[anchor, label.area().nearest(anchor)], color.faded(0.8), 0.75);
            } else if at.x > anchor.x && (is_far || (at.y - anchor.y).abs() > 0.35 * em) {
                // A long line would look like one more curve. The colour and the marker tell which is meant.
                if !is_far {
                    self.rule(
                        &[anchor + Point::new(3.0, 0.0), at - Point::new(2.0, 0.0)],
                        color.faded(0.55),
                        0.5,
                    );
                }
                if let Some(marker) = label.marker {
                    self.shape(at - Point::new(0.42 * em, 0.0), marker, SMALL_MARKER, color);
                }
            }
            self.write(&label.text, at, label.size, color);
        }
    }

    /// Text on a patch of paper, so that lines behind it do not strike it through.
    fn write(&mut self, text: &str, at: Point, size: f64, color: Color) {
        let right = at.x + text_width(text, size) + 1.0;
        let patch = Rect::new([at.x - 1.0, at.y - 0.54 * size], [right, at.y + 0.54 * size]);
        self.surface.fill(&patch.corners(), self.palette.paper.faded(0.8));
        self.surface.text(text, at, Align::Left, size, self.palette.legible(color));
    }
}

/// Where the first of these segments that spans x crosses it.
fn point_at<'a>(mut segments: impl Iterator<Item = &'a [Point]>, x: f64) -> Option<Point> {
    let ends = segments.find(|ends| ends[0].x <= x && x < ends[1].x)?;
    Some(ends[0].lerp(ends[1], (x - ends[0].x) / (ends[1].x - ends[0].x)))
}
