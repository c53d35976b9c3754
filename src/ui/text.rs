//! Wraps and shortens text, so that no line of it acts on a terminal or a CI log.

use std::borrow::Cow;

use textwrap::WordSplitter;

use crate::model::{clean, digest, excerpt};

/// Breaks the `::` with which a line would be a GitHub workflow command. Applies after wrapping.
pub fn defuse(line: &str) -> Cow<'_, str> {
    if line.trim_start().starts_with("::") {
        line.replacen("::", ": :", 1).into()
    } else {
        line.into()
    }
}

/// Clean lines of at most `width` columns.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    // A name that has to be cut reads best when cut at its hyphens.
    let must_cut = text.split_whitespace().any(|word| self::width(word) > width);
    let splitter =
        if must_cut { WordSplitter::HyphenSplitter } else { WordSplitter::NoHyphenation };
    let options = textwrap::Options::new(width.max(2))
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
        .word_splitter(splitter);
    textwrap::wrap(clean(text).trim_end(), options)
        .iter()
        .map(|line| defuse(line).into_owned())
        .collect()
}

/// A shell command on lines that end in `\`. It breaks only between words, so a long one overflows.
pub fn wrap_command(command: &str, most: usize) -> Vec<String> {
    let (command, mut lines) = (clean(command).replace('\n', " "), vec![String::new()]);
    let mut word = String::new();
    let mut pieces = command.split_inclusive(' ').peekable();
    while let Some(piece) = pieces.next() {
        word += piece;
        let has_value = pieces.peek().is_some_and(|next| !next.starts_with('-'));
        // A space inside quotes ends no word, and a flag stays with its value.
        if shlex::split(&word).is_none() || (word == piece && piece.starts_with("--") && has_value)
        {
            continue;
        }
        let last = lines.len() - 1;
        if !lines[last].is_empty() && width(&lines[last]) + width(word.trim_end()) + 2 > most {
            lines[last] += "\\";
            lines.push(format!("  {word}"));
        } else {
            lines[last] += &word;
        }
        word.clear();
    }
    lines
}

pub fn width(text: &str) -> usize {
    text.lines().map(textwrap::core::display_width).max().unwrap_or_default()
}

/// `text` as a name. If it has to be cut, a digest keeps it apart from others that begin alike.
pub fn short_name(text: &str) -> String {
    match excerpt(text, 60) {
        cut if cut.ends_with('…') => format!("{cut} {}", &digest(&text.into())[..8]),
        whole => whole,
    }
}

pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// One word of a shell command.
pub fn quoted(word: &str) -> String {
    let word = word.replace('\0', "");
    match shlex::try_quote(&word).unwrap_or_default() {
        plain if cfg!(unix) || plain == word => plain.into(),
        // `cmd.exe` and PowerShell read these alike, unless the word holds what either expands.
        _ if !word.contains(['"', '“', '”', '„', '$', '`', '%', '\n']) => {
            format!("\"{word}\"")
        }
        _ => format!("'{}'", word.replace(['\'', '‘', '’', '‚', '‛'], "''")),
    }
}

/// The flags that have a value, as they would be typed, each after a space.
pub fn typed_flags<'a>(flags: impl IntoIterator<Item = (&'a str, Option<String>)>) -> String {
    flags
        .into_iter()
        .filter_map(|(flag, value)| Some(format!(" {flag} {}", quoted(&value?))))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::clean;

    #[test]
    fn no_text_acts_on_a_terminal_or_a_log() {
        let pieces = [
            "\x1b[31m", "\x1b]0;", "\x07", "\u{9b}", "\r", "\n", ":", "::", " ", "\u{202E}", "##",
            "[", "word", "漢字",
        ];
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..2000 {
            let text: String =
                (0..random.usize(..30)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            for line in wrap(&text, random.usize(2..20)) {
                let acts = line.chars().any(|c| c.is_control() || c == '\u{202E}')
                    || line.trim_start().starts_with("::")
                    || line.contains("##[");
                assert!(!acts, "{text:?} gave {line:?}");
            }
        }
    }

    #[test]
    fn an_open_escape_sequence_costs_one_line_at_most() {
        assert_eq!(clean("a\x1b]0;title\nb"), "a\nb");
    }

    #[test]
    fn a_wrapped_command_has_the_same_words() {
        let command =
            "vetta session confirm --session ses_01j8rf6tq2 --tool-call 'a --b  c' --allow";
        for most in 30..90 {
            let lines = wrap_command(command, most);
            assert!(lines.iter().all(|line| width(line) <= most), "{lines:?}");
            assert!(lines.iter().any(|line| line.contains("--session ses_")), "{lines:?}");
            assert_eq!(shlex::split(&lines.join("\n").replace("\\\n", "")), shlex::split(command));
        }
    }

    #[test]
    fn only_a_name_that_is_too_long_is_cut_at_its_hyphens() {
        assert_eq!(wrap("a refund-quality", 14), ["a", "refund-quality"]);
        assert_eq!(wrap("refund-quality-europe", 16), ["refund-quality-", "europe"]);
    }
}
