//! Files that are cut off, damaged, foreign, newer, huge or impossible.

use ciborium::Value;

use super::super::container::{self, ContainerKind, HEADER_BYTES, MAX_BYTES};
use super::*;
use crate::math::Random;

fn complaint(bytes: &[u8]) -> String {
    format!("{:#}", decode_save(bytes).err().expect("the file is refused"))
}

#[test]
fn each_fault_of_a_file_is_named() {
    let good = save_of(&played(0, 100), "").encode().unwrap();
    let with =
        |at: usize, number: u32| [&good[..at], &number.to_le_bytes(), &good[at + 4..]].concat();
    for length in [0, 5, HEADER_BYTES - 1, HEADER_BYTES, good.len() - 1] {
        assert!(complaint(&good[..length]).contains("cut off"), "{length}");
    }
    assert!(complaint(&with(good.len() / 2, 0)).contains("damaged"));
    assert!(complaint(&with(8, 99)).contains("newer"));
    assert!(complaint(&with(16, MAX_BYTES as u32 + 1)).contains("would unpack to more"));
    assert!(complaint(&with(16, 10)).contains("stated size"));
    assert!(complaint(b"\x89PNG and so on").contains("not a Mini Doom save"));
    assert!(complaint(&played(0, 1).replay().encode().unwrap()).contains("a replay, not a save"));
    assert!(
        complaint(&container::wrap(ContainerKind::Save, 2, b"\xff\xff").unwrap())
            .contains("impossible")
    );
    let empty_map = container::wrap(ContainerKind::Save, 1, b"\xa0").unwrap();
    assert!(complaint(&empty_map).contains("a part of them is missing"));
    let endless_list = [&[0x9f][..], &vec![0; 17_000_000]].concat();
    assert!(
        complaint(&container::wrap(ContainerKind::Save, 2, &endless_list).unwrap())
            .contains("too many")
    );
}

/// Changes one value somewhere in a file's contents, as damage under a good checksum would.
fn mutate(value: &mut Value, random: &mut Random) {
    const EXTREMES: [i64; 10] =
        [0, 1, -1, 7, 255, 65_536, 40 << 16, i32::MAX as i64, i32::MIN as i64, u32::MAX as i64];
    let mut pick = |length: usize| random.below(length as u32) as usize;
    match value {
        Value::Map(fields) if !fields.is_empty() => {
            let field = pick(fields.len());
            mutate(&mut fields[field].1, random);
        }
        Value::Array(items) if !items.is_empty() => match (pick(items.len()), pick(10)) {
            (item, 0) => drop(items.remove(item)),
            (item, 1) => items.push(items[item].clone()),
            (item, _) => mutate(&mut items[item], random),
        },
        Value::Bytes(bytes) if !bytes.is_empty() => {
            let at = pick(bytes.len());
            bytes[at] = pick(256) as u8;
        }
        Value::Text(text) => {
            // A number in the level or the rules.
            let digits: Vec<_> = text
                .match_indices(|character: char| character.is_ascii_digit())
                .map(|(at, _)| at)
                .collect();
            if let Some(&at) = digits.get(pick(digits.len())) {
                text.replace_range(at..=at, ["0", "9", "99", "2999"][pick(4)]);
            }
        }
        Value::Bool(flag) => *flag = !*flag,
        _ => *value = EXTREMES[pick(EXTREMES.len())].into(),
    }
}

/// Each mutant is refused, or else plays without a panic. Returns how many were refused.
fn try_mutants(kind: ContainerKind, seed: u64, count: usize) -> usize {
    let session = played(seed, 200 + seed as usize % 400);
    let file = if kind == ContainerKind::Save {
        save_of(&session, "").encode()
    } else {
        session.replay().encode()
    };
    let original: Value = container::unpack(kind, &file.unwrap(), &Content::built_in()).unwrap();
    let mut random = Random::new(seed);
    let refused = (0..count).filter(|_| {
        let mut contents = original.clone();
        for _ in 0..random.between(1, 3) {
            // Most of what can be impossible is in the state, which is a save's last field but one.
            let fields = contents.as_map_mut().unwrap();
            let field = if kind == ContainerKind::Save && random.chance(70) {
                fields.len() - 2
            } else {
                random.below(fields.len() as u32) as usize
            };
            mutate(&mut fields[field].1, &mut random);
        }
        let bytes = container::pack(kind, &contents).unwrap();
        match kind {
            ContainerKind::Save => {
                decode_save(&bytes).map(|mut session| play(&mut session, seed, 120)).is_err()
            }
            _ => Replay::decode(&bytes).map(|replay| Playback::new(replay).seek(u32::MAX)).is_err(),
        }
    });
    refused.count()
}

#[test]
fn impossible_contents_under_a_good_checksum_are_refused_and_the_rest_plays() {
    for kind in [ContainerKind::Save, ContainerKind::Replay] {
        let refused: usize = (0..4).map(|seed| try_mutants(kind, seed, 50)).sum();
        assert!((20..180).contains(&refused), "{refused} of 200 {kind:?} mutants were refused");
    }
}

#[test]
#[ignore = "runs for twenty minutes"]
fn fuzz_saves_and_replays() {
    for kind in [ContainerKind::Save, ContainerKind::Replay] {
        let started = std::time::Instant::now();
        let seeds = (1000..).take_while(|_| started.elapsed().as_secs() < 600);
        let refused: Vec<_> = seeds.map(|seed| try_mutants(kind, seed, 200)).collect();
        println!(
            "{kind:?}: {} mutants, {} refused",
            refused.len() * 200,
            refused.iter().sum::<usize>()
        );
        assert!(refused.iter().all(|&count| count > 0));
    }
}
