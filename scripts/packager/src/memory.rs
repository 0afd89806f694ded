//! Tells a module's constants from its variables, by their addresses.

use std::ops::Range;

use eyre::{OptionExt, Result, bail};
use wasmparser::{DataKind, KnownCustom, Name, Operator, Parser, Payload};

/// The linker's name for the segment of constants.
const CONSTANTS: &str = ".rodata";

/// Where the linked page keeps its constants.
pub fn constants(linked: &[u8]) -> Result<Range<usize>> {
    for payload in Parser::new(0).parse_all(linked) {
        let Payload::CustomSection(section) = payload? else { continue };
        let KnownCustom::Name(names) = section.as_known() else { continue };
        for names in names {
            let Name::Data(names) = names? else { continue };
            if let Some(naming) = names.into_iter().flatten().find(|naming| naming.name == CONSTANTS) {
                return segments(linked)?
                    .get(naming.index as usize)
                    .cloned()
                    .ok_or_eyre("a name has no segment");
            }
        }
    }
    bail!("the page has no segment `{CONSTANTS}`: were its names stripped?")
}

pub fn has_variables(piece: &[u8], constants: &Range<usize>) -> Result<bool> {
    let is_outside = |segment: &Range<usize>| segment.start < constants.start || segment.end > constants.end;
    Ok(segments(piece)?.iter().any(|segment| !segment.is_empty() && is_outside(segment)))
}

/// The addresses that each data segment fills.
fn segments(module: &[u8]) -> Result<Vec<Range<usize>>> {
    let mut ranges = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        let Payload::DataSection(section) = payload? else { continue };
        for segment in section {
            let segment = segment?;
            let DataKind::Active { offset_expr, .. } = segment.kind else {
                bail!("a data segment is passive")
            };
            let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
                bail!("a data segment has no fixed address")
            };
            let start = usize::try_from(value)?;
            ranges.push(start..start + segment.data.len());
        }
    }
    Ok(ranges)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn module(data: &str) -> Vec<u8> {
        wat::parse_str(format!("(module (memory 1) {data})")).unwrap()
    }

    #[test]
    fn whatever_lies_outside_the_constants_is_a_variable() {
        let linked = module(r#"(data $.data (i32.const 20) "cd") (data $.rodata (i32.const 16) "abcd")"#);
        let constants = constants(&linked).unwrap();
        let pieces = [r#"(i32.const 18) "cd""#, r#"(i32.const 20) "c""#, r#"(i32.const 20) """#];
        let found = pieces.map(|data| has_variables(&module(&format!("(data {data})")), &constants).unwrap());
        assert_eq!(found, [false, true, false]);
    }

    #[test]
    fn a_page_without_named_constants_is_refused() {
        assert!(
            constants(&module(r#"(data (i32.const 0) "a")"#)).unwrap_err().to_string().contains(".rodata")
        );
    }
}
