#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| puzzlebox::arbitrary::feed_every_parser(bytes));
