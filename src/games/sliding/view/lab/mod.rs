//! The search lab: one search, watched a step at a time.

mod camera;
mod lists;
mod picture;
mod sheets;
mod transport;

use transport::Transport;

use super::subject::{self, Subject};
use crate::games::sliding::board::Shape;
use crate::games::sliding::lab::{Algorithm, Experiment, Heuristic, Snapshot};
use crate::games::sliding::options::Options;
use crate::games::sliding::study;
use crate::games::sliding::text;
use crate::language::{grouped, joined};
use crate::typed::excerpt;
use crate::ui::prelude::*;
use crate::ui::saves;

pub const PATH: &str = "sliding/lab";

#[derive(Clone, Copy)]
struct Lab {
    subject: Subject,
    options: RwSignal<Options>,
    algorithm: RwSignal<Algorithm>,
    heuristic: RwSignal<Heuristic>,
    /// `None` while the board is at fault.
    experiment: Memo<Option<Experiment>>,
    transport: Transport,
}

fn parameter<T>(
    link: &Link,
    name: &str,
    read: fn(&str) -> Option<T>,
    known: &str,
) -> Result<Option<T>, Text> {
    let refuse = |value| {
        text!(
            "“{value}” is not known as the {name}. Use {known}.",
            "无法识别 {name} 的值“{value}”，可用：{known}。"
        )
    };
    link.get(name).map(|value| read(value).ok_or_else(|| refuse(excerpt(value)))).transpose()
}

pub fn view(link: &Link) -> Result<AnyView, Text> {
    let link = &subject::with_board(link, Some(Shape::THREE_BY_THREE), study::lab_example);
    let algorithm = parameter(
        link,
        "algorithm",
        Algorithm::from_slug,
        &joined(Algorithm::ALL.map(Algorithm::slug), ", "),
    )?;
    let heuristic = parameter(
        link,
        "heuristic",
        Heuristic::from_slug,
        &joined(Heuristic::ALL.map(Heuristic::slug), ", "),
    )?;
    let step = parameter(
        link,
        "step",
        |step| Some(usize::try_from(step.parse::<u64>().ok()?).unwrap_or(usize::MAX)),
        "0, 1, 2…",
    )?;
    let (algorithm, heuristic) = (
        RwSignal::new(algorithm.unwrap_or(Algorithm::AStar)),
        RwSignal::new(heuristic.unwrap_or(Heuristic::Manhattan)),
    );
    let subject = Subject::new(link, Some(Shape::THREE_BY_THREE));
    let curtain =
        Memo::new_with_compare(move |_| subject.position.get().ok().map(subject::curtain), |_, _| true);
    let experiment = memo(move || {
        curtain.get().filter(|curtain| !curtain.is_closed())?;
        Experiment::new(subject.position.read().as_ref().ok()?, algorithm.get(), heuristic.get())
    });
    let lab = Lab {
        subject,
        options: saves::kept(Options::KEY),
        algorithm,
        heuristic,
        experiment,
        transport: Transport::new(experiment, step),
    };
    effect(move || {
        if let Some(curtain) = curtain.get() {
            curtain.count_when(move || lab.transport.snapshot.read().is_some());
        }
    });
    // While it plays, the step is left out, and the link plays from the start.
    let address = memo(move || {
        lab.link().map(|link| if lab.transport.is_at_rest() { link } else { link.without("step") })
    });
    effect(move || {
        if let Some(link) = address.get() {
            subject.keep(link);
        }
    });

    let is_ready = memo(move || experiment.read().is_some());
    let body = renewed(move || {
        if is_ready.get() {
            return untrack(|| lab.stage());
        }
        let way_on = curtain.get().map_or_else(|| subject.way_out(), |curtain| curtain.notice());
        group("column", vec![way_on, subject.set_up_action().view("button")])
    });
    let (has_large_type, entry) =
        (move || lab.options.read().has_large_type, subject.entry(Text::new("Search", "搜索")));
    Ok(view! { <div class="with-entry lab" class:lecture=has_large_type>{entry}{body}</div> }.into_any())
}

impl Lab {
    fn link(self) -> Option<Link> {
        let link =
            self.subject.position.get().ok()?.link(PATH).with("algorithm", self.algorithm.get().slug());
        Some(link.with("heuristic", self.heuristic.get().slug()).with("step", self.transport.step()))
    }

    fn stage(self) -> AnyView {
        let snapshot = self.transport.snapshot;
        let count = |label, count: fn(&Snapshot) -> usize| {
            figure(label, derived(move || grouped(snapshot.read().as_ref().map_or(0, count))))
        };
        let story = derived(move || {
            Some(match snapshot.read().as_ref() {
                _ if self.transport.work.has_failed() => return self.transport.work.failure(),
                None => Message::info(Text::new("Searching…", "正在搜索…")),
                Some(snapshot) if snapshot.tally.moves().is_some() => {
                    Message::good(text::search_step(self.algorithm.get(), snapshot))
                }
                Some(snapshot) => Message::info(text::search_step(self.algorithm.get(), snapshot)),
            })
        });
        let method = live(move || {
            let (algorithm, heuristic) = (self.algorithm.get(), self.heuristic.get());
            let name = if algorithm.is_informed() {
                text!(
                    "{algorithm} · {heuristic}",
                    "{algorithm} · {heuristic}",
                    algorithm = algorithm.name(),
                    heuristic = heuristic.name()
                )
            } else {
                algorithm.name()
            };
            Action::new("tree", name, move || sheets::open_method(self)).view("chip")
        });
        let counts = vec![
            count(Text::new("Step", "步"), |snapshot| snapshot.tally.step),
            count(Text::new("Expanded", "已扩展"), |snapshot| snapshot.tally.expanded),
            count(Text::new("Open", "待扩展"), |snapshot| snapshot.tally.frontier),
            live(move || self.subject.position.read().as_ref().ok().map(subject::unusual_goal).into_any()),
        ];
        let is_informed = derived(move || self.algorithm.get().is_informed());
        let lists = live(move || {
            let is_iterative = self.algorithm.get().is_iterative();
            let lists = |snapshot: &Snapshot| lists::view(snapshot, is_informed.get(), is_iterative);
            self.options.read().shows_lists.then(|| snapshot.read().as_ref().map(lists)).into_any()
        });
        let is_large = derived(move || self.options.read().has_large_type);
        let stage = Stage {
            figures: vec![
                method,
                Action::new("", Text::new("Compare", "对比"), move || sheets::open_comparison(self))
                    .view("chip"),
                icon_button("more", Text::new("More", "更多"), move || sheets::open_more(self)),
            ],
            board: group("lab-room", vec![picture::view(snapshot, is_informed, is_large), lists]),
            controls: vec![group("figures", counts), status(story), self.transport.view()],
        };
        stage.view()
    }
}
