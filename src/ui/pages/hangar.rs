//! The hangar, where what the hoard has opened is chosen, and the page that shows off something new.

use super::{lead_with, plain, primary};
use crate::journey::{Hoard, Journey, Kit, Price, Reward};
use crate::math::ramp;
use crate::physics::breed::Breed;
use crate::physics::drone::DroneSpec;
use crate::profile::Profile;
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::ui::journey_words::{reward_blurb, reward_name};
use crate::ui::spread::{Spread, GAP};
use crate::ui::{Button, Command, Figure, Icon, Look, Page, Sheet, Tone};
use glam::{vec2, Vec2};

const BAR_ROW: f32 = 17.0;

/// One game's half, with the craft that the player flies on show.
pub fn entrance(journey: Journey, kit: Kit) -> Sheet {
    Sheet::Hangar(journey, kinds(journey)[0](kit.craft(journey)))
}

/// The button for a reward that has yet to be shown.
pub fn gift(profile: &Profile, journey: Option<Journey>) -> Option<Button> {
    let reward = Hoard::unseen(profile, journey)?;
    Some(Button::new("unlock", tr!("hoard.new"), Look::Gift, Command::Open(Sheet::Unlock(reward))))
}

fn buy(reward: Reward) -> Button {
    primary("buy", tr!("hoard.buy"), Command::SaveFor(reward))
}

fn kinds(journey: Journey) -> [fn(usize) -> Reward; 3] {
    match journey {
        Journey::Dash => [Reward::Drone, Reward::Paint, Reward::Trail],
        Journey::Dragon => [Reward::Dragon, Reward::Skin, Reward::Trail],
    }
}

pub fn page(screen: &Screen, journey: Journey, shown: Reward, profile: &Profile) -> Page {
    let (hoard, kit) = (Hoard::of(profile), Kit::of(profile));
    let other = match journey {
        Journey::Dash => {
            Button::tile("dragons", tr!("hangar.dragons"), Icon::Flame, Command::Show(entrance(Journey::Dragon, kit)))
        }
        Journey::Dragon => {
            Button::tile("drones", tr!("hangar.drones"), Icon::Drone, Command::Show(entrance(Journey::Dash, kit)))
        }
    };
    let craft = kinds(journey)[0](kit.craft(journey));
    // A time trial would take the standard drone.
    let way_out = if kit.craft(journey) == 0 { Command::Play(journey.into()) } else { Command::Try(journey, craft) };
    let fly = primary("fly", tr!("fly"), way_out).with_detail(reward_name(craft));
    let is_for_sale = !hoard.opens(shown) && matches!(shown.price(), Some(Price::Coins(_)));
    let main = if hoard.can_buy(shown) {
        buy(shown)
    } else if is_for_sale && hoard.saving_for != Some(shown) {
        primary("save-for", tr!("hoard.save-for"), Command::SaveFor(shown))
    } else {
        fly
    };
    let mut spread =
        Spread::sheet("hangar", screen, Some(main), [Some(other), gift(profile, None)].into_iter().flatten().collect());
    let held = tr!("hoard.holds", stars = hoard.stars, coins = hoard.coins);
    spread.head(tr!("hangar"), &held);
    let [stand, mut shelves] = spread.split(if spread.is_wide { 0.5 } else { 0.6 });
    let mut page = spread.page;
    add_stand(&mut page, journey, shown, kit, &hoard, stand);
    let low = (0.27 * shelves.size.y).max(48.0);
    for (kind, height) in kinds(journey).into_iter().zip([shelves.size.y - 2.0 * (low + GAP), low, low]) {
        let shelf = shelves.cut_top(height);
        shelves.cut_top(GAP);
        for (index, reward) in Reward::all_of(kind).enumerate() {
            let closed = if hoard.saving_for == Some(reward) { Icon::Coin } else { Icon::Lock };
            let badge = Some(closed).filter(|_| !hoard.opens(reward));
            let look = Look::Swatch { reward, badge, is_chosen: kit.with(reward) == kit };
            let id = format!("{}-{index}", reward.choice().0.about().key);
            let place = shelf.cell(index, Reward::all_of(kind).count(), 1, 5.0);
            page.buttons.push(Button::new(id, reward_name(reward), look, Command::Choose(journey, reward)).at(place));
        }
    }
    page
}

fn add_stand(page: &mut Page, journey: Journey, shown: Reward, kit: Kit, hoard: &Hoard, rect: Rect) {
    let (kit, mut area) = (kit.with(shown), page.card(rect));
    add_traits(page, journey, kit, area.cut_bottom(2.0 * BAR_ROW));
    let words = area.cut_bottom(34.0);
    match shown.price().filter(|_| !hoard.opens(shown)) {
        Some(price) => add_price(page, shown, price, hoard, words.shrunk(3.0)),
        None => page.say(reward_blurb(shown), words, 14.0, 0.0, Tone::Quiet),
    }
    page.say(reward_name(shown), area.cut_bottom(28.0), 24.0, 0.0, Tone::Plain);
    page.show(Figure::Spotlight, area);
    page.show(Figure::Craft(journey, kit), area.place(area.size * vec2(0.94, 0.86), 0.5, 0.2));
}

