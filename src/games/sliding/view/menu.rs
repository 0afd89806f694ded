//! The sheets of the play page: a new game, and all that is not needed at every move.

use super::pickers::{GoalField, GoalForm, GoalPicker, SideSteppers, SizePictures, is_usual_size};
use super::{levels, picture, solve};
use crate::games::sliding::board::Board;
use crate::games::sliding::goal::ChosenGoal;
use crate::games::sliding::path;
use crate::games::sliding::rules::{Position, greatest_distance};
use crate::games::sliding::scramble::Scramble;
use crate::ui::prelude::*;
use crate::ui::session::Session;
use crate::ui::transfer::ShareButton;

const DISTANCE: Text = Text::new("Distance from the goal", "距目标的步数");

#[component]
pub fn NewGameForm(session: Session<Position>) -> impl IntoView {
    // From a level, the form offers the player's last free board.
    let on_show = session.setup.read().goal().clone();
    let goal = RwSignal::new(if session.grade().is_some() { session.recipe().goal } else { on_show });
    let wanted = RwSignal::new(usize::from(session.recipe().distance));
    let greatest = memo(move || greatest_distance(&goal.read()).map_or(0, usize::from));
    let distance = move || wanted.get().min(greatest.get());
    let distance_name = move || match distance() {
        0 => Text::new("any", "随机"),
        moves => Text::plain(moves),
    };
    let resize = move |shape| goal.update(|goal| *goal = ChosenGoal::of(goal).board(shape));
    let choose_goal = Callback::new(move |chosen| {
        goal.set(chosen);
        Ok(())
    });
    let (sheets, field) = (use_sheets(), GoalField::new(GoalForm::NewGame, goal, choose_goal));
    let is_unusual = untrack(|| {
        let shape = goal.read().shape();
        !is_usual_size(shape) || *goal.read() != Board::ordered(shape) || distance() > 0 || field.is_typing()
    });
    let start = move || {
        if field.finish() {
            sheets.close();
            session.new_game(Scramble::new(goal.get(), distance() as u8));
        }
    };
    view! {
        <div class="menu">
            <PageItem icon=Icon::Star label=levels::TITLE path=path::PATH />
            <PageItem icon=Icon::Picture label=picture::TITLE path=picture::PATH />
        </div>
        <SizePictures shape=move || goal.read().shape() on_choose=resize />
        <details class="more-choices" open=is_unusual>
            <summary>{t(words::MORE)}</summary>
            <div>
                <SideSteppers shape=move || goal.read().shape() on_choose=resize />
                <GoalPicker field />
                <Show when=move || greatest.get() != 0>
                    <div>
                        <Figure label=DISTANCE value=t(distance_name) />
                        <Slider
                            label=DISTANCE
                            most=greatest
                            value=distance
                            on_change=move |moves| wanted.set(moves)
                        />
                    </div>
                </Show>
            </div>
        </details>
        <div class="sheet-footer">
            <Button kind=ButtonKind::Primary label=words::START on_press=start />
        </div>
    }
}

#[component]
pub fn MoreMenu(session: Session<Position>) -> impl IntoView {
    let router = use_router();
    let open_solver = move || router.open(&session.position.read_untracked().link(solve::PATH));
    view! {
        <div class="menu">
            <MenuItem icon=Icon::Reset label=words::START_OVER on_press=move || session.seek(0) />
            <MenuItem icon=Icon::Steps label=words::OPEN_IN_SOLVER on_press=open_solver />
            <PageItem icon=Icon::Picture label=picture::TITLE path=picture::PATH />
            <ShareButton link=session.link() />
        </div>
    }
}
