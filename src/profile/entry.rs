//! What the store asks of the things that it keeps, and what it answers.

use crate::format::envelope::Fault;
use crate::text::tr;
use std::fmt;

/// Why a change is not in storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotSaved(pub String);

/// Whether a change is in storage.
pub type Saved = Result<(), NotSaved>;

impl NotSaved {
    pub fn newer() -> Self {
        Self(tr!("why.newer").to_owned())
    }
}

impl From<String> for NotSaved {
    fn from(why: String) -> Self {
        Self(why)
    }
}

impl fmt::Display for NotSaved {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&tr!("notice.not-saved", why = self.0))
    }
}

/// Something that is stored under a name of its own.
pub trait Entry: Sized {
    fn to_text(&self) -> Result<String, Fault>;

    fn from_text(text: &[u8]) -> Result<Self, Fault>;
}

/// A small entry that there is one of. It is kept twice.
pub trait Document: Entry + Default + PartialEq {
    const NAMES: [&'static str; 2];

    /// Takes in all that is better or later in `other`.
    fn merge(&mut self, other: &Self);
}
