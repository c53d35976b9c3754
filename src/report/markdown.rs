//! A report as GitHub-flavoured Markdown in which all text is only text.

use std::path::Path;

use super::words::TestStatus;
use crate::{
    model::{clean, excerpt, limits},
    results::Report,
    ui::{
        Layout,
        doc::{Block, Cell},
    },
};

pub const MARK: &str = "<!-- vetta report -->";

/// GitHub drops a job's summary that is any larger.
pub const MOST_BYTES: usize = limits::MIB;
/// A table's row is one line here, however long.
const LAYOUT: Layout = Layout { width: 400, color: false };
const CUT: &str = "\nThe rest is too long for a job's summary.\n";
const FOLD: [&str; 2] = ["\n<details><summary>Details</summary>\n", "\n</details>\n"];

/// At most `room` bytes, unless the headline alone is more. `stored` holds the JSON report.
pub fn render(report: &Report, stored: Option<&Path>, room: usize) -> String {
    let heading = match report.status() {
        _ if report.only_counts() => "vetta: session stats",
        TestStatus::Passed => "✓ vetta: passed",
        TestStatus::Failed => "✗ vetta: failed",
        TestStatus::NoResult => "vetta: no result",
    };
    let mut page =
        format!("{MARK}\n## {heading}\n\n{}\n", inline(&excerpt(&report.headline(), 2000)));
    let room = room.saturating_sub(CUT.len() + FOLD.concat().len());
    let origin = report.origin().map(|origin| Block::text(format!("Suite {origin}")));
    let warnings =
        report.warnings().into_iter().map(|warning| Block::Quote(format!("Warning: {warning}")));
    let top = origin.into_iter().chain(warnings).chain(report.summary(LAYOUT, stored));
    let mut is_whole = append(&mut page, &Vec::from_iter(top), room);
    let rest = report.rest();
    if is_whole && !rest.is_empty() {
        page += FOLD[0];
        is_whole = append(&mut page, &rest, room);
        page += FOLD[1];
    }
    if is_whole { page } else { page + CUT }
}

/// Adds whole lines while they fit, and says whether all did.
fn append(page: &mut String, doc: &[Block], room: usize) -> bool {
    doc.iter().all(|one| {
        format!("\n{}\n", block(one)).split_inclusive('\n').all(|line| {
            let fits = page.len() + line.len() <= room;
            page.push_str(if fits { line } else { "" });
            fits
        })
    })
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(title) => format!("### {}", inline(title)),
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
