//! Medals, best times, ghosts and the list of replays.

use std::fs;

use super::*;
use crate::rules::{RulesSource, Skill};
use crate::system::write_with_folders;

/// Walking straight on takes the chaingun, and misses the zombie and the secret.
const DASH: &str = "name ../Dash\npar 60\nzone s secret\n\
    11111111\n1P.C..X1\n1111.111\n1z111111\n11111111\nzones\n\
    ........\n........\n....s...\n........\n........";

struct Keeper {
    storage: Storage,
    folder: tempfile::TempDir,
}

impl Keeper {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { storage: Storage::new(Home::at(folder.path())), folder }
    }

    /// Returns the record as it then is.
    fn keep(&mut self, mut session: Session, run: bool) -> LevelRecord {
        walk_to_exit(&mut session, run);
        self.storage.keep_attempt(&session);
        self.record(&session)
    }

    fn record(&mut self, session: &Session) -> LevelRecord {
        let world = session.world();
        LevelRecord::read(self.storage.settled(), world.level(), world.rules(), world.state().skill)
    }

    fn files(&self, folder: &str) -> Vec<std::path::PathBuf> {
        self.folder.path().join(folder).read_dir().unwrap().map(|it| it.unwrap().path()).collect()
    }
}

fn attempt(text: &str, rules: Arc<Rules>, start: Start) -> Session {
    let stage = Stage { episode: Episode::Campaign, ..Stage::SINGLE };
    Session::new(stage, parse_level(text, &rules).unwrap(), rules, start)
}

fn dash() -> Session {
    attempt(DASH, Rules::built_in(), Start::default())
}

#[test]
fn the_best_time_improves_and_a_rewound_one_is_marked() {
    let mut keeper = Keeper::new();
    let mut best_after = |run, rewind| {
        let mut session = dash();
        session.step(&[Command::default()]);
        session.rewind(rewind);
        keeper.keep(session, run).best_time().unwrap()
    };
    let (walked, ran) = (best_after(false, 0), best_after(true, 0));
    assert!(ran.ticks < walked.ticks && !ran.rewound);
    assert_eq!(best_after(false, 0), ran);
    let rewound = best_after(true, 1);
    assert_eq!((rewound.ticks, rewound.rewound), (ran.ticks - 1, true));
    // The latest attempt, the best, and the best with rewinding.
    assert_eq!(keeper.files("replays").len(), 3);
}

#[test]
fn medals_of_several_runs_add_up() {
    let mut keeper = Keeper::new();
    let first = keeper.keep(dash(), true).medals;
    assert_eq!(first, [Medal::Items, Medal::Par].into_iter().collect());
    let start = Start { is_pistol_start: true, ..Start::default() };
    let mut late = attempt(DASH, Rules::built_in(), start);
    (0..61 * 60).for_each(|_| _ = late.step(&[Command::default()]));
    let both = keeper.keep(late, true).medals;
    assert_eq!(both, [Medal::Items, Medal::Par, Medal::PistolStart].into_iter().collect());
}

#[test]
fn makers_mode_and_a_replay_taken_over_earn_nothing() {
    let mut keeper = Keeper::new();
    let mut made = dash();
    made.step(&[Command { maker: true, ..Command::default() }]);
    let taken_over = Playback::new(dash().replay()).take_over();
    for session in [made, taken_over] {
        assert_eq!(keeper.keep(session, true), LevelRecord::default());
    }
    assert!(!Progress::read(keeper.storage.settled()).has_won(dash().world().level()));
}

#[test]
fn records_compare_only_on_the_same_text_rules_and_skill() {
    let mut keeper = Keeper::new();
    let record = keeper.keep(dash(), true);
    let source = Rules::built_in().source.clone();
    let tables = source.tables.replace("run_speed = 5.5", "run_speed = 9");
    let faster = Rules::parse(&RulesSource { tables, ..source }).unwrap();
    let others = [
        attempt(&DASH.replace("1P.C", "1.PC"), Rules::built_in(), Start::default()),
        attempt(DASH, faster.into(), Start::default()),
        attempt(DASH, Rules::built_in(), Start { skill: Skill::Easy, ..Start::default() }),
    ];
    for other in others {
        assert_eq!(keeper.record(&other), LevelRecord::default());
        keeper.keep(other, true);
    }
    let resaved = attempt(&DASH.replace('\n', "\r\n"), Rules::built_in(), Start::default());
    assert_eq!(keeper.record(&resaved), record);
}

#[test]
fn a_damaged_record_or_best_replay_is_set_aside_and_blocks_nothing() {
    let mut keeper = Keeper::new();
    for _ in 0..2 {
        assert!(keeper.keep(dash(), true).best_time().is_some());
        let files = [keeper.files("replays"), keeper.files("records")].concat();
        files.iter().for_each(|path| fs::write(path, "damaged").unwrap());
    }
    assert_eq!((keeper.files("replays").len(), keeper.files("records").len()), (3, 2));
}

#[test]
fn a_best_replay_of_the_first_release_is_listed_and_marks_its_level_but_is_no_time_to_beat() {
    let (mut keeper, content) = (Keeper::new(), Content::built_in());
    let old = keeper.folder.path().join("replays/best-thebore-0badf00d-normal.replay");
    write_with_folders(&old, include_bytes!("../../../tests/fixtures/v1-level3.replay")).unwrap();
    let [second, third] = [1, 2].map(|index| begin(Episode::Campaign, index, &content));
    let progress = Progress::read(keeper.storage.settled());
    assert!(
        progress.has_won(third.world().level()) && !progress.has_played(second.world().level())
    );
    assert_eq!(keeper.record(&third), LevelRecord::default());
    let [entry] = &list_replays(keeper.storage.settled())[..] else { panic!("not one replay") };
    let label = entry.label.as_ref().unwrap();
    assert_eq!((entry.kind, &*label.level_name), (ReplayKind::Best, "THE BORE"));
    assert_eq!(Replay::read(&entry.path).unwrap().verify().diverged_at, None);
}

#[test]
fn the_ghost_goes_where_the_best_run_went() {
    let mut keeper = Keeper::new();
    let ticks = keeper.keep(dash(), true).best_time().unwrap().ticks;
    keeper.keep(dash(), false);
    let mut again = dash();
    let mut ghost = Ghost::new(best_replay(keeper.storage.settled(), again.world()).unwrap());
    assert_eq!(ghost.ticks(), ticks);
    for tick in 1..=ticks {
        again.step(&[Command { forward: Command::FULL, run: true, ..Command::default() }]);
        ghost.run_towards(tick);
        assert_eq!(ghost.pose_at(tick), Some(again.world().state().players[0].pose()));
    }
    ghost.run_towards(ticks + 1);
    assert!(ghost.pose_at(ticks + 1).is_none() && ghost.pose_at(1).is_some());
}
