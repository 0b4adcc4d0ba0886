//! Fills the braces of a string: `{n}` with a value, `{n|lap|laps}` with its plural form, `{n#st|nd|rd|th}` with its ordinal's.

use super::{grouped, Language, PACKS};

/// What goes into braces.
pub trait Value {
    fn written(&self) -> String;

    /// What a plural agrees with.
    fn count(&self) -> u32 {
        0
    }
}

impl Value for u32 {
    fn written(&self) -> String {
        grouped(*self)
    }

    fn count(&self) -> u32 {
        *self
    }
}

impl Value for usize {
    fn written(&self) -> String {
        grouped(self.count())
    }

    fn count(&self) -> u32 {
        *self as u32
    }
}

impl Value for &str {
    fn written(&self) -> String {
        (*self).to_owned()
    }
}

impl Value for String {
    fn written(&self) -> String {
        self.clone()
    }
}

impl Value for &String {
    fn written(&self) -> String {
        (*self).clone()
    }
}

/// A value is never read as a template itself, so a player's text stays text.
pub fn fill(template: &str, values: &[(&str, &dyn Value)]) -> String {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (braced, rest) = part.split_once('}').unwrap_or(("", part));
        let (name, forms) = braced.split_at(braced.find(['|', '#']).unwrap_or(braced.len()));
        if let Some((_, value)) = values.iter().find(|(each, _)| *each == name) {
            match forms {
                "" => text += &value.written(),
                _ => text += form(forms, value.count()),
            }
        }
        text += rest;
    }
    text
}

/// `forms` begins with the sign of its kind.
fn form(forms: &str, count: u32) -> &str {
    let pack = &PACKS[Language::chosen().0];
    let table = if forms.starts_with('#') { pack.ordinals } else { pack.plurals };
    let digit = table[if count < 100 { count } else { 100 + count % 100 } as usize];
    forms[1..].split('|').nth(usize::from(digit - b'0')).unwrap_or_default()
}
