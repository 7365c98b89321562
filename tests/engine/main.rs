//! The engine against truths that do not come from it. Every test is seeded.

mod bad_scenarios;
mod bounds_hold;
mod chains;
mod checkpoints;
mod constants;
mod corrections;
mod exact_means;
mod extremes;
mod gambler;
mod gap;
mod library;
mod limits;
mod manual;
mod noise;
mod optimum;
#[path = "../common/pause.rs"]
mod pause;
mod proof_terms;
mod rates;
mod reference_values;
mod replay;
mod ripples;
mod rounding;
mod schedules;
mod statistics;
mod steps;
mod support;
mod tables;
mod tightness;
mod typed_rules;
mod withheld;
mod written_proofs;
