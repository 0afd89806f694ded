//! Playing an endgame against the perfect defence.

pub mod hint;
mod menu;

use hint::BestPlayHint;
use menu::{LevelList, MoreMenu};

use super::analysis::Verdict;
use super::position::{Exchange, HANDS, Position};
use super::solver::Endgame;
use crate::browser::events::{self, Key};
use crate::games::landlord::learn::{course, endgames};
use crate::games::landlord::options::Options;
use crate::games::landlord::questions::BestPlay;
use crate::games::landlord::rules::Play;
use crate::games::landlord::table::laid::Laid;
use crate::games::landlord::table::view::felt::Felt;
use crate::games::landlord::table::view::hand::{Cards, Hand, TurnActions};
use crate::games::landlord::table::view::opponent::Opponent;
use crate::games::landlord::text;
use crate::games::landlord::view::GAME;
use crate::language::joined;
use crate::puzzle::course::CourseProgress;
use crate::puzzle::{Controller, GameRequest, Playthrough, library};
use crate::ui::answers::answer_to;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::session::{self, DayOrLevel, PlayTime, Session, WinPanel};

const NAMES: [Text; 2] = [Text::new("You", "我"), Text::new("Defender", "对手")];
const NEW: Text = Text::new("New", "换一题");

pub fn route(link: &Link) -> Result<AnyView, Text> {
    let request = session::request_in(link, link.get(HANDS).map(Position::parse).transpose()?)?;
    Ok(view! { <EndgamePage request /> }.into_any())
}

#[derive(Clone, Copy)]
struct Duel {
    session: Session<Position>,
    /// The player's turn, with the position that it was taken in, until the defender has answered.
    unanswered: RwSignal<Option<(Position, Laid)>>,
    /// With that turn.
    shown: Memo<Position>,
}

impl Duel {
    fn new(session: Session<Position>) -> Self {
        let unanswered: RwSignal<Option<(Position, Laid)>> = RwSignal::new(None);
        on_change(session.position, move || unanswered.set(None));
        let shown = memo(move || {
            let position = session.position.get();
            let own = unanswered.get().filter(|(before, _)| *before == position);
            own.and_then(|(_, own)| position.after(&own).ok()).unwrap_or(position)
        });
        events::on_key(move |key| {
            // The session hears the key too, and has taken back the exchange before this turn.
            let taken_back = if key == Key::Undo { unanswered.write().take() } else { None };
            if taken_back.is_some_and(|(before, _)| before != *session.position.read_untracked()) {
                session.change(Controller::redo);
            }
            false
        });
        Self { session, unanswered, shown }
    }

    fn play(self, own: Laid) {
        let position = self.session.position.get_untracked();
        match position.after(&own) {
            Ok(next) if next.side_in_turn().is_some() => self.unanswered.set(Some((position, own))),
            _ => _ = self.session.play(Exchange { own, reply: None }),
        }
    }

    fn defender(self) -> Opponent {
        Opponent::new(move |work, ready| {
            let shown = self.shown.get();
            let Some(own) = shown.line().last().filter(|_| shown.side_in_turn() == Some(1)).cloned() else {
                return false;
            };
            work.ask(BestPlay(shown.endgame()), move |progress| {
                if let Some(reply) = progress.verdict.and_then(|verdict| verdict.best_play()) {
                    let exchange =
                        Exchange { own: own.clone(), reply: Some(Laid::from_hand(reply, shown.hand(1))) };
                    ready.to(move || _ = self.session.play(exchange.clone()));
                }
            });
            true
        })
    }

    fn can_undo(self) -> bool {
        self.unanswered.read().is_some() || self.session.read(Playthrough::can_undo)
    }

    fn undo(self) {
        if self.unanswered.write().take().is_none() {
            self.session.change(Controller::undo);
        }
    }

    fn start_over(self) {
        self.unanswered.set(None);
        self.session.seek(0);
    }

    /// What to say when there is nothing more urgent.
    fn standing(self, is_hopeless: bool) -> Message {
        if is_hopeless {
            Message::problem(Text::new(
                "The first hand cannot win here against the best defence.",
                "对手不失误的话，这个残局先手赢不了。",
            ))
        } else if self.shown.read().endgame().result() == Some(false) {
            Message::problem(Text::new("The defender went out first.", "对手先出完了。"))
                .offering(words::START_OVER, move || self.start_over())
        } else {
            Message::info(Text::new(
                "Both hands are open. Go out first: the defender never slips.",
                "双方明牌，先出完的赢。对手不会失误。",
            ))
        }
    }

