use super::*;
use sgd_lab::draft::Draft;
use sgd_lab::ensemble::Measures;
use sgd_lab::report;
use sgd_lab::scenario::ObjectiveSpec;
use std::rc::Rc;

fn costly(loss: &str, batch: u32) -> Value {
    let methods =
        json!([{ "kind": "sgd" }, { "kind": "averaged-sgd", "average": "suffix" }, { "kind": "gd" }]);
    json!({ "objective": { "kind": "generated", "loss": loss, "n": 9000, "batch": batch }, "methods": methods, "seeds": 37, "steps": 12 })
}

#[test]
fn slicing_and_seeking_change_no_result() {
    for (loss, batch) in [("logistic", 1), ("hinge", 1), ("squared", 2000)] {
        let (setup, measure) = (costly(loss, batch), ["martingale", "test-risk", "crossings"]);
        let mut timeline = report::start(scenario(&setup), Measures::named(&measure).unwrap()).unwrap();
        for target in [7, 3, 12] {
            let mut slices = 0;
            while !timeline.seek(target, &mut 3000) {
                slices += 1;
                if slices % 5 == 0 {
                    timeline.record_present();
                }
            }
            assert!(slices + 1 >= target, "{loss}: {slices} slices");
            assert_eq!(timeline.present().unwrap().t, target);
        }
        assert_eq!(Report::of(&timeline), run(&setup, &measure), "{loss}");
        let alone = run(&with(setup, json!({ "seeds": 3 })), &[]);
        assert_eq!(alone.methods[1].outputs, Report::of(&timeline).methods[1].outputs[..6]);
    }
}

#[test]
fn solving_in_slices_gives_the_same_optimum_or_error() {
    let waves: String = (2..30).map(|k| format!("+sin({k}x+y)/{k}")).collect();
    let formula = |start: &str| json!({ "kind": "formula", "text": format!("{start}{waves}") });
    let first = experiment(&json!({}));
    for objective in
        [formula("x^2+y^2"), formula("x"), Table::new("logistic", 90_000, Point::ONE).objective()]
    {
        let next = scenario(&json!({ "objective": objective, "domain": { "kind": "plane" } }));
        let (mut draft, mut slices) = (Draft::new(&first, next.clone()), 0);
        let sliced = loop {
            match draft.advance(&mut 100_000).transpose() {
                Some(outcome) => break outcome,
                None => slices += 1,
            }
        };
        let [sliced, whole] =
            [sliced, Experiment::new(next)].map(|outcome| outcome.map(|made| made.problem.optimum.point));
        assert!(slices > 4, "{slices} slices");
        assert_eq!(sliced.map_err(|error| error.message), whole.map_err(|error| error.message));
    }
}

#[test]
fn a_change_keeps_what_it_leaves_alone() {
    let setup = json!({ "objective": Table::new("logistic", 50, Point::ONE).objective() });
    let first = experiment(&setup);
    assert!(Rc::ptr_eq(&first.problem, &first.varied(|scenario| scenario.seeds = 3).unwrap().problem));

    let change =
        r#"{ "objective": { "kind": "data", "loss": "logistic", "batch": 2 }, "penalty": { "l2": 1 } }"#;
    let next = first.scenario.followed_by(change).unwrap();
    let ridged = first.varied(|scenario| *scenario = next.clone()).unwrap();
    assert!(Rc::ptr_eq(&first.problem.objective, &ridged.problem.objective));
    assert_eq!(ridged.problem.optimum.point, Experiment::new(next).unwrap().problem.optimum.point);

    let moved = first.varied(|scenario| {
        let ObjectiveSpec::Data(data) = &mut scenario.objective else { unreachable!() };
        Rc::make_mut(&mut data.features)[0] = [5.0, 5.0];
    });
    assert_ne!(moved.unwrap().problem.optimum.point, first.problem.optimum.point);
}
