//! Makes users' text safe to show, on the screen and in a terminal.

/// Whether a terminal would act on this character rather than show it.
pub fn is_unsafe_to_show(character: char) -> bool {
    let changes_direction = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || changes_direction
}

/// `text` as one harmless line.
pub fn printable(text: &str) -> String {
    text.replace(char::is_whitespace, " ").replace(is_unsafe_to_show, "")
}

/// [`printable`], line by line.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// No more than the first `max_characters` of `text`.
pub fn cut(text: &str, max_characters: usize) -> &str {
    text.char_indices().nth(max_characters).map_or(text, |(end, _)| &text[..end])
}
