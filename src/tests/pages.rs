//! Checks that a page's buttons fit many shapes of screen. `page_text.rs` checks every page's text.

use super::phone::Phone;
use crate::screen::{Insets, Rect, Screen};
use glam::{vec2, Vec2};

fn screens() -> Vec<Screen> {
    let sizes = [(844.0, 390.0), (568.0, 320.0), (360.0, 740.0), (320.0, 568.0), (1920.0, 1080.0), (700.0, 700.0)];
    let mut screens = sizes.map(|(width, height)| Screen::new(width, height)).to_vec();
    // A phone's browser leaves this little between its bars.
    screens.extend([Screen::new(568.0, 280.0), Screen::new(844.0, 280.0)]);
    screens.push(Screen { insets: Insets { near: vec2(47.0, 0.0), far: vec2(47.0, 21.0) }, ..screens[0] });
    screens
}

/// Checks the page that is up, on each screen in turn.
pub fn check_layout(phone: &mut Phone, name: &str) {
    let original = phone.screen;
    for screen in screens() {
        phone.resize(screen);
        let page = phone.page();
        assert_eq!(page.name, name);
        let inside = |area: Rect, rect: Rect| area.contains(rect.corner + 0.01) && area.contains(rect.end() - 0.01);
        let overlap = |a: Rect, b: Rect| (a.end().min(b.end()) - a.corner.max(b.corner)).cmpgt(Vec2::splat(0.01)).all();
        for (index, button) in page.buttons.iter().enumerate() {
            let context = format!("{} on {name} at {}", button.id, screen.size);
            assert!(inside(screen.safe(), button.rect), "{context}");
            assert!(button.rect.size.min_element() * screen.zoom() >= 48.0, "{context}");
            assert!(!page.buttons[..index].iter().any(|other| overlap(other.rect, button.rect)), "{context}");
            assert!(
                !page.labels.iter().any(|label| !label.text.is_empty() && overlap(label.rect, button.rect)),
                "{context}"
            );
        }
        for label in page.labels.iter().filter(|label| !label.text.is_empty()) {
            assert!(inside(screen.safe(), label.rect), "{:?} on {name} at {}", label.text, screen.size);
        }
    }
    phone.resize(original);
    phone.wait_to_be_counted_in();
}

#[test]
fn buttons_are_on_screen_large_enough_and_apart() {
    check_layout(&mut Phone::open(""), "title");
    for (query, seconds) in [("?play=dragon", 9.0), ("?play=dash&demo=1", 100.0)] {
        let mut phone = Phone::open(query);
        check_layout(&mut phone, "play");
        phone.press("pause");
        check_layout(&mut phone, "paused");
        phone.press("resume");
        phone.wait(seconds);
        check_layout(&mut phone, "results");
    }
}
