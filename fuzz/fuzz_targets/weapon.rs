#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| breakeven::fuzz::weapon(text));
