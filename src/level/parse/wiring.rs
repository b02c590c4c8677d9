//! The `signal`, `message` and `quake` lines, and `music` with `on`.

use std::collections::BTreeMap;

use super::lines::Token;
use super::properties::Properties;
use super::reader::{End, Reader};
use super::values;
use crate::level::problem::{Code, Place, Problems};
use crate::level::{
    Condition, Cue, CueKind, Level, Lifetime, Relay, Resource, Signal, ThingKind, Wiring,
};
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::rules::Rules;
use crate::system::{cut, printable};

/// Of relays and cues together. Each relay is tried in every tick.
const MAX_LINES: usize = 1000;
/// In characters.
const MAX_MESSAGE_LENGTH: usize = 200;
const QUAKE_LENGTH: Ticks = 2 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct WiringLines {
    pub relays: Vec<Relay>,
    cues: Vec<Cue>,
    /// The signals that can go off again, with the place that says so.
    lifetimes: BTreeMap<Signal, (Lifetime, Place)>,
    /// The signals that `cleared` names, likewise.
    groups: Vec<(Signal, Place)>,
}

impl WiringLines {
    /// Reads what follows `word`.
    pub fn read(&mut self, word: Token, rest: Token, reader: &mut Reader) {
        if self.relays.len() + self.cues.len() >= MAX_LINES {
            let message = format!("the level has more than {MAX_LINES} signal lines and cues");
            return reader.problems.add(Code::TooLarge, word.place(), message, "take some out");
        }
        let cue = match &*word.text.to_lowercase() {
            "signal" => return self.read_signal(rest, reader),
            "message" => read_message(word, rest, reader),
            "music" => read_music(word, rest, reader),
            _ => read_quake(word, rest, reader),
        };
        self.cues.extend(cue);
    }

    fn read_signal(&mut self, line: Token, reader: &mut Reader) {
        const FORMS: [&str; 6] = ["all", "any", "after", "cleared", "for", "toggle"];
        let (name, rest) = line.first_word();
        let mut properties = Properties::new(rest, reader);
        let forms = FORMS.iter().filter(|form| properties.has(form)).count();
        let [has_delay, has_on] = ["after", "on"].map(|name| properties.has(name));
        let mut conditions = Vec::new();
        conditions.extend(properties.signals("all").map(Condition::All));
        let any = properties.signals("any").into_iter().flatten();
        conditions.extend(any.map(|signal| Condition::All(vec![signal])));
        let delay = properties.value("after", values::seconds);
        conditions
            .extend(properties.on().zip(delay).map(|(on, delay)| Condition::After(on, delay)));
        if let Some(group) = properties.signal("cleared") {
            conditions.push(Condition::Cleared(group));
            self.groups.push((group, name.place()));
        }
        let timed = properties.value("for", values::seconds).map(Lifetime::Timed);
        let lifetime = timed.or(properties.flag("toggle").then_some(Lifetime::Toggled));
        properties.finish("signal");

        if has_delay != has_on {
            reader.mistake(
                name,
                "a delay needs both `after` and `on`",
                "write `after=SECONDS on=SIGNAL`",
            );
        } else if forms != 1 {
            let hint = "give it one of `all=A,B`, `any=A,B`, `after=SECONDS on=A`, `cleared=A`, `for=SECONDS` and `toggle`";
            reader.mistake(name, "a `signal` line says one thing", hint);
        } else if let Some(lifetime) = lifetime {
            let Some(signal) = reader.signal_named("signal", name) else { return };
            if self.lifetimes.insert(signal, (lifetime, name.place())).is_some() {
                reader.mistake(name, "this signal has two lifetimes", "keep one of the lines");
            }
        } else if let Some(sends) = reader.signal("signal", name, End::Sender) {
            self.relays.extend(conditions.into_iter().map(|when| Relay { sends, when }));
        }
    }

