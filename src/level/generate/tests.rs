use rayon::prelude::*;

use super::*;
use crate::content::Content;
use crate::level::{Fill, Motion, ThingKind, check, parse};
use crate::rules::Rules;

/// Goes through all sizes, skills and depths as the seed grows.
fn varied(seed: u64) -> GeneratorOptions {
    let (size, skill) =
        (Size::ALL[seed as usize % 3], Skill::ALL[seed as usize / 3 % Skill::ALL.len()]);
    GeneratorOptions { seed, size, theme: None, skill, depth: seed as u32 % 14 }
}

#[test]
fn a_thousand_seeds_in_a_row_pass_without_a_warning() {
    let rules = Rules::built_in();
    (0..1000).into_par_iter().for_each(|seed| {
        let text = generate(&varied(seed), &rules);
        let level = parse(&text, &rules).unwrap_or_else(|problems| panic!("{problems:?}\n{text}"));
        let mut report = check(&level, &rules);
        if seed < 50 {
            report.check_names(&level, &Content::built_in());
        }
        assert_eq!(report.problems, [], "{text}");
    });
}

#[test]
fn levels_have_locks_heights_secrets_and_machines() {
    let rules = Rules::built_in();
    let levels: Vec<_> =
        (0..30).map(|seed| parse(&generate(&varied(seed), &rules), &rules).unwrap()).collect();
    for level in &levels {
        assert!(level.doors.iter().any(|door| door.key.is_some()));
        assert!(level.zones.iter().filter(|zone| zone.secret).count() >= 2);
        assert!(level.zones.iter().any(|zone| zone.span.floor != level.zones[0].span.floor));
    }
    assert!(levels.iter().any(|level| !level.teleporters.is_empty()));
    assert!(levels.iter().flat_map(|level| &level.walls).any(|wall| wall.sends.is_some()));
    assert!(
        levels
            .iter()
            .flat_map(|level| &level.zones)
            .any(|zone| matches!(zone.motion, Motion::Lift { .. }))
    );
}

#[test]
fn every_level_has_every_shape() {
    let rules = Rules::built_in();
    for seed in 0..60 {
        let level = parse(&generate(&varied(seed), &rules), &rules).unwrap();
        let slopes = || level.zones.iter().filter_map(|zone| zone.slope);
        let has = [
            level.diagonals.iter().any(|diagonal| matches!(diagonal.fill, Fill::Wall(_))),
            level.diagonals.iter().any(|diagonal| matches!(diagonal.fill, Fill::Zone { .. })),
            level.columns.iter().any(|column| column.texture.is_some()),
            slopes().any(|slope| slope.floor_rise != 0),
            level.fences.iter().any(|fence| fence.height.is_none()),
            level.zones.iter().any(|zone| zone.deck.is_some()),
            level.decals.len() > 20,
        ];
        assert_eq!(has, [true; 7], "seed {seed}");
    }
}

#[test]
fn the_same_options_give_the_same_level_and_another_seed_another() {
    let map =
        |options| generate(&options, &Rules::built_in()).split_once('\n').unwrap().1.to_owned();
    assert_eq!(map(varied(7)), map(varied(7)));
    assert_ne!(map(varied(7)), map(GeneratorOptions { seed: 8, ..varied(7) }));
}

#[test]
fn an_endless_run_grows_harder_and_never_breaks() {
    let rules = Rules::built_in();
    let monster_health = |depth, skill| {
        let level =
            parse(&generate(&GeneratorOptions::endless(u64::MAX, depth, skill), &rules), &rules)
                .unwrap();
        assert!(check(&level, &rules).is_ok());
        let health =
            |kind| if let ThingKind::Monster(monster) = kind { rules[monster].health } else { 0 };
        level.things.iter().map(|thing| health(thing.kind)).sum::<i32>()
    };
    assert!([0, 3, 8, 20].map(|depth| monster_health(depth, Skill::Normal)).is_sorted());
    assert!(Skill::ALL.map(|skill| monster_health(u32::MAX, skill)).is_sorted());
}
