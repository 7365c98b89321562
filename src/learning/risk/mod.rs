//! A mean loss as an objective.

mod hinge;
mod logistic;
mod squared;
mod tiles;
mod tree;

use super::{Distribution, Examples, LeastSquares, Spread};
use crate::Error;
use crate::math::{Memo, Point, Symmetric};
use crate::problem::objective::Objective;
use crate::scenario::{Domain, Loss, Penalty};
use std::cell::OnceCell;
use std::rc::Rc;

/// It depends on neither domain nor penalty, so problems share it and all that it has worked out.
pub struct Risk {
    pub loss: Loss,
    pub examples: Rc<Examples>,
    pub objective: Rc<dyn Objective>,
    least_squares: OnceCell<Option<LeastSquares>>,
    pub(super) spread: Memo<Domain, Spread>,
    pub(super) variance: Memo<Point, f64>,
    pub(super) jitter2: OnceCell<f64>,
}

impl Risk {
    pub fn mean(loss: Loss, examples: Examples) -> Self {
        let examples = Rc::new(examples);
        let objective: Rc<dyn Objective> = match loss {
            Loss::Squared => Rc::new(squared::Squared::new(&examples)),
            Loss::Logistic => Rc::new(logistic::Logistic::new(Rc::clone(&examples))),
            Loss::Hinge => Rc::new(hinge::Hinge::of_rows(&examples)),
        };
        Self::new(loss, examples, objective)
    }

    /// Exact for the squared and hinge losses, and by quadrature for the logistic.
    pub fn expected(distribution: &Distribution) -> Self {
        let examples = distribution.quadrature();
        if distribution.loss != Loss::Hinge {
            return Self::mean(distribution.loss, examples);
        }
        let objective = Rc::new(hinge::Hinge::of_halves(distribution.halves(), examples.moment));
        Self::new(Loss::Hinge, Rc::new(examples), objective)
    }

    fn new(loss: Loss, examples: Rc<Examples>, objective: Rc<dyn Objective>) -> Self {
        Self {
            loss,
            examples,
            objective,
            least_squares: OnceCell::new(),
            spread: Memo::default(),
            variance: Memo::default(),
            jitter2: OnceCell::new(),
        }
    }

    /// Only the squared loss has these moments.
    pub fn least_squares(&self) -> Option<&LeastSquares> {
        let moments = || Some(LeastSquares::new(&self.examples, self.objective.as_quadratic()?.center));
        self.least_squares.get_or_init(moments).as_ref()
    }
}

/// For a loss of slope at most 1: ⟨f′, e⟩ ≤ E|⟨u, e⟩| ≤ √(eᵀHe).
fn classification_slope_bound(moment: Symmetric, domain: Domain, penalty: Penalty) -> f64 {
    moment.eigen()[0].0.sqrt() + penalty.slope_bound(domain)
}

fn separable_error() -> Error {
    let advice = "has no minimizer: a line separates the classes, so the loss keeps falling as the weights grow. Bound the domain or add a penalty";
    Error::new("objective", advice)
}
