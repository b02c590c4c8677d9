//! The episodes of the campaign, pistol starts, and the endless run's score and upgrades.

use std::time::{Duration, SystemTime};

use super::*;
use crate::rules::Skill;

/// The session, as if its level were one step long.
fn won(session: &Session, first: Command) -> Session {
    let (state, rules) = (session.world().state(), Rules::built_in());
    let level = parse_level("par 10\n11111\n1P.X1\n11111", &rules).unwrap();
    let start = Start { skill: state.skill, ..session.recording().start.clone() };
    let mut short =
        Session::new(session.stage().clone(), level, rules, start).in_run(session.run().clone());
    short.step(&[first]);
    walk_to_exit(&mut short, true);
    short
}

fn next(finished: &Session) -> Session {
    finished.next_level(&Content::built_in(), Rules::built_in()).unwrap().unwrap()
}

fn endless(seed: u64) -> Session {
    begin(Episode::Endless { seed, skill: Skill::Normal }, 0, &Content::built_in())
}

#[test]
fn the_campaign_has_twenty_levels_with_the_secret_ones_last() {
    let (content, names) =
        (Content::built_in(), Episode::Campaign.file_names(&Content::built_in()));
    let names = names.unwrap();
    assert_eq!((names.len(), &*names[7]), (20, "08-the-black-sun.lvl"));
    let stage = |index| Stage::nth(Episode::Campaign, index, &content).unwrap().unwrap();
    for (from, secret) in [(10, 18), (14, 19)] {
        assert!(!stage(from).level(&content, &Rules::built_in()).unwrap().secret_exits.is_empty());
        assert_eq!(stage(from).secret(&content).unwrap(), Some(stage(secret)));
        assert_eq!(stage(secret).next(&content).unwrap(), Some(stage(from + 1)));
    }
    for last in [7, 12, 17] {
        assert_eq!(stage(last).next(&content).unwrap(), None);
        assert!(!stage(last).episode_end(&content).unwrap().0.ending.is_empty());
    }
}

#[test]
fn a_mod_with_levels_and_no_manifest_plays_the_first_episode_with_its_own() {
    for (file, count) in [("03-the-bore.lvl", 8), ("09-mine.lvl", 9)] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("levels").join(file);
        crate::system::write_with_folders(&path, b"1111\n1PX1\n1111").unwrap();
        let content = Content::with_mods(&[folder.path()]).unwrap();
        assert_eq!(Episode::Campaign.file_names(&content).unwrap().len(), count);
    }
}

#[test]
fn a_pistol_start_finds_the_kit_in_every_level_and_carries_nothing_over() {
    let (content, rules) = (Content::built_in(), Rules::built_in());
    let start = Start { is_pistol_start: true, ..Start::default() };
    for index in 0..20 {
        let stage = Stage::nth(Episode::Campaign, index, &content).unwrap().unwrap();
        let session = Session::begin(stage, &content, Rules::built_in(), start.clone()).unwrap();
        let (state, kit) = (session.world().state(), session.world().level().kit.as_ref().unwrap());
        assert_eq!(state.players[0].inventory.weapons().count(), 2);
        let lying: Vec<_> = state.pickups.iter().flat_map(|it| &rules[it.kind].weapon).collect();
        for weapon in kit.weapons.iter().filter(|name| &***name != "pistol") {
            assert!(lying.contains(&weapon), "level {} lacks the {weapon}", index + 1);
        }
        if index == 5 {
            let after = next(&won(&session, Command::default()));
            assert_eq!(after.world().state().players[0].inventory.weapons().count(), 2);
        }
    }
}

#[test]
fn totals_and_score_add_up_and_outlive_a_save() {
    let second = next(&won(&endless(1), Command::default()));
    // The level itself, and ten seconds under par.
    assert_eq!((second.run().levels, second.run().score, second.run().par), (1, 600, Some(10)));
    let loaded = decode_save(&save_of(&second, "").encode().unwrap()).unwrap();
    assert_eq!(loaded.run(), second.run());
    assert_eq!(won(&loaded, Command::default()).run_so_far().score, 600 + 700);
    assert_eq!(won(&loaded.restarted(), Command::default()).run_so_far().score, 600 + 350);
    let made = won(&loaded, Command { maker: true, ..Command::default() });
    assert_eq!(won(&next(&made), Command::default()).run_so_far().score, 600);
}

#[test]
fn a_run_has_one_place_in_the_table_with_its_best_score() {
    let folder = tempfile::tempdir().unwrap();
    let mut storage = Storage::new(Home::at(folder.path()));
    let first = won(&endless(1), Command::default());
    let second = won(&next(&first), Command::default());
    for session in [&won(&endless(2), Command::default()), &first, &second, &first] {
        storage.keep_attempt(session);
    }
    let table = scores(storage.settled(), &Rules::built_in());
    let table: Vec<_> = table.iter().map(|run| (run.seed, run.levels, run.score)).collect();
    assert_eq!(table, [(1, 2, 1300), (2, 1, 600)]);
}

#[test]
fn three_upgrades_are_offered_once_and_the_chosen_one_lasts() {
    assert_eq!(endless(1).upgrades_on_offer(), []);
    for seed in 0..8 {
        let second = next(&won(&endless(seed), Command::default()));
        let offer = second.upgrades_on_offer();
        assert_eq!(offer.len(), 3);
        let loaded = decode_save(&save_of(&second, "").encode().unwrap()).unwrap();
        assert_eq!(loaded.upgrades_on_offer(), offer);
        let inventory = |session: &Session| session.world().state().players[0].inventory.clone();
        let upgraded = loaded.upgraded(offer[0]);
        assert!(
            upgraded.upgrades_on_offer().is_empty() && inventory(&upgraded) != inventory(&second)
        );
        let third = next(&won(&upgraded.restarted(), Command::default()));
        assert_eq!(inventory(&third), inventory(&upgraded));
        let replay = Replay::decode(&won(&third, Command::default()).replay().encode().unwrap());
        assert_eq!(replay.unwrap().verify().diverged_at, None);
    }
}

#[test]
fn the_daily_seed_changes_at_midnight_and_not_before() {
    const NEW_YEAR_2026: u64 = 1_767_225_600;
    let day = |seconds| day_of(daily_seed(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)));
    assert_eq!([0, 86_399, 86_400].map(|later| day(NEW_YEAR_2026 + later)), [1, 1, 2].map(Some));
    assert_eq!([day_of(7), day_of(NEW_YEAR_2026 * 1000), day_of(u64::MAX)], [None; 3]);
}
