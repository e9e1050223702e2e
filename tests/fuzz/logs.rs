#![no_main]
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    robotlens_fuzz::log_promises::logs(input);
});
