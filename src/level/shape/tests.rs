//! Spaces, openings and rays, on sketched cells and on random ones.

use super::*;
use crate::level::{Storey, parse};
use crate::math::{Angle, CellPosition, Line, Point, Random, Vector, ratio};
use crate::rules::Rules;

const HEADER: &str = "\
zone . ceiling=3
zone h ceiling=3 floor=1
zone r ceiling=3 rise=1 towards=east
zone v ceiling=1 ceiling-rise=1 towards=south
zone d ceiling=3 deck=1.5
cell 6 diagonal corner=nw
cell 7 diagonal corner=se
cell 8 diagonal corner=ne zone=h
cell 9 diagonal corner=sw zone=d
cell I column radius=0.25
cell = fence side=east
cell + fence side=east glass height=1
";

/// One row between a start and an exit, so that its first cell is 2,1.
fn row(cells: &str, zones: &str) -> Level {
    let (wall, blank) = ("1".repeat(cells.len() + 4), ".".repeat(cells.len() + 4));
    let text = format!("{HEADER}{wall}\n1P{cells}X1\n{wall}\nzones\n{blank}\n..{zones}..\n{blank}");
    parse(&text, &Rules::built_in()).unwrap()
}

fn at(x: f64, y: f64) -> Vector {
    Vector::new(Fixed::from_num(x), Fixed::from_num(y))
}

fn eastwards(
    level: &Level,
    origin: Vector,
    height: f64,
    slope: f64,
    probe: Probe,
) -> (f64, Facing) {
    let origin = origin.at_height(Fixed::from_num(height));
    let line = Line { origin, direction: at(1.0, 0.0), slope: Fixed::from_num(slope) };
    let hit = level.shapes().cast(line, ratio(20, 1), probe).unwrap();
    ((hit.distance.to_num::<f64>() * 100.0).round() / 100.0, hit.facing)
}

#[test]
fn a_cell_holds_a_space_for_each_open_half_and_storey() {
    let level = row(".6899", "...d.");
    let counts = (1..7).map(|x| level.shapes().spaces(CellPosition::new(x + 1, 1)).count());
    assert_eq!(Vec::from_iter(counts), [1, 1, 2, 4, 3, 1]);
    assert_eq!(level.shapes().spaces(CellPosition::new(0, 0)).count(), 0);
}

#[test]
fn each_patch_of_a_zone_is_a_ramp_of_its_own() {
    let level = row(".......", "rrrr.rr");
    let floors = [2.0, 3.5, 5.75, 6.5, 7.0, 8.5]
        .map(|x| level.shapes().floor_at(at(x, 1.5), Storey::Floor).to_num::<f64>());
    assert_eq!(floors, [0.0, 0.375, 0.9375, 0.0, 0.0, 0.75]);
}

#[test]
fn a_ramp_is_entered_from_the_side_only_where_all_of_that_side_is_low() {
    let text =
        format!("{HEADER}111111\n1....1\n1P..X1\n111111\nzones\n......\n.rrrr.\n......\n......");
    let level = parse(&text, &Rules::built_in()).unwrap();
    let space = |x, y| level.shapes().space(SpaceId::floor_of(CellPosition::new(x, y))).unwrap();
    let openings = [1, 2, 4].map(|x| level.shapes().opening(space(x, 2), space(x, 1)).unwrap());
    assert_eq!(openings.map(|opening| opening.allows_step()), [true, false, false]);
    assert!(openings.iter().all(|opening| opening.reversed().allows_step()));
}

#[test]
fn a_line_hits_each_shape_where_it_is() {
    let west = Facing::Sideways(at(-1.0, 0.0));
    let hit = |cells, zones, y, height, slope| {
        eastwards(&row(cells, zones), at(1.5, y), height, slope, Probe::Shot)
    };
    assert_eq!(hit("I", ".", 1.5, 0.5, 0.0), (0.75, west));
    assert_eq!(hit("I", ".", 1.7, 0.5, 0.0).0, 0.85);
    assert_eq!(hit("I", ".", 1.8, 0.5, 0.0), (2.5, west));
    assert_eq!(hit("7", ".", 1.25, 0.5, 0.0).0, 1.25);
    assert_eq!(hit("..", "rr", 1.5, 0.5, 0.0), (1.5, Facing::Up));
    assert_eq!(hit(".", "d", 1.5, 1.45, 0.0), (0.5, west));
    assert_eq!(hit(".", "d", 1.5, 0.375, 1.0), (1.0, Facing::Down));
    assert_eq!(hit(".", "d", 1.5, 2.5, -1.0), (1.0, Facing::Up));
}

