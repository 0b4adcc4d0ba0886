//! Plurals, ordinals and numbers, and that every language's file is whole.

use super::*;
use std::collections::{BTreeMap, BTreeSet};

macro_rules! files {
    ($($code:literal),+) => { [$(include_str!(concat!("../../assets/text/", $code, ".json"))),+] };
}

const FILES: [&str; CODES.len()] = files!("en", "es", "pt", "fr", "de", "pl", "tr", "ru");

fn read(language: Language) -> BTreeMap<String, String> {
    serde_json::from_str(FILES[language.0]).unwrap()
}

fn braces(text: &str) -> impl Iterator<Item = &str> {
    text.split('{')
        .skip(1)
        .map(|rest| rest.split_once('}').unwrap_or_else(|| panic!("{rest:?} has no closing brace")).0)
}

fn names(text: &str) -> BTreeSet<&str> {
    braces(text).map(|braced| braced.split(['|', '#']).next().unwrap()).collect()
}

fn faults(language: Language, own: &BTreeMap<String, String>) -> Vec<String> {
    let english = read(Language::ENGLISH);
    let missing = english.keys().filter(|key| !own.contains_key(*key));
    let mut faults: Vec<String> = missing.map(|key| format!("{key} is missing")).collect();
    for (key, text) in own {
        match english.get(key) {
            None => faults.push(format!("{key} is not a key")),
            Some(source) if names(source) != names(text) => faults.push(format!("{key} needs {:?}", names(source))),
            Some(_) if text.is_empty() => faults.push(format!("{key} is empty")),
            Some(_) => {}
        }
        for braced in braces(text).filter(|braced| braced.contains(['|', '#'])) {
            let table = if braced.contains('#') { PACKS[language.0].ordinals } else { PACKS[language.0].plurals };
            let forms = BTreeSet::from_iter(table).len();
            if braced.matches(['|', '#']).count() != forms {
                faults.push(format!("{key} needs {forms} forms"));
            }
        }
        let lacking = text.chars().filter(|&letter| !can_draw(letter));
        faults.extend(lacking.map(|letter| format!("{key} has {letter:?}, which has no glyph")));
    }
    faults
}

#[test]
fn every_language_has_every_string_with_its_braces_its_forms_and_its_glyphs() {
    for language in Language::all() {
        assert_eq!(faults(language, &read(language)), [""; 0], "in {}.json", language.code());
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    for (text, fault) in [
        (None, "missing"),
        (Some("{m} laps"), "needs {\"n\"}"),
        (Some("{n} {n|lap}"), "2 forms"),
        (Some("{n} 周"), "glyph"),
    ] {
        let mut own = read(Language::ENGLISH);
        own.remove("count.laps");
        own.extend(text.map(|text| ("count.laps".to_owned(), text.to_owned())));
        assert!(faults(Language::ENGLISH, &own).concat().contains(fault), "{text:?}");
    }
}

#[test]
fn plurals_ordinals_and_numbers_follow_the_language() {
    let write = |code: &str, template: &str, counts: &[u32]| {
        Language::preferred(code).unwrap().choose();
        counts.iter().map(|count| fill(template, &[("n", count)])).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(write("en-GB", "{n}{n#st|nd|rd|th}", &[1, 2, 3, 11, 22, 1_013]), "1st 2nd 3rd 11th 22nd 1,013th");
    assert_eq!(write("ru", "{n|a|b|c}", &[1, 2, 5, 11, 21, 112, 1_022]), "a b c c a c b");
    assert_eq!(write("pl_PL.UTF-8", "{n|a|b|c}", &[1, 21, 22, 101, 201]), "a c b c c");
    assert_eq!(write("ja, fr", "{n|a|b}{n#er|e}", &[0, 1, 2]), "ae aer be");
    assert_eq!(write("es", "{n}", &[1_234, 12_345, 1_234_567]), "1234 12.345 1.234.567");
    assert_eq!(decimal(1.25, 2), "1,25");
    assert_eq!(fill("{a} {b}", &[("a", &"{b}"), ("b", &"x")]), "{b} x");
}

#[test]
fn names_in_latin_and_cyrillic_have_their_glyphs() {
    let letters = "Nguyễn Şükrü Łucja Ștefan Ýrr Əli Їжак Ђорђе Нұрсұлтан «ẞ»".chars();
    assert_eq!(letters.filter(|&letter| !can_draw(letter)).collect::<String>(), "");
}
