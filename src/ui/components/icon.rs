//! The symbols of `public/drawings.svg`.

use leptos::prelude::*;

/// Lists each icon beside the id of its symbol.
macro_rules! icons {
    ($($name:ident = $id:literal,)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Icon {
            $($name,)*
        }

        const SYMBOLS: &[&str] = &[$($id,)*];
    };
}

icons! {
    Add = "#add",
    Back = "#back",
    Calendar = "#calendar",
    Camera = "#camera",
    Check = "#check",
    Close = "#close",
    Copy = "#copy",
    Discard = "#discard",
    Divide = "#divide",
    Download = "#download",
    Erase = "#erase",
    Farmer = "#farmer",
    First = "#first",
    Fit = "#fit",
    Grid = "#grid",
    Help = "#help",
    Hint = "#hint",
    Keyboard = "#keyboard",
    Landlord = "#landlord",
    Last = "#last",
    Lock = "#lock",
    Logo = "#logo",
    Marks = "#marks",
    More = "#more",
    Multiply = "#multiply",
    New = "#new",
    Next = "#next",
    Open = "#open",
    Pause = "#pause",
    Pencil = "#pencil",
    Picture = "#picture",
    Play = "#play",
    Previous = "#previous",
    Print = "#print",
    Qr = "#qr",
    Records = "#records",
    Redo = "#redo",
    Reset = "#reset",
    Settings = "#settings",
    Share = "#share",
    Shuffle = "#shuffle",
    Speaker = "#speaker",
    Speed = "#speed",
    Star = "#star",
    Steps = "#steps",
    Stop = "#stop",
    Subtract = "#subtract",
    Tree = "#tree",
    TwoPlayers = "#two-players",
    Undo = "#undo",
    Warning = "#warning",
}

#[component]
pub fn IconImage(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=SYMBOLS[icon as usize] />
        </svg>
    }
}
