//! Puts each label beside its curve's end, and moves labels apart where they would overlap.

use super::emphasis::Emphasis;
use super::geometry::Rect;
use super::{Color, LabelPlace, Marker};
use crate::math::Point;
use crate::text::measured_width;

#[derive(Clone)]
pub(super) struct Label {
    pub text: String,
    /// The index of its mark.
    pub mark: usize,
    pub place: LabelPlace,
    pub emphasis: Emphasis,
    pub color: Color,
    /// Its curve's, repeated beside a label that had to move.
    pub marker: Option<Marker>,
    /// The point that it names.
    pub anchor: Point,
    /// The middle of its left edge.
    pub at: Point,
    pub width: f64,
    /// Of its type.
    pub size: f64,
    /// The other points that a label along a curve may name.
    pub stations: Vec<Point>,
}

impl Label {
    pub fn area(&self) -> Rect {
        self.area_at(self.at)
    }

    pub fn area_at(&self, at: Point) -> Rect {
        Rect::new([at.x, at.y - 0.54 * self.size], [at.x + self.width, at.y + 0.54 * self.size])
    }
}

/// The page measures it. Without a page it is an estimate, for Latin letters in a sans-serif face.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    if let Some(ems) = measured_width(text) {
        return size * ems;
    }
    let ems = text.chars().map(|symbol| match symbol {
        'i' | 'l' | 'j' | 't' | 'f' | 'r' | ' ' | ',' | '.' | '(' | ')' | '/' | '|' | '-' | ':' => 0.3,
        '⁰' | '¹' | '²' | '³' | '⁴'..='⁻' => 0.4,
        'm' | 'w' | '%' | 'M' | 'W' => 0.85,
        'A'..='Z' => 0.7,
        _ => 0.56,
    });
    size * ems.sum::<f64>()
}

/// `size`, or as much less as it takes for the text to fit in `room`.
pub(super) fn size_to_fit(text: &str, size: f64, room: f64) -> f64 {
    size * (room / text_width(text, size)).clamp(0.6, 1.0)
}

/// Leaves out the middle of a text that is wider than `room`, since names differ at either end.
pub(super) fn fitted(text: &str, size: f64, room: f64) -> String {
    let symbols: Vec<_> = text.chars().collect();
    let shortened = (1..symbols.len() / 2).rev().map(|kept| {
        symbols[..kept].iter().chain(&['…']).chain(&symbols[symbols.len() - kept..]).collect::<String>()
    });
    let mut choices = std::iter::once(text.to_string()).chain(shortened);
    choices.find(|choice| text_width(choice, size) <= room).unwrap_or_else(|| text.into())
}

/// Moves labels up or down, each as little as it can, until none overlap and all lie in `span`.
pub(super) fn spread(labels: &mut [Label], line_height: f64, span: [f64; 2]) {
    sort_by_key(labels, |label| label.at.x);
    let mut start = 0;
    while start < labels.len() {
        let (mut end, mut right) = (start, f64::INFINITY);
        while end < labels.len() && (end == start || labels[end].at.x < right) {
            let edge = labels[end].at.x + labels[end].width + 0.5 * line_height;
            right = if end == start { edge } else { right.max(edge) };
            end += 1;
        }
        spread_column(&mut labels[start..end], line_height, span);
        start = end;
    }
}

/// Pools neighbours that collide into a stack, centred on where they wanted to be.
fn spread_column(labels: &mut [Label], line_height: f64, [top, bottom]: [f64; 2]) {
    // Where curves coincide, the later one is labelled above, whichever way rounding falls.
    sort_by_key(labels, |label| label.at.y - 1e-4 * label.mark as f64);
    // Each stack: how many labels it has, and the sum of the tops that they each ask for.
    let mut stacks: Vec<(f64, f64)> = Vec::new();
    let top_of = |(count, sum): (f64, f64)| (sum / count).min(bottom - (count - 1.0) * line_height).max(top);
    for label in &*labels {
        let mut stack = (1.0, label.at.y);
        while let Some(above) = stacks.pop_if(|above| top_of(*above) + above.0 * line_height > top_of(stack))
        {
            stack = (above.0 + stack.0, above.1 + stack.1 - stack.0 * above.0 * line_height);
        }
        stacks.push(stack);
    }
    let places = stacks
        .iter()
        .flat_map(|&stack| (0..stack.0 as u32).map(move |row| top_of(stack) + f64::from(row) * line_height));
    for (label, y) in labels.iter_mut().zip(places) {
        label.at.y = y;
    }
}

/// Insertion, since there are few and the library's sorts are large to download.
fn sort_by_key(labels: &mut [Label], key: fn(&Label) -> f64) {
    for next in 1..labels.len() {
        let place = labels[..next].partition_point(|label| key(label) <= key(&labels[next]));
        labels[place..=next].rotate_right(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chart::Palette;

    #[test]
    fn crowded_labels_part_evenly_and_lone_ones_stay() {
        let label = |at: (f64, f64)| Label {
            text: String::new(),
            color: Palette::LIGHT.ink,
            marker: None,
            anchor: at.into(),
            at: at.into(),
            width: 50.0,
            size: 10.0,
            mark: 0,
            place: LabelPlace::End,
            emphasis: Emphasis::Normal,
            stations: Vec::new(),
        };
        let mut labels =
            [(200.0, 50.0), (200.0, 52.0), (200.0, 99.0), (200.0, 100.0), (10.0, 51.0)].map(label);
        spread(&mut labels, 10.0, [0.0, 100.0]);
        assert_eq!(
            labels.iter().map(|label| label.at.y).collect::<Vec<_>>(),
            [51.0, 46.0, 56.0, 90.0, 100.0]
        );
    }
}
