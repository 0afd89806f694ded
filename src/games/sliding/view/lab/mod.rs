//! The search lab: one search, watched a step at a time.

mod camera;
mod depths;
mod lists;
mod playback;
mod sheets;
mod tree;

use depths::DepthChart;
use lists::OpenAndClosed;
use playback::{SearchControls, SearchPlayback};
use sheets::{Comparison, MethodForm, MoreMenu};
use tree::SearchTree;

use super::board_input::{self, BoardEntry, BoardInput, OtherGoalButton, SetUpButton};
use super::thumbnail::GoalChip;
use crate::games::sliding::board::Shape;
use crate::games::sliding::lab::{Algorithm, Experiment, Heuristic, Snapshot};
use crate::games::sliding::options::Options;
use crate::games::sliding::{study, text};
use crate::language::{grouped, joined};
use crate::link::part_name;
use crate::typed::excerpt;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::solution_guard::SolutionWarning;

pub const PATH: &str = "sliding/lab";
pub const TITLE: Text = Text::new("Search lab", "搜索实验室");

const OPEN: Text = Text::new("Open", "待扩展");
const EXPANDED: Text = Text::new("Expanded", "已扩展");
const CURRENT: Text = Text::new("Current", "当前");
const SOLUTION_PATH: Text = Text::new("Path", "解路径");

#[derive(Clone, Copy)]
struct Lab {
    input: BoardInput,
    options: RwSignal<Options>,
    algorithm: RwSignal<Algorithm>,
    heuristic: RwSignal<Heuristic>,
    /// `None` while the board is at fault, or its solution hidden.
    experiment: Memo<Option<Experiment>>,
    playback: SearchPlayback,
}

impl Lab {
    fn link(self) -> Option<Link> {
        let link = self.input.position.get().ok()?.link(PATH).with("algorithm", self.algorithm.get().slug());
        Some(link.with("heuristic", self.heuristic.get().slug()).with("step", self.playback.step()))
    }

    fn method_name(self) -> Text {
        let algorithm = self.algorithm.get();
        if algorithm.is_informed() {
            algorithm.name().dotted(&self.heuristic.get().name())
        } else {
            algorithm.name()
        }
    }

    fn message(self) -> Message {
        let snapshot = self.playback.snapshot.read();
        let Some(snapshot) = snapshot.as_ref().filter(|_| !self.playback.work.has_failed()) else {
            return self.playback.work.waiting(words::SEARCHING);
        };
        let step = text::search_step(self.algorithm.get(), snapshot);
        if snapshot.tally.moves().is_some() { Message::good(step) } else { Message::info(step) }
    }
}

fn parameter<T>(
    link: &Link,
    name: &str,
    read: fn(&str) -> Option<T>,
    known: &str,
) -> Result<Option<T>, Text> {
    let refuse = |value| {
        text!(
            "“{value}” is not known as the link’s {name}. Use {known}.",
            "无法识别{name}“{value}”，可用：{known}。",
            name = part_name(name)
        )
    };
    link.get(name).map(|value| read(value).ok_or_else(|| refuse(excerpt(value)))).transpose()
}

/// A step beyond any search means its end.
fn read_step(step: &str) -> Option<usize> {
    Some(usize::try_from(step.parse::<u64>().ok()?).unwrap_or(usize::MAX))
}

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let link = study::lab_link(&saves::device(), link);
    let algorithms = joined(Algorithm::ALL.map(Algorithm::slug), ", ");
    let algorithm =
        parameter(&link, "algorithm", Algorithm::from_slug, &algorithms)?.unwrap_or(Algorithm::AStar);
    let heuristics = joined(Heuristic::ALL.map(Heuristic::slug), ", ");
    let heuristic =
        parameter(&link, "heuristic", Heuristic::from_slug, &heuristics)?.unwrap_or(Heuristic::Manhattan);
    let step = parameter(&link, "step", read_step, "0, 1, 2…")?;
    let input = BoardInput::new(&link, Some(Shape::THREE_BY_THREE));
    Ok(view! { <LabPage input algorithm heuristic step /> }.into_any())
}

