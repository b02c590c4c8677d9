//! Several bots in one process, and real processes that meet on the loopback address.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};

use rayon::prelude::*;

use super::*;

/// It is ended when it is dropped.
struct Server(Child, Lines<BufReader<ChildStdout>>);

impl Server {
    fn start(desk: &Desk, options: &str) -> Self {
        let mut child = Command::new(assert_cmd::cargo::cargo_bin!("minidoom"))
            .args("serve --json --bind 127.0.0.1:0".split(' ').chain(options.split(' ')))
            .env("MINIDOOM_HOME", desk.path("home"))
            .current_dir(desk.path(""))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    fn line(&mut self) -> Value {
        serde_json::from_str(&self.1.next().unwrap().unwrap()).unwrap()
    }

    fn code(&mut self) -> String {
        self.line()["code"].as_str().unwrap().to_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn two_bots_and_four_finish_every_level_of_the_campaign() {
    let levels = campaign_levels();
    let failure = |(level, players): (&PathBuf, usize)| {
        let ran = Desk::new().run_on(&format!("bot --json --players {players}"), &[level]);
        let is_won = ran.object()["finished"] == true;
        (!is_won).then(|| format!("{} with {players}: {}", level.display(), ran.messages))
    };
    let games = levels.par_iter().flat_map(|level| [(level, 2), (level, 4)]);
    assert_eq!(games.filter_map(failure).collect::<String>(), "");
}

#[test]
fn every_arena_is_sound_and_bots_fight_there_to_the_frag_limit_as_the_replay_does() {
    let (desk, arenas) = (Desk::new(), project_files("levels/deathmatch", "lvl"));
    assert_eq!(arenas.len(), 4);
    for arena in arenas {
        assert_eq!(desk.run_on("check", &[&arena]).messages, "");
        let options = "bot --json --players 6 --mode deathmatch --frags 5 --record match.replay";
        let end = desk.run_on(options, &[&arena]).object();
        let frags = end["players"].as_array().unwrap().iter().map(|it| it["frags"].as_i64());
        assert!(frags.max().flatten() >= Some(5), "{end}");
        assert_eq!(desk.run("replay match.replay --verify --json").object(), end);
    }
}

#[test]
fn two_bots_join_a_server_whose_replay_then_verifies() {
    let desk = Desk::new();
    let mut server = Server::start(&desk, "--mode deathmatch --bots 1 --seconds 20 --record r");
    let join = format!("join {} --bot --seconds 4 --json", server.code());
    let (one, other) = std::thread::scope(|scope| {
        let other = scope.spawn(|| desk.run(&join));
        (desk.run(&join), other.join().unwrap())
    });
    for ran in [one, other] {
        let report = ran.object();
        assert!(ran.status == 0 && report["ok"] == true && report["desyncs"] == 0, "{report}");
        for key in ["ticks", "rollbacks", "bytes_sent", "bytes_received"] {
            assert!(report[key].as_u64() > Some(0), "{report}");
        }
    }
    let end = server.line();
    assert!(end["ok"] == true && end["players"] == 3, "{end}");
    assert_eq!(desk.run("replay r --verify --json").object()["ticks"], end["ticks"]);
}

#[test]
fn the_code_of_another_host_or_a_mistyped_one_ends_with_a_reason() {
    let desk = Desk::new();
    let [mut one, mut other] = [(); 2].map(|()| Server::start(&desk, "--seconds 100"));
    let (code, address) = (one.code(), other.line()["address"].as_str().unwrap().to_owned());
    let ran = desk.run(&format!("join {code} --address {address} --bot --json"));
    assert!(ran.status == 1 && ran.object()["ok"] == false, "{}", ran.out);
    assert!(ran.messages.contains("not the host that made the code"), "{}", ran.messages);
    let ran = desk.run(&format!("join {} --bot", &code[3..]));
    assert!(ran.status == 1 && ran.messages.contains("mistyped"), "{}", ran.messages);
}
