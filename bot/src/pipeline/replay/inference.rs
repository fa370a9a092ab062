//! Replays mail that the journal does not list, because the first release handled it or the journal is lost.
//!
//! What the timers did in between has to be inferred. A key is good evidence, since it depends on the cause of its mail
//! and on the game's number: if a player has answered the very key that a step would give, that step was taken. Time is
//! never called on a mere guess, because a game that wrongly goes on does less harm than one that is wrongly lost.

use anyhow::Result;
use jiff::Timestamp;

use super::{At, Spool, unless_outage};
use crate::mail::{Fetched, Incoming, Key};
use crate::model::{Game, GameId, Limit, Reminder};
use crate::pipeline::incoming::subject_game;
use crate::pipeline::{Pipeline, contained, receive};
use crate::referee::{Action, View};
use crate::store::{Note, Numbers, Replaying};

/// How many games in a row may have been opened by something other than a mail, for the next to find its number.
const MOST_SKIPPED: GameId = 8;

/// The replay of one mail.
struct Inference<'a> {
    pipeline: &'a Pipeline,
    spool: &'a Spool,
    place: usize,
    /// When the mail is handled.
    at: Timestamp,
    /// When it came.
    arrived: Timestamp,
    is_silent: bool,
}

impl Pipeline {
    /// Handles the mail at this place in the spool, with the steps that must have come before and after it.
    pub(super) fn infer(&self, spool: &Spool, place: usize, has_later_steps: bool, now: Timestamp) -> Result<()> {
        let mail = spool.read(place)?;
        if spool.mails[place].digest.map_or(Ok(false), |digest| self.store.is_handled(&digest))? {
            return Ok(());
        }
        let arrived = mail.arrived.unwrap_or(now);
        // Mail that may be new is handled now, so that the clock which it starts has lost no time.
        let at = if mail.is_replayed || has_later_steps { arrived } else { now };
        let inference = Inference { pipeline: self, spool, place, at, arrived, is_silent: has_later_steps };

        let handle = |number| inference.numbered(number, || receive(&At(self, at), Some(&mail), None));
        // A program's mail is not listed even in a whole journal, so it is no sign that steps are missing.
        let incoming = contained(|| Ok(Incoming::parse(&mail.raw))).ok();
        let Some(incoming) = incoming.filter(|incoming| incoming.envelope.robot.is_none()) else { return handle(None) };

        let prepare = || inference.fire_answered_timers(&incoming).and_then(|()| inference.find_number(&mail));
        handle(unless_outage(contained(prepare))?.flatten())?;
        unless_outage(contained(|| inference.doubt_unknown_answer(&incoming)))?;

        let ends_its_run = spool.mails.get(place + 1).is_none_or(|next| next.facts.arrived != mail.arrived);
        let timers_ran = mail.is_replayed && ends_its_run && self.store.note(Note::PausedAt)?.is_none();
        // Mail that is set aside may hold a move.
        if timers_ran && !has_later_steps && self.store.all_set_aside()?.is_empty() {
            for game in self.store.due_games(at)? {
                unless_outage(contained(|| inference.fire_due_timer(game)))?;
            }
        }
        Ok(())
    }
}