fn add_price(page: &mut Page, reward: Reward, price: Price, hoard: &Hoard, mut area: Rect) {
    let words = match price {
        Price::Stars(stars) => tr!("hoard.opens-at-stars", n = stars),
        Price::Coins(coins) if hoard.saving_for == Some(reward) => tr!("hoard.saving", have = hoard.coins, n = coins),
        Price::Coins(coins) => tr!("hoard.costs", n = coins),
    };
    page.show(Figure::Bar(hoard.share_of(price)), area.cut_bottom(7.0));
    page.say(&words, area, 15.0, 0.0, Tone::Bright);
}

/// Four bars, on which the standard craft is about half way.
fn add_traits(page: &mut Page, journey: Journey, kit: Kit, area: Rect) {
    let traits = match journey {
        Journey::Dash => {
            let figures = |craft: &DroneSpec| {
                let (spec, boost) = (craft, craft.boost.map_or(0.0, |boost| boost.seconds));
                [
                    (spec.spare_thrust() / spec.quadratic_drag).sqrt(),
                    spec.spare_thrust().sqrt(),
                    craft.boost_speedup(),
                    boost.sqrt(),
                ]
            };
            let (own, standard) = (figures(&DroneSpec::models()[kit.drone]), figures(&DroneSpec::standard()));
            let names = [tr!("trait.speed"), tr!("trait.turn"), tr!("boost"), tr!("trait.charge")];
            [0, 1, 2, 3].map(|index| (names[index], ramp(own[index] / standard[index], 0.7, 1.3)))
        }
        Journey::Dragon => {
            let breed = &Breed::all()[kit.dragon];
            let names = [tr!("trait.turn"), tr!("trait.glide"), tr!("fire"), tr!("trait.hearts")];
            let shares = [
                breed.pitch,
                1.0 + 5.0 * breed.support,
                breed.reach,
                breed.hearts as f32 / Breed::standard().hearts as f32,
            ];
            [0, 1, 2, 3].map(|index| (names[index], ramp(shares[index], 0.35, 1.6)))
        }
    };
    for (index, (name, share)) in traits.into_iter().enumerate() {
        let mut row = area.cell(index, 2, 2, 2.0);
        page.say(name, row.cut_left(0.56 * row.size.x), 13.0, 0.0, Tone::Quiet);
        page.show(Figure::Bar(share), row.place(vec2(row.size.x - 8.0, 6.0), 0.2, 0.5));
    }
}

/// What the hoard is nearest to opening, or what a run has just `opened`, in a strip.
pub fn add_coming(page: &mut Page, profile: &Profile, journey: Journey, opened: Option<Reward>, mut area: Rect) {
    let hoard = Hoard::of(profile);
    let Some(reward) = opened.or(hoard.coming(journey).map(|(reward, _)| reward)) else { return };
    let picture = Figure::Craft(reward.journey().unwrap_or(journey), Kit::of(profile).with(reward));
    page.show(picture, area.cut_left((1.6 * area.size.y).min(0.36 * area.size.x)).shrunk(4.0));
    let mut words = area.place(vec2(area.size.x, area.size.y.min(50.0)), 0.0, 0.5);
    page.say(reward_name(reward), words.cut_top(0.44 * words.size.y), 18.0, 0.0, Tone::Plain);
    match reward.price().filter(|_| opened.is_none()) {
        Some(price) => add_price(page, reward, price, &hoard, words),
        None => page.say(tr!("hoard.is-yours"), words, 16.0, 0.0, Tone::Bright),
    }
}

/// Something that is new, or that the player can now afford. `journey` is the game in which to try a reward that is for both.
pub fn unlock(screen: &Screen, reward: Reward, journey: Journey, profile: &Profile) -> Page {
    let (journey, hoard) = (reward.journey().unwrap_or(journey), Hoard::of(profile));
    let (spread, news) = match reward.price() {
        Some(Price::Coins(price)) if !hoard.opens(reward) => {
            let others = plain("hangar", tr!("hangar"), Command::Show(Sheet::Hangar(journey, reward)));
            (Spread::sheet("unlock", screen, Some(buy(reward)), vec![others]), tr!("hoard.costs", n = price))
        }
        _ => {
            let fly = primary("try", tr!("hoard.try"), Command::Try(journey, reward));
            let choose = plain("choose", tr!("hoard.choose"), Command::Choose(journey, reward));
            (Spread::sheet("unlock", screen, Some(fly), vec![choose]), tr!("hoard.is-yours").to_owned())
        }
    };
    let [picture, side] = spread.split(0.55);
    let mut page = Page { celebrates: hoard.opens(reward), ..spread.page };
    let kit = Kit::of(profile).with(reward);
    page.show(Figure::Rays, Rect::around(picture.centre(), Vec2::splat(1.2 * picture.size.min_element())));
    page.show(Figure::Craft(journey, kit), picture.shrunk(0.1 * picture.size.min_element()));
    let mut words = side.place(vec2(side.size.x - 2.0 * GAP, side.size.y.min(190.0)), 0.5, 0.5);
    let mut kicker = words.cut_top(26.0);
    lead_with(&mut page, Figure::Icon(if hoard.opens(reward) { Icon::Star } else { Icon::Coin }), &mut kicker, 20.0);
    page.say(&news, kicker, 20.0, 0.0, Tone::Bright);
    page.say(reward_name(reward), words.cut_top(60.0), 52.0, 0.0, Tone::Plain);
    page.say(reward_blurb(reward), words.cut_top(54.0), 17.0, 0.0, Tone::Quiet);
    if matches!(reward, Reward::Drone(_) | Reward::Dragon(_)) {
        add_traits(&mut page, journey, kit, words);
    }
    page
}
