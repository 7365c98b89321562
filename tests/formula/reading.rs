use crate::formula;
use sgd_lab::math::Point;
use std::f64::consts::{E, PI};

const X: f64 = 0.7;
const Y: f64 = -1.3;

fn assert_values(cases: &[(&[&str], f64)]) {
    for &(spellings, expected) in cases {
        for text in spellings {
            let value = formula(text).value(Point::new(X, Y));
            assert!((value - expected).abs() <= 1e-14 * expected.abs(), "{text} is {value}, not {expected}");
        }
    }
}

#[test]
fn operators_bind_as_in_mathematics() {
    assert_values(&[
        (&["-x^2", "−x²", "-x**2", "–X^2", "---x^2"], -X * X),
        (&["2^3^2", "2**3**2", "2^3²"], 512.0),
        (&["x^-2", "x⁻²", "1/x^2", "x^(-2)", "x^{-2}"], 1.0 / (X * X)),
        (&["x-y-1", "x+-y-1", "+x-(y+1)"], X - Y - 1.0),
        (&["x/y/2", "x ÷ y ÷ 2", "x/(2y)"], X / Y / 2.0),
        (&["1/2*x", "1/2 x", "½x", "(1/2)x", ".5x"], X / 2.0),
        (&["y³", "y^3", "y y y"], Y * Y * Y),
        (&["y^41", "y⁴¹", "y^(40+1)"], -(-Y).powf(41.0)),
        (&["e^-x^2", "exp(-x²)", "exp -x^2"], (-X * X).exp()),
        (&["x^y"], X.powf(Y)),
    ]);
}

#[test]
fn products_need_no_sign() {
    assert_values(&[
        (&["2x", "2 x", "2×x", "2(x)", "２ｘ", "2𝑥", "2\u{a0}x"], 2.0 * X),
        (&["xy", "x·y", "XY", "(x)(y)", "x[y]"], X * Y),
        (&["3(x+y)", "3[x+y]"], 3.0 * (X + Y)),
        (&["x^2y", "x²y"], X * X * Y),
        (&["pix", "πx", "x PI"], PI * X),
        (&["xexp(y)", "xe^y", "e^y x"], X * Y.exp()),
    ]);
}

#[test]
fn an_e_is_an_exponent_only_before_digits() {
    assert_values(&[
        (&["2e"], 2.0 * E),
        (&["2e3", "2E+3"], 2000.0),
        (&["1e-3", ".001", "00.0010", "1.e-03"], 0.001),
        (&["2e-x"], 2.0 * E - X),
        (&["2e - 3"], 2.0 * E - 3.0),
        (&["2e^x"], 2.0 * X.exp()),
    ]);
}

#[test]
fn functions_take_brackets_or_none() {
    assert_values(&[
        (&["sin x", "sinx", "SIN(X)"], X.sin()),
        (&["sin(x)^2", "sin^2 x", "sin²(x)"], X.sin().powi(2)),
        (&["sin x^2"], (X * X).sin()),
        (&["sin 2x cos y", "sin 2x * cos y"], (2.0 * X).sin() * Y.cos()),
        (&["tan x", "sin x / cos x"], X.tan()),
        (&["√x", "sqrt x", "x^0.5", "x^(1/2)"], X.sqrt()),
        (&["√x + y", "√(x)+y"], X.sqrt() + Y),
        (&["log x", "ln(x)"], X.ln()),
        (&["sinh x + cosh y + tanh y"], X.sinh() + Y.cosh() + Y.tanh()),
        (&["max(y, 0, x)", "-min(-x, 1)"], X),
        (&["max(0,1-x)"], 1.0 - X),
    ]);
}

#[test]
fn bars_pair_up() {
    assert_values(&[
        (&["|y|", "abs y", "||y||", "|-y|"], -Y),
        (&["||x|-1|"], 1.0 - X),
        (&["|x||y|", "|x|*|y|", "x|y|"], -X * Y),
        (&["|x - |y||", "|y|-|x|"], -Y - X),
        (&["|(2|y|) - 1|", "|2*|y| - 1|"], -2.0 * Y - 1.0),
        (&["ln|y|"], (-Y).ln()),
    ]);
}

#[test]
fn a_heading_is_skipped() {
    assert_values(&[(&["f(x,y) = x", "F(x, y)=x", "z = x", "g(x) := x", "loss = x"], X)]);
}
