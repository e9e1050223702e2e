#![no_main]
libfuzzer_sys::fuzz_target!(|input: &[u8]| robotlens_fuzz::promises::amend(input));
