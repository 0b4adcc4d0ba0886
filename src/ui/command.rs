//! What a button or a shortcut asks of the game.

use crate::editor::EditorAction;
use crate::input::assist::Assist;
use crate::journey::{Journey, Reward, StageId};
use crate::profile::{LibraryId, Setting};
use crate::together::Sharing;
use crate::track::TrackId;

/// A game that starts with one tap, on the usual track or over a new country.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuickPlay {
    Dash,
    Dragon,
    /// Dragon Attack, by the classic scheme.
    Classic,
}

/// A track on the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrackRef {
    Shipped(TrackId),
    Library(LibraryId),
}

/// What can be done with a track on the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrackAction {
    Race,
    /// Race the best friend's ghost, with the others' flying along.
    RaceFriends,
    Edit,
    /// Make a copy, and edit that.
    Copy,
    Rename,
    /// Show its link as a QR code.
    Share,
    Export,
    Delete,
    /// Undo that.
    Restore,
}

/// What a match can be played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestRef {
    DrawIt,
    Track(TrackRef),
    Cup(usize),
    Raid,
}

/// What is asked of a match, or of its lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyAction {
    /// Go to the lobby for this.
    Choose(ContestRef),
    ShareBy(Sharing),
    /// Take the lobby's seat of this index, or change its assist.
    TouchSeat(usize),
    Vacate(usize),
    ChangeLaps,
    TogglePilots,
    Start,
    /// Take up the match that is stored.
    Continue,
    /// Go on to whatever the match waits for.
    GoOn,
    /// Change the assist of the guest of this index, in the match.
    ChangeAssist(usize),
    Rematch,
    /// Put the drawn track in the library.
    KeepTrack,
}

