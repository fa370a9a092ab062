//! Carries out one mail's commands, in order.

use anyhow::Result;
use pawnpost_core::bidding::Seat;
use pawnpost_core::{Ending, Move, Numbering, Position};

use super::refusal::require;
use super::{GameId, Halt, News, PlayerId, Record, Refusal, Spelled, Ticket, Tone, World, questions};
use crate::command::{Command, Setting};

/// Who asks, and in answer to what.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub player: PlayerId,
    pub ticket: Option<&'a Ticket>,
    /// The game named in the mail's subject.
    pub subject_game: Option<GameId>,
}

/// What carrying out a mail came to.
pub struct Done {
    /// How many of the commands counted. The rest followed the end of the game.
    pub counted: usize,
    /// The game that the answer is about.
    pub game: Option<GameId>,
    pub spelled: Option<Spelled>,
}

/// What the sender knew of the game when writing.
#[derive(Clone, Copy)]
pub(super) struct Basis {
    pub state: u32,
    pub offer: Option<u32>,
    /// The numbering of the answered mail.
    pub numbering: Option<Numbering>,
}

/// The move that this mail has played.
pub(super) struct Moved {
    pub before: Position,
    pub played: Move,
    pub spelled: Spelled,
    /// The draw that could have been claimed before it.
    pub claim: Option<Ending>,
}

/// One mail under way. The methods for each command are in the files beside this one.
pub(super) struct Step<'s, 'w> {
    pub world: &'s mut World<'w>,
    pub commands: &'s [Command],
    pub me: PlayerId,
    pub game: Option<GameId>,
    /// None where the mail answers nothing about this game, and so speaks of its present state.
    pub basis: Option<Basis>,
    /// News for the sender that is not about the game.
    pub news: Vec<News>,
    pub moved: Option<Moved>,
    pub has_asked_for_draw: bool,
    /// Whether this mail began the game with colours that its sender could not know.
    pub colours_are_new: bool,
    /// The conditional lines given in this mail.
    pub lines: Vec<Vec<String>>,
}

fn opens_game(command: &Command) -> bool {
    matches!(command, Command::Challenge(..) | Command::Seek(_) | Command::Join(_) | Command::Rematch)
}

impl Request<'_> {
    fn own(&self, world: &World<'_>, id: GameId) -> Result<Option<GameId>> {
        Ok(world.find_game(id)?.and_then(|record| record.seat_of(self.player)).map(|_| id))
    }

    /// The game that a command is about unless the mail says otherwise.
    pub fn usual_game(&self, world: &World<'_>) -> Result<Option<GameId>> {
        if let Some(id) = self.ticket.and_then(|ticket| ticket.game) {
            return Ok(Some(id));
        }
        if let Some(id) = self.subject_game {
            return self.own(world, id);
        }
        let games = world.unfinished_games(self.player)?;
        Ok(if let [(only, _)] = &games[..] { Some(only.id) } else { None })
    }

    /// The existing game that these commands are about.
    pub fn game(&self, world: &World<'_>, commands: &[Command]) -> Result<Option<GameId>, Halt> {
        if let Some(Command::Game(number)) = commands.first() {
            return Ok(Some(self.own(world, *number)?.ok_or(Refusal::NotYourGame { number: *number })?));
        }
        let first = commands.iter().find(|command| command.needs_game() || opens_game(command));
        let shows_board = |command: &Command| matches!(command, Command::Set(Setting::Numbering(_) | Setting::View(_)));
        match first {
            Some(command) if command.needs_game() => match (self.usual_game(world)?, self.subject_game) {
                (Some(id), _) => Ok(Some(id)),
                (None, Some(number)) => Err(Refusal::NotYourGame { number }.into()),
                (None, None) => Err(Refusal::WhichGame { games: questions::game_rows(world, self.player)? }.into()),
            },
            Some(_) => Ok(None),
            None if commands.iter().any(shows_board) => Ok(self.usual_game(world)?),
            None => Ok(self.ticket.and_then(|ticket| ticket.game)),
        }
    }

    /// Those of `words` that are a legal move for the sender now, one for each move.
    pub fn legal_words(&self, world: &World<'_>, words: &[String]) -> Result<Vec<String>> {
        let record = self.usual_game(world)?.filter(|_| !words.is_empty()).map(|id| world.game(id)).transpose()?;
        let Some(record) = record.filter(|record| record.has_begun() && record.turn() == record.seat_of(self.player))
        else {
            return Ok(Vec::new());
        };
        let (game, numbering) = (record.replay()?, world.player(self.player)?.profile.numbering);
        let (mut moves, mut legal) = (Vec::new(), Vec::new());
        for word in words {
            if let Some(found) = game.read_move(word, numbering, false).ok().filter(|found| !moves.contains(found)) {
                moves.push(found);
                legal.push(word.clone());
            }
        }
        Ok(legal)
    }

    /// Carries out `commands` on `game`, which [`Self::game`] chose. After an error the world is to be thrown away.
    pub fn carry_out(&self, world: &mut World<'_>, game: Option<GameId>, commands: &[Command]) -> Result<Done, Halt> {
        let basis = (self.ticket.filter(|ticket| game.is_some() && ticket.game == game)).map(|ticket| Basis {
            state: ticket.state,
            offer: ticket.offer,
            numbering: Some(ticket.numbering),
        });
        let mut step = Step {
            world,
            commands,
            me: self.player,
            game,
            basis,
            news: Vec::new(),
            moved: None,
            has_asked_for_draw: false,
            colours_are_new: false,
            lines: Vec::new(),
        };
        let counted = step.run()?;
        step.fire_lines_after_move()?;

        let Step { world, game, mut news, moved, .. } = step;
        let ignored: Vec<_> = commands[counted..].iter().map(Command::to_string).collect();
        news.extend((!ignored.is_empty()).then_some(News::Ignored { lines: ignored, after_end: true }));
        let notice = world.notice(self.player, game);
        notice.news.append(&mut news);
        if commands[..counted].iter().any(|command| command.changes_game() || opens_game(command)) {
            notice.tone = Tone::Play;
        }
        Ok(Done { counted, game, spelled: moved.map(|moved| moved.spelled) })
    }
}

