//! The entry point of the worker that plays Dou Dizhu.

fn main() {
    #[cfg(target_arch = "wasm32")]
    puzzlebox::start_landlord();
}
