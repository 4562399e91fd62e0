#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| breakeven::fuzz::character(text));
