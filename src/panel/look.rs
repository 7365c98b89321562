//! The name, colour and marker that a method keeps everywhere, and the stroke of each bound.

use super::{Context, names};
use crate::chart::{Color, Dash, Marker, Palette, Stroke};
use crate::scenario::Settings;
use crate::theory::{Kind, Theorem};

#[derive(Clone)]
pub struct Look {
    pub name: String,
    pub color: Color,
    pub marker: Marker,
}

/// Gives each its wish if no earlier one has it. The rest get what is left over, the least familiar first.
fn allot(wishes: &[Option<usize>], slots: usize) -> Vec<usize> {
    let mut spare = (0..slots).rev().filter(|slot| !wishes.contains(&Some(*slot))).chain((0..slots).cycle());
    let granted = |index: usize| wishes[index].filter(|_| !wishes[..index].contains(&wishes[index]));
    (0..wishes.len()).map(|index| granted(index).or_else(|| spare.next()).unwrap_or(0)).collect()
}

impl Look {
    pub fn of(scenario: &Settings, palette: &Palette) -> Vec<Self> {
        let wishes: Vec<_> = scenario.methods.iter().map(|method| method.color_slot()).collect();
        let slots = allot(&wishes, Marker::ALL.len());
        let looks = names::of_methods(scenario).into_iter().zip(slots).map(|(name, slot)| Self {
            name,
            color: palette.methods[slot],
            marker: Marker::ALL[slot],
        });
        looks.collect()
    }
}

impl Context {
    pub fn looks(&self) -> Vec<Look> {
        Look::of(&self.experiment.scenario, self.palette)
    }

    pub fn focus_look(&self) -> Look {
        self.looks().swap_remove(self.focus_index())
    }

    /// One for each theorem on show. Expectation, Azuma and Bernstein look the same in every panel.
    pub fn bound_strokes(&self) -> Vec<Stroke> {
        // A withheld bound has no curve, so it takes no stroke from one that has.
        let is_drawn = |theorem: &Theorem| self.focus().position_of(theorem).is_some();
        let wishes: Vec<_> = self
            .shown
            .iter()
            .filter(|theorem| is_drawn(theorem))
            .map(|theorem| Some(usual_slot(theorem)))
            .collect();
        let mut slots = allot(&wishes, self.palette.bounds.len()).into_iter();
        let stroke = |theorem: &&Theorem| {
            let allotted = if is_drawn(theorem) { slots.next() } else { None };
            self.stroke_of(theorem, allotted.unwrap_or_else(|| usual_slot(theorem)))
        };
        self.shown.iter().map(stroke).collect()
    }

    pub(super) fn usual_stroke(&self, theorem: &Theorem) -> Stroke {
        self.stroke_of(theorem, usual_slot(theorem))
    }

    /// Every bound is dashed. A limit is a wide, pale stripe, so that it is not taken for one.
    fn stroke_of(&self, theorem: &Theorem, slot: usize) -> Stroke {
        let stroke = self.bound_stroke(slot);
        if theorem.kind == Kind::Limit { Stroke::solid(stroke.color.faded(0.3), 8.0) } else { stroke }
    }

    pub fn bound_stroke(&self, slot: usize) -> Stroke {
        Stroke { color: self.palette.bounds[slot], width: 2.0, dash: Dash(Some(slot)) }
    }
}

fn usual_slot(theorem: &Theorem) -> usize {
    match theorem.id {
        _ if theorem.kind == Kind::Mean => 0,
        _ if theorem.kind == Kind::Limit => 4,
        _ if theorem.kind == Kind::Lower => 5,
        id if id.ends_with("azuma") => 1,
        id if id.ends_with("bernstein") || id.ends_with("gauss") => 2,
        id if id.ends_with("peeling") => 4,
        _ => 3,
    }
}