impl Step<'_, '_> {
    fn run(&mut self) -> Result<usize, Halt> {
        let commands = self.commands;
        let is_move = |command: &Command| matches!(command, Command::Move(_));
        let mut waiting_lines = Vec::new();
        let was_live = self.is_live()?;
        for (index, command) in commands.iter().enumerate() {
            let earlier = &commands[..index];
            if was_live && !self.is_live()? && is_move(command) {
                return Ok(index);
            }
            if opens_game(command) {
                require(!earlier.iter().any(|c| opens_game(c) || c.needs_game()), Refusal::OneGameOnly)?;
                require(*command == Command::Rematch || self.game.is_none(), Refusal::OneGameOnly)?;
            }
            match command {
                Command::Game(_) => require(index == 0, Refusal::OneGameOnly)?,
                // Lines are about the position after the mail's move, wherever they stand.
                Command::If(_) if self.moved.is_none() && commands[index..].iter().any(is_move) => {
                    waiting_lines.push(command)
                }
                _ => self.command(command)?,
            }
            if is_move(command) {
                if !self.is_live()? {
                    return Ok(index + 1);
                }
                waiting_lines.drain(..).try_for_each(|line| self.command(line))?;
            }
        }
        Ok(commands.len())
    }

    fn command(&mut self, command: &Command) -> Result<(), Halt> {
        match command {
            Command::Challenge(opponent, terms) => self.challenge(opponent, terms.clone()),
            Command::Rematch => self.rematch(),
            Command::Seek(terms) => self.seek(terms),
            Command::Unseek => self.unseek(),
            Command::Join(seek) => self.join(*seek),
            Command::Accept => self.answer(true),
            Command::Decline => self.answer(false),
            Command::Bid(bid) => self.bid(*bid),
            Command::Move(written) => self.play(written),
            Command::If(moves) => self.add_line(moves),
            Command::Draw => self.draw(),
            Command::Undo => self.ask_for_undo(),
            Command::Give(days) => self.give(*days),
            Command::Resign => self.resign(),
            Command::Say(text) => self.say(text),
            Command::Ask(question) => self.ask(question),
            Command::Set(setting) => self.set(setting),
            Command::Leave(days) => self.take_leave(*days),
            Command::EndLeave => self.end_leave(),
            Command::Address(address) => self.move_to(address),
            Command::Stop => self.stop(true),
            Command::Start => self.stop(false),
            Command::Unlink => self.unlink(),
            Command::Game(_) => Ok(()),
            // The gate has put the confirmed commands in the place of a `confirm` that had any.
            Command::Confirm | Command::Cancel => Err(Refusal::NothingToConfirm.into()),
            Command::Failed(line, fault) => Err(Refusal::BadLine { line: line.clone(), fault: fault.clone() }.into()),
        }
    }

    fn is_live(&self) -> Result<bool> {
        Ok(self.game.map(|id| self.world.game(id)).transpose()?.is_some_and(|record| record.end.is_none()))
    }

    /// The mail's game, and the sender's seat in it.
    pub fn seated(&self) -> Result<(Record, Seat), Halt> {
        let record = self.world.game(self.game.ok_or(Refusal::NoGameYet)?)?;
        let seat = record.seat_of(self.me).ok_or(Refusal::NotYourGame { number: record.id })?;
        Ok((record, seat))
    }

    /// The same, if the game has not ended.
    pub fn live(&self) -> Result<(Record, Seat), Halt> {
        let (record, seat) = self.seated()?;
        require(record.end.is_none(), Refusal::GameOver)?;
        Ok((record, seat))
    }

    /// The same, if play has begun and the sender has seen the present position.
    pub fn in_play(&self) -> Result<(Record, Seat), Halt> {
        let (record, seat) = self.live()?;
        require(record.has_begun(), Refusal::NotBegun)?;
        self.require_present(&record)?;
        Ok((record, seat))
    }

    pub fn require_present(&self, record: &Record) -> Result<(), Halt> {
        require(self.basis.is_none_or(|basis| basis.state == record.state), Refusal::Stale)
    }

    /// Saves a game whose state the sender has raised, and so knows.
    pub fn save_known(&mut self, record: Record) {
        if let Some(basis) = &mut self.basis {
            basis.state = record.state;
        }
        self.world.save(record);
    }

    /// The numbering in which this mail's moves are read. It is never guessed.
    pub fn numbering(&self, record: &Record) -> Result<Numbering, Halt> {
        // Whether a move is refused would show the colours to someone who has not yet accepted.
        require(!self.colours_are_new, Refusal::ColoursNotKnown)?;
        let numbering = self.world.player(self.me)?.profile.numbering;
        let drawn_in = self.basis.and_then(|basis| basis.numbering).filter(|_| record.terms.variant.has_numberings());
        require(drawn_in.is_none_or(|drawn_in| drawn_in == numbering), Refusal::NumberingLeft)?;
        Ok(numbering)
    }
}
