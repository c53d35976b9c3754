//! A shell command as words. shlex would do, but it knows no operators and so no redirections.

const OPERATORS: &str = ";&|()<>`\n";

#[derive(Default)]
pub struct Word {
    pub text: String,
    /// Outside quotes.
    pub has_wildcard: bool,
    /// It follows `>` or `>>`, or is an argument of `tee`.
    pub is_written: bool,
    is_quoted: bool,
}

/// With the words inside each quoted one, which may be a command too.
pub fn words(command: &str) -> Vec<Word> {
    let mut all: Vec<Word> = Vec::new();
    for word in split(command) {
        let is_compound = word.is_quoted && word.text.contains(is_separator);
        let inner = if is_compound { words(&word.text) } else { Vec::new() };
        // Only after a flag such as `-c` is it surely a command. Elsewhere a `>` may be prose.
        let is_command =
            all.last().is_some_and(|last| last.text.starts_with('-') && last.text.ends_with('c'));
        all.push(word);
        all.extend(
            inner
                .into_iter()
                .map(|inner| Word { is_written: inner.is_written && is_command, ..inner }),
        );
    }
    all
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || OPERATORS.contains(c)
}

fn split(command: &str) -> Vec<Word> {
    let (mut words, mut word, mut quote, mut in_tee) = (Vec::new(), Word::default(), None, false);
    let mut characters = command.chars().chain([' ']);
    while let Some(c) = characters.next() {
        match (c, quote) {
            ('\\', None | Some('"')) => word.text.extend(characters.next().filter(|c| *c != '\n')),
            ('\'' | '"', None) => (quote, word.is_quoted) = (Some(c), true),
            _ if Some(c) == quote => quote = None,
            (_, None) if is_separator(c) => {
                if !word.text.is_empty() {
                    word.is_written |= in_tee;
                    in_tee |= word.text == "tee";
                    words.push(std::mem::take(&mut word));
                }
                word.is_written |= c == '>';
                in_tee &= !OPERATORS.contains(c);
            }
            _ => {
                word.has_wildcard |= quote.is_none() && "*?[".contains(c);
                word.text.push(c);
            }
        }
    }
    words
}
