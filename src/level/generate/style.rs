//! The materials, lamps and words of each theme.

/// The surfaces and light of one kind of room.
pub struct Materials {
    pub wall: &'static str,
    /// For panels at even spaces along the walls.
    pub accent: &'static str,
    pub floor: &'static str,
    /// For steps, ramps and runners.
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
    pub rooms: [Materials; 4],
    pub cave: Materials,
    pub court: Materials,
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
    pub column: &'static str,
    /// The properties of fences.
    pub windows: &'static [&'static str],
    pub railing: &'static str,
    /// The texture of a bridge, and the light beneath it.
    pub deck: &'static str,
    pub bridge_light: &'static str,
    /// The rest are decals. Ornaments repeat along walls.
    pub ornaments: &'static [&'static str],
    pub stains: &'static [&'static str],
    pub floor_marks: &'static [&'static str],
    /// In the middle of a floor.
    pub emblem: &'static str,
    /// Beside the exit's door, and then beside that of each lock.
    pub door_signs: [&'static str; 4],
    /// A name is one of each.
    pub names: [[&'static str; 8]; 2],
}

const fn materials(
    [wall, accent, floor, trim, ceiling, colour, lamp]: [&'static str; 7],
) -> Materials {
    Materials { wall, accent, floor, trim, ceiling, colour, lamp }
}

#[rustfmt::skip]
pub const BASE: Style = Style {
    theme: "base",
    light_percent: 45,
    rooms: [
        materials(["tech_panel", "tech_lights", "metal_floor", "grate_floor", "ceiling_panel", "d0e0ff", "floor_lamp"]),
        materials(["concrete", "tech_vent", "tile_floor", "metal_floor", "concrete", "ffe4c0", "floor_lamp colour=ffc070"]),
        materials(["tech_pipes", "tech_lights", "grate_floor", "metal_floor", "ceiling_panel", "c0f0d8", "floor_lamp colour=90ffc0"]),
        materials(["tech_panel", "tech_console", "tile_floor", "grate_floor", "ceiling_panel", "a8c0ff", "floor_lamp colour=70a8ff"]),
    ],
    cave: materials(["stone", "tech_pipes", "dirt", "cobble", "stone", "d0dcf0", "crystal"]),
    court: materials(["concrete", "hazard_wall", "concrete", "dirt", "ceiling_panel", "c8d0f8", "floor_lamp"]),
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
    column: "column radius=0.3 texture=column_base",
    windows: &["glass", "texture=grate", "texture=bars"],
    railing: "height=0.4375 texture=railing",
    deck: "grate_floor",
    bridge_light: "light colour=d8e8ff radius=4 strength=0.7",
    ornaments: &["wall_lamp", "vent", "fuse_box", "wall_lamp", "sign_voltage", "sign_radiation"],
    stains: &["stain", "stain_rust", "stain_rust", "stain_blood"],
    floor_marks: &["drain", "grate", "oil_stain", "crack", "blood_splat"],
    emblem: "drain",
    door_signs: ["sign_exit", "sign_one", "sign_two", "sign_three"],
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
        materials(["stone", "carved_stone", "flagstone", "marble", "ruin_ceiling", "ffe8c8", "torch"]),
        materials(["brick", "stone", "cobble", "flagstone", "wood", "ffd8b0", "brazier"]),
        materials(["mossy_stone", "carved_stone", "cobble", "flagstone", "ruin_ceiling", "c0e8d0", "crystal colour=70ffc0"]),
        materials(["marble", "carved_stone", "flagstone", "marble", "ruin_ceiling", "c8d4ff", "brazier"]),
    ],
    cave: materials(["mossy_stone", "stone", "dirt", "cobble", "stone", "d8e4f0", "crystal"]),
    court: materials(["stone", "marble", "flagstone", "grass", "ruin_ceiling", "fff0d8", "torch"]),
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
    column: "column radius=0.3 texture=column_ruins",
    windows: &["texture=bars"],
    railing: "height=0.4375 texture=balustrade",
    deck: "flagstone",
    bridge_light: "light colour=ffc890 radius=4 strength=0.7",
    ornaments: &["banner", "banner_blue", "window", "niche", "tablet"],
    stains: &["ivy", "ivy", "stain", "crack"],
    floor_marks: &["moss", "crack", "pebbles", "moss"],
    emblem: "mosaic",
    door_signs: ["banner_blue", "banner", "banner", "banner"],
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
        materials(["hell_brick", "rune_wall", "hell_floor", "marble", "hell_rock", "ffe8d8", "brazier"]),
        materials(["iron_wall", "lava_rock", "ash", "grate_floor", "iron_wall", "d0c8ff", "crystal colour=b070ff"]),
        materials(["bone_wall", "flesh", "hell_floor", "ash", "flesh", "f0e8e0", "torch"]),
        materials(["marble", "rune_wall", "hell_floor", "marble", "hell_brick", "c0e0c8", "crystal colour=60ff70"]),
    ],
    cave: materials(["hell_rock", "lava_rock", "ash", "hell_floor", "hell_rock", "e0d8f0", "crystal colour=ffa050"]),
    court: materials(["hell_brick", "bone_wall", "hell_floor", "ash", "hell_rock", "ffe0d0", "brazier"]),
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
    column: "column radius=0.3 texture=column_hell",
    windows: &["texture=bars", "texture=bone_bars"],
    railing: "height=0.4375 texture=spikes",
    deck: "iron_wall",
    bridge_light: "light colour=ff9060 radius=4 strength=0.7",
    ornaments: &["banner_hell", "window_hell", "chains"],
    stains: &["stain_blood", "claw_marks", "crack_burning"],
    floor_marks: &["crack_burning", "spill_blood", "scorch"],
    emblem: "sigil",
    door_signs: ["window_hell", "banner_hell", "banner_hell", "banner_hell"],
    names: [
        ["ASHEN", "BURNING", "GNAWED", "SCARLET", "HUNGRY", "IRON", "SMOKING", "BITTER"],
        ["FURNACE", "THRONE", "MAW", "OSSUARY", "FORGE", "CHOIR", "KENNELS", "STAIR"],
    ],
};

#[rustfmt::skip]
pub const FOUNDRY: Style = Style {
    theme: "foundry",
    light_percent: 50,
    rooms: [
        materials(["foundry_brick", "frost_window", "foundry_floor", "frost_grate", "foundry_ceiling", "d8e4ff", "work_lamp"]),
        materials(["soot_brick", "furnace_wall", "slag", "foundry_floor", "foundry_ceiling", "ffd0a8", "stove"]),
        materials(["frost_concrete", "frozen_pipes", "ice_floor", "frost_grate", "icicle_ceiling", "b0d0ff", "work_lamp colour=a0d0ff"]),
        materials(["rivet_plate", "gauge_wall", "frost_grate", "foundry_floor", "foundry_ceiling", "f0e4d0", "work_lamp"]),
    ],
    cave: materials(["ice_wall", "snow_rock", "ice_floor", "snow", "icicle_ceiling", "b8d8ff", "crystal"]),
    court: materials(["corrugated", "girder_wall", "snow", "snow", "foundry_ceiling", "c0d0f8", "work_lamp"]),
    hazard: "floor-texture=molten glow=ff8020 damage=8",
    puddle: "floor-texture=cold_water",
    skylight: "sky light=0.7 colour=c0e0ff",
    stack: "floor-texture=frost_grate side=wagon_side",
    overhead_light: "ceiling_lamp",
    core: "boiler",
    core_light: "light colour=ff9030 radius=6 strength=1.3 flicker",
    standing: &["anvil", "ore_cart", "frozen_worker"],
    growing: &["pine", "pine", "ice_spike"],
    litter: &["remains", "hook", "icicle_cluster"],
    column: "column radius=0.3 texture=column_foundry",
    windows: &["glass", "texture=chain_link", "texture=bars"],
    railing: "height=0.4375 texture=railing",
    deck: "frost_grate",
    bridge_light: "light colour=ffd8a0 radius=4 strength=0.7",
    ornaments: &["wall_lamp", "gauge", "gear", "wall_lamp", "sign_hot"],
    stains: &["frost", "frost", "soot", "stain_rust"],
    floor_marks: &["snow_drift", "oil_stain", "drain", "crack"],
    emblem: "gear",
    door_signs: ["sign_exit", "sign_one", "sign_two", "sign_three"],
    names: [
        ["FROZEN", "COLD", "RUSTED", "WHITE", "IDLE", "BLACK", "NORTH", "BURIED"],
        ["SMELTER", "SIDINGS", "MILL", "KILNS", "PRESS", "SHEDS", "CRUCIBLE", "MOULDS"],
    ],
};

#[rustfmt::skip]
pub const CAVERN: Style = Style {
    theme: "cavern",
    light_percent: 55,
    rooms: [
        materials(["cave_strata", "fossil_wall", "cave_floor", "gravel", "cave_ceiling", "d8ece8", "tall_mushroom"]),
        materials(["fungus_wall", "glow_moss", "mycelium", "moss_floor", "glowworms", "b8f0d8", "tall_mushroom colour=60f0c0"]),
        materials(["flowstone", "crystal_wall", "crystal_floor", "cave_floor", "cave_ceiling", "d0c0ff", "amethyst"]),
        materials(["hive_wall", "rib_wall", "tissue", "mycelium", "membrane", "ffd8c8", "tall_mushroom"]),
    ],
    cave: materials(["cave_rock", "root_wall", "gravel", "moss_floor", "cave_ceiling", "c8e8e8", "amethyst"]),
    court: materials(["cave_rock", "glow_moss", "cave_floor", "moss_floor", "cave_ceiling", "c0f0e8", "tall_mushroom"]),
    hazard: "floor-texture=acid glow=90a020 damage=6",
    puddle: "floor-texture=glow_water glow=104840",
    skylight: "ceiling-texture=glowworms light=0.7 colour=a0f8e0",
    stack: "floor-texture=mushroom_cap side=fungus_wall",
    overhead_light: "glow_vine",
    core: "crystal_wall",
    core_light: "light colour=c070ff radius=6 strength=1.2",
    standing: &["stalagmite", "stalagmite", "amethyst"],
    growing: &["tall_mushroom", "stalagmite"],
    litter: &["glow_cap", "egg_clutch", "tendril", "stalactite"],
    column: "column radius=0.3 texture=column_cavern",
    windows: &["texture=roots", "texture=webs", "texture=bars"],
    railing: "height=0.4375 texture=railing",
    deck: "root_wall",
    bridge_light: "light colour=80f0d0 radius=4 strength=0.7",
    ornaments: &["shelf_fungus", "crystal_cluster", "cave_painting", "wall_lamp"],
    stains: &["hanging_roots", "veins", "lichen"],
    floor_marks: &["lichen", "pebbles", "moss", "crack"],
    emblem: "veins",
    door_signs: ["sign_exit", "sign_one", "sign_two", "sign_three"],
    names: [
        ["BREATHING", "GLOWING", "BLIND", "DRIPPING", "TANGLED", "DEEP", "SWOLLEN", "SLEEPING"],
        ["GROTTO", "WARREN", "HOLLOWS", "NEST", "SUMP", "GALLERIES", "ROOTS", "THROAT"],
    ],
};
