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
fn all_eight_levels_pass_the_check_without_a_warning() {
    let ran = Desk::new().run("check --json");
    let problems: Vec<_> =
        ran.objects().iter().map(|report| report["problems"].as_array().unwrap().len()).collect();
    assert_eq!((ran.status, problems), (0, vec![0; 8]), "{}", ran.out);
}

#[test]
fn the_bot_wins_each_level_nine_times_in_ten_and_each_theme_hurts_more() {
    let levels: Vec<_> =
        project_files("levels", "lvl").iter().map(|level| attempts(level, "", 10)).collect();
    let all_wins: Vec<_> = levels.iter().map(|level| wins(level)).collect();
    assert!(all_wins.iter().all(|&wins| wins >= 9), "{all_wins:?}");
    let by_theme: Vec<_> =
        levels.chunks(3).map(|theme| damage(&theme.concat()) / theme.len() as u64).collect();
    assert!(by_theme.is_sorted(), "{by_theme:?}");
}

#[test]
fn the_bot_finishes_the_campaign_in_one_run_and_each_skill_hurts_more() {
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
fn running_without_shooting_fails_the_later_levels() {
    for level in &project_files("levels", "lvl")[4..] {
        assert_eq!(wins(&attempts(level, "--run-only", 3)), 0, "{}", level.display());
    }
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
