//! The level and rules of an attempt as text, which is how saves and replays carry them.

use std::sync::Arc;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::episode::parse_level;
use super::migrate;
use crate::content::MAX_TEXT_BYTES;
use crate::level::{self, Level};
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

    pub fn level_name(&self) -> String {
        level::name_in(&self.level)
    }

    pub fn parse(mut self) -> anyhow::Result<(Arc<Level>, Arc<Rules>)> {
        let RulesSource { tables, themes, added_tables, added_themes } = &self.rules;
        let fits = |text: &String| text.len() as u64 <= MAX_TEXT_BYTES;
        ensure!(
            [tables, themes, added_tables, added_themes].into_iter().all(fits),
            "its rules are larger than the limit of {} MiB",
            MAX_TEXT_BYTES >> 20
        );
        let rules =
            migrate::carried_rules(&mut self.rules).and_then(|()| Rules::parse(&self.rules));
        let rules = rules.context("its rules cannot be used")?;
        let level = parse_level(&self.level, &rules).context("its level cannot be read")?;
        Ok((level, rules.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_that_no_mod_could_have_are_refused_before_they_are_parsed() {
        let rules = RulesSource { tables: "#".repeat(9 << 20), ..RulesSource::default() };
        let error = Scenario { level: "".into(), rules }.parse().unwrap_err();
        assert!(error.to_string().contains("larger than the limit"));
    }
}
