//! The proofs in docs/theory.md name the lines that the engine measures and the assumptions that it checks.

use sgd_lab::internals::{erm, theory};

const THEORY: &str = include_str!("../../docs/theory.md");

/// Proofs that cite another one for their first lines.
const BEGUN_BY: [(&str, &str); 4] = [
    ("avg-gauss", "avg-mean"),
    ("wavg-gauss", "wavg-mean"),
    ("wavg-sqrt-mean", "wavg-mean"),
    ("reg-avg-mean", "sc-avg-mean"),
];

/// Each line of a theorem's written proof: its id, and the assumptions that it uses.
fn written(theorem: &str) -> Vec<(&'static str, Vec<&'static str>)> {
    let comments = THEORY.split("<!--").skip(1).map(|rest| rest.split("-->").next().unwrap().trim());
    let opens = |comment: &&str| {
        comment.strip_prefix("proof:").is_some_and(|ids| ids.split_whitespace().any(|id| id == theorem))
    };
    let lines = comments
        .skip_while(|comment| !opens(comment))
        .skip(1)
        .map_while(|comment| comment.strip_prefix("id:"));
    let parts = lines.map(|line| line.split_once(';').unwrap_or((line, "uses:")));
    parts.map(|(id, uses)| (id.trim(), uses.split_whitespace().skip(1).collect())).collect()
}

#[test]
fn the_measured_lines_occur_in_order() {
    let is_missing = |theorem: &&theory::Theorem| {
        let cited = BEGUN_BY.iter().filter(|(id, _)| *id == theorem.id).flat_map(|(_, cited)| written(cited));
        // The last line of a cited proof is another bound.
        let mut lines = cited.filter(|(id, _)| *id != "bound").chain(written(theorem.id));
        !theorem.chain.iter().all(|line| lines.any(|(id, _)| id == line.id()))
    };
    assert_eq!(theory::all().filter(is_missing).map(|theorem| theorem.id).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_lines_use_exactly_the_assumptions_of_their_theorem() {
    let check = |id: &str, claims: Vec<&str>| {
        let mut needed: Vec<_> = claims.iter().map(|claim| claim.trim_start_matches("assumption-")).collect();
        let mut used: Vec<_> = written(id).into_iter().flat_map(|(_, uses)| uses).collect();
        for ids in [&mut needed, &mut used] {
            ids.sort_unstable();
            ids.dedup();
        }
        assert!(!written(id).is_empty(), "{id} has no proof");
        assert_eq!(used, needed, "{id}");
    };
    for theorem in theory::all() {
        // A sum of coin tosses involves no function.
        let convex = (theorem.needs_convexity && theorem.id != "coin-azuma").then_some("convex");
        check(
            theorem.id,
            theorem.needs.iter().map(|need| need.id).chain(convex).chain(["unbiased"]).collect(),
        );
    }
    let stability = erm::curves::strongly_convex(1.0, 1.0);
    for id in erm::curves::IDS {
        check(
            id,
            stability.assumptions.iter().filter(|_| id == stability.id).map(|(claim, _)| *claim).collect(),
        );
    }
}
