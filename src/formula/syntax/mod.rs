//! Text to expression, and back.

mod assignments;
mod call;
mod cursor;
mod grammar;
mod heading;
mod lexer;
mod name_tex;
mod paste;
mod plain;
mod sequence;
mod shorthand;
mod tex;
mod variables;
mod words;

pub use assignments::{Assignment, assignments};
pub use grammar::{parse, parse_sequence};
pub use lexer::Renamed;
pub use plain::plain;
pub use tex::{tex, tex_as_factor};

/// Sums and products are lists, so the limit on levels also limits every recursion over the tree.
#[derive(Clone, PartialEq)]
pub enum Expression {
    Number(f64),
    Symbol(Symbol),
    /// Only an update rule has names.
    Name(String),
    Negative(Box<Expression>),
    Sum(Vec<Operand>),
    Product(Vec<Operand>),
    Power(Box<Expression>, Box<Expression>),
    Call(Function, Vec<Expression>),
}

/// A term that is subtracted, or a factor that divides, is `inverted`. The first never is.
#[derive(Clone, PartialEq)]
pub struct Operand {
    pub inverted: bool,
    pub expression: Expression,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    X,
    Y,
    Pi,
    E,
    /// k and T, the variables of a sequence.
    Step,
    Horizon,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Function {
    Sign,
    Norm,
    Dot,
    Abs,
    Max,
    Min,
    Floor,
    Sqrt,
    Exp,
    Ln,
    Sin,
    Cos,
    Tan,
    Sinh,
    Cosh,
    Tanh,
}

/// How tightly an expression holds together, which decides where it needs brackets.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Negative,
    Power,
    Atom,
}

impl Expression {
    fn binding(&self) -> Binding {
        match self {
            Self::Sum(_) => Binding::Sum,
            Self::Product(_) => Binding::Product,
            Self::Negative(_) => Binding::Negative,
            Self::Power(..) => Binding::Power,
            Self::Number(_) | Self::Symbol(_) | Self::Name(_) | Self::Call(..) => Binding::Atom,
        }
    }

    fn is_named_constant_or_number(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Symbol(Symbol::Pi | Symbol::E))
    }

    fn raised_to(self, exponent: Self) -> Self {
        Self::Power(Box::new(self), Box::new(exponent))
    }

    fn negated_if(self, negative: bool) -> Self {
        if negative { Self::Negative(Box::new(self)) } else { self }
    }

    /// The sum or product of the operands, or the operand itself if there is only one.
    fn list(kind: fn(Vec<Operand>) -> Self, mut operands: Vec<Operand>) -> Self {
        if operands.len() == 1 { operands.remove(0).expression } else { kind(operands) }
    }
}

impl Operand {
    fn direct(expression: Expression) -> Self {
        Self { inverted: false, expression }
    }
}

impl Symbol {
    fn name(self) -> &'static str {
        ["x", "y", "pi", "e", "k", "T"][self as usize]
    }
}

impl Function {
    /// The first name of each is the one that is written.
    const NAMES: [(&str, Self); 18] = [
        ("abs", Self::Abs),
        ("max", Self::Max),
        ("min", Self::Min),
        ("floor", Self::Floor),
        ("sqrt", Self::Sqrt),
        ("exp", Self::Exp),
        ("ln", Self::Ln),
        ("log", Self::Ln),
        ("sinh", Self::Sinh),
        ("cosh", Self::Cosh),
        ("tanh", Self::Tanh),
        ("sin", Self::Sin),
        ("cos", Self::Cos),
        ("tan", Self::Tan),
        ("fabs", Self::Abs),
        ("absolute", Self::Abs),
        ("maximum", Self::Max),
        ("minimum", Self::Min),
    ];

    /// Those of a formula, and those that only an update rule has.
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        Self::NAMES.into_iter().chain([("sign", Self::Sign), ("norm", Self::Norm), ("dot", Self::Dot)])
    }

    fn name(self) -> &'static str {
        Self::all().find(|(_, function)| *function == self).map_or("", |(name, _)| name)
    }

    fn takes_a_list(self) -> bool {
        matches!(self, Self::Max | Self::Min | Self::Dot)
    }
}
