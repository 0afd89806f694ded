//! The words and flags of a command. Each command takes what it knows and refuses the rest.

use std::collections::VecDeque;
use std::ffi::OsString;

use lexopt::{Arg, ValueExt};

use super::{Fault, USAGE};

/// The flags that take no value.
const SWITCHES: [&str; 5] = ["all", "features", "first", "lines", "patches"];

#[derive(Default)]
pub struct Arguments {
    words: VecDeque<String>,
    flags: Vec<(String, String)>,
}

fn misuse(problem: impl std::fmt::Display) -> Fault {
    Fault(format!("{problem}\n{USAGE}"))
}

impl Arguments {
    pub fn parse(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self, Fault> {
        Self::collect(lexopt::Parser::from_args(arguments)).map_err(misuse)
    }

    fn collect(mut parser: lexopt::Parser) -> Result<Self, lexopt::Error> {
        let mut arguments = Self::default();
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Value(word) => arguments.words.push_back(word.string()?),
                Arg::Long(name) => {
                    let name = name.to_owned();
                    let value = if SWITCHES.contains(&name.as_str()) {
                        String::new()
                    } else {
                        parser.value()?.string()?
                    };
                    arguments.flags.push((name, value));
                }
                Arg::Short(_) => return Err(argument.unexpected()),
            }
        }
        Ok(arguments)
    }

    pub fn word(&mut self, wanted: &str) -> Result<String, Fault> {
        self.words.pop_front().ok_or_else(|| misuse(format!("{wanted} is missing")))
    }

    pub fn count(&mut self) -> Result<usize, Fault> {
        let word = self.word("a count")?;
        word.parse().map_err(|_| misuse(format!("“{word}” is not a count")))
    }

    pub fn value(&mut self, flag: &str) -> Option<String> {
        let index = self.flags.iter().position(|(name, _)| name == flag)?;
        Some(self.flags.remove(index).1)
    }

    pub fn switch(&mut self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    pub fn finish(self) -> Result<(), Fault> {
        let mut left = self.flags.into_iter().map(|(name, _)| format!("--{name}")).chain(self.words);
        left.next().map_or(Ok(()), |argument| Err(misuse(format!("unexpected argument “{argument}”"))))
    }
}
