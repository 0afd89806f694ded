//! Puts [`Text`] on screen in the chosen language, and holds the labels that several games use.

use leptos::prelude::*;

use super::preferences::use_preferences;
use crate::language::Text;

pub const ALL_GAMES: Text = Text::new("All games", "全部游戏");
pub const BACK: Text = Text::new("Back", "上一步");
pub const CALENDAR: Text = Text::new("Calendar", "日历");
pub const CHECK: Text = Text::new("Check", "检查");
pub const CLOSE: Text = Text::new("Close", "关闭");
pub const RELOAD: Text = Text::new("Reload", "刷新");
pub const TRY_AGAIN: Text = Text::new("Try again", "重试");
pub const COPY: Text = Text::new("Copy", "复制");
pub const HINT: Text = Text::new("Hint", "提示");
pub const MAKING_A_PUZZLE: Text = Text::new("Making a new puzzle…", "正在出题…");
pub const MORE: Text = Text::new("More", "更多");
pub const OPEN_IN_SOLVER: Text = Text::new("Open in the solver", "在求解页打开");
pub const PLAY_IT: Text = Text::new("Play it", "走这一步");
pub const PRINT: Text = Text::new("Print", "打印");
pub const REDO: Text = Text::new("Redo", "重做");
pub const SEARCHING: Text = Text::new("Searching…", "正在搜索…");
pub const SHARE: Text = Text::new("Share", "分享");
pub const START: Text = Text::new("Start", "开始");
pub const START_OVER: Text = Text::new("Start over", "重新开始");
pub const STOP: Text = Text::new("Stop", "停止");
pub const THINKING: Text = Text::new("Thinking…", "正在思考…");
pub const UNDO: Text = Text::new("Undo", "撤销");

/// Translates a `Text`, or a signal or closure that gives one, and follows a change of language.
pub fn t<Marker>(text: impl IntoReactiveValue<Signal<Text>, Marker>) -> Signal<String> {
    translated(text.into_reactive_value())
}

fn translated(text: Signal<Text>) -> Signal<String> {
    let preferences = use_preferences();
    Signal::derive(move || preferences.say(&text.read()))
}

/// `4:07`, or `1:04:07` from an hour on.
pub fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// [`duration`], for milliseconds.
pub fn whole_seconds(ms: u64) -> String {
    duration(ms / 1000)
}

pub fn streak(days: usize) -> Text {
    text!("{days}-day streak", "连续 {days} 天")
}
