//! What the journey's goals, stages and rewards are called, and the picture for each.

use super::raid_words::boss_line;
use super::words::{grouped, ordinal, seconds};
use super::Figure;
use super::{Icon, Vista};
use crate::journey::{Goal, Reward, Route, RunStats, StageId, Stat};
use crate::text::{decimal, fill, find, named};
use crate::track::country::region_of;
use crate::track::{ShippedTracks, TrackId};

/// A limit that is as low as it can be may have words of its own.
pub fn goal_text(Goal { stat, amount }: Goal) -> String {
    let is_least = amount == u32::from(stat == Stat::Place);
    let special = find("goal", &format!("{stat:?}.least")).filter(|_| is_least);
    fill(special.unwrap_or_else(|| named("goal", format!("{stat:?}"))), &[("n", &amount)])
}

/// How far `stats` have come toward it, in a word.
pub fn goal_progress(Goal { stat, amount }: Goal, stats: &RunStats) -> String {
    let count = stats.get(stat);
    match stat {
        Stat::Finish => String::new(),
        Stat::Place | Stat::Duel | Stat::Survive if count == 0 => String::new(),
        Stat::Place | Stat::Duel | Stat::Survive => ordinal(count as usize),
        Stat::Time => seconds(decimal(stats.seconds(), 1)),
        Stat::BossTime if count == 0 => String::new(),
        Stat::BossTime => seconds(count.to_string()),
        _ if stat.is_limit() || amount >= 1_000 => grouped(count),
        _ => format!("{count}/{amount}"),
    }
}

pub fn goal_icon(Goal { stat, amount: _ }: Goal) -> Icon {
    use Stat::*;
    match stat {
        Finish => Icon::Flag,
        Time | BossTime => Icon::Clock,
        Place | Lead => Icon::Cup,
        Duel => Icon::Drone,
        Survive | Bosses | CleanBosses => Icon::Skull,
        Middles | Streak | Rims | Perfects => Icon::Target,
        Contacts | Hits | Unhurt => Icon::Shield,
        Wake | Kicks | BonusRings => Icon::Boost,
        Score | Chain | Gifts | GiftBlows | Flocks => Icon::Star,
        Coins | CoinRun => Icon::Coin,
        Fevers | Swooped | Buildings | Guards | Carts | Towers | Ships | Balloons => Icon::Flame,
        Flaps | Glide | Bridges | Spray | Soar => Icon::Wing,
        Loops => Icon::Again,
    }
}

pub fn stage_name(stage: StageId) -> String {
    format!("{} · {}", stage.index + 1, named("stage", &stage.get().id))
}

/// A boss's stage has its trick for a hint.
pub fn stage_hint(stage: StageId) -> &'static str {
    match &stage.get().route {
        Route::Raid { stops, .. } if stage.has_boss() => {
            boss_line(region_of(&stops[stops.len() - 1]).expect("the tests fly every stage").boss(), "trick")
        }
        _ => named("stage", format!("{}.hint", stage.get().id)),
    }
}

pub fn stage_picture(stage: StageId, tracks: &ShippedTracks, horizon: f32) -> Figure {
    const KNOWN: &str = "the tests fly every stage";
    match &stage.get().route {
        Route::Race { track, .. } => Figure::of_track(TrackId::named(track).map(|id| tracks.get(id))),
        Route::Raid { stops, .. } => Figure::Vista(Vista::Raid(region_of(&stops[0]).expect(KNOWN)), horizon),
    }
}

pub fn reward_name(reward: Reward) -> &'static str {
    let (setting, option) = reward.choice();
    setting.option_name(option)
}

/// What a drone or a dragon is like, or else what kind of thing it is.
pub fn reward_blurb(reward: Reward) -> &'static str {
    let (setting, option) = reward.choice();
    find("about", &format!("{}.{option}", setting.about().key)).unwrap_or(setting.label())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::journey::{Journey, Mission};

    #[test]
    fn every_stage_and_mission_has_its_words() {
        let stages: Vec<StageId> = Journey::BOTH.into_iter().flat_map(Journey::stages).collect();
        let goals =
            stages.iter().flat_map(|stage| stage.get().goals).chain(Mission::all().iter().map(|mission| mission.goal));
        let names = stages.iter().flat_map(|&stage| [stage_name(stage), stage_hint(stage).to_owned()]);
        assert!(goals.map(goal_text).chain(names).all(|words| words.len() > 5 && !words.contains('{')));
    }
}
