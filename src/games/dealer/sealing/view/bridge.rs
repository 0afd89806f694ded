//! Revealed deals of bridge, as a file for other programs.

use crate::browser::transfer;
use crate::games::dealer::sealing::record::Record;
use crate::games::dealer::table::pbn;
use crate::ui::prelude::*;

#[component]
pub fn PbnButton(label: Text, records: Vec<Record>) -> impl IntoView {
    let save = move || {
        let first = records.first().map_or(0, |record| record.board.number);
        let name = match records.last().filter(|_| records.len() > 1) {
            Some(last) => format!("boards-{first}-{}.pbn", last.board.number),
            None => format!("board-{first}.pbn"),
        };
        // An iPhone adds `.txt` to the name of plain text, and bridge programs then refuse the file.
        transfer::download(&name, "application/octet-stream", &pbn::file(&records));
    };
    view! { <Button icon=Icon::Download label on_press=save /> }
}
