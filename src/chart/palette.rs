//! The colours of pictures, in a light and a dark theme.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Color {
    pub rgb: [u8; 3],
    pub alpha: f64,
}

const fn hex(value: u32) -> Color {
    let [_, red, green, blue] = value.to_be_bytes();
    Color { rgb: [red, green, blue], alpha: 1.0 }
}

impl Color {
    /// As `#rrggbb`, without its alpha.
    pub fn css(self) -> String {
        let [red, green, blue] = self.rgb;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    pub fn faded(self, alpha: f64) -> Self {
        Self { alpha, ..self }
    }

    pub fn mixed(self, other: Self, share: f64) -> Self {
        let channel =
            |index: usize| f64::from(self.rgb[index]) * (1.0 - share) + f64::from(other.rgb[index]) * share;
        Self { rgb: [0, 1, 2].map(|index| channel(index).round() as u8), ..self }
    }
}

pub struct Palette {
    pub paper: Color,
    pub ink: Color,
    pub muted: Color,
    pub grid: Color,
    /// The line of a challenge's goal.
    pub goal: Color,
    /// After Okabe and Ito's colours for colour-blind readers, shifted to reach a contrast of 3 to 1.
    pub methods: [Color; 8],
    pub bounds: [Color; 6],
    /// From low to high, for heat maps.
    pub heat: [Color; 4],
}

impl Palette {
    pub const LIGHT: Self = Self {
        paper: hex(0xffffff),
        ink: hex(0x1c2430),
        muted: hex(0x5a6675),
        grid: hex(0xe8ecf1),
        goal: hex(0x12714f),
        methods: [
            hex(0xce6f00),
            hex(0x0b62b0),
            hex(0x008c72),
            hex(0xbd6bb3),
            hex(0x983005),
            hex(0x1a8cea),
            hex(0x212023),
            hex(0x54318b),
        ],
        bounds: [hex(0x2b3440), hex(0xb2182b), hex(0x6a3d9a), hex(0x8c510a), hex(0x01665e), hex(0xa01a7d)],
        heat: [hex(0xfdf6c3), hex(0x7fcdbb), hex(0x2c7fb8), hex(0x1b2566)],
    };

    pub const DARK: Self = Self {
        paper: hex(0x14181f),
        ink: hex(0xe8ecf1),
        muted: hex(0xa3aebd),
        grid: hex(0x28303b),
        goal: hex(0x5fd0a5),
        methods: [
            hex(0xee9400),
            hex(0x4890dc),
            hex(0x10c283),
            hex(0xda9fcb),
            hex(0xd95c10),
            hex(0xc2dbff),
            hex(0xfafaf0),
            hex(0xffdd00),
        ],
        bounds: [hex(0xdde3ea), hex(0xff8a8a), hex(0xc4a3f5), hex(0xdfb377), hex(0x6fd6c8), hex(0xf58ad5)],
        heat: Self::LIGHT.heat,
    };

    pub fn of(dark: bool) -> &'static Self {
        if dark { &Self::DARK } else { &Self::LIGHT }
    }

    /// A curve's colour, moved towards the ink until it reads as text: a contrast of 4.5 to 1.
    pub fn legible(&self, color: Color) -> Color {
        color.mixed(self.ink, 0.3).faded(1.0)
    }

    pub fn heat_at(&self, share: f64) -> Color {
        let position = share.clamp(0.0, 1.0) * 3.0;
        let index = (position as usize).min(2);
        self.heat[index].mixed(self.heat[index + 1], position - index as f64)
    }
}