    fn advice(self, verdict: Verdict) -> Message {
        match (&verdict, verdict.best_play()) {
            (Verdict::Wins(_), Some(play)) => Message::info(why(&self.shown.read().endgame(), play)),
            _ => Message::problem(Text::new("No play wins from here.", "从这里已经赢不了了。"))
                .offering(words::UNDO, move || self.undo()),
        }
    }
}

/// For a play that wins.
fn why(endgame: &Endgame, play: Play) -> Text {
    let replies = endgame.after(play).legal_plays();
    let reason = match replies[..] {
        [] => Text::new("These are your last cards.", "这一手就出完了。"),
        _ if play.is_pass() => {
            Text::new("Whatever the defender leads next, you can win.", "让对手先出，不管出什么你都能赢。")
        }
        [_] => Text::new("The defender cannot beat it, so you lead again.", "对手压不了，接下来还是你出。"),
        _ => Text::new("Whether the defender beats it or not, you can win.", "对手不管压不压，你都能赢。"),
    };
    text!("The way to win: {play}.", "赢的走法：{play}。", play = text::play(play)).and(&reason)
}

#[component]
fn EndgamePage(request: GameRequest<Position>) -> impl IntoView {
    let (sheets, options) = (use_sheets(), saves::kept::<Options>(Options::KEY));
    let prefer = move |difficulty| options.write().difficulty = difficulty;
    let session = Session::open(request, options.get_untracked().difficulty, prefer);
    let duel = Duel::new(session);
    let (shown, defender) = (duel.shown, duel.defender());
    let hand = Hand::new(memo(move || shown.read().holding(0)), move |own| duel.play(own));
    let hint = BestPlayHint::new(shown, move |verdict| {
        if let (Verdict::Wins(_), Some(play)) = (verdict, verdict.best_play()) {
            hand.choose(play);
        }
        session.count_hint(format!("after-{}", joined(shown.read_untracked().line(), ",")));
    });
    // Anybody can write a link, so its hands may have no win.
    let is_linked = untrack(|| session.attempt(|attempt| attempt.level == library::LINKED_LEVEL));
    let at_start = answer_to(move || is_linked.then(|| BestPlay(session.setup.read().endgame())));
    let is_hopeless =
        memo(move || at_start.read().as_ref().is_some_and(|progress| progress.wins == Some(false)));

    let message = move || {
        let of_turn = match shown.read().side_in_turn() {
            Some(0) => hand.message(hint.message(|verdict| duel.advice(verdict))),
            Some(_) => Some(defender.work.waiting(words::THINKING)),
            None => None,
        };
        session.status(of_turn, || Some(duel.standing(is_hopeless.get())))
    };
    let open_levels = move || sheets.open(text::ENDGAMES, move || view! { <LevelList session /> });
    let open_more = move || sheets.open(words::MORE, move || view! { <MoreMenu duel /> });
    let level = move || {
        if session.is_own() { text::ENDGAMES.dotted(&session.recipe().name()) } else { text::ENDGAMES }
    };
    let hurry = move || {
        if shown.read_untracked().side_in_turn() == Some(1) {
            defender.hurry();
        }
    };
    view! {
        <Stage>
            <Figures slot>
                <DayOrLevel game=&GAME day=session.day()>
                    <Button kind=ButtonKind::MenuChip label=level on_press=open_levels />
                </DayOrLevel>
                <PlayTime clock_ms=session.clock_ms() />
            </Figures>
            <BoardRoom slot>
                <Felt places=memo(move || shown.read().places(0, NAMES)) on_tap=hurry />
            </BoardRoom>
            <Controls slot>
                <Status message />
                <Cards hand />
                <TurnActions
                    hand
                    can_undo=move || duel.can_undo()
                    on_undo=move || duel.undo()
                    on_hint=move || hint.press()
                    on_more=open_more
                />
            </Controls>
            <AfterWin slot when=session.is_won>
                <WinPanel game=&GAME win=session.win() new_label=NEW next=next_in_course(session) />
            </AfterWin>
        </Stage>
    }
}

fn next_in_course(session: Session<Position>) -> Option<(Text, Link)> {
    let progress = CourseProgress::at(&saves::device(), course::KEY);
    Some((Text::new("Next", "下一题"), endgames::after(&session.setup.read_untracked(), &progress)?))
}
