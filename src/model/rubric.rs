//! The list items of a rubric.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

/// The items of a rubric that has only headings and flat lists. `None` for any other, whose
/// criteria only a reader can count.
pub fn list_items(rubric: &str) -> Option<Vec<String>> {
    let (items, is_plain) = read(rubric);
    Some(items).filter(|items| is_plain && !items.is_empty())
}

/// The items of all its lists, nested ones too, whatever else it has.
pub fn every_list_item(rubric: &str) -> Vec<String> {
    read(rubric).0
}

fn read(rubric: &str) -> (Vec<String>, bool) {
    // A rubric inside a suite file is often indented, which Markdown would read as code.
    let rubric = textwrap::dedent(&Vec::from_iter(rubric.lines().map(as_markdown)).join("\n"));
    let (mut items, mut open) = (Vec::new(), Vec::<String>::new());
    let (mut is_plain, mut in_heading) = (true, false);
    for event in Parser::new(&rubric) {
        match (event, open.last_mut()) {
            (Event::Start(Tag::Item), outer) => {
                is_plain &= outer.is_none();
                open.push(String::new());
            }
            (Event::End(TagEnd::Item), _) => items.extend(open.pop()),
            (Event::Text(text) | Event::Code(text) | Event::InlineHtml(text), Some(item)) => {
                *item += &text;
            }
            (Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph), Some(item)) => {
                item.push(' ');
            }
            (Event::Start(Tag::Heading { .. }), None) => in_heading = true,
            (Event::End(TagEnd::Heading(_)), None) => in_heading = false,
            (Event::Text(_) | Event::Code(_), None) => is_plain &= in_heading,
            _ => {}
        }
    }
    let items = items.iter().map(|item| item.trim().to_owned()).filter(|item| !item.is_empty());
    (items.collect(), is_plain)
}

/// People paste bullets, and write a heading as a line in bold. A heading is left out here so that
/// the list under it can lose its indent.
fn as_markdown(line: &str) -> String {
    let text = line.trim();
    let bold =
        text.strip_prefix("**").and_then(|rest| rest.trim_end_matches(':').strip_suffix("**"));
    if bold.is_some_and(|inner| !inner.contains("**"))
        || (text.starts_with('#') && text.trim_start_matches('#').starts_with(' '))
    {
        String::new()
    } else if text.starts_with('•') {
        line.replacen('•', "- ", 1)
    } else {
        line.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_list_is_read_however_it_is_typed() {
        for rubric in [
            "- Names it\n- Is kind",
            "# Refund\n\n1. Names it\n\n2) Is **kind**\n",
            "Facts\n=====\n* Names\n  it\n\n---\n## Tone\n+ Is `kind`\n<!-- more later -->",
            "# Refund\n    - Names it\n    - Is kind\n    -\n",
            "**Facts**\n• Names it\n**Tone:**\n•\tIs kind",
        ] {
            assert_eq!(list_items(rubric).unwrap(), ["Names it", "Is kind"], "{rubric}");
        }
    }

    #[test]
    fn any_other_rubric_has_no_count() {
        for rubric in
            ["Be kind.", "# Title", "Any one of:\n- A\n- B", "- A\n  - B", "```\n- A\n```\n- B"]
        {
            assert_eq!(list_items(rubric), None, "{rubric}");
        }
    }
}
