//! How many tokens a session or a model request used.

#[derive(Debug, Clone, Copy, Default)]
pub struct Tokens {
    pub input: Option<u64>,
    pub output: Option<u64>,
    pub reasoning: Option<u64>,
    pub cache_read: Option<u64>,
    pub cache_write: Option<u64>,
}

impl Tokens {
    /// `None` if the service gave no count.
    pub fn in_words(self) -> Option<String> {
        let if_any = |count: Option<u64>| count.filter(|count| *count > 0);
        let counts = [
            (self.input, "in"),
            (self.output, "out"),
            (if_any(self.reasoning), "reasoning"),
            (if_any(self.cache_read), "read from the cache"),
            (if_any(self.cache_write), "written to the cache"),
        ];
        let parts =
            counts.into_iter().filter_map(|(count, kind)| Some(format!("{} {kind}", count?)));
        parts.reduce(|all, part| format!("{all}, {part}"))
    }
}
