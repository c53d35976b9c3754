//! Text that is fit to stand in a message.

pub const BLANK: &str = "it is blank; if it comes from a variable, check that it is set";

/// The first `most` characters of `text`, on one line.
pub fn excerpt(text: &str, most: usize) -> String {
    let words = text.split_whitespace().flat_map(|word| [" ", word]).skip(1);
    let mut characters = words.flat_map(str::chars);
    let mut excerpt: String = characters.by_ref().take(most).collect();
    excerpt.extend(characters.next().map(|_| '…'));
    excerpt
}

/// Without escape sequences and control characters. Tabs and line breaks stay.
pub fn printable(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    // XML has no way to write the last two.
    let is_kept =
        |c: &char| *c == '\t' || !(c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'));
    // A line at a time, so that a sequence that never ends cannot hide the rest.
    let lines = text.split('\n').map(|line| {
        String::from_iter(anstream::adapter::strip_str(line).flat_map(str::chars).filter(is_kept))
    });
    Vec::from_iter(lines).join("\n")
}

/// The same for a terminal or a log, and so without tabs and bidi characters.
pub fn clean(text: &str) -> String {
    let is_bidi = |c| matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let text = printable(text).replace('\t', "    ").replace(is_bidi, "");
    // Azure Pipelines and GitHub obey these anywhere in a line.
    text.replace("##[", "## [").replace("##vso[", "## vso[")
}

pub fn counted(count: usize, noun: &str) -> String {
    match noun.strip_suffix("criterion") {
        _ if count == 1 => format!("1 {noun}"),
        Some(start) => format!("{count} {start}criteria"),
        None => format!("{count} {noun}s"),
    }
}

/// The first few names in backticks, and how many more there are.
pub fn listed(names: &[impl AsRef<str>]) -> String {
    let mut shown = Vec::from_iter(
        names.iter().take(3).map(|name| format!("`{}`", excerpt(name.as_ref(), 40))),
    );
    shown.extend((names.len() > shown.len()).then(|| format!("{} more", names.len() - 3)));
    let last = shown.pop().unwrap_or_default();
    if shown.is_empty() { last } else { format!("{} and {last}", shown.join(", ")) }
}

pub fn pair(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=').ok_or("write it as KEY=VALUE")? {
        (key, value) if key.trim().is_empty() || value.trim().is_empty() => Err(BLANK),
        (key, value) => Ok((key.into(), value.into())),
    }
}
