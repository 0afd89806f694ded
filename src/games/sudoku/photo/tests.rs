//! The reader, on pictures that are drawn here.

use super::point::Point;
use super::*;
use crate::games::sudoku::grid::Grid;
use crate::games::sudoku::grid::geometry::Cell;

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const WIDTH: usize = 520;

/// Each digit as lines through points, which are two digits: across and down.
const STROKES: [&str; 9] = [
    "32 50 59",
    "22 31 40 60 71 73 29 79",
    "21 40 60 71 73 54 44 54 75 77 68 59 39 28",
    "69 60 16 86",
    "70 30 24 54 75 77 68 59 39 28",
    "71 60 40 31 23 27 38 49 59 68 77 75 54 44 25",
    "20 70 39",
    "44 33 22 21 40 50 71 72 63 44 26 28 49 59 78 76 44",
    "74 55 45 24 22 31 40 50 61 72 76 68 59 39 28",
];

fn distance_to_digit(point: Point, digit: usize) -> f32 {
    let corner = |word: &str| {
        let [x, y] = [0, 1].map(|index| f32::from(word.as_bytes()[index] - b'0') - 4.5);
        Point::new(x, y) * (1.0 / 9.0)
    };
    let corners = Vec::from_iter(STROKES[digit].split(' ').map(corner));
    let to_line = |ends: &[Point]| {
        let (line, offset) = (ends[1] - ends[0], point - ends[0]);
        let along = (line.x * offset.x + line.y * offset.y) / line.length().powi(2);
        (offset - line * along.clamp(0.0, 1.0)).length()
    };
    corners.windows(2).map(to_line).fold(f32::MAX, f32::min)
}

/// How much ink there is at a place of the grid, whose corners are (0, 0) and (1, 1). Every third blank has a pencil mark.
fn ink_at(grid: &Grid, place: Point) -> f32 {
    let side = grid.size().side() as f32;
    let place = place * side;
    if place.x.min(place.y) < -0.03 || place.x.max(place.y) > side + 0.03 {
        return 0.0;
    }
    let to_line = (place.x - place.x.round()).abs().min((place.y - place.y.round()).abs());
    let cell = Cell::at(place.y.min(side - 0.5) as usize, place.x.min(side - 0.5) as usize);
    let inside = place - Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5);
    let to_stroke = match grid[cell] {
        Some(digit) => distance_to_digit(inside * (1.0 / 0.55), digit.index()) * 0.55 - 0.015,
        None if cell.index().is_multiple_of(3) => {
            distance_to_digit((inside + Point::new(0.28, 0.28)) * 5.0, cell.row()) / 5.0
        }
        None => 1.0,
    };
    (1.5 - to_line.min(to_stroke) / 0.02).clamp(0.0, 1.0)
}

/// `brightness` gets places from (-1, -1) to (1, 1).
fn picture(brightness: impl Fn(Point) -> f32) -> Picture {
    let pixel = |index: usize| {
        let [x, y] = [index % WIDTH, index / WIDTH].map(|pixels| 2.0 * pixels as f32 / WIDTH as f32 - 1.0);
        let grey = brightness(Point::new(x, y)) as u8;
        [grey, grey, grey, 255]
    };
    Picture::new(WIDTH, &Vec::from_iter((0..WIDTH * WIDTH).map(pixel))).unwrap()
}

fn on_paper(grid: &Grid, place: Point) -> f32 {
    235.0 - 190.0 * ink_at(grid, place * 0.65 + Point::new(0.5, 0.5))
}

fn read(picture: &Picture) -> Result<Reading, PhotoError> {
    super::read(picture, None).map(|found| found.reading)
}

fn puzzle() -> Grid {
    Grid::parse(PUZZLE).unwrap()
}

#[test]
fn a_grid_is_read_upright_at_each_turn_and_without_its_pencil_marks() {
    let grid = puzzle();
    for quarters in 0..4 {
        let (sine, cosine) = (quarters as f32 * std::f32::consts::FRAC_PI_2 + 0.15).sin_cos();
        let turned = |Point { x, y }| Point::new(x * cosine - y * sine, x * sine + y * cosine);
        assert_eq!(read(&picture(|place| on_paper(&grid, turned(place)))).unwrap().cells, grid, "{quarters}");
    }
}

