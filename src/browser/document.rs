//! The document as a whole: its language, theme, focus and dialog.

use leptos::html::{Button, Dialog, ElementType};
use leptos::prelude::{GetUntracked, NodeRef, document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlTextAreaElement};

use super::{clock, taps};
use crate::language::Language;

/// The first of the browser's languages that the app speaks.
pub fn preferred_language() -> Option<Language> {
    window().navigator().languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?))
}

pub fn has_touch_screen() -> bool {
    window().navigator().max_touch_points() > 0
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// The page's colours, and those of the browser's own bars. `theme` is `light`, `dark` or `system`.
pub fn set_theme(theme: &str) {
    set_root_attribute("data-theme", theme);
    for scheme in ["light", "dark"] {
        let media = match theme {
            "system" => format!("(prefers-color-scheme: {scheme})"),
            _ if theme == scheme => "all".to_owned(),
            _ => "not all".to_owned(),
        };
        if let Some(colour) = document().get_element_by_id(&format!("{scheme}-theme-colour")) {
            let _ = colour.set_attribute("media", &media);
        }
    }
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Width and height, in CSS pixels.
pub fn size_of(element: &Element) -> (i32, i32) {
    (element.client_width(), element.client_height())
}

pub fn focus(element: &HtmlElement) {
    let _ = element.focus();
    taps::note_focus_given();
}

pub fn has_focus_within(element: &Element) -> bool {
    element.contains(document().active_element().as_deref())
}

/// Waits for the views to catch up with the state, since the element may not be on the page yet.
pub fn focus_soon<E>(element: NodeRef<E>)
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + AsRef<HtmlElement>,
{
    clock::before_paint(move || {
        if let Some(element) = element.try_get_untracked().flatten() {
            focus(element.as_ref());
        }
    });
}

/// Gives `button` the focus, if nothing in the dialog has it once the views have caught up.
pub fn keep_focus_within(dialog: NodeRef<Dialog>, button: NodeRef<Button>) {
    clock::before_paint(move || {
        if let (Some(dialog), Some(button)) = (dialog.get_untracked(), button.get_untracked())
            && !has_focus_within(&dialog)
        {
            focus(&button);
        }
    });
}

pub fn scroll_position() -> f64 {
    window().scroll_y().unwrap_or(0.0)
}

pub fn scroll_to(position: f64) {
    window().scroll_to_with_x_and_y(0.0, position);
}

/// Waits, like [`focus_soon`], for what is being added.
pub fn reveal_soon<E>(element: NodeRef<E>)
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + AsRef<Element>,
{
    clock::before_paint(move || {
        if let Some(element) = element.try_get_untracked().flatten() {
            Element::scroll_into_view_with_bool(element.as_ref(), false);
        }
    });
}

pub fn scroll_to_end(element: &Element) {
    element.set_scroll_top(i32::MAX);
}

/// As a key would: in the place of the selection, or at the caret. Returns the field's whole text.
pub fn type_into(field: &HtmlTextAreaElement, text: &str) -> String {
    let (start, end) = selection_in(field);
    replace_in(field, start, end, text)
}

/// Erases the selection, or else as many characters as `count` says of the text before the caret.
pub fn erase_in(field: &HtmlTextAreaElement, count: impl FnOnce(&str) -> usize) -> String {
    let (mut start, end) = selection_in(field);
    if start == end {
        let before =
            String::from_utf16_lossy(&Vec::from_iter(field.value().encode_utf16().take(start as usize)));
        start -= before.chars().rev().take(count(&before)).map(char::len_utf16).sum::<usize>() as u32;
    }
    replace_in(field, start, end, "")
}

/// In UTF-16 units.
fn selection_in(field: &HtmlTextAreaElement) -> (u32, u32) {
    let place = |place: Result<Option<u32>, _>| place.ok().flatten().unwrap_or(0);
    (place(field.selection_start()), place(field.selection_end()))
}

fn replace_in(field: &HtmlTextAreaElement, start: u32, end: u32, text: &str) -> String {
    let caret = start + text.encode_utf16().count() as u32;
    let _ = field.set_range_text_with_start_and_end(text, start, end);
    let _ = field.set_selection_range(caret, caret);
    field.value()
}

pub fn is_dialog_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

pub fn set_dialog_open(dialog: &HtmlDialogElement, is_open: bool) {
    if dialog.open() == is_open {
        return;
    }
    if is_open {
        let _ = dialog.show_modal();
    } else {
        dialog.close();
    }
    taps::note_focus_given();
}

/// The text of each element that the selector finds and the player can see, a line for each.
pub fn text_of(selector: &str) -> String {
    let Ok(found) = document().query_selector_all(selector) else { return String::new() };
    let elements = (0..found.length()).filter_map(|place| found.item(place)?.dyn_into::<HtmlElement>().ok());
    // What a closed `details` hides has no inner text.
    let shown =
        elements.filter(|element| element.offset_parent().is_some()).map(|element| element.inner_text());
    crate::language::joined(shown.filter(|text| !text.is_empty()), "\n")
}
