//! The exports are those of `robotlens::wasm`.

use robotlens as _;
