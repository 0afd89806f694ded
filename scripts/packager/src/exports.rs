//! Leptos exports the classes of web streams, for server functions, of which there are none. Once they
//! are no longer exported, wasm-opt drops their code.

use eyre::{OptionExt, Result, ensure};
use wasm_encoder::{ExportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

/// As in `intounderlyingsource_pull`.
const OF_STREAMS: &str = "intounderlying";

pub fn without_streams(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut module, mut dropped) = (Module::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut kept = ExportSection::new();
            for export in exports {
                let export = export?;
                if export.name.contains(OF_STREAMS) {
                    dropped += 1;
                } else {
                    kept.export(export.name, export.kind.into(), export.index);
                }
            }
            module.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            let range = usize::try_from(range.start)?..usize::try_from(range.end)?;
            module.section(&RawSection { id, data: wasm.get(range).ok_or_eyre("the page is cut short")? });
        }
    }
    ensure!(dropped > 0, "the page exports no streams: if Leptos has dropped them, remove this step");
    Ok(module.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_streams_go_and_their_absence_is_noticed() {
        let module =
            |exports: &str| wat::parse_str(format!(r#"(module (func (export "main") {exports}))"#)).unwrap();
        assert_eq!(without_streams(&module(r#"(export "intounderlyingsink_write")"#)).unwrap(), module(""));
        assert!(without_streams(&module("")).is_err());
    }
}
