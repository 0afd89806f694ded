//! The page's entry point.

fn main() {
    #[cfg(target_arch = "wasm32")]
    puzzlebox::start_page();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Puzzlebox runs in a browser: start it with scripts/run.");
}
