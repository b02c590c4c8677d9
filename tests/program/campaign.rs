//! The campaign is sound, winnable and balanced, as the checker and the bot measure it.

use rayon::prelude::*;

use super::*;

/// What the bot reports for each of the first `seeds` seeds.
fn attempts(level: &Path, options: &str, seeds: u64) -> Vec<Value> {
    let attempt = |seed| {
        Desk::new().run_on(&format!("bot --json --seed {seed} {options}"), &[level]).object()
    };
    (0..seeds).into_par_iter().map(attempt).collect()
}

fn wins(attempts: &[Value]) -> usize {
    attempts.iter().filter(|attempt| attempt["finished"] == true).count()
}

fn damage(attempts: &[Value]) -> u64 {
    attempts.iter().map(|attempt| attempt["damage"].as_u64().unwrap()).sum()
}

#[test]
fn all_twenty_levels_pass_the_check_without_a_warning_and_fit_one_plan() {
    let ran = Desk::new().run("check --json --map plans.png");
    let problems: Vec<_> =
        ran.objects().iter().map(|report| report["problems"].as_array().unwrap().len()).collect();
    assert_eq!((ran.status, problems), (0, vec![0; 20]), "{}", ran.out);
}

/// The goals are those of docs/campaign.md. `minidoom balance` also plays ten seeds on the other skills.
#[test]
fn every_level_and_episode_is_as_hard_as_it_should_be() {
    let rows = Desk::new().run("balance --json --skill normal").objects();
    let (episodes, levels): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row["name"].is_null());
    let number = |value: &Value| value.as_f64().unwrap();
    let mut misses = Vec::new();
    for (index, level) in levels.iter().enumerate() {
        let goals = [
            number(&level["wins"]["normal"]) >= 8.0,
            index < 2 || number(&level["lowest_health"]) < 55.0,
            index < 2 || number(&level["ammo_left"]) < 0.6,
            number(&level["par"]) <= 2.5 * number(&level["seconds"]),
        ];
        misses.extend(goals.contains(&false).then(|| format!("{goals:?} {level}")));
    }
    for episode in &episodes {
        let kills: Vec<f64> = episode["kills"].as_object().unwrap().values().map(number).collect();
        let is_varied = kills.iter().all(|&count| count <= 0.4 * kills.iter().sum::<f64>());
        misses.extend((!is_varied).then(|| episode.to_string()));
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
    assert_eq!((levels.len(), episodes.len()), (20, 3));
    assert!(levels.iter().map(|level| number(&level["par"])).sum::<f64>() >= 6000.0);
}

#[test]
fn running_past_loses_every_level() {
    for level in campaign_levels() {
        assert_eq!(wins(&attempts(&level, "--run-only", 2)), 0, "{}", level.display());
    }
}

#[test]
fn the_bot_finishes_the_first_episode_in_one_run_and_each_skill_hurts_more() {
    let run = |skill| {
        Desk::new()
            .run_on(&format!("bot --json --skill {skill}"), &[&in_project("levels")])
            .objects()
    };
    let runs: Vec<_> = ["easy", "normal", "hard"].into_par_iter().map(run).collect();
    assert_eq!((wins(&runs[0]), wins(&runs[1])), (8, 8));
    // On hard it may die, so only the levels that it came to are compared.
    let by_skill: Vec<_> = runs.iter().map(|run| damage(&run[..runs[2].len()])).collect();
    assert!(by_skill.is_sorted(), "{by_skill:?}");
}

#[test]
fn each_weapon_has_its_duel_and_no_boss_falls_to_circling() {
    let rows = Desk::new().run("duels --json --seeds 10").objects();
    let (bosses, duels): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row["boss"].is_string());
    let weapons = duels[0]["seconds"].as_object().unwrap().keys();
    for weapon in weapons.filter(|name| !["fist", "pistol"].contains(&name.as_str())) {
        let wins = duels.iter().filter(|duel| duel["winner"] == **weapon).count();
        assert!((1..=duels.len() / 3).contains(&wins), "{weapon} wins {wins}");
    }
    assert_eq!(bosses.len(), 3);
    for boss in bosses {
        let [circling, whole] = ["circling", "whole"].map(|style| boss[style].as_u64().unwrap());
        assert!(circling == 0 && whole >= 9, "{boss}");
    }
}

#[test]
fn the_showcase_and_the_arenas_are_sound_and_the_bot_finishes_the_showcase() {
    let ran = Desk::new().run_on("check", &[&in_project("showcase"), &in_project("assets/arenas")]);
    assert_eq!((ran.status, &*ran.messages), (0, ""));
    for level in project_files("showcase", "lvl") {
        assert!(wins(&attempts(&level, "--skill easy", 2)) > 0, "{}", level.display());
    }
}

#[test]
fn a_tour_shows_different_places_on_one_sheet() {
    let (desk, level) = (Desk::new(), in_project("levels/01-night-shift.lvl"));
    assert_eq!(desk.run_on("shot --tour 6 --size 64x40 --out tour.png", &[&level]).status, 0);
    let sheet = image::load_from_memory(&desk.read("tour.png")).unwrap();
    assert_eq!((sheet.width(), sheet.height()), (128, 120));
    assert!(sheet.crop_imm(0, 0, 64, 40) != sheet.crop_imm(64, 80, 64, 40));
    assert_eq!(desk.run_on("shot --tour 100 --size 8000x8000 --out tour.png", &[&level]).status, 1);
}
