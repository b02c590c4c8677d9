//! Loads a level on other threads, while the player reads the tally or the story before it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use super::App;
use super::level_check::LevelCheck;
use super::seat::thumbnail;
use crate::art::Art;
use crate::render::Renderer;
use crate::session::{Episode, SaveTarget, Session, SlotKind, Thumbnail};
use crate::sim::World;
use crate::system::{in_background, release_freed_memory, result_of};

pub struct Preparation {
    session: Session,
    work: JoinHandle<Prepared>,
    /// Tells the work to leave the rest of the light to the frames.
    is_awaited: Arc<AtomicBool>,
}

struct Prepared {
    renderer: Renderer,
    thumbnail: Thumbnail,
}

impl Prepared {
    fn new(
        art: Art,
        world: &World,
        player: usize,
        hud: &[String],
        is_awaited: &AtomicBool,
    ) -> Self {
        let mut renderer = Renderer::new(art.clone());
        let (thumbnail, ()) = rayon::join(
            || {
                renderer.start_unlit(world);
                // This bakes what the first frame shows, so it comes before the light that can wait.
                thumbnail(&mut renderer, world, player)
            },
            || hud.iter().for_each(|name| drop(art.frames(name))),
        );
        release_freed_memory();
        renderer.bake_at_leisure(world, is_awaited);
        Self { renderer, thumbnail }
    }
}

impl App {
    /// Begins to load a level that is about to be played. At the end of that it is saved.
    pub(super) fn prepare(&mut self, session: &Session) {
        self.finish_preparing();
        if session.world().state().mode.deathmatch().is_some() {
            return;
        }
        let (art, world, seat) =
            (self.interface.art().clone(), session.world().clone(), self.locals.first_mut());
        let player = seat.player;
        seat.viewport.replace_renderer(Renderer::new(art.clone()), None);
        art.forget_unused();
        let (hud, is_awaited) =
            (self.interface.pictures_lacking(&world), Arc::<AtomicBool>::default());
        // The tests prove the game's own levels.
        let is_proved =
            session.stage().episode == Episode::Campaign && self.launch.content.mods().is_empty();
        self.check = (!is_proved).then(|| LevelCheck::begin(&world));
        let told = Arc::clone(&is_awaited);
        let work = in_background(move || Prepared::new(art, &world, player, &hud, &told));
        self.preparation = Some(Preparation { session: session.clone(), work, is_awaited });
    }

    pub(super) fn follow_preparation(&mut self) {
        if self.preparation.as_ref().is_some_and(|it| it.work.is_finished()) {
            self.finish_preparing();
        }
    }

    /// Waits for it, if need be.
    pub(super) fn finish_preparing(&mut self) {
        let Some(Preparation { session, work, is_awaited }) = self.preparation.take() else {
            return;
        };
        is_awaited.store(true, Ordering::Relaxed);
        let Prepared { renderer, thumbnail } = result_of(work);
        self.locals.first_mut().viewport.replace_renderer(renderer, None);
        self.interface.art().forget_unused();
        self.saves.save(&session, "", thumbnail, SaveTarget::New(SlotKind::Auto));
    }
}
