//! Tells the second half of a double tap from a tap of its own.
//!
//! Nobody sees a control and aims at it within a fraction of a second. So a tap that soon, on the
//! same spot, was meant for what was there before. It counts only on a control that is made for
//! quick repeats, such as a board, and that is still the same.

/// From the lift of one tap to the press of the next. Phones allow 300 ms for a double tap, and desktops 500
/// from press to press.
const DOUBLE_TAP_MS: u64 = 400;
/// About a fingertip.
const SAME_SPOT_PIXELS: i32 = 40;
/// Long enough to notice that the screen has changed by itself.
const SURPRISE_MS: u64 = 700;

/// A press of a finger or the mouse, or of Enter or Space.
#[derive(Clone)]
pub struct Tap<Control> {
    pub ms: u64,
    /// `None` for a key.
    pub point: Option<(i32, i32)>,
    pub control: Control,
    pub is_for_repeats: bool,
}

/// What has become of the screen since a tap.
pub trait Screen<Control> {
    fn still_has(&self, control: &Control) -> bool;
    fn control_at(&self, point: (i32, i32)) -> Option<Control>;
    /// Whether the app moved the focus there, rather than the player.
    fn was_given_focus(&self, control: &Control) -> bool;
}

pub struct Taps<Control> {
    last: Option<Tap<Control>>,
    surprised_at: Option<u64>,
}

impl<Control: PartialEq> Taps<Control> {
    pub const NONE: Self = Self { last: None, surprised_at: None };

    /// Returns whether the tap counts. One that does not is forgotten, so that the next may.
    pub fn press(&mut self, tap: Tap<Control>, screen: &impl Screen<Control>) -> bool {
        let is_surprised = self.surprised_at.is_some_and(|ms| tap.ms < ms + SURPRISE_MS);
        if is_surprised || self.last.as_ref().is_some_and(|last| is_tail(last, &tap, screen)) {
            return false;
        }
        self.last = Some(tap);
        true
    }

    /// The end of a tap that counted.
    pub fn lift(&mut self, ms: u64) {
        if let Some(last) = &mut self.last {
            last.ms = ms;
        }
    }

    /// The board has been laid out anew, so the next tap on it is no quick repeat.
    pub fn end_repeats(&mut self) {
        if let Some(last) = &mut self.last {
            last.is_for_repeats = false;
        }
    }

    /// A scroll or another key has come between.
    pub fn forget(&mut self) {
        self.last = None;
    }

    /// The controls have changed with no tap to cause it, as when time runs out.
    pub fn surprise(&mut self, ms: u64) {
        self.surprised_at = Some(ms);
    }
}

fn is_tail<Control: PartialEq>(
    first: &Tap<Control>,
    second: &Tap<Control>,
    screen: &impl Screen<Control>,
) -> bool {
    let is_fast_play = first.is_for_repeats && second.is_for_repeats && screen.still_has(&first.control);
    if is_fast_play || second.ms > first.ms + DOUBLE_TAP_MS {
        return false;
    }
    let is_same_control = first.control == second.control;
    match (first.point, second.point) {
        (Some(point @ (x, y)), Some((next_x, next_y))) => {
            let is_same_spot = (next_x - x).abs().max((next_y - y).abs()) <= SAME_SPOT_PIXELS;
            is_same_spot && (is_same_control || screen.control_at(point).as_ref() != Some(&first.control))
        }
        (None, None) => is_same_control || screen.was_given_focus(&second.control),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Controls in a row, each 50 pixels wide. Those in lower case are for repeats. The app has focused the first.
    impl Screen<char> for &str {
        fn still_has(&self, control: &char) -> bool {
            self.contains(*control)
        }

        fn control_at(&self, (x, _): (i32, i32)) -> Option<char> {
            self.chars().nth(x as usize / 50)
        }

        fn was_given_focus(&self, control: &char) -> bool {
            self.starts_with(*control)
        }
    }

    fn touch(taps: &mut Taps<char>, screen: &str, ms: u64, x: i32) -> bool {
        let control = screen.control_at((x, 0)).unwrap();
        taps.press(Tap { ms, point: Some((x, 0)), control, is_for_repeats: control.is_lowercase() }, &screen)
    }

    /// Whether a tap counts that follows one at 45 pixels, which changed the screen.
    fn counts(before: &str, after: &str, ms: u64, x: i32) -> bool {
        let mut taps = Taps::NONE;
        assert!(touch(&mut taps, before, 0, 45));
        touch(&mut taps, after, ms, x)
    }

    #[test]
    fn a_control_that_has_just_appeared_ignores_the_tail_of_the_gesture() {
        for (before, after) in [("AB", "CD"), ("ab", "CD"), ("AB", "cd"), ("ab", "cd")] {
            assert_eq!([45, 55].map(|x| counts(before, after, 150, x)), [false, false], "{before} {after}");
            assert!(counts(before, after, 450, 45) && counts(before, after, 150, 95));
        }
    }

    #[test]
    fn a_button_acts_once_but_its_neighbour_and_a_board_lose_nothing() {
        assert!(!counts("AB", "AB", 150, 45));
        assert!(counts("AB", "AB", 10, 55) && counts("ab", "ab", 10, 45) && counts("ab", "ab", 10, 55));
    }

    #[test]
    fn the_wait_runs_from_the_lift_and_an_ignored_tap_does_not_prolong_it() {
        let mut taps = Taps::NONE;
        touch(&mut taps, "A", 0, 5);
        taps.lift(300);
        assert_eq!([600, 750].map(|ms| touch(&mut taps, "A", ms, 5)), [false, true]);
    }

    #[test]
    fn a_second_enter_is_ignored_where_the_app_has_moved_the_focus() {
        let enter = |ms, control| Tap { ms, point: None, control, is_for_repeats: false };
        let mut taps = Taps::NONE;
        assert!(taps.press(enter(0, 'A'), &"AB") && !taps.press(enter(100, 'W'), &"WX"));
        taps.forget();
        assert!(taps.press(enter(200, 'W'), &"WX") && taps.press(enter(300, 'X'), &"WX"));
    }

    #[test]
    fn a_new_hand_in_the_same_places_ignores_the_tail_but_not_a_tap_elsewhere() {
        let mut taps = Taps::NONE;
        touch(&mut taps, "ab", 0, 45);
        taps.end_repeats();
        assert_eq!([45, 55].map(|x| touch(&mut taps, "ab", 150, x)), [false, true]);
    }

    #[test]
    fn after_a_surprise_no_tap_counts_for_a_moment() {
        let mut taps = Taps::NONE;
        taps.surprise(1000);
        assert_eq!([1500, 1800].map(|ms| touch(&mut taps, "ab", ms, 95)), [false, true]);
    }
}
