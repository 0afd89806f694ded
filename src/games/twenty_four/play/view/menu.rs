//! The sheets of the play page: typing an expression, and all that is not needed at every move.

use leptos::html::Textarea;

use crate::browser::document;
use crate::games::twenty_four::hand::view::numbers::SolutionList;
use crate::games::twenty_four::play::rules::Position;
use crate::games::twenty_four::play::{formula, keys};
use crate::games::twenty_four::questions::Ways;
use crate::games::twenty_four::text;
use crate::language::joined;
use crate::puzzle::Controller;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::session::Session;
use crate::ui::transfer::ShareButton;

pub const SOLUTIONS: Text = Text::new("Solutions", "全部解法");

#[component]
pub fn TypedExpression(session: Session<Position>, typed: RwSignal<String>) -> impl IntoView {
    let sheets = use_sheets();
    let hand = session.setup.read().hand().clone();
    let fault = RwSignal::new(None::<Text>);
    let start = session.setup.get();
    let submit = move || match formula::moves(&typed.get(), &start) {
        Ok(moves) => {
            sheets.close();
            typed.set(String::new());
            session.seek(0);
            for step in moves {
                session.play(step);
            }
        }
        Err(error) => fault.set(Some(error.into())),
    };
    let text_area = NodeRef::<Textarea>::new();
    let key = move |key: String| {
        let label = Text::plain(&key);
        let press = move || {
            if let Some(field) = text_area.get_untracked() {
                typed.set(document::type_into(&field, &key));
            }
        };
        view! { <Button kind=ButtonKind::Key label repeats=true on_press=press /> }
    };
    let numbers = hand.cards().to_vec();
    let erase = move || {
        if let Some(field) = text_area.get_untracked() {
            typed.set(document::erase_in(&field, |before| keys::to_erase(before, &numbers)));
        }
    };
    let (cards, target) = (joined(hand.cards(), "  "), hand.target());
    view! {
        <Entry
            label=text!("Make {target} from {cards}", "用 {cards} 算出 {target}")
            example="(1+2+3)×4"
            submit_label=words::CHECK
            typed
            fault
            on_submit=submit
            takes_focus=true
            text_area
        />
        <div class="key-row">
            {hand.cards().iter().map(u16::to_string).map(key).collect_view()}
            <IconButton icon=Icon::Erase label=Text::new("Erase", "退格") repeats=true on_press=erase />
        </div>
        <div class="key-row">{"+−×÷()".chars().map(String::from).map(key).collect_view()}</div>
    }
}

#[component]
pub fn MoreMenu(session: Session<Position>) -> impl IntoView {
    let sheets = use_sheets();
    let open_solutions = move || sheets.open(SOLUTIONS, move || view! { <Solutions session /> });
    view! {
        <div class="menu">
            <Button icon=Icon::Steps label=Text::new("Solution", "看答案") on_press=open_solutions />
            <MenuItem icon=Icon::Reset label=words::START_OVER on_press=move || session.seek(0) />
            <ShareButton link=session.link() />
        </div>
        <Note text=Text::new(
            "Seeing the solution counts as help.",
            "看答案会记为“借助提示”。",
        ) />
    }
}

#[component]
pub fn Solutions(session: Session<Position>) -> impl IntoView {
    let start = StoredValue::new(session.setup.get());
    let ways =
        answer_to(move || Some(start.with_value(|start| Ways(start.hand().clone(), start.limits(), None))));
    on_change(*ways, move || {
        if ways.read().is_some() {
            session.change(Controller::count_look);
        }
    });
    move || match ways.get() {
        None => view! { <MessageLine message=ways.work.waiting(words::SEARCHING) /> }.into_any(),
        Some(solutions) => {
            let count = text::count(start.read_value().hand(), solutions.len());
            view! {
                <Note text=count />
                <SolutionList solutions />
            }
            .into_any()
        }
    }
}
