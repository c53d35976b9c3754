//! Tags, which match whatever their letter case.

/// What is the same for two spellings of one tag.
pub fn tag_key(tag: &str) -> String {
    tag.trim().to_lowercase()
}

pub fn has_tag(tags: &[String], wanted: &str) -> bool {
    tags.iter().any(|tag| tag_key(tag) == tag_key(wanted))
}
