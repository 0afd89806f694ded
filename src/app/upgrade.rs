//! Brings the saves of earlier releases into today's form, once.

use crate::games::dealer::table::round::Round;
use crate::puzzle;
use crate::saves::Device;

pub fn is_needed(device: &Device) -> bool {
    puzzle::upgrade::is_needed(device) || Round::needs_upgrade(device)
}

pub fn run(device: &Device) {
    if puzzle::upgrade::is_needed(device) {
        puzzle::upgrade::run(device);
    }
    Round::upgrade(device);
}
