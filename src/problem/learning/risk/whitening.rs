//! A change of coordinates that makes the rows' moments equal in all directions, and keeps every margin.

use crate::math::{Point, Shear};
use crate::problem::learning::Examples;

#[derive(Clone, Copy)]
pub struct Whitening {
    shear: Shear,
    pub scales: Point,
}

impl Whitening {
    pub fn of(examples: &Examples) -> Self {
        let moment = examples.moment;
        let shear = Shear(if moment.xx > 0.0 { moment.xy / moment.xx } else { 0.0 });
        let squares =
            examples.means(&|row| (shear.vector(row.features) * shear.vector(row.features)).extend(1.0));
        Self { shear, scales: (squares.truncate() / squares.z).map(|square| square.sqrt().max(1e-150)) }
    }

    pub fn row(self, a: Point) -> Point {
        self.shear.vector(a) / self.scales
    }

    pub fn weights(self, w: Point) -> Point {
        self.shear.weights(w) * self.scales
    }

    pub fn undone(self, gradient: Point) -> Point {
        self.shear.undone().vector(gradient * self.scales)
    }
}