impl Inference<'_> {
    /// Runs `work` so that a game which it opens gets this number, or else the next.
    fn numbered<T>(&self, game: Option<GameId>, work: impl FnOnce() -> T) -> T {
        let settings = Replaying { numbers: Numbers { game, ..Numbers::default() }, is_silent: self.is_silent };
        self.pipeline.store.replaying(settings, work)
    }

    fn is_answered(&self, key: &str) -> bool {
        self.spool.keys.get(key).is_some_and(|last| *last >= self.place)
    }

    /// Tries `work` out, and returns the keys of the mails that it would send.
    fn keys_of(&self, number: Option<GameId>, work: impl FnOnce() -> Result<()>) -> Result<Vec<String>> {
        let store = &self.pipeline.store;
        let last = store.last_key_serial()?;
        self.numbered(number, || store.on_trial(|| work().and_then(|()| store.keys_after(last))))
    }

    fn remind(&self, game: GameId, at: Timestamp) -> Result<()> {
        self.pipeline.remind(game, at)?;
        self.pipeline.act("reminder", &Action::ReminderSent(game), at)
    }

    fn call_time(&self, game: GameId) -> Result<()> {
        self.pipeline.act("time", &Action::CallTime(game), self.arrived)
    }

    fn commit(&self, number: Option<GameId>, work: impl FnOnce() -> Result<()>) -> Result<()> {
        self.numbered(number, || self.pipeline.store.atomically(work))
    }

    /// Fires the reminder or the call of time whose mail this one answers.
    fn fire_answered_timers(&self, incoming: &Incoming) -> Result<()> {
        let store = &self.pipeline.store;
        let Some(from) = incoming.envelope.from.as_ref().filter(|_| !incoming.keys.is_empty()) else { return Ok(()) };
        let Some(sender) = store.player_at(from)? else { return Ok(()) };
        if self.has_only_known_keys(&incoming.keys)? {
            return Ok(());
        }
        let is_borne = |keys: Vec<String>| incoming.keys.iter().any(|key| keys.iter().any(|own| own == key.as_str()));
        // The end of a match's first game opens the second, which the subject may name.
        let named = subject_game(&incoming.envelope.subject).filter(|id| matches!(store.game(*id), Ok(None)));
        for id in store.unfinished_games(sender)? {
            if store.game(id)?.is_none_or(|game| game.clock.is_none()) {
                continue;
            }
            if is_borne(self.keys_of(None, || self.remind(id, self.arrived))?) {
                self.commit(None, || self.remind(id, self.arrived))?;
            }
            if is_borne(self.keys_of(named, || self.call_time(id))?) {
                self.commit(named, || self.call_time(id))?;
                named.map_or(Ok(()), |named| store.withdraw_doubt(named).and_then(|()| store.withdraw_doubt(id)))?;
            }
        }
        Ok(())
    }

    fn has_only_known_keys(&self, keys: &[Key]) -> Result<bool> {
        keys.iter().try_fold(true, |so_far, key| Ok(so_far && self.pipeline.store.issued_key(key)?.is_some()))
    }

    /// If the mail opens a game whose players have answered it under a later number than the next, this returns that
    /// number, and accounts for those in between.
    fn find_number(&self, mail: &Fetched) -> Result<Option<GameId>> {
        let store = &self.pipeline.store;
        let next = store.next_game_id()?;
        for number in next..=next.saturating_add(MOST_SKIPPED) {
            let mut opens_game = false;
            let keys = self.keys_of(Some(number), || {
                self.pipeline.read_and_handle(mail, self.at)?;
                opens_game = store.game(number)?.is_some();
                Ok(())
            })?;
            if !opens_game {
                break;
            }
            let mut answered = keys.iter().filter(|key| self.is_answered(key));
            if answered.next().is_some() && !self.is_the_same_under_any_number(mail, number, &keys)? {
                (next..number).try_for_each(|skipped| self.account_for(skipped, number - skipped))?;
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    /// Whether all answered keys among these are about other games, as that of a match's first game is.
    fn is_the_same_under_any_number(&self, mail: &Fetched, number: GameId, keys: &[String]) -> Result<bool> {
        let handle = || self.pipeline.read_and_handle(mail, self.at).map(drop);
        let others = self.keys_of(Some(number.saturating_add(1)), handle)?;
        Ok(keys.iter().filter(|key| self.is_answered(key)).all(|key| others.contains(key)))
    }

    /// Something other than a mail has opened a game with this number. That can only have been the end of a match's
    /// first game: on time if one was overdue, and otherwise by the operator or the computer.
    ///
    /// `count` numbers are to be accounted for, from this one on.
    fn account_for(&self, number: GameId, count: u32) -> Result<()> {
        let store = &self.pipeline.store;
        let mut firsts = Vec::new();
        for id in store.all_unfinished_games()? {
            let is_first = |game: &Game| matches!(game.terms.limit, Limit::Match(_)) && game.match_link.is_none();
            if let Some(game) = store.game(id)?.filter(|game| is_first(game) && game.has_begun())
                && !self.is_played_on(&game)?
            {
                firsts.push(game);
            }
        }
        firsts.sort_by_key(|game| game.clock.map(|clock| clock.deadline));
        let mut unproven = Vec::new();
        for game in firsts.iter().filter(|game| game.clock.is_some()) {
            let keys = self.keys_of(Some(number), || self.call_time(game.id))?;
            let others = self.keys_of(Some(number.saturating_add(1)), || self.call_time(game.id))?;
            if keys.iter().any(|key| self.is_answered(key) && !others.contains(key)) {
                return self.commit(Some(number), || self.call_time(game.id));
            }
            if game.is_bound() && game.clock.is_some_and(|clock| clock.deadline <= self.arrived) {
                unproven.push(game.id);
            }
        }
        // With more overdue games than numbers, nothing shows which of them has ended.
        if let Some(id) = unproven.first().filter(|_| unproven.len() <= count as usize) {
            return self.commit(Some(number), || self.call_time(*id));
        }
        store.raise_doubt(number, &[])?;
        firsts.iter().try_for_each(|game| store.raise_doubt(game.id, &[]))
    }

    /// Whether the player on turn has yet to answer the game as it stands, and has not been told of its end instead.
    fn is_played_on(&self, game: &Game) -> Result<bool> {
        let Some(seat) = game.turn().filter(|_| game.clock.is_some()) else { return Ok(false) };
        if self.keys_of(None, || self.call_time(game.id))?.iter().any(|key| self.is_answered(key)) {
            return Ok(false);
        }
        let mut keys = self.pipeline.store.present_keys(game.players[seat], game.id)?;
        keys.extend(self.keys_of(None, || self.remind(game.id, self.arrived))?);
        Ok(keys.iter().any(|key| self.spool.keys.get(key).is_some_and(|last| *last > self.place)))
    }

    /// The daemon was running when it handled this mail, so a timer that was due by then has fired.
    fn fire_due_timer(&self, id: GameId) -> Result<()> {
        let Some(game) = self.pipeline.store.game(id)? else { return Ok(()) };
        if game.has_begun() && game.clock.is_some_and(|clock| clock.reminder == Reminder::NotYet) {
            self.commit(None, || self.remind(id, self.at))
        } else if self.is_played_on(&game)? {
            Ok(())
        } else {
            self.commit(None, || self.call_time(id))
        }
    }

    /// A player's answer to a mail of ours that has not come back shows that its game is not as it was.
    fn doubt_unknown_answer(&self, incoming: &Incoming) -> Result<()> {
        let store = &self.pipeline.store;
        let Some((from, answered)) = incoming.envelope.from.as_ref().zip(incoming.keys.first()) else { return Ok(()) };
        let Some(sender) = store.player_at(from)? else { return Ok(()) };
        if store.issued_key(answered)?.is_some() {
            return Ok(());
        }
        // Each of our mails also bears the key of the first about its game.
        let mut proven = None;
        for key in &incoming.keys {
            let meaning = store.issued_key(key)?.map(|key| key.meaning).filter(|meaning| meaning.player == sender);
            proven = proven.or(meaning.and_then(|meaning| meaning.game));
        }
        let Some(id) = proven.or(subject_game(&incoming.envelope.subject)) else { return Ok(()) };
        // Without that key anyone could have written the mail, so it stops no clock that ran before the backup. A game
        // that this replay has opened, though, may have got the number of another.
        let is_new = |game: Game| !game.has_ended() && game.created_at >= self.spool_start();
        if proven.is_some() || store.game(id)?.is_none_or(is_new) {
            store.raise_doubt(id, std::slice::from_ref(from))?;
        }
        Ok(())
    }

    fn spool_start(&self) -> Timestamp {
        self.spool.mails.first().and_then(|first| first.facts.arrived).map_or(self.at, |first| first.min(self.at))
    }
}
