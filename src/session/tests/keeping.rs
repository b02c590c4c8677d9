//! Slots, records and episodes on disk.

use std::fs;

use super::*;
use crate::rules::WeaponId;
use crate::system::write_with_folders;

const DASH: &str = "name ../Dash\n11111111\n1P.C..X1\n11111111";

fn ticks_of_saves(storage: &mut Storage) -> Vec<Result<u32, String>> {
    storage.slots().into_iter().map(|slot| slot.label.map(|label| label.ticks)).collect()
}

#[test]
fn five_quick_saves_are_kept_in_order_although_the_clock_runs_backwards() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let foreign = home.saves().join("quick-000001.save");
    write_with_folders(&foreign, b"from the future").unwrap();
    let mut storage = Storage::new(home);
    for ticks in 1..=8 {
        let mut save = save_of(&played(0, ticks), "");
        save.label.saved_at = 100 - ticks as u64;
        storage.save(save, SaveTarget::New(SlotKind::Quick));
    }
    let unreadable = Err("it is not a Mini Doom save".into());
    assert_eq!(ticks_of_saves(&mut storage), [Ok(8), Ok(7), Ok(6), Ok(5), Ok(4), unreadable]);
    assert_eq!(fs::read(foreign).unwrap(), b"from the future");
    let newest = Some(storage.slots().remove(0).path);
    assert_eq!([storage.newest(), storage.newest_quick()], [newest.clone(), newest]);
    assert!(storage.poll().iter().all(Result::is_ok));
}

#[test]
fn saves_that_have_no_number_go_by_their_date_behind_all_others() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    for (name, ticks) in [("slot-2", 1), ("auto-campaign-1", 3), ("quick-my-own", 2)] {
        let mut save = save_of(&played(0, ticks), "");
        save.label.saved_at = u64::MAX - 9 + ticks as u64;
        write_with_folders(&home.saves().join(format!("{name}.save")), &save.encode().unwrap())
            .unwrap();
    }
    let mut storage = Storage::new(home);
    assert!(storage.newest().unwrap().ends_with("auto-campaign-1.save"));
    storage.save(save_of(&played(0, 4), ""), SaveTarget::New(SlotKind::Auto));
    assert_eq!(ticks_of_saves(&mut storage), [4, 3, 2, 1].map(Ok));
}

#[test]
fn each_level_episode_and_mod_keeps_its_latest_autosave() {
    let [folder, first_mod, second_mod] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let mut storage = Storage::new(Home::at(folder.path()));
    let mut autosave = |mut session: Session, ticks| {
        play(&mut session, 0, ticks);
        storage.save(save_of(&session, ""), SaveTarget::New(SlotKind::Auto));
        session
    };
    let stock = Content::built_in();
    for (index, ticks) in [(7, 1), (4, 2), (0, 3), (0, 4), (4, 0), (4, 0)] {
        autosave(begin(Episode::Campaign, index, &stock), ticks);
    }
    for seed in [5, 6] {
        autosave(
            begin(Episode::Endless { seed, skill: Default::default() }, 0, &stock),
            seed as usize,
        );
    }
    let [first, second] =
        [first_mod, second_mod].map(|folder| Content::with_mods(&[folder.path()]).unwrap());
    autosave(begin(Episode::Campaign, 4, &first), 7);
    let modded = autosave(begin(Episode::Campaign, 4, &second), 8);
    // Loaded without its mod, it is still that mod's game.
    autosave(decode_save(&save_of(&modded, "").encode().unwrap()).unwrap(), 1);
    assert_eq!(ticks_of_saves(&mut storage), [9, 7, 6, 5, 0, 4, 2, 1].map(Ok));
}

#[test]
fn saving_over_a_named_save_makes_it_the_newest() {
    let folder = tempfile::tempdir().unwrap();
    let mut storage = Storage::new(Home::at(folder.path()));
    for ticks in [1, 2] {
        storage.save(save_of(&played(0, ticks), "a"), SaveTarget::New(SlotKind::Named));
    }
    let older = storage.slots().remove(1).path;
    storage.save(save_of(&played(0, 3), "b"), SaveTarget::Replace(older));
    assert_eq!(ticks_of_saves(&mut storage), [Ok(3), Ok(2)]);
}

#[test]
fn a_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let mut storage = Storage::new(Home::at(folder.path()));
    storage.save(save_of(&played(0, 1), "../../Моя\u{1b}[2J"), SaveTarget::New(SlotKind::Named));
    let slot = storage.slots().remove(0);
    assert_eq!(slot.path, folder.path().join("saves/slot-000001.save"));
    assert_eq!(slot.label.unwrap().name, "../../Моя[2J");
}

