//! The web worker's entry point.

fn main() {
    #[cfg(target_arch = "wasm32")]
    puzzlebox::start_worker();
}
