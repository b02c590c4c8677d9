//! The level and rules of an attempt as text, which is how saves and replays carry them.

use std::sync::Arc;

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::episode::parse_level;
use super::migrate;
use crate::level::Level;
use crate::rules::{Rules, RulesSource};

#[derive(Serialize, Deserialize)]
pub struct Scenario {
    level: Arc<str>,
    rules: RulesSource,
}

impl Scenario {
    pub fn of(level: &Level, rules: &Rules) -> Self {
        Self { level: Arc::clone(&level.source), rules: rules.source.clone() }
    }

    pub fn parse(mut self) -> anyhow::Result<(Arc<Level>, Arc<Rules>)> {
        let rules =
            migrate::carried_rules(&mut self.rules).and_then(|()| Rules::parse(&self.rules));
        let rules = rules.context("its rules cannot be used")?;
        let level = parse_level(&self.level, &rules).context("its level cannot be read")?;
        Ok((level, rules.into()))
    }
}
