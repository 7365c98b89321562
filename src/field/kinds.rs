//! Declares a list of kinds, each with a file of its own.

/// For each line `"kind" => Variant(file::Spec)`, declares the file as a module and makes `Spec` a
/// variant of the enum. `Spec` needs a function `read`, and implements the trait after the colon.
macro_rules! kinds {
    (
        $(#[$doc:meta])*
        pub enum $name:ident: $descriptor:ident {
            $($kind:tt => $variant:ident($file:ident::$spec:ident),)*
        }
    ) => {
        $(
            pub(super) mod $file;
            pub use $file::$spec;

            impl From<$spec> for $name {
                fn from(spec: $spec) -> Self {
                    Self::$variant(spec)
                }
            }
        )*

        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(tag = "kind")]
        #[non_exhaustive]
        pub enum $name {
            $(#[serde(rename = $kind)] $variant($spec),)*
        }

        impl $name {
            /// Every `kind` that a scenario may name.
            pub fn kinds() -> impl Iterator<Item = &'static str> {
                [$($kind),*].into_iter()
            }

            /// Its `kind` in JSON.
            pub fn kind(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $kind,)*
                }
            }

            pub(crate) fn read(object: &mut $crate::field::Object) -> $crate::Result<Self> {
                object.of_kind(&[$(($kind, |object| $spec::read(object).map(Self::$variant))),*])
            }

            pub(crate) fn descriptor(&self) -> &dyn $descriptor {
                match self {
                    $(Self::$variant(spec) => spec,)*
                }
            }

            pub(crate) fn descriptor_mut(&mut self) -> &mut dyn $descriptor {
                match self {
                    $(Self::$variant(spec) => spec,)*
                }
            }
        }
    };
}

/// Implements `Default` as what the type's `read` gives when every field is left out.
macro_rules! default_by_reading {
    ($spec:ident) => {
        impl Default for $spec {
            fn default() -> Self {
                $crate::field::Field::default().object(Self::read).expect("every field has a default")
            }
        }
    };
}

pub(crate) use {default_by_reading, kinds};
