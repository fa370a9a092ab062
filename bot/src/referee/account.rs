//! A player's settings and address.

use anyhow::Result;

use super::challenge::is_same_person;
use super::refusal::require;
use super::request::Step;
use super::{Ask, Confirmation, Edit, Halt, News, PlayerId, Reason, Refusal, Tally, Tone, World, questions};
use crate::address::Address;
use crate::command::{Command, Setting};

impl Step<'_, '_> {
    pub fn set(&mut self, setting: &Setting) -> Result<(), Halt> {
        let profile = &mut self.world.edit_player(self.me)?.profile;
        match setting.clone() {
            Setting::Numbering(numbering) => {
                profile.numbering = numbering;
                // The sender has now said how the moves below are meant.
                self.basis.iter_mut().for_each(|basis| basis.numbering = None);
            }
            Setting::View(view) => profile.view = view,
            Setting::Html(html) => profile.text_only = !html,
            Setting::Careful(on) => profile.careful = on,
            Setting::Receipts(on) => profile.no_receipts = !on,
            Setting::Timezone(zone) => profile.timezone = Some(zone),
            Setting::Name(name) => profile.name = name,
        }
        self.news.push(News::Setting { line: Command::Set(setting.clone()).to_string() });
        Ok(())
    }

    pub fn stop(&mut self, stopped: bool) -> Result<(), Halt> {
        self.world.edit_player(self.me)?.profile.stopped = stopped;
        if stopped {
            self.news.push(News::Stopped);
        } else {
            self.news.extend([News::Started, News::Games { games: questions::game_rows(self.world, self.me)? }]);
        }
        Ok(())
    }

    pub fn unlink(&mut self) -> Result<(), Halt> {
        self.world.edit(Edit::Unlink(self.me));
        self.news.push(News::Unlinked);
        Ok(())
    }

    /// The old address has confirmed. Now the new one is asked.
    pub fn move_to(&mut self, address: &Address) -> Result<(), Halt> {
        let new = self.world.player_at(address)?;
        require(can_merge(self.world, self.me, new)?, Refusal::AddressTaken { address: address.clone() })?;
        self.check_unasked_mail(address)?;
        self.count_invitation_from_me()?;
        self.world.edit(Edit::Count(Tally::InvitationTo, address.to_string()));

        let me = self.world.edit_player(self.me)?;
        me.profile.moving_to = Some(address.clone());
        let reason = Reason::Adopt { old: me.address.clone() };
        let ask = Ask::Adopt { player: self.me };
        self.world.notice(new, None).confirmation =
            Some(Confirmation { ask, lines: Vec::new(), spelled: None, reason });
        self.news.push(News::Moving { address: address.clone() });
        Ok(())
    }
}

/// Whether `new` can become the address of `player`, without anyone ending up as their own opponent.
pub(super) fn can_merge(world: &World<'_>, player: PlayerId, new: PlayerId) -> Result<bool> {
    let mut plays_against_self = player == new || world.view.have_met(player, new)?;
    for (a, b) in [(player, new), (new, player)] {
        for (record, seat) in world.unfinished_games(a)? {
            plays_against_self |= is_same_person(world, b, record.players[!seat])?;
        }
    }
    Ok(!plays_against_self && !world.player(new)?.address.reaches(&world.policy.address))
}

/// Gives `player` the address of `new` and all its games, and sends each unfinished game there.
pub(super) fn merge(world: &mut World<'_>, player: PlayerId, new: PlayerId) -> Result<()> {
    let address = world.player(new)?.address;
    world.changes.players.remove(&new);
    world.edit(Edit::Merge(player, new));
    let moved = world.edit_player(player)?;
    moved.address = address.clone();
    (moved.profile.moving_to, moved.profile.bounced_at) = (None, None);
    world.notice(player, None).news.push(News::Moved { address: address.clone() });
    // Mail to the old address may have been lost, and the new one needs keys of its own.
    for (record, seat) in world.unfinished_games(player)? {
        if record.turn() == Some(seat) {
            world.tell_as(Tone::Info, &record, seat, News::Moved { address: address.clone() });
        }
    }
    Ok(())
}

/// The new address, at which `new` is the player, has confirmed as well.
pub fn adopt(world: &mut World<'_>, player: PlayerId, new: PlayerId) -> Result<(), Halt> {
    let address = world.player(new)?.address;
    let is_awaited =
        world.view.player(player)?.is_some_and(|player| player.profile.moving_to.as_ref() == Some(&address));
    require(is_awaited, Refusal::ConfirmLapsed)?;
    require(can_merge(world, player, new)?, Refusal::AddressTaken { address })?;
    Ok(merge(world, player, new)?)
}

/// Records that mail to `player` has failed for good, and tells the opponent in that mail's game, once.
pub fn report_bounce(world: &mut World<'_>, player: PlayerId, game: Option<super::GameId>) -> Result<()> {
    world.edit_player(player)?.profile.bounced_at = Some(world.now);
    let Some(mut record) = game.map(|id| world.game(id)).transpose()? else { return Ok(()) };
    let is_news = |seat: &_| !record.bounce_told[*seat] && record.end.is_none() && record.announced;
    if let Some(seat) = record.seat_of(player).filter(is_news) {
        record.bounce_told[seat] = true;
        world.tell_as(Tone::Info, &record, !seat, News::Bounced);
        world.save(record);
    }
    Ok(())
}
