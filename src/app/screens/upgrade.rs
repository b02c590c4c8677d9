//! Choosing an upgrade before a level of an endless run.

use std::time::Duration;

use super::Transition;
use crate::audio::Audio;
use crate::rules::{Perks, Rules, Upgrade, UpgradeId};
use crate::session::Session;
use crate::ui::{Canvas, MenuInput, Texts, UpgradeCard, Upgrades};

pub struct UpgradeScreen {
    session: Session,
    offer: Vec<UpgradeId>,
    cards: Upgrades,
}

impl UpgradeScreen {
    /// `offer` is not empty.
    pub fn new(session: Session, offer: Vec<UpgradeId>, texts: &Texts) -> UpgradeScreen {
        let (level, rules) = (session.world().level(), session.world().rules());
        let cards = offer.iter().map(|&upgrade| card(&rules[upgrade], rules, texts)).collect();
        UpgradeScreen { cards: Upgrades::new(cards, level.sky.clone()), session, offer }
    }

    pub fn handle(&mut self, input: MenuInput, audio: &mut Audio) -> Option<Transition> {
        let chosen = self.cards.handle(input);
        if matches!(input, MenuInput::Left | MenuInput::Right | MenuInput::Up | MenuInput::Down) {
            audio.play_interface("menu_move");
        }
        let upgraded = self.session.upgraded(self.offer[chosen?]);
        audio.play_interface("pickup_power");
        Some(Transition::Begin(upgraded))
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.cards.advance(elapsed.as_secs_f32());
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.cards.draw(canvas);
    }
}

/// Its effect is told from its row, so a mod's upgrade needs no text.
fn card(upgrade: &Upgrade, rules: &Rules, texts: &Texts) -> UpgradeCard {
    let Perks { damage, protection, fire_rate, ammo_found, power_time, health_per_kill } =
        upgrade.perks;
    let perks = [
        ("perk.damage", damage),
        ("perk.protection", protection),
        ("perk.fire_rate", fire_rate),
        ("perk.ammo_found", ammo_found),
        ("perk.power_time", power_time),
        ("perk.health_per_kill", health_per_kill),
    ];
    let perks = perks.into_iter().filter(|(_, amount)| *amount > 0);
    let perks = perks.map(|(key, amount)| texts.format(key, &[("amount", &amount)]));
    let item = upgrade.item.as_ref().and_then(|name| rules.find_item(name)).map(|it| &rules[it]);
    let gift = item.map(|item| {
        let pickup = || texts.named(&format!("pickup.{}", item.name));
        texts.find(&format!("gift.{}", item.name)).map_or_else(pickup, str::to_owned)
    });
    let sprite = upgrade.picture.as_ref().or(item.and_then(|item| item.looks().last()));
    UpgradeCard {
        name: texts.named(&format!("upgrade.{}", upgrade.name)),
        effect: gift.into_iter().chain(perks).collect::<Vec<_>>().join("\n"),
        sprite: sprite.map_or("icon", |name| name).to_owned(),
    }
}
