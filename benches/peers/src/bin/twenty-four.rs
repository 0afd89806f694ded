//! All distinct solutions, written out, beside `inrust`.

use std::error::Error;

use inrust::calc24::{DynProg, Rational, calc24_coll};
use puzzlebox::bench::solutions_of_24;
use puzzlebox_peers::{act_as_command, race, race_commands};

const ROUNDS: usize = 41;

fn peer(cards: &[u16]) -> Vec<String> {
    calc24_coll(
        &24.into(),
        &Vec::from_iter(cards.iter().map(|&card| Rational::from(i32::from(card)))),
        DynProg,
    )
}

fn answer_of_peer(line: &str) -> String {
    let cards = Vec::from_iter(line.split(' ').map(|card| card.parse().expect("a card")));
    format!(r#"{{"solutions":{:?}}}"#, peer(&cards))
}

fn report(name: &str, times: [f64; 2]) {
    let [ours, theirs] = times.map(|time| time * 1000.0);
    println!("{name}: {ours:.1} ms, `inrust` {theirs:.1} ms; {:.1}× as fast", theirs / ours);
}

fn main() -> Result<(), Box<dyn Error>> {
    act_as_command("24", answer_of_peer)?;
    let fours = (0..13_u16.pow(4))
        .map(|code| vec![code / 2197 + 1, code / 169 % 13 + 1, code / 13 % 13 + 1, code % 13 + 1]);
    let fours = Vec::from_iter(fours.filter(|cards| cards.is_sorted()));
    for (name, hands) in [("the 1,820 hands", &fours[..]), ("1 2 3 4 5 6", &[vec![1, 2, 3, 4, 5, 6]])] {
        // The two differ a little in which solutions they call distinct, but not in which hands have any.
        let solvable =
            |solve: fn(&[u16]) -> Vec<String>| hands.iter().filter(|hand| !solve(hand).is_empty()).count();
        report(name, race(ROUNDS, || solvable(solutions_of_24), || solvable(peer)));
        let [ours, theirs] =
            [solutions_of_24, peer].map(|solve| hands.iter().map(|hand| solve(hand).len()).sum::<usize>());
        println!("  {ours} solutions, `inrust` {theirs}");
    }
    let input = std::env::current_exe()?.with_file_name("hands.txt");
    let line = |cards: &Vec<u16>| format!("{} {} {} {}\n", cards[0], cards[1], cards[2], cards[3]);
    std::fs::write(&input, String::from_iter(fours.iter().map(line)))?;
    report("the 1,820 hands, as commands", race_commands(ROUNDS, &input));
    Ok(())
}