    /// Call it when all the rest of the level is there.
    pub fn finish(self, level: &mut Level, rules: &Rules, problems: &mut Problems) {
        let lifetime = |index| self.lifetimes.get(&Signal(index)).map(|(lifetime, _)| *lifetime);
        let lifetimes = (0..level.signals.len() as u32).map(|at| lifetime(at).unwrap_or_default());
        level.wiring =
            Wiring { lifetimes: lifetimes.collect(), relays: self.relays, cues: self.cues };
        for (signal, misuse) in lasting_uses(level, rules) {
            if let Some((_, place)) = self.lifetimes.get(&signal) {
                let message = format!("this signal can go off again, so {misuse}");
                let hint =
                    "switches send such a signal, and doors, floors, ceilings and lights follow it";
                problems.add(Code::Syntax, *place, message, hint);
                break;
            }
        }
        for (group, place) in self.groups {
            let mut members = level.things.iter().filter(|thing| thing.sends == Some(group));
            if !members.any(|thing| matches!(thing.kind, ThingKind::Monster(_))) {
                let name = &level.signals[group.0 as usize];
                let message = format!("no monster sends `{name}`, so this fires at the start");
                problems.add(
                    Code::UnusedSignal,
                    place,
                    message,
                    format!("give some `sends={name}`"),
                );
            }
        }
    }
}

/// Each signal that must fire for good if the checker's proof is to hold, and why.
fn lasting_uses(level: &Level, rules: &Rules) -> Vec<(Signal, &'static str)> {
    const SENT: &str = "only a switch may send it";
    let mut uses = Vec::new();
    let mut add = |signal: Option<Signal>, why| uses.extend(signal.map(|signal| (signal, why)));
    level.zones.iter().for_each(|zone| add(zone.sends, SENT));
    level.doors.iter().for_each(|door| add(door.breaks.and_then(|wall| wall.sends), SENT));
    level.fences.iter().for_each(|fence| add(fence.gone_on, "it cannot take a fence away"));
    for relay in &level.wiring.relays {
        add(Some(relay.sends), SENT);
        for &input in relay.when.inputs() {
            add(Some(input), "no other signal can wait for it");
        }
    }
    for thing in &level.things {
        add(thing.sends, SENT);
        if thing.sends.is_some()
            || matches!(thing.kind, ThingKind::Item(item) if rules[item].key.is_some())
        {
            add(thing.appears_on, "it cannot bring a key, or a thing that sends a signal");
        }
    }
    uses
}

fn required_on(word: Token, properties: &mut Properties) -> Option<Signal> {
    if !properties.has("on") {
        let message = format!("`{}` needs `on`", word.text.to_lowercase());
        properties.reader.mistake(word, message, "add `on=SIGNAL`");
    }
    properties.on()
}

/// `message on=SIGNAL TEXT`
fn read_message(word: Token, line: Token, reader: &mut Reader) -> Option<Cue> {
    let (first, text) = line.first_word();
    let signal = first.split(|character| character == '=').filter(|(name, _)| name.is("on"));
    let Some((_, signal)) = signal.filter(|_| !text.text.is_empty()) else {
        reader.mistake(
            word,
            "a message needs a signal and a text",
            "write `message on=SIGNAL TEXT`",
        );
        return None;
    };
    let kept = cut(text.text, MAX_MESSAGE_LENGTH);
    if kept != text.text {
        let message = format!("the message is cut off here, after {MAX_MESSAGE_LENGTH} characters");
        reader.problems.add(
            Code::Ignored,
            text.place_of(MAX_MESSAGE_LENGTH),
            message,
            "shorten it",
        );
    }
    let on = reader.signal("on", signal, End::Receiver)?;
    Some(Cue { on, kind: CueKind::Message(printable(kept)) })
}

/// `music NAME on=SIGNAL`
fn read_music(word: Token, line: Token, reader: &mut Reader) -> Option<Cue> {
    let (name, rest) = line.first_word();
    let tune = reader.resource("music", name, Resource::Tune);
    let mut properties = Properties::new(rest, reader);
    let on = required_on(word, &mut properties);
    properties.finish("music");
    Some(Cue { on: on?, kind: CueKind::Music(tune?) })
}

/// `quake on=SIGNAL for=SECONDS`
fn read_quake(word: Token, line: Token, reader: &mut Reader) -> Option<Cue> {
    let mut properties = Properties::new(line, reader);
    let on = required_on(word, &mut properties);
    let length = properties.value("for", values::seconds).unwrap_or(QUAKE_LENGTH);
    properties.finish("quake");
    Some(Cue { on: on?, kind: CueKind::Quake(length) })
}
