//! The forms for an evening's players, and for where a match of Guandan starts and by which rules.

use super::editor::Scores;
use crate::games::dealer::cards::level::Level;
use crate::games::dealer::evening::guandan::{Standing, team_name};
use crate::games::dealer::evening::players::{MOST_PLAYERS, Players, Seating};
use crate::games::dealer::table::setup::{SEATS, seat_name};
use crate::ui::prelude::*;
use crate::ui::saves;

pub const PLAYERS: Text = Text::new("Players", "玩家");
pub const MATCH: Text = Text::new("Levels and rules", "级数与规则");
const SAVE: Text = Text::new("Save", "保存");

#[component]
pub fn PlayersForm(scores: Scores) -> impl IntoView {
    let preset = scores.evening.read().preset;
    let draft = RwSignal::new(scores.evening.read().players().clone());
    let (count, seats) = (memo(move || draft.read().all().len()), memo(move || draft.read().seats()));
    let name_field = move |place: usize| {
        let typed = RwSignal::new(draft.read_untracked().all()[place].name.clone());
        on_change(typed, move || draft.write().rename(place, &typed.read()));
        let label = text!("Player {number}", "玩家 {number}", number = Text::plain(place + 1));
        view! { <Field label typed /> }
    };
    let seat_choice = move |seat: usize| {
        let players = draft.read();
        let seated =
            players.all().iter().position(|player| players.seating().seat_of(&player.id) == Some(seat));
        view! {
            <Choices
                label=seat_name(preset, seat, "")
                options=Vec::from_iter((0..players.all().len()).map(|place| players.label(preset, place)))
                chosen=seated
                on_choose=move |place| draft.write().put(seat, place)
            />
        }
    };
    let set_seats = move |seats: usize| {
        draft.update(|players: &mut Players| {
            let mut names = players.names_in(players.seating());
            names.resize(seats, String::new());
            players.seat_by_names(&names);
        })
    };
    view! {
        <div class="names">{remounted(move || (0..count.get()).map(name_field).collect_view())}</div>
        <Button
            icon=Icon::Add
            label=Text::new("Add a player", "加一个人")
            enabled=move || count.get() < MOST_PLAYERS
            on_press=move || drop(draft.write().add(""))
        />
        <Show when=move || preset.has_any_seats()>
            <Stepper label=Text::new("Seats", "人数") range=SEATS value=seats on_change=set_seats />
        </Show>
        {move || (0..seats.get()).map(seat_choice).collect_view()}
        <div class="sheet-footer">
            <Caption text=Text::new(
                "Points stay with each person. Whoever has no seat sits out.",
                "分数跟着人走。没有座位的人轮空。",
            ) />
            <MenuItem
                kind=ButtonKind::Primary
                label=SAVE
                on_press=move || {
                    scores
                        .arrange(|terms| {
                            terms.players = draft.get().with_ids_of_names(terms.players.all().len());
                        })
                }
            />
        </div>
    }
}

#[component]
pub fn MatchForm(scores: Scores) -> impl IntoView {
    let evening = scores.evening.get();
    // The start is kept for the first seating, and shown for the people of the first deal.
    let seated = evening.lines.first().map_or(evening.players().seating(), |line| &line.seating).clone();
    let first = Seating::first(seated.0.len());
    let start = RwSignal::new(evening.standing_for(Some(0), &seated));
    let rules = RwSignal::new(evening.terms.house_rules);
    let teams = [0, 1].map(|team| team_name(&evening.setup_for(&seated), team));
    let level_choice = |(team, name): (usize, &Text)| {
        let choose = move |place| {
            let Standing { mut levels, playing, .. } = start.get();
            levels[team] = Level::all().nth(place).unwrap_or(Level::TWO);
            start.set(Standing::at(
                levels,
                if levels[0] == levels[1] { playing } else { usize::from(levels[1] > levels[0]) },
            ));
        };
        view! {
            <Choices
                label=text!("{name} start at", "{name} 从几打起", name = *name)
                options=Vec::from_iter(Level::all().map(Text::plain))
                chosen=move || Level::all().position(|level| level == start.read().levels[team])
                on_choose=choose
            />
        }
    };
    let levels = teams.iter().enumerate().map(level_choice).collect_view();
    let save = move || {
        scores.arrange(|terms| {
            (terms.start, terms.house_rules) = (Some(start.get().reseated(&seated, &first)), rules.get())
        })
    };
    view! {
        {levels}
        <Choices
            label=Text::new("The first deal is at the level of", "第一局打谁的级")
            options=teams
            chosen=move || Some(start.read().playing)
            on_choose=move |team| start.update(|start| *start = Standing::at(start.levels, team))
        />
        <div>
            <Switch
                label=Text::new(
                    "With both at A, either can win in any deal",
                    "双方都到 A 时，打对方的 A 也能过",
                )
                is_on=move || rules.get().passes_in_any_deal
                on_change=move |is_on| rules.write().passes_in_any_deal = is_on
            />
            <Switch
                label=Text::new("Three failures at A go back to 2", "三次不过 A，退回打 2")
                is_on=move || rules.get().has_three_tries
                on_change=move |is_on| rules.write().has_three_tries = is_on
            />
        </div>
        <div class="sheet-footer">
            <Caption text=Text::new(
                "The later levels follow from the sheet’s lines.",
                "之后的级数按记分表上的每一局推算。",
            ) />
            <MenuItem kind=ButtonKind::Primary label=SAVE on_press=save />
        </div>
    }
}

impl Scores {
    /// While the players have yet to say whether the last match goes on.
    pub fn match_question(self) -> Option<Text> {
        let last = self.evening.read().match_to_go_on(&saves::device())?;
        Some(text!("Go on with the last match? {result}", "接着上次的打吗？{result}", result = last.result()))
    }
}

/// The answers to [`Scores::match_question`].
#[component]
pub fn MatchAnswers(scores: Scores) -> impl IntoView {
    let go_on = move || {
        let (device, mut evening) = (saves::device(), scores.evening.get());
        if let Some(last) = evening.match_to_go_on(&device) {
            evening.go_on_with(&device, &last);
            scores.store(evening);
        }
    };
    view! {
        <Button
            label=Text::new("Start from 2", "从 2 打起")
            on_press=move || scores.arrange(|terms| terms.start = Some(Standing::START))
        />
        <Button kind=ButtonKind::Primary label=Text::new("Go on", "接着打") on_press=go_on />
    }
}
