//! The sheet in which the player chooses the hands. It lets no choice through that has none.

use crate::games::twenty_four::hand::{HIGHEST_CARD, Hand, MOST_CARDS_PLAYED};
use crate::games::twenty_four::options::{FEWEST_CARDS_DEALT, HIGHEST_CARDS, Hands, Level, Variant};
use crate::games::twenty_four::questions::Levels;
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::sheet;

pub const CHILDREN: Text = Text::new("Children", "儿童");

/// Such as "Easy · 4 cards to 13 · make 24".
fn summary(hands: &Hands) -> Text {
    let Variant { cards, highest, target, .. } = hands.variant;
    text!(
        "{level} · {cards} cards to {highest} · make {target}",
        "{level} · {cards} 张 1–{highest} · 算 {target}",
        level = hands.level.name()
    )
}

pub fn button(hands: Signal<Hands>, choose: Callback<Hands>) -> AnyView {
    live(move || {
        Action::new("settings", summary(&hands.read()), move || open(hands.get_untracked(), choose))
            .view("button summary")
    })
}

pub fn open(hands: Hands, choose: Callback<Hands>) {
    sheet::open(Text::new("Hands", "出题方式"), move || {
        let draft = RwSignal::new(hands);
        let variant = memo(move || draft.read().variant);
        let levels = answer_to(move || Some(Levels(variant.get())));
        let has = move |level| levels.read().as_ref().map(|levels| levels.contains(&level));
        let level = derived(move || {
            Some(draft.read().level).filter(|&level| has(level) != Some(false)).unwrap_or(Level::Any)
        });
        let level_button = |choice: Level| {
            let action = Action::new("", choice.name(), move || draft.write().level = choice);
            action.pressed(move || level.get() == choice).enabled(move || has(choice) != Some(false))
        };
        let children = switch(
            Text::new("Children: no fractions or negatives", "儿童模式：不出现分数和负数"),
            move || draft.read().is_for_children(),
            move || draft.update(|draft| *draft = draft.for_children(!draft.is_for_children())),
        );
        let counts = Vec::from_iter((FEWEST_CARDS_DEALT..=MOST_CARDS_PLAYED).map(Text::plain));
        let count = choices(
            Text::new("Cards", "张数"),
            counts,
            derived(move || Some(variant.get().cards - FEWEST_CARDS_DEALT)),
            move |index| {
                draft.write().variant.cards = FEWEST_CARDS_DEALT + index;
            },
        );
        let is_to_king = derived(move || Some(usize::from(variant.get().highest == HIGHEST_CARD)));
        let highest = choices(
            Text::new("Up to", "最大点数"),
            HIGHEST_CARDS.map(Text::plain).into(),
            is_to_king,
            move |index| {
                draft.write().variant.highest = HIGHEST_CARDS[index];
            },
        );

        let typed = RwSignal::new(String::new());
        let target = memo(move || variant.get().target);
        effect(move || typed.set(target.get().to_string()));
        let parsed = move || Hand::parse_target(&typed.read());
        on_change(typed, move || {
            parsed().into_iter().for_each(|target| draft.write().variant.target = target)
        });
        let fault = derived(move || {
            let none = Text::new(
                "No hand fits these choices. Change the target, or allow more.",
                "没有符合这些条件的牌，请换个目标或放宽条件。",
            );
            parsed()
                .err()
                .map(Text::from)
                .or((has(Level::Any) == Some(false)).then_some(none))
                .map(Message::problem)
                .or_else(|| levels.work.failure())
        });
        let apply = move || {
            sheet::close();
            choose.run(Hands { level: level.get(), ..draft.get() });
        };
        let apply = Action::new("", Text::new("Use these hands", "就这样出题"), apply)
            .enabled(move || has(Level::Any) == Some(true) && parsed().is_ok());
        let switches = vec![
            children,
            setting(draft, Text::new("Only + and −", "只用加减法"), |draft| {
                &mut draft.variant.limits.is_sums_only
            }),
            setting(draft, Text::new("Some hands have no solution", "可能出现无解的牌"), |draft| {
                &mut draft.variant.limits.may_be_impossible
            }),
        ];
        vec![
            choice_row(Text::new("Level", "难度"), Level::ALL.map(level_button).into()),
            group("pair", vec![count, highest]),
            group("", switches),
            field(Text::new("Target", "目标"), "numeric", typed),
            group("sheet-footer", vec![status(fault), apply.view("button primary")]),
        ]
        .into_any()
    });
}
