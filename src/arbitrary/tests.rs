use rand::Rng;

use super::*;
use crate::language::joined;
use crate::puzzle::daily;
use crate::random::{self, below};

const BACKUPS: [&str; 3] = [
    include_str!("../../tests/fixtures/1/backup.txt"),
    include_str!("../../tests/fixtures/2/backup.txt"),
    include_str!("../../tests/fixtures/2/courses-and-scores.txt"),
];
const LINKS: [&str; 2] =
    [include_str!("../../tests/fixtures/1/links.tsv"), include_str!("../../tests/fixtures/2/links.tsv")];
const TABLE: &str = include_str!("../../tests/fixtures/1/table.txt");

/// What is put into good input, between the bars.
const SPLINTERS: &str = "0|9|-|+|*|/|(|)|[|]|,|.|:|=|&|%|%ff|>|\n|\r|\t| |\0|数|１|\u{FEFF}|🂡|r9c9|65536|4294967296|18446744073709551615";

fn pick<'a, T>(rng: &mut impl Rng, items: &'a [T]) -> &'a T {
    &items[below(rng, items.len())]
}

fn good_inputs() -> Vec<String> {
    let saves = BACKUPS.into_iter().flat_map(|backup| Backup::parse(backup).unwrap().0.into_values());
    let links = LINKS.into_iter().flat_map(str::lines).filter_map(|line| line.split('\t').next());
    let typed = [
        "8÷(3−8÷3)",
        "Answer: 8:(3-8:3)=8:(1/3)=24",
        "A♠ 10，j Q>24",
        "(1) cards = [3,3,8,8], target = 24",
        "[[1,2,3],[4,5,6],[7,8,0]]>1 2 3\n8 x 4\n7 6 5",
        "Case 1:\n3 3\n413 026 758\nGoal: 123804765",
        "2028-02-29",
        "33446899TJJQKKA22R 5QA 55 77 -",
        "3BR 3BR 445566778899TT - - JJ QQ - - 445566778899 - - K - 2 - -",
        "3455KK 345522",
        "大王 小王 2 A K 10",
        "#/landlord/solve?hands=3455KK,345522&moves=C",
        "#/landlord?level=master-2&first=1&score=-4h&moves=.0,.3,iv&deck=ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz12",
        "puzzlebox 2\nid a\nlevel link\nrecipe \nms 0\nhints 0\nlooked false\nseating easy\ndeck ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz12\nfirst 0\nmoves .3 CP -\nplayed 3\ngiven 1\ntotals 1 -2 1\n",
        "#/24/challenge?target=24&rules=whole&hands=1,2,3,4/2,12&score=ws-83&check=9d6ab5",
        "#/deal/hand?v=1&gift=3.0.up.2&n=3&seal=b3be7288bccf9057f6b60c700be957c9",
        "#/sudoku/photo?p=1..4.41..14.4..1&moves=r1c2=2",
    ];
    let grid = daily::first::<sudoku::play::rules::Position>(Date::FIRST).givens().to_string();
    let rows =
        joined(grid.as_bytes().chunks(9).map(|row| joined(row.iter().map(|&cell| cell as char), ",")), "\n");
    links
        .chain(typed)
        .chain([BACKUPS[0], TABLE])
        .map(str::to_owned)
        .chain(saves)
        .chain(pasted_sudokus(&grid, &rows))
        .chain([grid, rows])
        .collect()
}

fn pasted_sudokus(grid: &str, rows: &str) -> [String; 7] {
    let digits = grid.replace('.', "0");
    let cells = String::from_iter(digits.chars().map(|cell| format!("{cell}|5|0|")));
    [
        format!("<opensudoku><game data=\"version: 3&#10;{cells}\"/></opensudoku>"),
        format!("[{{\"a\": \"{grid}\", \"b\": [[{}]]}}]", rows.replace('.', "null").replace('\n', "],[")),
        format!("int a[9][9] = {{{{{}}}}};", rows.replace('.', "0").replace('\n', "},\n{")),
        format!("[Puzzle]\n{rows}\n[State]\n{rows}\n[PencilMarks]\n{}", rows.replace('.', "12")),
        format!("> {}", rows.replace(',', " ").replace('.', "158-9").replace('\n', " | a note\n> ")),
        format!(":0100:4:{}:412 613::", digits.replacen('0', "+1", 1)),
        format!("S9B{}", String::from_iter(digits.chars().map(|cell| format!("0{cell}")))),
    ]
}

