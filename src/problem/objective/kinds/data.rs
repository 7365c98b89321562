//! The mean loss over a table of examples.

use super::{Batches, ObjectiveDescriptor};
use crate::field::{ANY, Field, Object, default_by_reading, limits};
use crate::problem::ProblemSpec;
use crate::problem::learning::columns::{read_name, read_range};
use crate::problem::learning::{Column, Learning, Loss, Sampling, read_batch};
use crate::problem::objective::BuiltObjective;
use crate::text::{exact, message};
use crate::{Error, Result};
use serde::Serialize;
use serde_json::json;
use std::sync::Arc;

/// The mean loss over a table. Copies of a scenario share its rows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct DataSpec {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub features: Arc<Vec<[f64; 2]>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub targets: Arc<Vec<f64>>,
    pub loss: Loss,
    pub batch: u32,
    pub sampling: Sampling,
    /// The two features and the target, as the user's table has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<Arc<[Column; 3]>>,
    /// The names of the targets −1 and +1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub classes: Option<[String; 2]>,
    /// The ranges of the data panel's two axes, in the table's units.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub axes: Option<[[f64; 2]; 2]>,
}

default_by_reading!(DataSpec);

impl PartialEq for DataSpec {
    fn eq(&self, other: &Self) -> bool {
        (self.batch, self.sampling) == (other.batch, other.sampling)
            && (&self.columns, &self.classes, self.axes) == (&other.columns, &other.classes, other.axes)
            && self.has_risk_of(other)
    }
}

impl DataSpec {
    /// Whether the rows and the loss are the same. Shared rows are not compared one by one.
    pub(crate) fn has_risk_of(&self, other: &Self) -> bool {
        self.loss == other.loss
            && (Arc::ptr_eq(&self.features, &other.features) || self.features == other.features)
            && (Arc::ptr_eq(&self.targets, &other.targets) || self.targets == other.targets)
    }

    /// Leaves missing rows empty, for `complete` to fill in or refuse.
    pub(super) fn read(object: &mut Object) -> Result<Self> {
        let [features, targets] = ["features", "targets"].map(|key| object.field(key).noted_as_required());
        let (rows, limit) = (1..=limits::ROWS as usize, || limits::ROWS.to_string());
        let loss = Loss::read(object)?;
        let feature = |item: &Field| item.pair([0.0; 2], ANY);
        let target = |item: &Field| {
            if loss != Loss::Squared {
                item.record(|| json!({ "enum": [1, -1] }));
            }
            item.number(0.0, ANY)
        };
        let features = features.list(rows.clone(), message!("error-features", limit = limit()), feature)?;
        let targets = targets.list(rows, message!("error-targets", limit = limit()), target)?;
        Ok(Self {
            features: features.unwrap_or_default().into(),
            targets: targets.unwrap_or_default().into(),
            loss,
            batch: read_batch(&object.field("batch"))?,
            sampling: Sampling::read(object, false)?,
            columns: object.field("columns").array(message!("error-columns"), Column::read)?.map(Arc::new),
            classes: object.field("classes").array(message!("error-classes"), read_name)?,
            axes: object.field("axes").array(message!("error-axes"), read_range)?,
        })
    }

    /// A table with these rows, given as u₁, u₂, z in turn.
    pub(crate) fn of_rows(numbers: &[f64]) -> Self {
        let rows = numbers.as_chunks::<3>().0.iter();
        Self {
            features: Arc::new(rows.clone().map(|row| [row[0], row[1]]).collect()),
            targets: Arc::new(rows.map(|row| row[2]).collect()),
            ..Self::default()
        }
    }

    /// Takes the rows of `other` if this table has none, and checks the rows.
    pub(crate) fn complete(&mut self, other: Option<&Self>) -> Result<()> {
        if let Some(other) = other.filter(|_| self.features.is_empty() && self.targets.is_empty()) {
            (self.features, self.targets) = (Arc::clone(&other.features), Arc::clone(&other.targets));
        }
        let (rows, targets) = (self.features.len(), self.targets.len());
        if rows == 0 {
            return Err(Error::new("objective.features", message!("error-no-rows")));
        }
        if rows > limits::ROWS as usize {
            return Err(Error::new(
                "objective.features",
                message!("error-many-rows", limit = limits::ROWS.to_string()),
            ));
        }
        if targets != rows {
            return Err(Error::new(
                "objective.targets",
                message!("error-target-count", rows = rows, targets = targets),
            ));
        }
        for (row, (features, &target)) in self.features.iter().zip(self.targets.iter()).enumerate() {
            let (column, message) = if !features.iter().all(|feature| ANY.contains(feature)) {
                ("features", message!("error-large-cell"))
            } else if !ANY.contains(&target) {
                ("targets", message!("error-large-cell"))
            } else if self.loss != Loss::Squared && target.abs() != 1.0 {
                ("targets", message!("error-class", value = exact(target)))
            } else {
                continue;
            };
            return Err(Error::new(format!("objective.{column}[{row}]"), message));
        }
        self.sampling.check_batch("objective.batch", self.batch, rows)
    }
}

impl ObjectiveDescriptor for DataSpec {
    fn build(&self, _: &ProblemSpec, earlier: Option<&Learning>) -> Result<BuiltObjective> {
        Ok(BuiltObjective::risk(Learning::from_table(self, earlier)))
    }

    fn batches(&self) -> Option<Batches> {
        Some(Batches { size: self.batch, sampling: self.sampling, rows: self.targets.len() })
    }

    fn sampling_mut(&mut self) -> Option<(&mut u32, &mut Sampling)> {
        Some((&mut self.batch, &mut self.sampling))
    }
}