#[test]
fn perspective_a_curved_page_shadow_and_a_dark_theme_change_nothing() {
    let grid = puzzle();
    let ways: [(&str, &dyn Fn(Point) -> f32); 4] = [
        ("perspective", &|place| on_paper(&grid, place * (1.15 / (1.0 + 0.25 * place.y)))),
        ("curved", &|Point { x, y }| {
            on_paper(&grid, Point::new(x + 0.08 * x * x, y + 0.06 * (3.0 * x).cos()))
        }),
        ("shadow", &|place| on_paper(&grid, place) * (0.7 + 6.0 * (place.x + place.y)).clamp(0.4, 1.0)),
        ("dark", &|place| 255.0 - on_paper(&grid, place)),
    ];
    for (name, brightness) in ways {
        assert_eq!(read(&picture(brightness)).map(|reading| reading.cells), Ok(grid), "{name}");
    }
}

/// The brightness at a place, which is given in cells.
type Paper<'a> = &'a dyn Fn(Point) -> f32;

/// Only the digits, so many cells high, and no lines.
fn digit_at(grid: &Grid, place: Point, height: f32) -> f32 {
    let cell = Cell::at(place.y as usize, place.x as usize);
    let inside = place - Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5);
    let to_stroke =
        grid[cell].map_or(1.0, |digit| distance_to_digit(inside * (1.0 / height), digit.index()) * height);
    (1.5 - (to_stroke - 0.02 * height) / 0.015).clamp(0.0, 1.0)
}

#[test]
fn small_print_tiles_and_faint_lines_are_read() {
    let grid = puzzle();
    let in_cells = |place: Point| (place * 0.55 + Point::new(0.5, 0.5)) * 9.0;
    let to_line = |Point { x, y }: Point| (x - x.round()).abs().min((y - y.round()).abs());
    let lined = |line: f32| move |place: Point| if to_line(place) < 0.02 { line } else { 235.0 };
    // Tiles both lighter and darker than the gaps between them.
    let tiled = |place: Point| match (place.x as usize + place.y as usize) % 2 {
        _ if to_line(place) < 0.04 => 215.0,
        0 => 250.0,
        _ => 180.0,
    };
    let ways: [(&str, f32, Paper); 3] =
        [("small print", 0.26, &lined(60.0)), ("faint lines", 0.55, &lined(229.0)), ("tiles", 0.55, &tiled)];
    for (name, height, paper) in ways {
        let brightness = |place| match in_cells(place) {
            place if place.x.min(place.y) < 0.0 || place.x.max(place.y) >= 9.0 => 215.0,
            place => paper(place) * (1.0 - 0.8 * digit_at(&grid, place, height)),
        };
        assert_eq!(read(&picture(brightness)).map(|reading| reading.cells), Ok(grid), "{name}");
    }
}

#[test]
fn small_grids_are_read_at_their_size() {
    for cells in ["1002003141003004", "120050006003030410004020600100015036"] {
        let grid = Grid::parse_any_size(cells).unwrap();
        assert_eq!(read(&picture(|place| on_paper(&grid, place))).unwrap().cells, grid);
    }
}

#[test]
fn a_grid_that_is_cut_off_is_not_taken_for_a_small_one() {
    let grid = puzzle();
    let cut_off = picture(|place| if place.y < 0.3 { on_paper(&grid, place) } else { 235.0 });
    assert_eq!(read(&cut_off), Err(PhotoError::PartOfGrid));
}

#[test]
fn of_two_grids_the_larger_is_read() {
    let (large, small) = (puzzle(), Grid::parse(&String::from_iter(PUZZLE.chars().rev())).unwrap());
    let both = picture(|place| {
        let beside = on_paper(&small, (place - Point::new(0.62, 0.0)) * 2.4);
        on_paper(&large, (place + Point::new(0.36, 0.0)) * 1.3).min(beside)
    });
    assert_eq!(read(&both).unwrap().cells, large);
}

#[test]
fn small_grids_side_by_side_are_not_taken_for_one() {
    let grid = Grid::parse_any_size("120050006003030410004020600100015036").unwrap();
    let in_quarter = |along: f32| (along - 0.47 * along.signum()) * 1.9;
    let page = picture(|place| on_paper(&grid, Point::new(in_quarter(place.x), in_quarter(place.y))));
    assert_eq!(read(&page).unwrap().cells, grid);
}

