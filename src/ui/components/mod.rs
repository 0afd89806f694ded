//! The controls that make the games one family. None is generic, since every instance of a generic
//! component is compiled, and downloaded, again.

mod buttons;
mod choices;
mod entry;
mod help;
mod icon;
mod message;
mod numbers;
mod playback;
mod playing_card;
mod prose;
mod pseudocode;
mod read_aloud;
mod stage;

// Whole, since each component comes with a type for its props.
pub use buttons::*;
pub use choices::*;
pub use entry::*;
pub use help::*;
pub use icon::*;
pub use message::*;
pub use numbers::*;
pub use playback::*;
pub use playing_card::*;
pub use prose::*;
pub use pseudocode::*;
pub use read_aloud::*;
pub use stage::*;
