//! A link, for another phone to scan.

use crate::browser::location;
use crate::games::dealer::questions::Qr;
use crate::games::dealer::sealing::seal::{self, Short};
use crate::ui::answers::{FailureMessage, answer_to};
use crate::ui::prelude::*;
use crate::ui::transfer::ShareButton;

pub const SEAL: Text = Text::new("Seal", "封条");
pub const CODE: Text = Text::new("Deal code", "牌局码");
const TOO_LONG: Text =
    Text::new("This is too long for a QR code. Send the link.", "内容太长，无法生成二维码，请发送链接。");

/// The empty modules that a reader needs on each side.
const MARGIN: i32 = 4;

#[component]
pub fn QrCode(label: Text, link: Link) -> impl IntoView {
    let address = location::address_of(&link);
    let code = answer_to(move || Some(Qr(address.clone())));
    let picture = move || match code.get() {
        None => view! { <FailureMessage work=code.work /> }.into_any(),
        Some(None) => view! { <Caption text=TOO_LONG /> }.into_any(),
        Some(Some((side, path))) => {
            let view_box = format!("-{MARGIN} -{MARGIN} {0} {0}", side + 2 * MARGIN);
            view! {
                <svg viewBox=view_box role="img" aria-label=t(label.clone())>
                    <path d=path />
                </svg>
            }
            .into_any()
        }
    };
    view! { <div class="qr">{picture}</div> }
}

#[component]
pub fn QrAndLink(label: Text, link: Link) -> impl IntoView {
    view! {
        <QrCode label link=link.clone() />
        <ShareButton link />
    }
}

#[component]
pub fn Fingerprint(label: Text, hash: Short) -> impl IntoView {
    view! {
        <p class="fingerprint">
            <span>{t(label)}</span>
            <code>{seal::spaced(&hash)}</code>
        </p>
    }
}

#[component]
pub fn Cuts(cuts: Vec<String>) -> impl IntoView {
    view! { <div class="cuts">{cuts.into_iter().map(|cut| view! { <p>{cut}</p> }).collect_view()}</div> }
}
