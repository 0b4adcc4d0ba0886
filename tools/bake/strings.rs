//! Reads the files in `assets/text/`, and writes `strings.rs` for `src/text/`.
//!
//! Each language keeps only its strings, in the order of the keys, since the keys would be half of its download.

use crate::write_out;
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use nanoserde::DeJson;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;

/// Saves know a language by its place here, so a new one goes at the end.
const LANGUAGES: [&str; 8] = ["en", "es", "pt", "fr", "de", "pl", "tr", "ru"];
/// The keys of the web page's own strings begin with this. `tools/lib/finish_site.py` takes those.
const WEB_PREFIX: &str = "web.";

pub fn run() {
    let mut english = read("en");
    english.retain(|key, _| !key.starts_with(WEB_PREFIX));
    let keys: Vec<&str> = english.keys().map(String::as_str).collect();
    let slots: Vec<String> = english.values().map(|text| format!("&{:?}", Vec::from_iter(slots(text)))).collect();

    let mut source = format!("pub const CODES: [&str; {}] = {LANGUAGES:?};\n", LANGUAGES.len());
    writeln!(source, "const KEYS: &[&str] = &{keys:?};").unwrap();
    writeln!(source, "const KEY_LINES: &str = {:?};", keys.join("\n")).unwrap();
    writeln!(source, "const SLOTS: &[&[&str]] = &[{}];", slots.join(", ")).unwrap();
    writeln!(source, "static PACKS: [Pack; CODES.len()] = [").unwrap();
    for code in LANGUAGES {
        let own = read(code);
        let lines: Vec<&str> = english.iter().map(|(key, text)| own.get(key).unwrap_or(text).as_str()).collect();
        assert!(!lines.iter().any(|line| line.contains('\n')), "assets/text/{code}.json has a line break in a string");
        let [plurals, ordinals] = [PluralRuleType::CARDINAL, PluralRuleType::ORDINAL].map(|kind| forms(code, kind));
        writeln!(source, "Pack {{ lines: {:?}, plurals: b{plurals:?}, ordinals: b{ordinals:?} }},", lines.join("\n"))
            .unwrap();
    }
    write_out("strings.rs", &(source + "];\n"));
}

fn read(code: &str) -> BTreeMap<String, String> {
    let path = format!("assets/text/{code}.json");
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    DeJson::deserialize_json(text.trim_start_matches('\u{feff}')).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The names in the braces of `text`.
fn slots(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| rest.split(['}', '|', '#']).next()).collect()
}

/// A digit for each number under 200: which of the language's forms it takes, by Unicode's rules and in their order.
fn forms(code: &str, kind: PluralRuleType) -> String {
    use PluralCategory::*;
    let locale: unic_langid::LanguageIdentifier = code.parse().expect("it is a language's code");
    let rules = PluralRules::create(locale, kind).expect("Unicode has rules for the language");
    let categories: Vec<PluralCategory> =
        (0..200).map(|number: u32| rules.select(number).expect("it is whole")).collect();
    let used: Vec<PluralCategory> =
        [ZERO, ONE, TWO, FEW, MANY, OTHER].into_iter().filter(|each| categories.contains(each)).collect();
    categories
        .iter()
        .filter_map(|category| used.iter().position(|each| each == category))
        .map(|form| form.to_string())
        .collect()
}
