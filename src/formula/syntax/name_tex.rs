//! Typesets a name in an update rule: `beta1` as β₁, `m_hat` as m with a hat, and `mean` upright.

const GREEK: [&str; 22] = [
    "alpha", "beta", "gamma", "delta", "zeta", "eta", "theta", "iota", "kappa", "lambda", "mu", "nu", "xi",
    "rho", "sigma", "tau", "phi", "chi", "psi", "omega", "Delta", "Sigma",
];

pub fn name_tex(name: &str) -> String {
    let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
    match name.split_once('_') {
        Some((base, accent @ ("hat" | "bar" | "tilde"))) => format!(r"\{accent}{{{}}}", word(base)),
        Some((base, index)) if !index.is_empty() => format!("{}_{{{}}}", word(base), word(index)),
        None if letters != name => format!("{}_{{{}}}", word(letters), &name[letters.len()..]),
        _ => word(name),
    }
}

fn word(word: &str) -> String {
    match word {
        "epsilon" | "eps" => r"\varepsilon".into(),
        _ if GREEK.contains(&word) => format!(r"\{word}"),
        _ if word.chars().count() == 1 && word != "_" => word.into(),
        _ => format!(r"\mathrm{{{}}}", word.replace('_', r"\_")),
    }
}
