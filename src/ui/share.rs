//! Passing a link on: by the system's share sheet, else by the clipboard, else by hand.

use super::prelude::*;
use super::words::say;
use super::{notices, sheet};
use crate::browser::{location, transfer};

pub const SHARE: Text = Text::new("Share", "分享");

pub fn share(message: Text, link: &Link) {
    let address = location::address_of(link);
    transfer::share(&untrack(|| say(&message)), &address.clone(), move || {
        transfer::copy(&address.clone(), move |is_copied| {
            if is_copied {
                notices::flash(Text::new("Link copied.", "链接已复制。"));
            } else {
                sheet::open(SHARE, move || copyable(Text::new("Link", "链接"), address.clone()));
            }
        });
    });
}
