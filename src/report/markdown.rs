//! A report as GitHub-flavoured Markdown in which all text is only text.

use super::{Report, TestStatus};
use crate::ui::{
    doc::{Block, Cell, Doc},
    text::clean,
};

pub const MARK: &str = "<!-- vetta report -->";

pub fn render(report: &Report) -> String {
    page(report, report.doc())
}

/// The heading and the headline only.
pub fn render_short(report: &Report) -> String {
    page(report, Doc::new())
}

fn page(report: &Report, body: Doc) -> String {
    let heading = match report.status() {
        TestStatus::Passed => "✓ vetta: passed",
        TestStatus::Failed => "✗ vetta: failed",
        TestStatus::NoResult => "vetta: no result",
    };
    let doc = [Block::heading(heading), Block::text(report.headline())].into_iter().chain(body);
    let blocks: Vec<_> = doc.enumerate().map(|(index, one)| block(&one, index == 0)).collect();
    format!("{MARK}\n{}\n", blocks.join("\n\n"))
}

fn block(block: &Block, is_first: bool) -> String {
    match block {
        Block::Heading(title) => {
            format!("{} {}", if is_first { "##" } else { "###" }, inline(title))
        }
        Block::Text(cell) => inline(&cell.text),
        Block::Quote(quote) => format!("> {}", inline(quote)),
        Block::Fields(fields) => {
            let items: Vec<_> = fields
                .iter()
                .map(|(label, cell)| format!("- **{}:** {}", inline(label), inline(&cell.text)))
                .collect();
            items.join("\n")
        }
        Block::Table(table) => {
            let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
            let head = [
                table.titles.iter().map(|title| inline(title)).collect(),
                vec!["---".into(); table.titles.len()],
            ];
            let rows = table
                .rows
                .iter()
                .map(|row| row.iter().map(|cell: &Cell| inline(&cell.text)).collect());
            head.into_iter().chain(rows).map(line).collect::<Vec<_>>().join("\n")
        }
    }
}

/// On one line, so that nothing in it can begin a block.
fn inline(text: &str) -> String {
    let characters: Vec<_> = clean(text).trim().chars().collect();
    let mut escaped = String::new();
    let mut is_leading_number = true;
    for (index, &c) in characters.iter().enumerate() {
        let (before, after) = characters.split_at(index);
        let is_word = |c: Option<&char>| c.is_some_and(|c| c.is_alphanumeric());
        let needs_escape = match c {
            '_' => !(is_word(before.last()) && is_word(after.get(1))),
            '-' | '+' | '=' => index == 0,
            ':' => index == 0 || after.get(1) == Some(&'/'),
            '.' | ')' if is_leading_number && index > 0 => after.get(1).is_none_or(|c| *c == ' '),
            '.' => before.ends_with(&['w'; 3]),
            _ => "\\`*[]|#~$@".contains(c),
        };
        is_leading_number &= c.is_ascii_digit();
        match c {
            '\n' => escaped += "<br>",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            _ if needs_escape => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_escaped_and_plain_words_are_not() {
        assert_eq!(inline("max_iterations_reached, 0.5 (ok)"), "max_iterations_reached, 0.5 (ok)");
        assert_eq!(
            inline("![a](https://x) | <b>\n# _c_"),
            r"!\[a\](https\://x) \| &lt;b&gt;<br>\# \_c\_"
        );
        assert_eq!((inline("- a"), inline("12. b")), (r"\- a".into(), r"12\. b".into()));
    }
}
