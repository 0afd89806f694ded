//! Makes one module of several pieces, so that a browser compiles them in one go as they arrive.
//!
//! A piece imports the page's memory, table and globals, and fills its share of the first two. It reaches
//! all other code through the table. So to merge pieces is only to renumber what they define.

use std::convert::Infallible;

use eyre::{Result, bail, ensure};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{
    CodeSection, DataSection, ElementSection, EntityType, FunctionSection, ImportSection, Module, NameMap,
    NameSection, TypeSection,
};
use wasmparser::{Import, KnownCustom, Name, NameSectionReader, Parser, Payload, TypeRef};

/// From a piece's numbers to those of the merged module.
struct Numbering {
    first_type: u32,
    first_function: u32,
    first_element: u32,
    first_data: u32,
    globals: Vec<u32>,
}

impl Reencode for Numbering {
    type Error = Infallible;

    fn type_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.first_type + index)
    }

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.first_function + index)
    }

    fn element_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.first_element + index)
    }

    fn data_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.first_data + index)
    }

    fn global_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.globals[index as usize])
    }
}

#[derive(Default)]
struct Merged<'a> {
    types: TypeSection,
    imports: Vec<Import<'a>>,
    functions: FunctionSection,
    elements: ElementSection,
    code: CodeSection,
    data: DataSection,
    names: NameMap,
}

pub fn merged(pieces: &[Vec<u8>]) -> Result<Vec<u8>> {
    let mut merged = Merged::default();
    for piece in pieces {
        wasmparser::validate(piece)?;
        merged.add(piece)?;
    }
    let module = merged.finish()?;
    wasmparser::validate(&module)?;
    Ok(module)
}

impl<'a> Merged<'a> {
    fn add(&mut self, piece: &'a [u8]) -> Result<()> {
        let mut numbering = Numbering {
            first_type: self.types.len(),
            first_function: self.functions.len(),
            first_element: self.elements.len(),
            first_data: self.data.len(),
            globals: Vec::new(),
        };
        for payload in Parser::new(0).parse_all(piece) {
            match payload? {
                Payload::TypeSection(types) => numbering.parse_type_section(&mut self.types, types)?,
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        self.add_import(import?, &mut numbering)?;
                    }
                }
                Payload::FunctionSection(functions) => {
                    numbering.parse_function_section(&mut self.functions, functions)?;
                }
                Payload::ElementSection(elements) => {
                    numbering.parse_element_section(&mut self.elements, elements)?;
                }
                Payload::CodeSectionEntry(body) => numbering.parse_function_body(&mut self.code, body)?,
                Payload::DataSection(data) => numbering.parse_data_section(&mut self.data, data)?,
                Payload::CustomSection(section) => {
                    if let KnownCustom::Name(names) = section.as_known() {
                        self.add_names(names, &numbering)?;
                    }
                }
                // The splitter writes these sections even when they are empty.
                Payload::TableSection(tables) if tables.count() == 0 => {}
                Payload::MemorySection(memories) if memories.count() == 0 => {}
                Payload::GlobalSection(globals) if globals.count() == 0 => {}
                Payload::ExportSection(exports) if exports.count() == 0 => {}
                Payload::Version { .. }
                | Payload::DataCountSection { .. }
                | Payload::CodeSectionStart { .. }
                | Payload::End(_) => {}
                other => bail!("a piece has a section that cannot be merged: {other:?}"),
            }
        }
        Ok(())
    }

    fn add_import(&mut self, import: Import<'a>, numbering: &mut Numbering) -> Result<()> {
        if !self.imports.contains(&import) {
            self.imports.push(import);
        }
        let is_same_kind =
            |other: &&Import| std::mem::discriminant(&other.ty) == std::mem::discriminant(&import.ty);
        let index = self.imports.iter().filter(is_same_kind).take_while(|other| **other != import).count();
        match import.ty {
            TypeRef::Global(_) => numbering.globals.push(u32::try_from(index)?),
            TypeRef::Memory(_) | TypeRef::Table(_) => {
                ensure!(index == 0, "the pieces differ in their memory or table `{}`", import.name);
            }
            _ => bail!("a piece imports `{}`, which is no memory, table or global", import.name),
        }
        Ok(())
    }

    fn add_names(&mut self, section: NameSectionReader, numbering: &Numbering) -> Result<()> {
        for names in section {
            if let Name::Function(names) = names? {
                for naming in names {
                    let naming = naming?;
                    self.names.append(numbering.first_function + naming.index, naming.name);
                }
            }
        }
        Ok(())
    }

    fn finish(self) -> Result<Vec<u8>> {
        let mut imports = ImportSection::new();
        for import in self.imports {
            imports.import(import.module, import.name, EntityType::try_from(import.ty)?);
        }
        let mut names = NameSection::new();
        names.functions(&self.names);
        let mut module = Module::new();
        module.section(&self.types).section(&imports).section(&self.functions).section(&self.elements);
        module.section(&self.code).section(&self.data).section(&names);
        Ok(module.finish())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHARED: &str = r#"(import "page" "memory" (memory 1)) (import "page" "table" (table 9 funcref))"#;

    fn merged_text(pieces: &[&str]) -> Result<String> {
        let pieces = pieces.iter().map(|piece| wat::parse_str(format!("(module {SHARED} {piece})")).unwrap());
        let text = wasmprinter::print_bytes(merged(&Vec::from_iter(pieces))?).unwrap();
        Ok(Vec::from_iter(text.split_whitespace()).join(" "))
    }

    #[test]
    fn functions_types_and_globals_keep_their_meaning() {
        let text = merged_text(&[
            r#"(import "page" "stack" (global (mut i32)))
               (func $one (result i32) global.get 0) (elem (i32.const 3) $one) (data (i32.const 8) "a")"#,
            r#"(import "page" "base" (global i32)) (import "page" "stack" (global (mut i32)))
               (func $two (param i32) global.get 0 global.set 1)
               (func $three (param i32) local.get 0 call $two i32.const 0 i32.const 3 call_indirect (param i32))
               (elem (i32.const 5) $three) (data (i32.const 16) "b")"#,
        ])
        .unwrap();
        for expected in [
            r#"(import "page" "stack" (global (;0;) (mut i32))) (import "page" "base" (global (;1;) i32))"#,
            "(i32.const 3) func $one) (elem (;1;) (i32.const 5) func $three)",
            "(func $two (;1;) (type 1) (param i32) global.get 1 global.set 0 )",
            "call $two i32.const 0 i32.const 3 call_indirect (type 1)",
            r#"(i32.const 8) "a") (data (;1;) (i32.const 16) "b")"#,
        ] {
            assert!(text.contains(expected), "{expected} is not in {text}");
        }
        assert_eq!(text.matches("(import").count(), 4);
    }

    #[test]
    fn what_renumbering_cannot_merge_is_refused() {
        for (piece, why) in [
            (r#"(import "page" "alert" (func))"#, "imports `alert`"),
            (r#"(import "page" "other" (table 1 externref))"#, "table `other`"),
            ("(func $run) (start $run)", "StartSection"),
            ("(global i32 (i32.const 0))", "GlobalSection"),
        ] {
            let error = merged_text(&[piece]).unwrap_err().to_string();
            assert!(error.contains(why), "{error}");
        }
    }
}