#[test]
fn no_damage_to_good_input_makes_a_parser_panic() {
    let (mut rng, inputs, splinters) =
        (random::seeded(1), good_inputs(), Vec::from_iter(SPLINTERS.split('|')));
    let mut still_saves = 0;
    for _ in 0..15_000 {
        let mut bytes = pick(&mut rng, &inputs).clone().into_bytes();
        for _ in 0..=below(&mut rng, 3) {
            let start = below(&mut rng, bytes.len() + 1);
            let end = bytes.len().min(start + pick(&mut rng, &[0, 0, 1, 1, 2, 9, 999]));
            let put = match below(&mut rng, 4) {
                0 => vec![rng.next_u32() as u8],
                1 => bytes[start..end].repeat(below(&mut rng, 4)),
                _ => pick(&mut rng, &splinters).as_bytes().to_vec(),
            };
            bytes.splice(start..end, put);
        }
        feed_every_parser(&bytes);
        still_saves += read_as_save(&typed::decode(&bytes));
    }
    assert!(still_saves > 200, "the damage should often be slight enough to get past the first checks");
}

/// Plays, undoes, redoes and seeks at random, beside a plain list of the positions so far.
fn play_at_random<P: Puzzle + std::fmt::Debug, R: Rng>(mut rng: R, word: impl Fn(&mut R) -> String) {
    let mut played = 0;
    for _ in 0..20 {
        let mut game = Playthrough::new(P::daily(&mut rng));
        let (mut positions, mut at) = (vec![game.start().clone()], 0);
        for _ in 0..200 {
            let is_open = !game.is_won();
            match below(&mut rng, 10) {
                0 => (game.undo(), at -= usize::from(is_open && at > 0)).0,
                1 => (game.redo(), at += usize::from(is_open && at + 1 < positions.len())).0,
                2 if is_open => {
                    let to = below(&mut rng, positions.len() + 2);
                    game.seek(to);
                    at = if to < positions.len() { to } else { at };
                }
                _ => {
                    if P::read_move(&word(&mut rng)).is_some_and(|step| explained(game.play(step)).is_some())
                    {
                        (at, played) = (at + 1, played + 1);
                        positions.splice(at.., [game.position().clone()]);
                    }
                }
            }
            assert_eq!((game.position(), game.moves().len()), (&positions[at], at));
        }
        let resumed = Playthrough::<P>::from_save(&game.to_save()).unwrap();
        assert!(resumed == game);
    }
    assert!(played > 200);
}

fn word_of(rng: &mut impl Rng, letters: &[&str]) -> String {
    letters.iter().map(|choice| *pick(rng, choice.as_bytes()) as char).collect()
}

#[test]
fn any_moves_keep_a_playthrough_and_its_save_in_step() {
    play_at_random::<twenty_four::play::rules::Position, _>(random::seeded(2), |rng| {
        if below(rng, 20) == 0 { "none".into() } else { word_of(rng, &["abcdez", "+-*/", "abcde"]) }
    });
    play_at_random::<sliding::rules::Position, _>(random::seeded(3), |rng| word_of(rng, &["UDLRX"]));
    play_at_random::<sudoku::play::rules::Position, _>(random::seeded(4), |rng| {
        let [cell, other] = [(); 2].map(|()| word_of(rng, &["r", "0123456789", "c", "123456789"]));
        let change = word_of(rng, &["==+-", "0123456789"]);
        match below(rng, 12) {
            0 => pick(rng, &["marks", "reset"]).to_string(),
            1 => format!("out:{cell}{change}"),
            2 => format!("{cell},{other}{change}"),
            _ => format!("{cell}{change}"),
        }
    });
}
