//! The last line of `minidoom check --mod`: the verdict on the mods as a whole.

use serde_json::json;

use super::summarise;
use crate::cli::{Context, Verdict, print_line};
use crate::content::Note;
use crate::mods::audit;
use crate::rules::Rules;

/// `levels` is the verdict on those. Each problem goes to standard error as it is found.
pub fn report(context: &Context, rules: &Rules, levels: Verdict) -> std::io::Result<()> {
    let content = &context.content;
    audit(content, rules);
    let (notes, errors) = (content.notes(), content.error_count());
    let is_ok = errors == 0 && levels == Verdict::Passed;
    let file = content.mod_ids().into_iter().map(|id| id.name).collect::<Vec<_>>().join(", ");
    if !context.json {
        let summary = summarise(is_ok, &[(errors, "error"), (notes.len() - errors, "warning")]);
        return print_line(format_args!("{file}: {summary}"));
    }
    // With a level's keys, so that one reader serves for every line.
    let problem = |Note { message, is_error }: &Note| {
        let severity = if *is_error { "error" } else { "warning" };
        json!({ "code": "mod", "severity": severity, "line": 0, "column": 0, "message": message, "hint": "" })
    };
    let problems: Vec<_> = notes.iter().map(problem).collect();
    print_line(
        json!({ "ok": is_ok, "file": file, "name": content.own_manifest().name, "steps": null, "problems": problems }),
    )
}
