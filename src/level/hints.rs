//! Guesses at what the author of a level meant.

/// Letters of other scripts, and the Latin ones that they pass for.
const LOOKALIKES: [(&str, &str, &str); 2] = [
    ("Cyrillic", "АВЕКМНОРСТУХІаеорсухі", "ABEKMHOPCTYXIaeopcyxi"),
    ("Greek", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEZHIKMNOPTYXov"),
];
/// How alike, from 0 to 1, two words must be for one to count as a slip for the other.
const MIN_LIKENESS: f64 = 0.6;
/// No word that we know is anywhere near this long.
const MAX_COMPARED_LENGTH: usize = 64;
/// A file with more names than this was not written by hand.
const MAX_COMPARED: usize = 1000;
const MAX_LIST_LENGTH: usize = 60;

/// The script of a letter that looks Latin but is not, and the Latin letter.
fn lookalike(letter: char) -> Option<(&'static str, char)> {
    LOOKALIKES.iter().find_map(|(script, foreign, latin)| {
        let (_, latin) = foreign.chars().zip(latin.chars()).find(|(own, _)| *own == letter)?;
        Some((*script, latin))
    })
}

fn named_lookalike(letter: char) -> Option<String> {
    let (script, latin) = lookalike(letter)?;
    let code = u32::from(letter);
    Some(format!(
        "`{letter}` (U+{code:04X}) is a {script} letter that looks like the Latin `{latin}`"
    ))
}

/// Help with a `word` that is none of `known`; `plural` says what those are.
pub fn for_word(word: &str, plural: &str, known: &[&str]) -> String {
    let lower: String = word.to_lowercase().chars().take(MAX_COMPARED_LENGTH).collect();
    let nearest = known
        .iter()
        .take(MAX_COMPARED)
        .map(|option| (strsim::normalized_damerau_levenshtein(&lower, option), option))
        .filter(|(likeness, _)| *likeness >= MIN_LIKENESS)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    match (nearest, word.chars().find_map(named_lookalike)) {
        (Some((_, option)), Some(letter)) => format!("did you mean `{option}`? {letter}"),
        (Some((_, option)), None) => format!("did you mean `{option}`?"),
        (None, _) if known.is_empty() => format!("there are no {plural}"),
        (None, _) => format!("the {plural} are {}", list(known.iter().copied(), ", ")),
    }
}

/// Help with a character of a grid that is none of `known`.
pub fn for_character(character: char, plural: &str, known: &[char]) -> String {
    let latin = |letter| lookalike(letter).map_or(letter, |(_, latin)| latin);
    let twin = known.iter().find(|&&other| latin(other) == latin(character));
    let other_case = known.iter().find(|other| other.to_lowercase().eq(character.to_lowercase()));
    let remark = if let Some(letter) =
        twin.and_then(|&twin| named_lookalike(character).or(named_lookalike(twin)))
    {
        format!("{letter}; ")
    } else if let Some(other) = other_case {
        format!("letter case matters: did you mean `{other}`? ")
    } else if character == '#' {
        "walls are `1`, and a comment needs a line of its own; ".to_owned()
    } else if character.is_whitespace() {
        "a row has no spaces, so write `.` here; ".to_owned()
    } else if character == char::REPLACEMENT_CHARACTER {
        "these bytes are not text, so save the file as UTF-8; ".to_owned()
    } else {
        String::new()
    };
    format!("{remark}the {plural} are {}", list(known.iter(), " "))
}

fn list(items: impl ExactSizeIterator<Item = impl ToString>, separator: &str) -> String {
    let rest = if items.len() > MAX_LIST_LENGTH { " and more" } else { "" };
    let shown: Vec<String> = items.take(MAX_LIST_LENGTH).map(|item| item.to_string()).collect();
    shown.join(separator) + rest
}
