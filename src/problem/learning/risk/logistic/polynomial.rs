//! A polynomial in x and y of total degree 13, laid out so that one point's evaluation fills both lanes.

use crate::math::{Lanes, Point};

/// It is odd, so that the powers of x pair up.
pub const DEGREE: usize = 13;
const PAIRS: usize = DEGREE.div_ceil(2);

/// For each i, the coefficients of x²ⁱ and x²ⁱ⁺¹ side by side, by the power of y.
#[derive(Clone)]
pub struct Polynomial([[Lanes; DEGREE + 1]; PAIRS]);

impl Polynomial {
    pub const ZERO: Self = Self([[Lanes::ZERO; DEGREE + 1]; PAIRS]);

    /// The coefficient of xⁱyʲ.
    pub fn coefficient(&mut self, i: usize, j: usize) -> &mut f64 {
        &mut wide::bytemuck::cast_slice_mut(&mut self.0[i / 2])[2 * j + i % 2]
    }

    /// The value and the gradient: Horner's rule in y and then in x², each with its derivative.
    #[inline(always)]
    pub fn evaluate(&self, at: Point) -> (f64, Point) {
        let (square, y) = (Lanes::splat(at.x * at.x), Lanes::splat(at.y));
        let (mut value, mut by_square, mut by_y) = (Lanes::ZERO, Lanes::ZERO, Lanes::ZERO);
        // The loops are written out, since the compiler would leave them and keep the sums in memory.
        macro_rules! add {
            ($pair:literal: $top:literal $($power:literal)*) => {
                let (mut sum, mut slope) = (self.0[$pair][$top], Lanes::ZERO);
                $((sum, slope) = (sum * y + self.0[$pair][$power], slope * y + sum);)*
                by_square = by_square * square + value;
                (value, by_y) = (value * square + sum, by_y * square + slope);
            };
        }
        add!(6: 1 0);
        add!(5: 3 2 1 0);
        add!(4: 5 4 3 2 1 0);
        add!(3: 7 6 5 4 3 2 1 0);
        add!(2: 9 8 7 6 5 4 3 2 1 0);
        add!(1: 11 10 9 8 7 6 5 4 3 2 1 0);
        add!(0: 13 12 11 10 9 8 7 6 5 4 3 2 1 0);
        let joined = |halves: Lanes| halves.to_array()[0] + at.x * halves.to_array()[1];
        (joined(value), Point::new(2.0 * at.x * joined(by_square) + value.to_array()[1], joined(by_y)))
    }
}
