//! Why the bot did not finish.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Defeat {
    #[error("it was killed")]
    Killed,
    #[error("no way leads to an exit")]
    NoRoute,
    #[error("the level is too intricate for it to find a way, or to rule one out")]
    Undecided,
    #[error("it made no headway for two minutes")]
    Stuck,
    #[error("the party has not found the exit in half an hour")]
    TooSlow,
}
