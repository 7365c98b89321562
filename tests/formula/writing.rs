use crate::formula;

#[test]
fn plain_text_shows_how_a_formula_was_read() {
    for (text, plain) in [
        ("f(x,y) = 2X² − [y]", "2 * x^2 - y"),
        ("sin²(x)|y|", "sin(x)^2 * abs(y)"),
        ("(-x)^2 - (x - 1e30)", "(-x)^2 - (x - 1e30)"),
    ] {
        assert_eq!(formula(text).to_string(), plain);
    }
}

#[test]
fn tex_keeps_the_meaning() {
    for (text, tex) in [
        ("-x^2 + (-y)^2", r"-x^{2} + \left(-y\right)^{2}"),
        ("2*3*pi*x", r"2 \cdot 3 \pi x"),
        ("x*-y", r"x \left(-y\right)"),
        ("x - (y - 1)", r"x - \left(y - 1\right)"),
        ("(x+1)/2/y*3", r"\frac{x + 1}{2 y} \cdot 3"),
        ("2(1/2)", r"2 \cdot \frac{1}{2}"),
        ("(x^2)^3", r"\left(x^{2}\right)^{3}"),
        ("1e-9^x", r"\left(1 \cdot 10^{-9}\right)^{x}"),
        ("max(|x|, √y)", r"\max\left(\left|x\right|, \sqrt{y}\right)"),
    ] {
        assert_eq!(formula(text).tex(), tex);
    }
}
