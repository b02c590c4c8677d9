//! Loads a level on other threads, while the player reads the tally or the story before it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use super::App;
use super::seat::thumbnail;
use crate::art::Art;
use crate::level::{self, Code, Problem};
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
    problems: Vec<Problem>,
}

impl Prepared {
    fn new(
        art: Art,
        world: &World,
        player: usize,
        hud: &[String],
        is_proved: bool,
        is_awaited: &AtomicBool,
    ) -> Self {
        let mut renderer = Renderer::new(art.clone());
        let (thumbnail, problems) = rayon::join(
            || {
                renderer.start_unlit(world);
                // This bakes what the first frame shows, so it comes before the light that can wait.
                thumbnail(&mut renderer, world, player)
            },
            || {
                hud.iter().for_each(|name| drop(art.frames(name)));
                if is_proved {
                    Vec::new()
                } else {
                    level::check(world.level(), world.rules()).problems
                }
            },
        );
        release_freed_memory();
        renderer.bake_at_leisure(world, is_awaited);
        Self { renderer, thumbnail, problems }
    }
}

impl App {
    /// Begins to load a level that is about to be played. At the end of that it is saved, and the
    /// player is warned if it cannot be won.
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
        // The tests prove the game's own levels, and the largest take over a second.
        let is_proved =
            session.stage().episode == Episode::Campaign && self.launch.content.mods().is_empty();
        let told = Arc::clone(&is_awaited);
        let work =
            in_background(move || Prepared::new(art, &world, player, &hud, is_proved, &told));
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
        let Prepared { renderer, thumbnail, problems } = result_of(work);
        self.locals.first_mut().viewport.replace_renderer(renderer, None);
        self.interface.art().forget_unused();
        self.saves.save(&session, "", thumbnail, SaveTarget::New(SlotKind::Auto));
        self.warn_of_flaws(&problems);
    }

    /// Such a level is played all the same: its maker may be half way through.
    pub(super) fn warn_of_flaws(&mut self, problems: &[Problem]) {
        let flaw = problems.iter().find_map(|problem| match problem.code {
            Code::UnreachableExit => Some(("notice.no_route", problem)),
            Code::Trap => Some(("notice.trap", problem)),
            _ => None,
        });
        if let Some((key, Problem { line, column, .. })) = flaw {
            self.interface
                .warn(self.interface.texts().format(key, &[("line", line), ("column", column)]));
        }
        if let Some(ignored) = problems.iter().find(|problem| problem.code == Code::Ignored) {
            self.interface.warn(ignored);
        }
    }
}
