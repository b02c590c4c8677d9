//! A save from a released version, which every build must open and play on from to the bit.

use std::path::Path;

use super::*;

#[test]
fn the_stored_save_plays_on_as_if_the_game_had_never_stopped() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1-boss.save");
    let (label, mut session) = Save::load(&path).unwrap();
    assert_eq!(label.level_name, "THE BLACK SUN");
    assert!(!label.thumbnail.pixels.is_empty());
    assert!(session.world().state().monsters.iter().any(|monster| monster.is_awake()));

    // Its recording leads from the level's start through the saved state to here.
    play(&mut session, 1, 600);
    let verification = session.replay().verify();
    assert_eq!(verification.diverged_at, None);
    assert_eq!(verification.world.state().tick, label.ticks + 600);
}
