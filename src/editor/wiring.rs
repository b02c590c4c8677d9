//! Linking a cause to an effect. The signal between them is named here, and not by the maker.

use super::document::Document;
use super::history::{Edit, Refusal};
use super::inspecting::set_property;
use super::placing::{mark_arrival, other_height};
use super::subject::Subject;
use super::words::word;
use crate::level::Owner;
use crate::rules::Rules;

pub fn wire(document: &mut Document, rules: &Rules, from: &Subject, to: &Subject) -> Edit {
    let [source, target] = [from, to].map(|subject| subject.owner(document, rules));
    let key = rules.find_item(&from.kind(document)).and_then(|item| rules[item].key);
    if let Some(key) = key.filter(|_| target == Owner::Door) {
        return set_property(document, to, "key", Some(key.name()));
    }
    if let (Owner::Teleporter, Some(area)) =
        (source, to.area(document).filter(|it| document.is_on_the_map(it.first)))
    {
        let arrival = mark_arrival(document, area.first).to_string();
        return set_property(document, from, "to", Some(&arrival));
    }
    let waits = [Owner::Door, Owner::Fence, Owner::Monster, Owner::Item, Owner::Prop, Owner::Zone];
    if from == to || !waits.contains(&target) {
        return Err(Refusal::Because("refusal.no_target"));
    }
    let ambush = monsters_of(document, rules, to);
    let awaited = ambush.first().unwrap_or(to).properties(document).get("on").map(str::to_owned);
    let signal = send(document, rules, from, awaited)?;
    for monster in &ambush {
        set_property(document, monster, "on", Some(&signal))?;
    }
    if ambush.is_empty() {
        let (before, parts) = (to.properties(document), to.parts(document));
        if target == Owner::Zone && !before.has_any(&["on", "crusher"]) {
            let cells = Vec::from_iter(parts.iter().map(|part| part.cell));
            let height =
                other_height(document, &cells, before.floor()).unwrap_or(before.floor() + 0.25);
            set_property(document, to, "to", Some(&super::words::spelt(height)))?;
        }
        set_property(document, to, "on", Some(&signal))?;
    }
    Ok(to.clone())
}

/// Makes it send a signal, and returns the one to wait for. It joins the senders of `awaited`, if it
/// has no signal yet.
fn send(
    document: &mut Document,
    rules: &Rules,
    from: &Subject,
    awaited: Option<String>,
) -> Result<String, Refusal> {
    let pack = monsters_of(document, rules, from);
    let own = pack.first().unwrap_or(from).properties(document).get("sends").map(str::to_owned);
    if pack.is_empty() {
        let (owner, breaks) =
            (from.owner(document, rules), from.properties(document).has("health"));
        if !breaks && ![Owner::Switch, Owner::Item, Owner::Zone].contains(&owner) {
            return Err(Refusal::Because("refusal.no_source"));
        }
        let signal = own.or(awaited).unwrap_or_else(|| document.new_signal(&owner.name()));
        return set_property(document, from, "sends", Some(&signal)).map(|_| signal);
    }
    // What waits for monsters waits for the last of them.
    let of_awaited = awaited
        .and_then(|it| Some(document.signal_line(&it)?.properties().get("cleared")?.to_owned()));
    let group = own.or(of_awaited).unwrap_or_else(|| document.new_signal("pack"));
    for monster in &pack {
        set_property(document, monster, "sends", Some(&group))?;
    }
    let line =
        document.header("signal").find(|line| line.properties().get("cleared") == Some(&group));
    let known = line.map(|line| word(&line.text, 1).to_owned());
    Ok(known.unwrap_or_else(|| {
        let name = document.new_signal("cleared");
        document.add_line(format!("signal {name} cleared={group}"));
        name
    }))
}

/// Itself, or all that are in a selected area.
fn monsters_of(document: &Document, rules: &Rules, subject: &Subject) -> Vec<Subject> {
    let within = match subject {
        Subject::Area(area) => {
            let objects = document.objects_in(*area).map(|line| Subject::Object(line.id));
            let cells =
                area.cells().filter(|&it| rules.find_monster(&document.cell(it).kind).is_some());
            objects.chain(cells.map(Subject::Cell)).collect()
        }
        other => vec![other.clone()],
    };
    within.into_iter().filter(|it| it.owner(document, rules) == Owner::Monster).collect()
}
