//! Two landscapes on one playhead. The lab runs the second, so this panel has no chart and no work.

use crate::panel::{Panel, PanelKind, Question};

pub const KIND: PanelKind = PanelKind::new::<SideBySide>("side-by-side", Question::Motion, &[]);

#[derive(Default)]
struct SideBySide;

impl Panel for SideBySide {}