#[component]
fn LabPage(
    input: BoardInput,
    algorithm: Algorithm,
    heuristic: Heuristic,
    step: Option<usize>,
) -> impl IntoView {
    let (algorithm, heuristic) = (RwSignal::new(algorithm), RwSignal::new(heuristic));
    // Each board that is submitted gets a guard of its own, so no two count as equal.
    let guard =
        Memo::new_with_compare(move |_| input.position.get().ok().map(board_input::guard_for), |_, _| true);
    let experiment = memo(move || {
        if guard.get()?.is_hiding() {
            return None;
        }
        Experiment::new(input.position.read().as_ref().ok()?, algorithm.get(), heuristic.get())
    });
    let (options, playback) = (saves::kept(Options::KEY), SearchPlayback::new(experiment, step));
    let lab = Lab { input, options, algorithm, heuristic, experiment, playback };
    effect(move || {
        if let Some(guard) = guard.get()
            && playback.snapshot.read().is_some()
        {
            guard.count_if_shown();
        }
    });
    // While it plays, the step is left out, and the link plays from the start.
    let address =
        memo(move || lab.link().map(|link| if playback.is_at_rest() { link } else { link.without("step") }));
    effect(move || {
        if let Some(link) = address.get() {
            input.keep(link);
        }
    });

    let obstacle = move || match guard.get() {
        Some(guard) => view! { <SolutionWarning guard /> }.into_any(),
        None => view! { <OtherGoalButton input /> }.into_any(),
    };
    view! {
        <div class="with-entry lab" class:lecture=move || options.read().has_large_type>
            <BoardEntry input submit_label=Text::new("Search", "搜索") />
            <Show
                when=move || experiment.read().is_some()
                fallback=move || view! { <div class="column">{obstacle}<SetUpButton input /></div> }
            >
                <LabStage lab />
            </Show>
        </div>
    }
}

#[component]
fn LabStage(lab: Lab) -> impl IntoView {
    let sheets = use_sheets();
    let snapshot = lab.playback.snapshot;
    let count =
        move |count: fn(&Snapshot) -> usize| move || grouped(snapshot.read().as_ref().map_or(0, count));
    let open_method =
        move || sheets.open(Text::new("Search method", "搜索方法"), move || view! { <MethodForm lab /> });
    let open_comparison = move || {
        let title = Text::new("The algorithms on this board", "各算法在这个局面上的表现");
        sheets.open(title, move || view! { <Comparison lab /> });
    };
    let open_more = move || sheets.open(words::MORE, move || view! { <MoreMenu lab /> });
    let lists = move || {
        let has_closed = lab.options.read().shows_lists;
        Some(view! { <OpenAndClosed snapshot=snapshot.get()? algorithm=lab.algorithm.get() has_closed /> })
    };
    let present = move || snapshot.read().as_ref().map_or(0, |snapshot| snapshot.tally.event.line());
    let code = move || view! { <Pseudocode lines=lab.algorithm.get().pseudocode() present /> };
    view! {
        <Stage>
            <Figures slot>
                <Button
                    kind=ButtonKind::Chip
                    icon=Icon::Tree
                    label=move || lab.method_name()
                    on_press=open_method
                />
                <Button kind=ButtonKind::Chip label=Text::new("Compare", "对比") on_press=open_comparison />
            </Figures>
            <BoardRoom slot>
                <div class="lab-room">
                    <SearchPicture lab />
                    {lists}
                </div>
            </BoardRoom>
            <Controls slot>
                <div class="figures">
                    <Figure label=Text::new("Step", "步") value=count(|snapshot| snapshot.tally.step) />
                    <Figure label=EXPANDED value=count(|snapshot| snapshot.tally.expanded) />
                    <Figure label=OPEN value=count(|snapshot| snapshot.tally.frontier) />
                    {move || lab.input.position.get().ok().map(|position| view! { <GoalChip position /> })}
                </div>
                {remounted(code)}
                <Status message=move || Some(lab.message()) />
                <SearchControls playback=lab.playback>
                    <ActionButton icon=Icon::More label=words::MORE on_press=open_more />
                </SearchControls>
            </Controls>
        </Stage>
    }
}

/// As a tree while that is small, then by depth.
#[component]
fn SearchPicture(lab: Lab) -> impl IntoView {
    let snapshot = lab.playback.snapshot;
    let frame = NodeRef::new();
    let tree = memo(move || snapshot.read().as_ref().and_then(|snapshot| snapshot.tree.clone()));
    let is_informed = Signal::derive(move || lab.algorithm.get().is_informed());
    let chart = move || {
        snapshot.get().map(|snapshot| view! { <DepthChart snapshot is_informed=is_informed.get() /> })
    };
    let keys = [("open", OPEN), ("closed", EXPANDED), ("current", CURRENT), ("path", SOLUTION_PATH)];
    view! {
        <div class="lab-panel">
            <div node_ref=frame class="lab-picture">
                <Show when=move || snapshot.read().is_none() || tree.read().is_some() fallback=move || chart>
                    <SearchTree tree is_informed is_large=move || lab.options.read().has_large_type frame />
                </Show>
            </div>
            <div class="legend">
                {keys.into_iter().map(|(class, name)| view! { <p class=class>{t(name)}</p> }).collect_view()}
            </div>
        </div>
    }
}
