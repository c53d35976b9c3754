//! The parts of a rubric, each of which needs a judge's mark.
//!
//! It reads lines, and no Markdown parser would do: people paste bullets and indent whole lists.

use std::{ops::Range, sync::LazyLock};

use regex::Regex;

use super::text::excerpt;

const NAME_CHARACTERS: usize = 300;
/// What opens code or a comment, and what closes it.
const BLOCKS: [(&str, &str); 3] = [("```", "```"), ("~~~", "~~~"), ("<!--", "-->")];

/// A bullet, a number or a letter, and then perhaps a tick box.
static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    let symbol = r"[•‣⁃∙·・←-⇿①-⑳■-➿⭐\x{F0A7}-\x{F0FF}\x{1F300}-\x{1FAFF}]\x{FE0F}?";
    let bullet = format!(r"[-*+–—](?:\s+|$)|{symbol}\s*");
    let label = r"(?i:criterion|rule|item|check|requirement) ?|[A-Z#]";
    let digits =
        format!(r"[(\[（]?(?:(?:{label})?[0-9]{{1,3}}(?:\.[0-9]+)*|[一二三四五六七八九十]+)");
    let number = format!(r"{digits}(?:[.:](?:\*\*)?(?:\s+|$)|[)\]、．）](?:\*\*)?\s*)|#[0-9]+\s+");
    let letter = r"\(?(?:[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4})[.)]\s+";
    let tick_box = r"\[[ xX]?\]\s*";
    // Only the letter that follows tells `-Kind`, `1.Kind` and `1.5 Kind` from `-5` and `1.5 times`.
    let by_letter =
        r"(?<short>-|[0-9]{1,3}\.)[^\x00-@\[-`\s]|(?<dotted>[0-9]+(?:\.[0-9]+)+\s+)[A-Z]";
    let marker = format!(r"{bullet}|(?:\*\*)?(?:{number}|{letter})");
    let pattern = format!("^(?:(?:{marker})(?:{tick_box})?|{tick_box}|{by_letter})");
    Regex::new(&pattern).expect("the pattern is fixed")
});

/// What follows a line's bullet or number, if it has one.
pub fn after_marker(line: &str) -> Option<&str> {
    let found = MARKER.captures(line)?;
    Some(&line[found.name("short").or(found.name("dotted")).or(found.get(0))?.end()..])
}

pub struct Parts<'a> {
    rubric: &'a str,
    /// Where the words that name each part stand: an item's own, a table's row or a heading.
    parts: Vec<Range<usize>>,
    /// The same for the items inside other items.
    nested: Vec<Range<usize>>,
    /// It is a list with headings and lead-in lines at most, so every part is a criterion.
    pub is_list: bool,
}

impl<'a> Parts<'a> {
    /// `cells` are the places that a dataset filled in. They are words, whatever they look like.
    pub fn of(rubric: &'a str, cells: impl IntoIterator<Item = Range<usize>>) -> Self {
        let mut masked = rubric.to_owned();
        for cell in cells.into_iter().filter(|cell| rubric.get(cell.clone()).is_some()) {
            masked.replace_range(cell.clone(), &"_".repeat(cell.len()));
        }
        let Reader { mut parts, mut nested, has_more_than_a_list, .. } = Reader::read(&masked);
        for ranges in [&mut parts, &mut nested] {
            ranges.retain(|range| !rubric[range.clone()].trim().is_empty());
        }
        if parts.is_empty() {
            parts.push(rubric.len() - rubric.trim_start().len()..rubric.len());
        }
        Self { rubric, is_list: !has_more_than_a_list || parts.len() == 1, parts, nested }
    }

    pub fn count(&self) -> usize {
        self.parts.len()
    }

    pub fn names(&self) -> Vec<String> {
        self.parts.iter().map(|part| Self::name(&self.rubric[part.clone()])).collect()
    }

    /// Where each part and each nested item is named. A service's grader may mark either.
    pub fn with_nested(&self) -> impl Iterator<Item = Range<usize>> {
        self.parts.iter().chain(&self.nested).cloned()
    }

    /// On one line, and without emphasis.
    pub fn name(words: &str) -> String {
        excerpt(&words.replace("**", "").replace('`', ""), NAME_CHARACTERS)
    }

    /// Whether a line with this indent that follows `before` is nested in a list item.
    pub fn is_in_an_item(before: &str, indent: &str) -> bool {
        Reader::read(before).nests(indent)
    }

    /// The whole rubric, with `[1]`, `[2]` and so on in front of its parts.
    pub fn numbered(&self) -> String {
        let (mut text, mut done) = (String::new(), 0);
        for (part, number) in self.parts.iter().zip(1..) {
            text += &format!("{}[{number}] ", &self.rubric[done..part.start]);
            done = part.start;
        }
        text + self.rubric[done..].trim_end()
    }
}

