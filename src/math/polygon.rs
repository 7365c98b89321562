use super::{Lanes, Point, Points};
use std::hint::black_box;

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

    /// `integrals` of the part where ⟨normal, p⟩ ≤ 1, for a normal in each lane.
    pub fn clipped_integrals(&self, normal: Points) -> (Lanes, Points) {
        let pick = |mask: Lanes, a: Points, b: Points| a.zip(b, |a, b| mask.select(a, b));
        let (mut area, mut sum) = (Lanes::ZERO, Points::ZERO);
        let one = black_box(Lanes::ONE);
        // Each cut is closed by way of the line's point that is nearest the origin.
        let foot = normal * (one / normal.length_squared());
        let mut from = Points::splat(self.0.last().copied().unwrap_or_default());
        let mut here = normal.dot(from);
        for &corner in &self.0 {
            let to = Points::splat(corner);
            let there = normal.dot(to);
            let (starts_in, ends_in) = (here.simd_le(one), there.simd_le(one));
            // Where the edge does not cross, both are the origin, and a triangle with them is empty.
            let if_crossing = |point: Points| point.map(|part| part & (starts_in ^ ends_in));
            let (cut, foot) =
                (if_crossing(from + (to - from) * ((here - one) / (here - there))), if_crossing(foot));
            let (start, end) = (pick(starts_in, from, cut), pick(ends_in, to, cut));
            let (along, closing) = (start.cross(end), cut.cross(foot).flipsign(ends_in));
            area += along + closing;
            sum += (start + end) * along + (cut + foot) * closing;
            (from, here) = (to, there);
        }
        (area * 0.5, sum * Lanes::splat(1.0 / 6.0))
    }

    /// ∫ 1 and ∫ p over it.
    pub fn integrals(&self) -> (f64, Point) {
        self.edges().fold((0.0, Point::ZERO), |(area, sum), (from, to)| {
            let triangle = from.perp_dot(to) / 2.0;
            (area + triangle, sum + (from + to) * (triangle / 3.0))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_in_lanes_equals_clipping_and_then_integrating() {
        // Two corners are a rounding apart, and some lines pass through corners or miss the polygon.
        let corners = [[-1.0, -0.5], [2.0, -1.0], [2.0, 1.0], [2.0 - 4e-16, 1.0 + 2e-16], [0.0, 2.0]];
        let polygon = Polygon(corners.map(Point::from).into());
        for (x, y) in (-8..=8).flat_map(|x| (-8..=8).map(move |y| (x, y))) {
            let normals = [0.25, 1e9].map(|scale| Point::new(x.into(), y.into()) * scale);
            let (areas, sums) = polygon.clipped_integrals(Points::pack(&normals));
            for (lane, normal) in normals.into_iter().enumerate() {
                let (area, sum) = polygon.clipped(normal, 1.0).integrals();
                assert!((areas.to_array()[lane] - area).abs() < 1e-14, "{normal}");
                assert!(sums.lane(lane).distance(sum) < 1e-14, "{normal}");
            }
        }
    }
}
