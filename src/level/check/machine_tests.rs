//! The proof with each machine: what passes, and what is caught.

use super::*;
use crate::level::parse;

/// The messages of the errors, whether the parser or the checker finds them.
fn errors(text: &str) -> Vec<String> {
    let rules = Rules::built_in();
    let problems = parse(text, &rules)
        .map_or_else(|problems| problems, |level| check(&level, &rules).problems);
    let errors = problems.into_iter().filter(|problem| problem.severity() == Severity::Error);
    errors
        .map(|problem| format!("{}: {} ({})", problem.code.name(), problem.message, problem.hint))
        .collect()
}

/// One row of cells over one of zones, between walls. `top` is the wall above them.
fn corridor(header: &str, top: &str, row: &str, zones: &str) -> String {
    let (wall, blank) = ("1".repeat(row.len() + 2), ".".repeat(row.len() + 2));
    format!(
        "zone . ceiling=3\n{header}\n1{top:1<0$}1\n1{row}1\n{wall}\nzones\n{blank}\n.{zones:.<0$}.\n{blank}",
        row.len()
    )
}

#[track_caller]
fn assert_verdict(text: &str, expected: &str) {
    let errors = errors(text);
    let holds = if expected.is_empty() {
        errors.is_empty()
    } else {
        errors.iter().any(|error| error.contains(expected))
    };
    assert!(holds, "expected {expected:?}, found {errors:#?} in\n{text}");
}

#[test]
fn a_group_is_one_lock_however_large_and_each_of_it_must_be_in_reach() {
    let header = "signal won cleared=pack\ncell m imp sends=pack\ncell G door on=won\nzone p floor=-1 ceiling=3";
    let horde = "m".repeat(300);
    assert_verdict(&corridor(header, "", &format!("P{horde}GX"), ""), "");
    assert_verdict(&corridor(header, "", "PmG.mX", ""), "beside each monster of the group");
    // Whoever drops before the first is dead cannot come back for it.
    assert_verdict(&corridor(header, "", "Pm...mGX", "...ppppp"), "cannot be");
    assert_verdict(
        &corridor(&header.replace("sends=pack", "sends=pack skills=hard"), "", "PmGX", ""),
        "",
    );
}

#[test]
fn a_delay_is_not_outrun_by_the_proof() {
    let header = "signal late after=9 on=go\nzone t sends=go ceiling=3\nzone c ceiling=3 on=late ceiling-to=0";
    assert_verdict(
        &corridor(header, "", "P...X", ".t.c"),
        "the signal `late` fires while the player is here",
    );
    let header = "signal late after=9 on=go\nzone t sends=go ceiling=3\ncell G door on=late";
    assert_verdict(&corridor(header, "", "P..GX", ".t"), "");
}

#[test]
fn all_needs_each_of_its_signals() {
    let header =
        "signal both all=a,b\ncell A switch sends=a\ncell B switch sends=b\ncell G door on=both";
    assert_verdict(&corridor(header, "AB", "P.G.X", ""), "");
    assert_verdict(&corridor(header, "A11B", "P.G.X", ""), "needs the signal `both`");
}

#[test]
fn a_timed_switch_must_leave_time_enough_and_a_way_back_to_it() {
    let header = |seconds| {
        format!(
            "signal go for={seconds}\ncell A switch sends=go\ncell G door on=go\nzone p floor=-1 ceiling=3"
        )
    };
    assert_verdict(&corridor(&header(4), "A", "P..........GX", ""), "");
    assert_verdict(
        &corridor(&header(2), "A", "P..........GX", ""),
        "too-slow: this switch gives 2 seconds",
    );
    assert_verdict(&corridor(&header(9), "A", "P.G.GX", ""), "the signal `go` runs out");
}

#[test]
fn a_toggle_that_is_shot_may_shut_a_door_behind_the_player() {
    let header =
        |kind| format!("signal go toggle\ncell A switch {kind} sends=go\ncell G door on=go");
    let level = |kind| format!("{}\n1111111\n1.G.PX1\n1111A11", header(kind));
    assert_verdict(&level(""), "");
    assert_verdict(&level("shot"), "this is hit while the player is near");
}

#[test]
fn a_switch_that_is_shot_counts_from_straight_ahead_through_bars_but_not_glass() {
    let level = |fence| {
        format!(
            "cell A switch shot sends=go\ncell G door on=go\ncell = fence side=east {fence}\n111111111\n1XGP=...A\n111111111"
        )
    };
    assert_verdict(&level(""), "");
    assert_verdict(&level("glass"), "straight ahead of its switch");
}

#[test]
fn one_way_doors_collapses_and_ledges_are_followed() {
    let door = "cell O door from=west";
    assert_verdict(&corridor(door, "", "PO.X", ""), "");
    assert_verdict(&corridor(door, "", "X.OP", ""), "opens only from another side");
    assert_verdict(&corridor(door, "", "XPO.", ""), "trap");
    let pit = |depth| format!("climb 0.75\nzone c ceiling=3 collapse={depth}");
    assert_verdict(&corridor(&pit(-0.75), "", "P..X", ".c"), "");
    assert_verdict(&corridor(&pit(-1.0), "", "P..X", ".c"), "`zone c collapses` fires");
    assert_verdict(
        &corridor("zone c ceiling=2 crusher\ncell W wall health=9", "", "P.WX", ".c"),
        "",
    );
}

#[test]
fn mistakes_with_machines_are_named() {
    for (header, cause) in [
        ("signal a", "says one thing"),
        ("signal a all=b after=1 on=c", "says one thing"),
        ("signal a after=1", "needs both `after` and `on`"),
        ("signal a all=b, c", "ends in a comma"),
        ("signal a for=soon", "in seconds"),
        ("signal a for=1\nsignal a toggle", "two lifetimes"),
        ("signal a for=1\nzone t sends=a", "only a switch may send it"),
        ("signal a toggle\nsignal b all=a", "no other signal can wait for it"),
        ("message Hello", "needs a signal and a text"),
        ("quake for=1", "`quake` needs `on`"),
        ("climb 9", "from 0.25 to 1.5"),
        ("zone c crusher sky", "this ceiling cannot move"),
        ("zone c collapse=1", "collapse upwards"),
        ("zone c lift=1 ceiling=2 crusher", "moves in two ways"),
        ("zone c light-to=0", "needs both `on`"),
        ("zone c delay=1", "nothing to delay"),
        ("cell O door from=west secret", "must shut again"),
    ] {
        assert_verdict(&corridor(header, "", "PX", ""), cause);
    }
}