#[derive(Default)]
struct Reader {
    parts: Vec<Range<usize>>,
    nested: Vec<Range<usize>>,
    has_more_than_a_list: bool,
    /// The indent of the top-level item that is open.
    item: Option<usize>,
    /// The item whose words a wrapped line would add to.
    wrapping: Option<Level>,
    /// The heading of a section that has no part yet.
    heading: Option<Range<usize>>,
    /// The section has text that no list has followed yet.
    has_text: bool,
    in_table: bool,
    /// What ends the code block or the comment that is open.
    closer: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Level {
    Top,
    Nested,
}

impl Reader {
    fn read(rubric: &str) -> Self {
        let (mut reader, mut lines) = (Self::default(), rubric.lines().peekable());
        while let Some(line) = lines.next() {
            reader.line(rubric, line, lines.peek().map_or("", |next| next.trim()));
        }
        reader.end_section();
        reader
    }

    fn line(&mut self, rubric: &str, line: &str, next: &str) {
        let place = |words: &str| {
            let start = words.as_ptr().addr() - rubric.as_ptr().addr();
            start..start + words.len()
        };
        let (line, is_quoted) = unquoted(line);
        let (text, wrapping) = (line.trim(), self.wrapping.take());
        self.in_table &= text.contains('|');
        // A quotation may as well be an example.
        self.has_more_than_a_list |= is_quoted && !self.nests(line);
        let rest = &rubric[place(line).end..];
        if self.skips(line, rest) {
            return;
        }
        if self.nests(line) {
            match after_marker(text) {
                Some(words) => self.add_item(Level::Nested, place(words)),
                None => self.wrap(wrapping, place(text)),
            }
        } else if self.in_table {
            self.add_part(place(row_words(text)));
        } else if text.contains('|') && next.contains('|') && is_rule(next) {
            (self.in_table, self.item, self.has_more_than_a_list) = (true, None, true);
        } else if let Some(words) = heading(text, next) {
            self.end_section();
            (self.heading, self.item) = (Some(place(words)), None);
        } else if let Some(words) = after_marker(text) {
            // Code may begin on the bullet's line.
            self.skips(words, rest);
            self.item = Some(indent(line));
            self.add_item(Level::Top, place(words));
        } else if wrapping.is_some() && !text.ends_with(':') {
            self.wrap(wrapping, place(text));
        } else {
            (self.has_text, self.item) = (true, None);
        }
    }

    /// Whether the line is blank, a rule, code or a comment. What `rest` never closes is only text,
    /// so that no item can go missing in it.
    fn skips(&mut self, line: &str, rest: &str) -> bool {
        let text = line.trim();
        if let Some(closer) = self.closer {
            self.closer = Some(closer).filter(|closer| !text.contains(closer));
            return true;
        }
        let block =
            BLOCKS.into_iter().find(|(opener, _)| text.starts_with(opener) && !self.nests(line));
        let Some((opener, closer)) = block else { return text.is_empty() || is_rule(text) };
        let (inside, is_comment) = (text.trim_start_matches(opener), opener != closer);
        if inside.contains(closer) {
            return is_comment;
        }
        // A chat program wraps a whole rubric in such a block.
        let is_markdown = ["markdown", "md"].contains(&inside.trim());
        self.closer = Some(closer).filter(|closer| !is_markdown && rest.contains(closer));
        self.has_text |= self.closer.is_some() && !is_comment;
        self.closer.is_some() || !inside.contains(' ')
    }

    fn nests(&self, line: &str) -> bool {
        self.item.is_some_and(|item| indent(line) >= item + 2)
    }

    fn add_part(&mut self, words: Range<usize>) {
        self.parts.push(words);
        (self.heading, self.has_text) = (None, false);
    }

    fn add_item(&mut self, level: Level, words: Range<usize>) {
        match level {
            Level::Top => self.add_part(words),
            Level::Nested => self.nested.push(words),
        }
        self.wrapping = Some(level);
    }

    fn wrap(&mut self, level: Option<Level>, words: Range<usize>) {
        let item = match level {
            Some(Level::Top) => self.parts.last_mut(),
            Some(Level::Nested) => self.nested.last_mut(),
            None => None,
        };
        if let Some(item) = item {
            item.end = words.end;
        }
        self.wrapping = level;
    }