#[test]
fn a_write_that_fails_is_reported() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut storage = Storage::new(Home::at(file.path()));
    storage.save(save_of(&played(0, 1), ""), SaveTarget::New(SlotKind::Quick));
    assert!(storage.slots().is_empty());
    assert!(storage.poll().remove(0).unwrap_err().to_string().starts_with("cannot write"));
}

#[test]
fn a_folder_plays_in_name_order_with_the_inventory_and_a_save_outlives_it() {
    let (folder, content) = (tempfile::tempdir().unwrap(), Content::built_in());
    fs::write(folder.path().join("B.LVL"), "name SECOND\n11111\n1P.X1\n11111").unwrap();
    fs::write(folder.path().join("a.lvl"), DASH).unwrap();
    fs::write(folder.path().join("._a.lvl"), "not a level").unwrap();
    let mut first = begin(Episode::files(folder.path()).unwrap(), 0, &content);
    walk_to_exit(&mut first, false);
    let second = first.next_level(&content, Rules::built_in()).unwrap().unwrap();
    assert_eq!(second.world().state().players[0].inventory.weapon, WeaponId(3));
    assert!(second.next_level(&content, Rules::built_in()).unwrap().is_none());

    let bytes = save_of(&second, "").encode().unwrap();
    drop(folder);
    let loaded = decode_save(&bytes).unwrap();
    assert_eq!(loaded.world().level().name, "SECOND");
    assert!(loaded.stage().path().is_err());
}

#[test]
fn a_save_goes_on_from_its_own_level_whatever_happens_to_the_folder() {
    let (folder, content) = (tempfile::tempdir().unwrap(), Content::built_in());
    let path = |number: u32| folder.path().join(format!("map{number}.lvl"));
    let write =
        |number| fs::write(path(number), format!("name {number}\n1111\n1PX1\n1111")).unwrap();
    [1, 3, 10].into_iter().for_each(write);
    let third = begin(Episode::files(folder.path()).unwrap(), 1, &content);
    let loaded = decode_save(&save_of(&third, "").encode().unwrap()).unwrap();
    let next = || {
        let next = loaded.next_level(&content, Rules::built_in()).unwrap().unwrap();
        (loaded.stage().path().unwrap(), next.world().level().name.clone())
    };
    write(2);
    assert_eq!(next(), (Some(path(3)), "10".into()));
    [1, 2].into_iter().for_each(|number| fs::remove_file(path(number)).unwrap());
    assert_eq!(next(), (Some(path(3)), "10".into()));
    fs::remove_file(path(3)).unwrap();
    assert_eq!(next(), (None, "10".into()));
}

#[test]
fn a_secret_exit_leads_to_the_secret_level_and_on_from_there_in_a_folder_and_in_a_mod() {
    let folder = tempfile::tempdir().unwrap();
    for (name, title, exit) in
        [("x1", "ONE", "secret"), ("secret/x1", "HIDDEN", "secret"), ("x2", "TWO", "secret")]
    {
        let text = format!("name {title}\ncell E exit {exit}\n11111\n1P.E1\n11111");
        write_with_folders(&folder.path().join(format!("levels/{name}.lvl")), text.as_bytes())
            .unwrap();
    }
    let content = Content::with_mods(&[folder.path()]).unwrap();
    let campaign = Episode::Campaign;
    let first = Stage::nth(campaign.clone(), 0, &content).unwrap();
    let stages = std::iter::successors(first, |stage| stage.next(&content).unwrap());
    let built_in = stages.take_while(|stage| stage.file.as_deref() != Some("x1.lvl")).count();
    for (episode, index, expected) in [
        (Episode::files(&folder.path().join("levels")).unwrap(), 0, &["ONE", "HIDDEN", "TWO"][..]),
        (campaign, built_in, &["ONE", "HIDDEN", "TWO"]),
    ] {
        let (mut next, mut names) = (Some(begin(episode, index, &content)), Vec::new());
        while let Some(mut session) = next {
            names.push(session.world().level().name.clone());
            session = decode_save(&save_of(&session, "").encode().unwrap()).unwrap();
            walk_to_exit(&mut session, true);
            next = session.next_level(&content, Rules::built_in()).unwrap();
        }
        assert_eq!(names, expected);
    }
}
