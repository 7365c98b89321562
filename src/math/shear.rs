use super::{Point, Symmetric};

/// Takes a multiple of the first coordinate of vectors from the second, and changes weights so that
/// ⟨w, u⟩ stays the same. It turns a thin, slanted cloud of vectors into one that lies along the axes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shear(pub f64);

impl Shear {
    /// The one that decorrelates vectors with these moments, if they are narrow.
    pub fn widening(moment: Symmetric) -> Self {
        Self(if moment.is_narrow() { moment.xy / moment.xx } else { 0.0 })
    }

    pub fn vector(self, u: Point) -> Point {
        Point::new(u.x, u.y - self.0 * u.x)
    }

    pub fn weights(self, w: Point) -> Point {
        Point::new(w.x + self.0 * w.y, w.y)
    }

    pub fn undone(self) -> Self {
        Self(-self.0)
    }

    /// E vvᵀ for the sheared vectors. The determinant is unchanged, and keeps the digits it had.
    pub fn moment(self, before: Symmetric) -> Symmetric {
        if self.0 == 0.0 {
            return before;
        }
        let xy = before.xy - self.0 * before.xx;
        let yy = before.yy - self.0 * (before.xy + xy);
        Symmetric::new(before.xx, xy, yy).with_determinant(before.determinant())
    }
}