    fn end_section(&mut self) {
        let (heading, has_text) = (self.heading.take(), std::mem::take(&mut self.has_text));
        self.has_more_than_a_list |= has_text;
        self.parts.extend(heading.filter(|_| has_text));
    }
}

fn indent(line: &str) -> usize {
    let blanks = line.chars().take_while(|c| c.is_whitespace());
    blanks.map(|c| if c == '\t' { 4 } else { 1 }).sum()
}

/// Without the `>` in front of a quoted item, and whether it had one.
fn unquoted(line: &str) -> (&str, bool) {
    line.trim_start()
        .strip_prefix('>')
        .filter(|rest| after_marker(rest.trim_start()).is_some())
        .map_or((line, false), |rest| (rest, true))
}

/// A line across the page, under a heading or under a table's header.
fn is_rule(text: &str) -> bool {
    text.len() >= 3 && text.chars().all(|c| "-=*|: \t".contains(c))
}

/// Its words, without a number. People also write a heading as a line in bold.
fn heading<'a>(text: &'a str, next: &str) -> Option<&'a str> {
    let hashed = text
        .strip_prefix('#')
        .filter(|_| after_marker(text).is_none())
        .map(|rest| rest.trim_start_matches('#'));
    let bold =
        text.strip_prefix("**").and_then(|rest| rest.trim_end_matches(':').strip_suffix("**"));
    let is_underlined = is_rule(next) && next.trim_matches(['=', '-']).is_empty();
    let words = hashed
        .or(bold.filter(|inner| !inner.contains("**")))
        .or((is_underlined && after_marker(text).is_none()).then_some(text))?
        .trim_matches([' ', '#', ':']);
    Some(after_marker(words).filter(|rest| !rest.is_empty()).unwrap_or(words))
}

/// Without the outer bars, and without a first cell that only numbers the row.
fn row_words(text: &str) -> &str {
    let row = text.trim_matches(['|', ' ', '\t']);
    match row.split_once('|') {
        Some((first, rest)) if first.trim().trim_end_matches('.').parse::<u16>().is_ok() => {
            rest.trim_start()
        }
        _ => row,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(rubric: &str) -> Vec<String> {
        Parts::of(rubric, []).names()
    }

    #[test]
    fn a_list_is_read_however_it_is_typed() {
        for rubric in [
            "- Names it\n- Is kind",
            "# Refund\n\n1. Names it\n\n2) Is **kind**\n",
            "Facts\n=====\n* Names\n  it\n\n---\n## Tone\n+ Is `kind`\n<!--\n- later\n-->",
            "# Refund\n    - Names it\n    - Is kind\n    -\n",
            "**Facts**\n• Names it\n**Tone:**\n•\tIs kind",
            "All of these must hold:\n- Names\nit\nAnd this:\n - Is kind",
            "(a) Names it\n(ii) Is kind",
            "-Names it\r\n2.Is kind\r\n",
            "- [ ] Names it\n☐ Is kind",
            "C1: Names it\n– Is kind",
            "**1.** Names it\n**2. Is** kind",
            "1.1 Names it\nCriterion 2: Is kind",
            "#1 Names it\n二、Is kind",
            "👉 Names it\n⭐ Is kind",
            "```markdown\n- Names it\n- Is kind\n```",
            "- Names it\n\n  ```\n  {}\n- Is kind\n\n  <!-- or\n  ```",
            "- Names it\n\nAs in:\n```py\nprint(1)\n\n- Is kind",
            "1、Names it\n・Is kind",
            "- Names it\n  - by number\n\n  or by date\n- Is kind\n\t* always",
        ] {
            assert_eq!(names(rubric), ["Names it", "Is kind"], "{rubric}");
            assert!(Parts::of(rubric, []).is_list, "{rubric}");
        }
    }

    #[test]
    fn rows_and_sections_with_text_are_parts_too() {
        for rubric in [
            "| Criterion |\n|---|\n| Names it |\n| Is kind |",
            "No. | Criterion\n:-- | ---\n1 | Names it\n2. | Is kind\n\nPass both.",
            "Be strict.\n\n## 1. Names it\nBy number.\n\n## Is kind\n```\n- Sorry\n```",
            "# Refund\n**Names it**\nBy number.\n## Tone\nAlways:\n- Is kind",
            "> - Names it\n> - Is kind",
            "- Names it\n- Is kind\n\n-5 points for slang, and\n1.5 for typos.",
        ] {
            assert_eq!(names(rubric), ["Names it", "Is kind"], "{rubric}");
            assert!(!Parts::of(rubric, []).is_list, "{rubric}");
        }
    }

    #[test]
    fn code_on_a_bullets_line_ends_at_its_fence() {
        assert_eq!(names("- ```json\n{}\n```\n- B\n- ```\n  - x\n  ```\n- D").len(), 4);
    }

    #[test]
    fn any_other_rubric_is_one_part() {
        assert_eq!(names("\nBe kind.\n\nBe brief."), ["Be kind. Be brief."]);
        assert_eq!(Parts::of("Be kind.\n", []).numbered(), "[1] Be kind.");
    }

    #[test]
    fn numbers_go_in_front_of_the_words_and_all_else_stays() {
        let parts = Parts::of("Intro\n# A\ntext\n# B\n1. é\n   - d\n\n| h |\n|---|\n| r |", []);
        let numbered = "Intro\n# [1] A\ntext\n# B\n1. [2] é\n   - d\n\n| h |\n|---|\n| [3] r |";
        assert_eq!(parts.numbered(), numbered);
    }

    #[test]
    fn a_cell_is_only_words() {
        let rubric = "- Says é\n\n- b\n```\n- Is kind";
        let parts = Parts::of(rubric, [7..18, 8..9, 30..90]);
        assert_eq!(parts.names(), ["Says é - b", "Is kind"]);
    }
}
