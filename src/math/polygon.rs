use super::Point;

/// A convex polygon, by its corners in counter-clockwise order.
#[derive(Clone, Debug)]
pub struct Polygon(pub Vec<Point>);

impl Polygon {
    pub fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// The part where ⟨normal, p⟩ ≤ limit (Sutherland and Hodgman 1974).
    pub fn clipped(&self, normal: Point, limit: f64) -> Self {
        let mut corners = Vec::with_capacity(self.0.len() + 1);
        for (from, to) in self.edges() {
            let (here, there) = (normal.dot(from) - limit, normal.dot(to) - limit);
            if here <= 0.0 {
                corners.push(from);
            }
            if (here <= 0.0) != (there <= 0.0) {
                corners.push(from + (to - from) * (here / (here - there)));
            }
        }
        Self(corners)
    }

    /// The ends of the part where ⟨normal, p⟩ = level, if that line crosses it.
    pub fn chord(&self, normal: Point, level: f64) -> Option<[Point; 2]> {
        let mut ends = self.edges().filter_map(|(from, to)| {
            let (here, there) = (normal.dot(from) - level, normal.dot(to) - level);
            ((here <= 0.0) != (there <= 0.0)).then(|| from.lerp(to, here / (here - there)))
        });
        Some([ends.next()?, ends.last()?])
    }

    /// ∫ 1 and ∫ p over it.
    pub fn integrals(&self) -> (f64, Point) {
        self.edges().fold((0.0, Point::ZERO), |(area, sum), (from, to)| {
            let triangle = from.perp_dot(to) / 2.0;
            (area + triangle, sum + (from + to) * (triangle / 3.0))
        })
    }
}
