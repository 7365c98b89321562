//! Reads lines of JSON, each `{ "scenario": …, "measure": […] }`, and prints a line with each one's report.

use serde::Deserialize;
use serde_json::Value;
use sgd_lab::{Scenario, simulate};
use std::{error::Error, io};

#[derive(Deserialize)]
struct Job {
    scenario: Value,
    measure: Vec<String>,
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let job: Job = serde_json::from_str(&line?)?;
        let measure: Vec<&str> = job.measure.iter().map(String::as_str).collect();
        let report = simulate(&Scenario::from_json(&job.scenario.to_string())?, &measure)?;
        println!("{}", serde_json::to_string(&report)?);
    }
    Ok(())
}
