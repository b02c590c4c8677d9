//! Plays a tune live, block by block, so that its mix can follow the fight.

use super::notation::Step;
use super::poly_synth::PolySynth;
use super::tune::{Channel, ChannelSource, Tune};
use crate::audio::signal::{
    self, BLOCK, Block, Delay, Playhead, Reverb, SILENCE, Stereo, blend, frames, pan,
};

/// Leaves the effects room above the music.
const LEVEL: f32 = 0.21;
/// A dotted eighth, which falls between the notes of a melody.
const ECHO_BEATS: f32 = 0.75;
const ECHO_FEEDBACK: f32 = 0.5;
const HALL_SECONDS: f32 = 2.4;

/// The state of one channel.
struct ChannelState {
    next_step: usize,
    /// None for a drum, two for a doubled instrument.
    synths: Vec<PolySynth>,
    /// A drum's latest hits with their force, oldest first: a hit rings on under the next.
    hits: [Option<(Playhead, f32)>; 3],
    level: f32,
}

/// What the channels add themselves to.
struct Buses {
    dry: Stereo,
    echo: Block,
    reverb: Block,
}

pub struct Tracker {
    tune: Tune,
    states: Vec<ChannelState>,
    block: usize,
    /// Left and right: each echo crosses to the other side.
    echoes: [Delay; 2],
    hall: Reverb,
}

impl Tracker {
    pub fn new(tune: Tune) -> Self {
        let states = tune
            .channels
            .iter()
            .zip(0..)
            .map(|(channel, seed)| ChannelState::new(channel, seed))
            .collect();
        let echoes = [(); 2].map(|()| Delay::new(frames(tune.beat_seconds * ECHO_BEATS)));
        Self { tune, states, block: 0, echoes, hall: Reverb::new() }
    }

    pub fn rewind(&mut self) {
        self.block = 0;
        for state in &mut self.states {
            state.synths.iter_mut().for_each(PolySynth::stop);
            state.hits.fill(None);
        }
        self.echoes.iter_mut().for_each(Delay::clear);
        self.hall.clear();
    }

    /// The next block. After the last comes the first, while the notes and the hall ring on.
    pub fn play(&mut self, intensity: f32) -> Stereo {
        for (state, channel) in self.states.iter_mut().zip(&self.tune.channels) {
            if self.block == 0 {
                state.next_step = 0;
            }
            while let Some(&(_, step)) =
                channel.steps.get(state.next_step).filter(|(due, _)| *due <= self.block)
            {
                state.perform(step, &channel.source);
                state.next_step += 1;
            }
        }
        self.block = (self.block + 1) % self.tune.blocks;
        self.sound(intensity)
    }

    /// The whole tune at full intensity, with its last echoes laid over its start so that it loops.
    pub fn record(&mut self) -> Vec<Stereo> {
        let mut blocks: Vec<_> = (0..self.tune.blocks).map(|_| self.play(1.0)).collect();
        for (state, channel) in self.states.iter_mut().zip(&self.tune.channels) {
            state.perform(Step::Rest, &channel.source);
        }
        for block in blocks.iter_mut().take(frames(2.0 * HALL_SECONDS) / BLOCK) {
            for (side, tail) in block.iter_mut().zip(&self.sound(1.0)) {
                signal::add(side, tail, 1.0, 1.0);
            }
        }
        blocks
    }

    fn sound(&mut self, intensity: f32) -> Stereo {
        let mut buses = Buses { dry: SILENCE, echo: [0.0; BLOCK], reverb: [0.0; BLOCK] };
        for (state, channel) in self.states.iter_mut().zip(&self.tune.channels) {
            state.play(channel, intensity, &mut buses);
        }
        let [left, right] = self.echoes.each_ref().map(Delay::read);
        signal::add(&mut buses.echo, &right, ECHO_FEEDBACK, ECHO_FEEDBACK);
        self.echoes[0].write(buses.echo);
        self.echoes[1].write(left.map(|sample| sample * ECHO_FEEDBACK));
        signal::add(&mut buses.dry[0], &left, 1.0, 1.0);
        signal::add(&mut buses.dry[1], &right, 1.0, 1.0);
        self.hall.add(buses.reverb, HALL_SECONDS, &mut buses.dry);
        buses.dry
    }
}

impl ChannelState {
    fn new(channel: &Channel, seed: u64) -> Self {
        let synths = match &channel.source {
            ChannelSource::Instrument(instrument) => (0..=u64::from(channel.strip.double))
                .map(|side| PolySynth::new(instrument, 2 * seed + side))
                .collect(),
            ChannelSource::Drum(_) => Vec::new(),
        };
        Self { next_step: 0, synths, hits: [None; 3], level: 0.0 }
    }

    fn perform(&mut self, step: Step, source: &ChannelSource) {
        match (source, step) {
            (ChannelSource::Instrument(instrument), _) => {
                self.synths.iter_mut().for_each(|synth| synth.perform(step, instrument));
            }
            (ChannelSource::Drum(clip), Step::Hit { force, speed }) => {
                self.hits =
                    [self.hits[1], self.hits[2], Some((Playhead::new(clip, speed, false), force))];
            }
            (ChannelSource::Drum(_), _) => {}
        }
    }

    fn play(&mut self, channel: &Channel, intensity: f32, buses: &mut Buses) {
        let strip = &channel.strip;
        let (from, to) = (self.level, LEVEL * blend(strip.calm.0, strip.fight.0, intensity));
        self.level = to;
        let mut send = |block: &Block, force: f32, position: f32| {
            let [left, right] = &mut buses.dry;
            let gains = pan(position);
            let sends = [
                (left, gains[0]),
                (right, gains[1]),
                (&mut buses.echo, strip.echo.0),
                (&mut buses.reverb, strip.reverb.0),
            ];
            for (bus, gain) in sends.into_iter().filter(|(_, gain)| *gain > 0.0) {
                signal::add(bus, block, from * force * gain, to * force * gain);
            }
        };
        match &channel.source {
            ChannelSource::Instrument(instrument) => {
                for (synth, side) in self.synths.iter_mut().zip([1.0, -1.0]) {
                    if let Some(block) = synth.play(instrument) {
                        send(&block, 1.0, strip.pan.0 * side);
                    }
                }
            }
            ChannelSource::Drum(clip) => {
                for (playhead, force) in self
                    .hits
                    .iter_mut()
                    .flatten()
                    .filter(|(playhead, _)| !playhead.is_finished(clip))
                {
                    send(&playhead.read(clip), *force, strip.pan.0);
                }
            }
        }
    }
}