#[test]
fn a_clear_mistake_is_kept_and_marked() {
    let grid = Grid::parse(&PUZZLE.replacen('.', "5", 1)).unwrap();
    let reading = read(&picture(|place| on_paper(&grid, place))).unwrap();
    assert_eq!(reading.cells, grid);
    assert!(reading.doubtful.contains(Cell::at(0, 2)));
}

#[test]
fn the_rules_settle_a_doubtful_digit_and_leave_a_clear_one() {
    let (grid, unsure) = (puzzle(), Cell::at(0, 1));
    for (chance_of_five, is_settled) in [(0.7, true), (0.95, false)] {
        let opinion = |cell: Cell| {
            let mut digits = [0.0; 10];
            digits[grid[cell].map_or(0, |digit| digit.index() + 1)] = 1.0;
            if cell == unsure {
                (digits[5], digits[3]) = (chance_of_five, 1.0 - chance_of_five);
            }
            Opinion { digits, turns: [1.0, 0.0, 0.0, 0.0], handwritten: 0.0 }
        };
        let (read, doubtful) = settle::digits(Size::Nine, &Vec::from_iter(Cell::all().map(opinion)));
        assert_eq!((read == grid, doubtful.contains(unsure)), (is_settled, true));
    }
}

#[test]
fn a_picture_without_a_grid_says_so() {
    let stripes = picture(|place| 128.0 + 100.0 * (40.0 * place.x).sin());
    let speckles = picture(|place| 255.0 * (9173.0 * (place.x + 31.7 * place.y)).sin().abs());
    let lines = [1, 7].map(|width| Picture::new(width, &[[0, 0, 0, 255]; 7]).unwrap());
    for picture in [picture(|_| 0.0), picture(|_| 255.0), stripes, speckles].iter().chain(&lines) {
        assert_eq!(read(picture), Err(PhotoError::NoGrid));
    }
    assert!(Picture::new(0, &[]).is_none() && Picture::new(2, &[[0; 4]; 3]).is_none());
}

#[test]
fn corners_that_were_placed_roughly_read_a_grid_in_perspective() {
    let grid = puzzle();
    let picture = picture(|place| on_paper(&grid, place * (1.15 / (1.0 + 0.25 * place.y))));
    let Corners(exact) = super::read(&picture, None).unwrap().corners(&picture);
    let slips = [(12, -9), (-10, -12), (8, 14), (13, -7)];
    let corners = Corners(std::array::from_fn(|at| (exact[at].0 + slips[at].0, exact[at].1 + slips[at].1)));
    let found = super::read(&picture, Some(Placement { corners, size: Size::Nine })).unwrap();
    assert_eq!(found.reading.cells, grid);

    let straightened = found.straightened(&picture);
    let again = Picture::new(STRAIGHTENED_SIDE, straightened.as_chunks().0).unwrap();
    let corners = Corners([(0, 0), (PARTS, 0), (PARTS, PARTS), (0, PARTS)]);
    assert_eq!(
        super::read(&again, Some(Placement { corners, size: Size::Nine })).unwrap().reading.cells,
        grid
    );
}

#[test]
fn corners_round_nothing_give_an_empty_grid_and_crossed_ones_none() {
    let tiny = Picture::new(1, &[[0, 0, 0, 255]]).unwrap();
    for picture in [picture(|_| 255.0), tiny] {
        assert_eq!(super::read(&picture, Some(Placement::GUESS)).unwrap().reading.cells, Grid::EMPTY);
        let crossed =
            Placement { corners: Corners([(0, 0), (900, 900), (900, 0), (0, 900)]), size: Size::Four };
        assert_eq!(super::read(&picture, Some(crossed)).err(), Some(PhotoError::NoGrid));
    }
}

#[test]
fn the_middle_of_a_square_in_perspective_is_where_its_diagonals_cross() {
    let quad = point::Quad([(2.0, 0.0), (4.0, 0.0), (6.0, 4.0), (0.0, 4.0)].map(|(x, y)| Point::new(x, y)));
    assert!((quad.in_perspective(0.5, 0.5) - Point::new(3.0, 1.0)).length() < 1e-5);
}