#[test]
fn glass_stops_shots_below_its_top_and_no_fence_stops_sight() {
    let reach =
        |fence, height, probe| eastwards(&row(fence, "."), at(1.5, 1.5), height, 0.0, probe).0;
    assert_eq!(reach("+", 0.5, Probe::Shot), 1.5);
    assert_eq!(reach("+", 1.5, Probe::Shot), 2.5);
    assert_eq!(reach("+", 0.5, Probe::Sight), 2.5);
    assert_eq!(reach("=", 0.5, Probe::Shot), 2.5);
}

fn random_level(random: &mut Random) -> Level {
    let mut grid = |choices: &[u8], edge: &str| {
        let mut pick = |_| char::from(choices[random.below(choices.len() as u32) as usize]);
        let rows: String = (0..6)
            .map(|_| format!("{edge}{}{edge}\n", String::from_iter((0..6).map(&mut pick))))
            .collect();
        rows
    };
    let (map, zones) = (grid(b"......16789I", "1"), grid(b"....hrrvdd", "."));
    let (wall, blank) = ("11111111\n", "........\n");
    let text = format!("{HEADER}{wall}1P....X1\n{map}{wall}zones\n{blank}{blank}{zones}{blank}");
    parse(&text, &Rules::built_in()).unwrap()
}

fn is_in_the_air(level: &Level, point: Point) -> bool {
    let (shapes, cell) = (level.shapes(), point.ground.cell());
    let in_column = shapes
        .column(cell)
        .is_some_and(|column| cell.centre().is_within(column.radius, point.ground));
    let mut spans = shapes.storeys(shapes.part_at(point.ground)).map(|it| it.span_at(point.ground));
    !in_column && spans.any(|span| span.floor <= point.height && point.height <= span.ceiling)
}

#[test]
fn a_line_is_in_the_air_until_its_hit_and_not_after() {
    const MARGIN: Fixed = ratio(1, 200);
    let (mut lines, mut grazes) = (0, 0);
    for seed in 0..100 {
        let random = &mut Random::new(seed);
        let level = random_level(random);
        for _ in 0..100 {
            let mut number = |low, high| ratio(random.between(low, high), 997);
            let origin =
                Vector::new(number(1000, 6900), number(1000, 7900)).at_height(number(1, 2900));
            let slope = number(-700, 700);
            let line =
                Line { origin, direction: Angle(random.below(1 << 16) as u16).direction(), slope };
            if !is_in_the_air(&level, origin) {
                continue;
            }
            let hit = level.shapes().cast(line, ratio(20, 1), Probe::Shot).unwrap();
            let mut before =
                (0..).map(|step| ratio(step, 50)).take_while(|&at| at < hit.distance - MARGIN);
            assert!(before.all(|at| is_in_the_air(&level, line.at(at))), "seed {seed}: {line:?}");
            lines += 1;
            grazes += usize::from(is_in_the_air(&level, line.at(hit.distance + MARGIN)));
        }
    }
    // A line may leave a corner again within the margin.
    assert!(lines > 5000 && grazes * 100 < lines, "{grazes} of {lines}");
}

#[test]
fn every_opening_is_the_same_from_both_sides() {
    for seed in 0..50 {
        let level = random_level(&mut Random::new(seed));
        let shapes = level.shapes();
        let spaces = (0..level.cells.len()).flat_map(|index| shapes.spaces(level.position(index)));
        for there in spaces.flat_map(|space| shapes.openings(space)) {
            let back = shapes.opening(there.to, there.from).unwrap();
            assert_eq!([back.ends[1], back.ends[0]], there.ends);
            assert_eq!((back.side, back.gaps()), (there.reversed().side, there.gaps()));
        }
    }
}
