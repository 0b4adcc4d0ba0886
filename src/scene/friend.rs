//! The ghosts of friends' runs, which fly along beside the one that is being raced.

use crate::profile::FriendRun;
use std::rc::Rc;

#[derive(Clone, Debug, Default)]
pub struct Friends {
    /// The name of whoever flew the scene's rival, if that is a friend who gave one.
    pub challenger: String,
    pub others: Vec<Rc<FriendRun>>,
}