/// A page that opens over another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Settings,
    /// The settings of the drone's controls.
    Controls,
    Sound,
    Picture,
    Access,
    /// What each key does.
    Keys,
    /// Waits for a key to give to the binding of this index.
    Rebinding(usize),
    /// The controls in brief, and the lessons.
    Help,
    Tracks,
    /// One track: its medals, friends' times, and what can be done with it.
    Track(TrackRef),
    /// Its link.
    ShareTrack(TrackRef),
    /// Friends' results on the course that is being flown, or on the track whose page is open.
    Friends,
    /// Takes a name, on a system that has no text entry of its own.
    Naming,
    /// A track that has arrived is being checked.
    Checking,
    /// What is wrong with it.
    TrackFault,
    /// The games for several players.
    Together,
    /// The tracks for a match, from the page of this index, and its cups.
    PartyTracks(usize),
    PartyCups,
    /// Where players take their seats.
    Lobby,
    /// The endless raid with the missions that are on offer, and those that are done.
    Missions,
    MissionsDone,
    /// The chapter of a journey's map that has this stage, which is chosen.
    Map(StageId),
    /// Free has been won, and this stage is next.
    Promotion(StageId),
    /// The last stage of a journey has been passed.
    Ending(Journey),
    /// One game's half of the hangar, with this on show.
    Hangar(Journey, Reward),
    /// This has just been opened.
    Unlock(Reward),
    /// The calendar of the daily that is being flown.
    Calendar,
    Language,
    /// The coach, when a cup's table has its place on the results.
    Coach,
    /// All the figures of a run that has ended.
    Details,
    /// The records from earlier releases, from the page of this index.
    EarlierRecords(usize),
    /// The end of a cup.
    Podium,
    /// Links and files, in and out.
    Transfer,
    /// The space that the save takes.
    Storage,
    /// Why and how to carry progress out of a browser that forgets.
    Carry,
    /// The player's records on the track whose page is open, over any laps and in any drone.
    TrackRecords,
    /// Asks before the bin is emptied.
    ConfirmEmptyBin,
    /// Asks before old ghosts are deleted.
    ConfirmDelete,
    /// Asks before a link or a file ends what the player is doing.
    ConfirmOpen,
    /// Asks before the cup of this number, which is under way, is begun again.
    ConfirmNewCup(usize),
    /// Asks before a cup's race is given up.
    ConfirmForfeit,
    Gamepad,
    /// Waits for a push, to give its axis to the stick axis of this index.
    AssigningAxis(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(QuickPlay),
    Stage(StageId),
    /// Changes the assist, and flies the stage with it.
    StageOn(StageId, Assist),
    /// Look at this in one game's half of the hangar, and choose it if it is open.
    Choose(Journey, Reward),
    /// Let the coins go toward it.
    SaveFor(Reward),
    /// Choose it, and start that game.
    Try(Journey, Reward),
    /// Hand out the day's result, to paste into a chat.
    ShareDay,
    /// Race this track.
    Pick(TrackId),
    /// Do this with a track on the list.
    Track(TrackAction, TrackRef),
    /// Scroll the list of tracks to the row of this index.
    ScrollTo(usize),
    /// Send the link that is on show.
    SendLink,
    /// Take the friend of this index out of the table that is on show.
    RemoveFriend(usize),
    /// Ask for the name that goes with the player's runs.
    NamePlayer,
    /// Take the name that has been typed.
    AcceptName,
    /// Open the editor on the player's latest track.
    OpenEditor,
    /// Open it on nothing.
    NewTrack,
    Editor(EditorAction),
    /// Race the track that is in the editor.
    FlyDraft,
    /// Go back from that race.
    BackToEditor,
    /// Go from the editor to the list of tracks.
    LeaveEditor,
    /// The list of tracks, to choose one to begin from.
    CopyATrack,
    Party(PartyAction),
    /// Start the cup of this number.
    StartCup(usize),
    /// Go back to it if it is under way, and otherwise start it.
    EnterCup(usize),
    /// Take last place in the cup's race.
    Forfeit,
    /// Fly the challenge that has yet to be flown.
    TakeChallenge,
    /// Go on to the cup's next race, or its podium.
    NextRound,
    /// Fly the day's track.
    Daily,
    /// Raid the day's country.
    DailyRaid,
    /// Take a game's lessons again.
    Learn(QuickPlay),
    /// Leave out the lessons that remain.
    Skip,
    /// Give every key its usual job.
    ResetKeys,
    /// Fill the screen, or stop doing so.
    FullScreen,
    Pause,
    Resume,
    /// Start the same game afresh.
    Retry,
    Title,
    /// Go to the title, and open the map there at this stage.
    LeaveForMap(StageId),
    /// Put the drone back at its last checkpoint.
    Respawn,
    /// Fly the country of the best raid, beside its ghost.
    ChaseBest,
    /// Open a page over this one.
    Open(Sheet),
    /// Put a page in the place of the one on top.
    Show(Sheet),
    /// Put a setting at the option of this index.
    Set(Setting, usize),
    /// Close the page on top, or the replay.
    Close,
    /// Move a setting on to its next option.
    Cycle(Setting),
    /// Watch the run that has just ended.
    Watch,
    /// Watch the place where it lost most, beside the better line.
    ShowMe,
    /// Practises the corner that is being shown.
    FlyCorner,
    /// Fly it again with this assist.
    TryAssist(Assist),
    /// Race the ghost of the earlier record of this index.
    RaceEarlier(usize),
    /// Go to the replay's best moment, in slow motion.
    ShowHighlight,
    /// Go to this tick of the replay.
    Seek(u32),
    /// Play the replay at the next speed.
    ChangeSpeed,
    /// Share a picture of the run or the match, with a link.
    Share,
    /// Keep the replay as a file.
    SaveReplay,
    /// Keep all progress as a file.
    Export,
    /// Take all progress to where the browser will not forget it.
    Carry,
    /// Destroy the tracks that have been deleted.
    EmptyBin,
    /// Open a file.
    OpenFile,
    Paste,
    /// Delete the ghosts of earlier days' dailies.
    DeleteOldGhosts,
    /// Open the link or file that is waiting.
    OpenWaiting,
    Leave,
}

impl From<Journey> for QuickPlay {
    fn from(journey: Journey) -> Self {
        match journey {
            Journey::Dash => Self::Dash,
            Journey::Dragon => Self::Dragon,
        }
    }
}
