//! A link, for another phone to scan.

use crate::browser::location;
use crate::games::dealer::questions::Qr;
use crate::games::dealer::seal::{self, Short};
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;

/// The empty modules that a reader needs on each side.
const MARGIN: i32 = 4;

pub fn qr(label: Text, link: &Link) -> AnyView {
    let address = location::address_of(link);
    let code = answer_to(move || Some(Qr(address.clone())));
    let picture = live(move || match code.get() {
        None => code.work.failure_view(),
        Some(None) => paragraph(
            "caption",
            Text::new(
                "This is too long for a QR code. Send the link.",
                "内容太长，无法生成二维码，请发送链接。",
            ),
        ),
        Some(Some((side, path))) => {
            let view_box = format!("-{MARGIN} -{MARGIN} {0} {0}", side + 2 * MARGIN);
            view! { <svg viewBox=view_box role="img" aria-label=t(label.clone())><path d=path /></svg> }
                .into_any()
        }
    });
    group("qr", vec![picture])
}

pub fn qr_and_link(label: Text, link: &Link) -> AnyView {
    (qr(label, link), shareable(Text::new("Or send the link", "也可以发送链接"), link)).into_any()
}

pub fn fingerprint(label: Text, hash: &Short) -> AnyView {
    view! { <p class="fingerprint"><span>{t(label)}</span><code>{seal::spaced(hash)}</code></p> }.into_any()
}

pub const SEAL: Text = Text::new("Seal", "封条");
pub const CODE: Text = Text::new("Deal code", "牌局码");
