//! Breaks text into lines and cuts it to a width, given how wide each character is.

use std::borrow::Cow;

const ELLIPSIS: char = '…';
/// A line of Chinese must not start with one of these.
const CLOSING: &str = "，。、；：！？）》」”’…%,.!?:;)";
/// Nor end with one of these.
const OPENING: &str = "（《「“‘(";

/// Splits at newlines, and wherever else is needed: at a space, between Chinese characters,
/// or as a last resort inside a word.
pub fn wrap(text: &str, width: f32, advance: impl Fn(char) -> f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let (line, after) = rest.split_at(first_line_end(rest, width, &advance));
            lines.push(line.trim_end());
            rest = after.trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

fn first_line_end(text: &str, width: f32, advance: impl Fn(char) -> f32) -> usize {
    let mut used = 0.0;
    let mut last_break = None;
    let mut previous = None;
    for (at, character) in text.char_indices() {
        if previous.is_some_and(|previous| may_break_between(previous, character)) {
            last_break = Some(at);
        }
        used += advance(character);
        if used > width && at > 0 {
            return last_break.unwrap_or(at);
        }
        previous = Some(character);
    }
    text.len()
}

fn may_break_between(before: char, after: char) -> bool {
    let is_chinese =
        |character| matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    let is_loose = !OPENING.contains(before) && !CLOSING.contains(after);
    before == ' ' || after == ' ' || is_loose && (is_chinese(before) || is_chinese(after))
}

/// The text itself if it fits, else as much of it as does, with an ellipsis.
pub fn shorten(text: &str, width: f32, advance: impl Fn(char) -> f32) -> Cow<'_, str> {
    let mut used = 0.0;
    let mut cut = 0;
    let ellipsis = advance(ELLIPSIS);
    for (at, character) in text.char_indices() {
        if used + ellipsis <= width {
            cut = at;
        }
        used += advance(character);
        if used > width {
            return format!("{}{ELLIPSIS}", text[..cut].trim_end()).into();
        }
    }
    text.into()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn lines_break_at_spaces_and_newlines() {
        let lines = wrap("one two three\n\nunbreakable", 7.0, |_| 1.0);
        assert_eq!(lines, ["one two", "three", "", "unbreak", "able"]);
    }

    #[test]
    fn chinese_breaks_anywhere_but_before_its_punctuation() {
        assert_eq!(wrap("门已锁住。快跑", 4.0, |_| 1.0), ["门已锁", "住。快跑"]);
    }

    #[test]
    fn only_text_that_is_too_long_gets_an_ellipsis() {
        assert_eq!(shorten("abcde", 5.0, |_| 1.0), "abcde");
        assert_eq!(shorten("abcdef", 5.0, |_| 1.0), "abcd…");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn wrapping_loses_nothing_and_fits(text in "[a-cж门。( \n]{0,60}", width in 1_usize..20) {
            let lines = wrap(&text, width as f32, |_| 1.0);
            prop_assert!(lines.iter().all(|line| line.chars().count() <= width));
            let ink = |text: &str| text.split_whitespace().collect::<String>();
            prop_assert_eq!(ink(&lines.concat()), ink(&text));
        }
    }
}
