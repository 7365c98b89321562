//! A function of x and y as a student types it: read, typeset, differentiated and minimized.
//!
//! ```
//! use sgd_lab::internals::{formula::Formula, math::Point};
//! let formula = Formula::parse("x² + 3|y|")?;
//! assert_eq!(formula.gradient(Point::new(2.0, -1.0)), Point::new(4.0, -3.0));
//! # Ok::<(), sgd_lab::internals::formula::FormulaError>(())
//! ```

mod claims;
mod error;
mod machine;
pub mod rule;
mod search;
mod sequence;
mod syntax;

pub use claims::{Claim, Refutation};
pub use error::FormulaError;
pub use search::NoMinimum;
pub use sequence::Sequence;

use crate::math::{Lanes, Point, Points};
use machine::Programs;
use std::cell::OnceCell;
use std::fmt;
use syntax::{Expression, Renamed};

pub const MAX_CHARACTERS: usize = 2000;
/// How deeply brackets, bars, functions and exponents may nest.
pub const MAX_LEVELS: usize = 64;

/// Where the function is undefined, poles included, its value and its gradient are NaN.
#[derive(Clone)]
pub struct Formula {
    source: String,
    expression: Expression,
    renamed: Renamed,
    /// Compiled on first use, since a formula is often only checked or typeset.
    programs: OnceCell<Programs>,
}

impl Formula {
    pub fn parse(text: &str) -> Result<Self, FormulaError> {
        let (expression, renamed) = syntax::parse(text)?;
        Ok(Self { source: text.into(), programs: OnceCell::new(), expression, renamed })
    }

    fn programs(&self) -> &Programs {
        self.programs.get_or_init(|| Programs::compile(&self.expression))
    }

    /// The right-hand side in TeX.
    pub fn tex(&self) -> String {
        syntax::tex(&self.expression)
    }

    /// Each variable that the text does not call x or y, as in `("x[0]", "x")`.
    pub fn renamed(&self) -> &[(String, &'static str)] {
        &self.renamed
    }

    pub fn value(&self, at: Point) -> f64 {
        self.programs().value.at(at).x
    }

    pub fn gradient(&self, at: Point) -> Point {
        self.programs().gradient.at(at)
    }

    pub fn values(&self, at: &[Points], out: &mut [Lanes]) {
        self.programs().value.run(at, |offset, values, _| {
            for (out, value) in out[offset..].iter_mut().zip(values) {
                *out = value.get();
            }
        });
    }

    /// F′(w) + noise, for a block of seeds.
    pub fn gradients(&self, at: &[Points], noise: &[Points], out: &mut [Points]) {
        self.programs().gradient.run(at, |offset, by_x, by_y| {
            for ((out, &noise), (x, y)) in
                out[offset..].iter_mut().zip(&noise[offset..]).zip(by_x.iter().zip(by_y))
            {
                *out = Points { x: x.get(), y: y.get() } + noise;
            }
        });
    }

    /// The rough cost of a gradient among many, in gradients of a quadratic.
    pub fn cost(&self) -> u64 {
        self.programs().gradient.cost_in_column.max(self.programs().value.cost_in_column)
    }

    /// Searches for the global minimizer of F + `penalty` over the domain that `project` maps onto,
    /// whose bounding box `extent` may be infinite. Of equally low points it gives the nearest to `start`.
    pub fn minimize(
        &self,
        project: &dyn Fn(Point) -> Point,
        extent: [Point; 2],
        start: Point,
        penalty: &dyn Fn(Point) -> f64,
    ) -> Result<Point, NoMinimum> {
        self.minimizers(project, extent, start, penalty).map(|all| all[0])
    }

    /// The point that `minimize` gives, and then any other isolated minima that are as low.
    pub fn minimizers(
        &self,
        project: &dyn Fn(Point) -> Point,
        extent: [Point; 2],
        start: Point,
        penalty: &dyn Fn(Point) -> f64,
    ) -> Result<Vec<Point>, NoMinimum> {
        search::minimizers(
            &search::SearchProblem { programs: self.programs(), project, penalty },
            extent,
            start,
        )
    }

    /// Looks for a point at which the claim is false, on grids about the origin and about `optimum`.
    pub fn refute(
        &self,
        claim: Claim,
        project: &dyn Fn(Point) -> Point,
        extent: [Point; 2],
        optimum: Point,
    ) -> Option<Refutation> {
        claims::refute(self.programs(), claim, project, extent, optimum)
    }
}

/// Plain text with every product written out, which reads back as the same formula.
impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let plain = syntax::plain(&self.expression);
        // Writing products out can lengthen a formula past the limit.
        f.write_str(if plain.len() <= MAX_CHARACTERS { &plain } else { &self.source })
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.expression == other.expression
    }
}
