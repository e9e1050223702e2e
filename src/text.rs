//! String work for the writers, kept out of line: they call it from many places, and never in a hurry.

#[inline(never)]
pub fn append(text: &mut String, parts: &[&str]) {
    for part in parts {
        text.push_str(part);
    }
}

#[inline(never)]
pub fn joined(parts: &[&str]) -> String {
    let mut text = String::new();
    append(&mut text, parts);
    text
}

#[inline(never)]
pub fn trimmed(text: &str) -> &str {
    text.trim_ascii()
}

#[inline(never)]
pub fn has_any(text: &str, bytes: &[u8]) -> bool {
    text.bytes().any(|byte| bytes.contains(&byte))
}
