//! The materials, lamps and words of each theme.

/// The surfaces and light of one kind of room.
pub struct Finish {
    pub wall: &'static str,
    /// For columns, and for panels at even spaces along the walls.
    pub accent: &'static str,
    pub floor: &'static str,
    /// For steps, bridges and runners.
    pub trim: &'static str,
    pub ceiling: &'static str,
    /// Of the ambient light.
    pub colour: &'static str,
    /// A solid one.
    pub lamp: &'static str,
}

pub struct Style {
    pub theme: &'static str,
    /// Of the ambient light. Dark textures need more.
    pub light_percent: i32,
    pub rooms: [Finish; 4],
    pub cave: Finish,
    pub court: Finish,
    /// The rest are `zone` properties, or the ends of `cell` lines.
    pub hazard: &'static str,
    pub puddle: &'static str,
    /// A patch of ceiling that lets light in.
    pub skylight: &'static str,
    pub stack: &'static str,
    pub overhead_light: &'static str,
    pub core: &'static str,
    pub core_light: &'static str,
    pub standing: &'static [&'static str],
    pub growing: &'static [&'static str],
    pub litter: &'static [&'static str],
    /// A name is one of each.
    pub names: [[&'static str; 8]; 2],
}

const fn finish([wall, accent, floor, trim, ceiling, colour, lamp]: [&'static str; 7]) -> Finish {
    Finish { wall, accent, floor, trim, ceiling, colour, lamp }
}

#[rustfmt::skip]
pub const BASE: Style = Style {
    theme: "base",
    light_percent: 45,
    rooms: [
        finish(["tech_panel", "tech_lights", "metal_floor", "grate_floor", "ceiling_panel", "d0e0ff", "floor_lamp"]),
        finish(["concrete", "tech_vent", "tile_floor", "metal_floor", "concrete", "ffe4c0", "floor_lamp colour=ffc070"]),
        finish(["tech_pipes", "tech_lights", "grate_floor", "metal_floor", "ceiling_panel", "c0f0d8", "floor_lamp colour=90ffc0"]),
        finish(["tech_panel", "tech_console", "tile_floor", "grate_floor", "ceiling_panel", "a8c0ff", "floor_lamp colour=70a8ff"]),
    ],
    cave: finish(["stone", "tech_pipes", "dirt", "cobble", "stone", "d0dcf0", "crystal"]),
    court: finish(["concrete", "hazard_wall", "concrete", "dirt", "ceiling_panel", "c8d0f8", "floor_lamp"]),
    hazard: "floor-texture=slime glow=30b020 damage=4",
    puddle: "floor-texture=water",
    skylight: "ceiling-texture=ceiling_light light=0.6",
    stack: "floor-texture=wood side=wood",
    overhead_light: "ceiling_lamp",
    core: "tech_pipes",
    core_light: "light colour=60ff50 radius=6 strength=1.2",
    standing: &["crate", "terminal", "crate"],
    growing: &["crate", "stalagmite"],
    litter: &["remains", "bones", "remains"],
    names: [
        ["COOLANT", "REACTOR", "FREIGHT", "SIGNAL", "FILTER", "TURBINE", "ORE", "QUARANTINE"],
        ["WORKS", "DEPOT", "ANNEX", "STATION", "WING", "YARD", "DECK", "PLANT"],
    ],
};

#[rustfmt::skip]
pub const RUINS: Style = Style {
    theme: "ruins",
    light_percent: 50,
    rooms: [
        finish(["stone", "carved_stone", "flagstone", "marble", "ruin_ceiling", "ffe8c8", "torch"]),
        finish(["brick", "stone", "cobble", "flagstone", "wood", "ffd8b0", "brazier"]),
        finish(["mossy_stone", "carved_stone", "cobble", "flagstone", "ruin_ceiling", "c0e8d0", "crystal colour=70ffc0"]),
        finish(["marble", "carved_stone", "flagstone", "marble", "ruin_ceiling", "c8d4ff", "brazier"]),
    ],
    cave: finish(["mossy_stone", "stone", "dirt", "cobble", "stone", "d8e4f0", "crystal"]),
    court: finish(["stone", "marble", "flagstone", "grass", "ruin_ceiling", "fff0d8", "torch"]),
    hazard: "floor-texture=slime glow=28a030 damage=4",
    puddle: "floor-texture=water",
    skylight: "sky light=0.7 colour=fff0d8",
    stack: "floor-texture=marble side=carved_stone",
    overhead_light: "light colour=ffc890 radius=5 strength=0.8",
    core: "carved_stone",
    core_light: "light colour=60d0ff radius=6 strength=1.2",
    standing: &["broken_pillar", "pillar", "crate"],
    growing: &["tree", "tree", "broken_pillar"],
    litter: &["bones", "candles", "chains"],
    names: [
        ["SUNKEN", "SILENT", "BROKEN", "HOLLOW", "LICHEN", "FORGOTTEN", "WEEPING", "PALE"],
        ["CLOISTER", "CISTERN", "COURT", "SHRINE", "VAULTS", "GARDEN", "ABBEY", "TERRACES"],
    ],
};

#[rustfmt::skip]
pub const HELL: Style = Style {
    theme: "hell",
    light_percent: 65,
    rooms: [
        finish(["hell_brick", "rune_wall", "hell_floor", "marble", "hell_rock", "ffe8d8", "brazier"]),
        finish(["iron_wall", "lava_rock", "ash", "grate_floor", "iron_wall", "d0c8ff", "crystal colour=b070ff"]),
        finish(["bone_wall", "flesh", "hell_floor", "ash", "flesh", "f0e8e0", "torch"]),
        finish(["marble", "rune_wall", "hell_floor", "marble", "hell_brick", "c0e0c8", "crystal colour=60ff70"]),
    ],
    cave: finish(["hell_rock", "lava_rock", "ash", "hell_floor", "hell_rock", "e0d8f0", "crystal colour=ffa050"]),
    court: finish(["hell_brick", "bone_wall", "hell_floor", "ash", "hell_rock", "ffe0d0", "brazier"]),
    hazard: "floor-texture=lava glow=ff5010 damage=8",
    puddle: "floor-texture=blood_pool",
    skylight: "sky light=0.7 colour=ffb890",
    stack: "floor-texture=ash side=bone_wall",
    overhead_light: "light colour=ff9060 radius=5 strength=0.8",
    core: "rune_wall",
    core_light: "light colour=ff4020 radius=6 strength=1.3 flicker",
    standing: &["skull_spike", "broken_pillar", "stalagmite"],
    growing: &["skull_spike", "stalagmite"],
    litter: &["bones", "remains", "chains", "candles"],
    names: [
        ["ASHEN", "BURNING", "GNAWED", "SCARLET", "HUNGRY", "IRON", "SMOKING", "BITTER"],
        ["FURNACE", "THRONE", "MAW", "OSSUARY", "FORGE", "CHOIR", "KENNELS", "STAIR"],
    ],
};
