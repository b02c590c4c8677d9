//! What a step tells the outside. The simulation names sounds and effects; it never plays or draws.

use super::Actor;
use crate::math::{CellPosition, Point, Vector};
use crate::rules::{Colour, ItemId, Key, Light, Name, WeaponId};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Every sound comes as one of these, beside any other event for the same cause.
    Sound {
        name: Name,
        source: Source,
    },
    /// A bullet or a blow has met a wall, a floor or a barrel. `from` points back to the attacker.
    Impact {
        at: Point,
        from: Vector,
    },
    Blood {
        at: Point,
        from: Vector,
    },
    /// A shield or a guard has taken a hit.
    Deflected {
        at: Point,
        from: Vector,
    },
    /// `weapon` is the player's that did it. Barrels, crushers and other monsters have none.
    Killed {
        monster: usize,
        weapon: Option<WeaponId>,
    },
    /// At the middle of the body.
    TornApart {
        at: Point,
    },
    /// A streak in the air: a bullet's trail, or the stream from a guard.
    Beam {
        ends: [Point; 2],
        colour: Colour,
    },
    /// On the floor. `radius` is in cells.
    Shockwave {
        at: Point,
        radius: f32,
    },
    /// At the feet of a corpse that gets up.
    Raised {
        at: Point,
    },
    WallBroke {
        cell: CellPosition,
    },
    /// The number indexes the level's cues.
    Cue(usize),
    /// A missile or a barrel has gone off. `radius` is that of its splash, in cells.
    Blast {
        at: Point,
        picture: Name,
        light: Option<Light>,
        radius: f32,
    },
    /// At the feet of somebody who comes or goes by teleport.
    TeleportFlash {
        at: Point,
    },
    /// A monster has fired bullets.
    MuzzleFlash {
        at: Point,
    },
    Fired {
        player: usize,
        weapon: WeaponId,
    },
    /// `from` is where the harm came from, if it had a place.
    Hurt {
        player: usize,
        amount: i32,
        from: Option<Vector>,
    },
    Died {
        player: usize,
        killer: Option<Actor>,
        weapon: Option<WeaponId>,
    },
    Pinged {
        player: usize,
        at: Point,
    },
    Teleported {
        player: usize,
    },
    PickedUp {
        player: usize,
        item: ItemId,
    },
    /// A door stays shut for want of `key`; or, without one, because it opens from elsewhere.
    Locked {
        player: usize,
        key: Option<Key>,
    },
    /// A zone's floor has set off. `at` is the middle of its cell nearest to the cause.
    FloorStarted {
        zone: usize,
        at: Vector,
    },
    FoundSecret {
        player: usize,
    },
    Exited,
}

/// Where a sound comes from. The numbers index the lists of `State`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Player(usize),
    Monster(usize),
    /// The moving floor of a zone, which is heard from where it set off.
    Floor(usize),
    /// A whole zone, which is heard from its part that is nearest to the listener.
    Zone(usize),
    Place(Vector),
    Everywhere,
}
