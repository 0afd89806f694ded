//! A puzzle whose solutions the worker is still counting.

use crate::games::sudoku::questions::Analysis;
use crate::games::sudoku::solve::solver::Progress;
use crate::ui::answers::Answer;
use crate::ui::prelude::*;

/// `None` once it is decided, and while it may be before anybody could read this.
pub fn progress(analysis: Answer<Analysis>) -> Option<Message> {
    let Progress { solutions: None, percent } = analysis.read().as_ref()?.progress else { return None };
    let work = analysis.work;
    Some(work.failure().unwrap_or_else(|| {
        if work.is_stopped() {
            Message::info(Text::new("Stopped. Its solution is not known yet.", "已停止，还不知道答案。"))
                .offering(Text::new("Search again", "重新搜索"), move || work.retry())
        } else {
            Message::info(text!(
                "Still solving: {percent}%. You can play meanwhile.",
                "还在求解：{percent}%。可以先玩着。"
            ))
            .offering(Text::new("Stop", "停止"), move || work.stop())
        }
    }))
}
