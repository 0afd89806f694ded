//! What a friend's link opens.

use std::cmp::Ordering;

use super::round;
use super::summary;
use crate::games::twenty_four::series::Ending;
use crate::games::twenty_four::series::challenge::{Challenge, Score};
use crate::games::twenty_four::series::round::{Purpose, begin, taken_up};
use crate::games::twenty_four::text;
use crate::games::twenty_four::view::GAME;
use crate::ui::prelude::*;
use crate::ui::saves;

const DRAW: Text = Text::new("A draw!", "打成平手！");

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let challenge = Challenge::from_link(link)?;
    if let Some(round) = taken_up(&saves::device(), &challenge) {
        use_router().redirect(&round);
        return Ok(().into_any());
    }
    Ok(match challenge.answers.clone() {
        Some(first) => view! { <Reply first second=challenge.score /> }.into_any(),
        None => view! { <Invitation challenge /> }.into_any(),
    })
}

#[component]
fn Invitation(challenge: Challenge) -> impl IntoView {
    let router = use_router();
    let target = challenge.hands.first().map(|hand| hand.target()).unwrap_or_default();
    let result = text!("Your friend won {result}", "好友在 {result}", result = summary(&challenge));
    let rules = text!(
        "You get the same hands: use every card once to make {target}. Whoever wins more without hints is the winner. Time breaks a tie.",
        "你会拿到同样的牌：每张牌用一次，算出 {target}。独立做对多的一方获胜，一样多就比用时。"
    )
    .and(&text::limits(challenge.limits));
    let start = move || {
        let Challenge { hands, limits, score, .. } = challenge.clone();
        begin(&saves::device(), Purpose::Challenge(score), hands, limits);
        router.redirect(&Link::to(round::PATH));
    };
    view! {
        <div class="column">
            <section class="panel lobby">
                <h2>{t(Text::new("A challenge for you", "好友向你发起挑战"))}</h2>
                <p>{t(result)}</p>
                <Note text=rules />
                <Button kind=ButtonKind::Primary label=words::START on_press=start />
            </section>
        </div>
    }
}

/// Either player may open it, or anybody else in their chat, so it calls nobody "you".
#[component]
fn Reply(first: Score, second: Score) -> impl IntoView {
    let heading = match first.against(&second) {
        Ordering::Greater => Text::new("The first player wins", "发起方赢了"),
        Ordering::Equal => DRAW,
        Ordering::Less => Text::new("The second player wins", "应战方赢了"),
    };
    let names = [Text::new("First", "发起方"), Text::new("Second", "应战方")];
    view! {
        <div class="column">
            <section class="panel lobby round-result">
                <h2>{t(heading)}</h2>
                <BothScores names scores=[first, second] />
                <LinkButton kind=ButtonKind::Primary label=round::DONE to=Link::to(GAME.slug) />
            </section>
        </div>
    }
}

pub fn who_won(own: &Score, friend: &Score) -> Text {
    match own.against(friend) {
        Ordering::Greater => Text::new("You win the challenge!", "挑战成功！"),
        Ordering::Equal => DRAW,
        Ordering::Less => Text::new("Your friend wins this one", "这次好友赢了"),
    }
}

#[component]
pub fn BothScores(names: [Text; 2], scores: [Score; 2]) -> impl IntoView {
    let row = |heading, cell: &dyn Fn(&Score) -> String| {
        (heading, scores.iter().map(cell).map(Text::plain).collect())
    };
    let count = |heading, ending| row(heading, &|score| score.count(ending).to_string());
    let rows = vec![
        count(Text::new("Unaided", "独立做对"), Ending::Unaided),
        count(Text::new("With hints", "借助提示"), Ending::Hinted),
        count(Text::new("Skipped", "跳过"), Ending::Skipped),
        row(Text::new("Time", "用时"), &|score| words::duration(score.seconds)),
    ];
    let [one, other] = names;
    let headings = [Text::new("Result", "成绩"), one, other];
    view! { <FigureTable headings rows /> }
}
