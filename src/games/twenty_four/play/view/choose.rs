//! The sheet in which the player chooses the hands. It lets no choice through that has none.

use crate::games::twenty_four::hand::{Hand, MOST_CARDS_PLAYED};
use crate::games::twenty_four::options::{FEWEST_CARDS_DEALT, HIGHEST_CARDS, Hands, Level};
use crate::games::twenty_four::questions::Levels;
use crate::games::twenty_four::view::TARGET;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;

pub const TITLE: Text = Text::new("Hands", "出题方式");
const NO_HAND: Text = Text::new(
    "No hand fits these choices. Change the target, or allow more.",
    "没有符合这些条件的牌，请换个目标或放宽条件。",
);

/// Sums the choice up, and opens the sheet.
#[component]
pub fn HandsButton(
    #[prop(into)] hands: Signal<Hands>,
    #[prop(into)] on_choose: Callback<Hands>,
) -> impl IntoView {
    let sheets = use_sheets();
    let summary = move || hands.get().summary();
    let open = move || sheets.open(TITLE, move || view! { <HandsForm hands=hands.get() on_choose /> });
    view! { <Button kind=ButtonKind::Summary icon=Icon::Settings label=summary on_press=open /> }
}

#[component]
pub fn HandsForm(hands: Hands, on_choose: Callback<Hands>) -> impl IntoView {
    let draft = RwSignal::new(hands);
    let variant = memo(move || draft.read().variant);
    let levels = answer_to(move || Some(Levels(variant.get())));
    // `None` until the worker has answered.
    let has = move |level| levels.read().as_ref().map(|levels| levels.contains(&level));
    let level =
        move || Some(draft.read().level).filter(|&level| has(level) != Some(false)).unwrap_or(Level::Any);

    let typed = RwSignal::new(String::new());
    let target = memo(move || variant.get().target);
    effect(move || typed.set(target.get().to_string()));
    let typed_target = move || Hand::parse_target(&typed.read());
    on_change(typed, move || {
        if let Ok(target) = typed_target() {
            draft.write().variant.target = target;
        }
    });
    let fault = move || match typed_target() {
        Err(error) => Some(Message::problem(error)),
        Ok(_) if has(Level::Any) == Some(false) => Some(Message::problem(NO_HAND)),
        Ok(_) => levels.work.failure(),
    };
    view! {
        <Choices
            label=Text::new("Level", "难度")
            options=Level::ALL.map(Level::name)
            chosen=move || Level::ALL.iter().position(|&other| other == level())
            is_possible=move |place: usize| has(Level::ALL[place]) != Some(false)
            on_choose=move |place: usize| draft.write().level = Level::ALL[place]
        />
        <CardChoices draft />
        <RuleSwitches draft />
        <Field label=TARGET typed is_numeric=true />
        <div class="sheet-footer">
            <Status message=fault />
            <MenuItem
                kind=ButtonKind::Primary
                label=Text::new("Use these hands", "开始出题")
                enabled=move || has(Level::Any) == Some(true) && typed_target().is_ok()
                on_press=move || {
                    on_choose
                        .run(Hands {
                            level: level(),
                            ..draft.get()
                        })
                }
            />
        </div>
    }
}

#[component]
fn CardChoices(draft: RwSignal<Hands>) -> impl IntoView {
    view! {
        <div class="pair">
            <Choices
                label=Text::new("Cards", "张数")
                options=Vec::from_iter((FEWEST_CARDS_DEALT..=MOST_CARDS_PLAYED).map(Text::plain))
                chosen=move || Some(draft.read().variant.cards - FEWEST_CARDS_DEALT)
                on_choose=move |place: usize| draft.write().variant.cards = FEWEST_CARDS_DEALT + place
            />
            <Choices
                label=Text::new("Up to", "最大点数")
                options=HIGHEST_CARDS.map(Text::plain)
                chosen=move || {
                    HIGHEST_CARDS.iter().position(|&highest| highest == draft.read().variant.highest)
                }
                on_choose=move |place: usize| draft.write().variant.highest = HIGHEST_CARDS[place]
            />
        </div>
    }
}

#[component]
fn RuleSwitches(draft: RwSignal<Hands>) -> impl IntoView {
    view! {
        <div>
            <Switch
                label=Text::new("No fractions or negatives", "不出现分数和负数")
                is_on=move || draft.read().variant.limits.is_whole
                on_change=move |is_on| draft.write().variant.limits.is_whole = is_on
            />
            <Switch
                label=Text::new("Only + and −", "只用加减法")
                is_on=move || draft.read().variant.limits.is_sums_only
                on_change=move |is_on| draft.write().variant.limits.is_sums_only = is_on
            />
            <Switch
                label=Text::new("Some hands have no solution", "可能出现无解的题")
                is_on=move || draft.read().variant.limits.may_be_impossible
                on_change=move |is_on| draft.write().variant.limits.may_be_impossible = is_on
            />
        </div>
    }
}
