//! A mean loss as an objective.

mod cuts;
mod hinge;
mod logistic;
mod squared;
mod strips;
mod tree;
mod whitening;

use super::{Distribution, Examples, LeastSquares, Spread};
use crate::Error;
use crate::math::{LANES, Lanes, Memo, Point, Points, Symmetric};
use crate::problem::learning::Loss;
use crate::problem::objective::Objective;
use crate::problem::{Domain, Penalty};
use crate::text::message;
use hinge::Hinge;
use logistic::Logistic;
use squared::Squared;
use std::cell::OnceCell;
use std::rc::Rc;

/// It depends on neither domain nor penalty, so problems share it and all that it has worked out.
pub struct Risk {
    pub loss: Loss,
    pub examples: Rc<Examples>,
    pub objective: Rc<dyn Objective>,
    /// Under the squared loss.
    fit: Option<Point>,
    least_squares: OnceCell<LeastSquares>,
    merged: OnceCell<Option<Examples>>,
    pub(super) spread: Memo<Domain, Spread>,
    pub(super) variance: Memo<Point, f64>,
    pub(super) covariance: Memo<Point, Symmetric>,
    pub(super) jitter2: OnceCell<f64>,
    pub(super) largest_square: OnceCell<f64>,
}

impl Risk {
    pub fn mean(loss: Loss, examples: Examples) -> Self {
        let examples = Rc::new(examples);
        let rows = Rc::clone(&examples);
        match loss {
            Loss::Squared => {
                let squared = Squared::new(&rows);
                Self { fit: Some(squared.fit()), ..Self::new(loss, examples, Rc::new(squared)) }
            }
            Loss::Logistic => Self::new(loss, examples, Rc::new(Logistic::of_rows(rows))),
            Loss::Hinge => Self::new(loss, examples, Rc::new(Hinge::of_rows(&rows))),
        }
    }

    /// Exact for the squared and hinge losses, and by quadrature for the logistic.
    pub fn expected(distribution: &Distribution) -> Self {
        let loss = distribution.loss;
        if loss == Loss::Squared {
            return Self::mean(loss, distribution.quadrature());
        }
        let (examples, halves) = (Rc::new(distribution.quadrature()), distribution.halves());
        let objective: Rc<dyn Objective> = match loss {
            Loss::Hinge => Rc::new(Hinge::of_halves(halves, examples.moment)),
            _ => Rc::new(Logistic::of_halves(halves, Rc::clone(&examples))),
        };
        Self::new(loss, examples, objective)
    }

    fn new(loss: Loss, examples: Rc<Examples>, objective: Rc<dyn Objective>) -> Self {
        Self {
            loss,
            examples,
            objective,
            fit: None,
            least_squares: OnceCell::new(),
            merged: OnceCell::new(),
            spread: Memo::of_several(),
            variance: Memo::of_several(),
            covariance: Memo::of_several(),
            jitter2: OnceCell::new(),
            largest_square: OnceCell::new(),
        }
    }

    /// Its examples, merged into a few hundred if they are more, and whether they were.
    pub fn examples_for_pictures(&self) -> (&Examples, bool) {
        let merged = self.merged.get_or_init(|| tree::Tree::merged(&self.examples));
        (merged.as_ref().unwrap_or(&self.examples), merged.is_some())
    }

    /// The hinge or logistic risk of what `examples_for_pictures` gave.
    pub fn for_pictures(loss: Loss, rows: Vec<super::Example>, merged: bool) -> Rc<dyn Objective> {
        let examples = Examples::new(rows);
        if loss == Loss::Hinge {
            Rc::new(Hinge::of_rows(&examples))
        } else {
            Rc::new(Logistic::for_pictures(Rc::new(examples), merged))
        }
    }

    /// Only the squared loss has these moments.
    pub fn least_squares(&self) -> Option<&LeastSquares> {
        self.fit.map(|fit| self.least_squares.get_or_init(|| LeastSquares::new(&self.examples, fit)))
    }
}

/// A group of weighted points, filled up with some of weight 0.
fn pack(mut points: impl Iterator<Item = (Point, f64)>) -> (Points, Lanes) {
    let lanes: [_; LANES] = std::array::from_fn(|_| points.next().unwrap_or_default());
    (Points::pack(&lanes.map(|lane| lane.0)), Lanes::from_array(lanes.map(|lane| lane.1)))
}

/// For a loss of slope at most 1: ⟨f′, e⟩ ≤ E|⟨u, e⟩| ≤ √(eᵀHe).
fn classification_slope_bound(moment: Symmetric, domain: Domain, penalty: Penalty) -> f64 {
    moment.eigen()[0].0.sqrt() + penalty.slope_bound(domain)
}

fn separable_error() -> Error {
    Error::new("objective", message!("error-separable"))
}
