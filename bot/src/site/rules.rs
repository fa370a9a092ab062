//! All that the site knows about variants and their men. It hands the rest plain data, as `board` describes it.

use anyhow::{Context, Result};
use pawnpost_core::{Color, Move, Numbering, Piece, Position, Role, Rules, Square};

use super::board::{Board, Choice, Kind, Legend, Look, Man, Played};
use crate::config::Config;
use crate::model::{History, Letters, Notation, Terms};
use crate::picture::{self, Drawing};
use crate::referee::View;
use crate::render::{self, Block, Figure, Renderer};
use crate::store::Store;

/// A variant's name in commands, and its name in prose.
pub struct Named {
    pub name: String,
    pub title: String,
}

/// The variants that have a page. The front page offers the first to newcomers. This is asked after each public move.
pub fn variants(store: &Store, config: &Config) -> Result<Vec<Named>> {
    let mut variants: Vec<_> = fixed(config).map(names_of).collect();
    for name in store.newest_inventions(u32::MAX as usize)? {
        let invention = store.invention(&name)?.filter(|_| fixed(config).all(|rules| rules.name() != name));
        variants.extend(invention.map(|invention| names_of(&invention.rules)));
    }
    Ok(variants)
}

/// The catalogue and the operator's own games.
fn fixed(config: &Config) -> impl Iterator<Item = &Rules> {
    Rules::catalogue().iter().chain(&config.policy.variants)
}

/// A game at its start, in one of `variants`.
pub fn start(store: &Store, config: &Config, name: &str) -> Result<History> {
    let rules = match fixed(config).find(|rules| rules.name() == name) {
        Some(rules) => rules.clone(),
        None => store.invention(name)?.with_context(|| format!("there is no variant {name}"))?.rules,
    };
    Ok(History::from_position(rules.start(), None))
}

/// Changes with whatever in the config bears on `variants`, and then the whole site is written again.
pub fn edition(config: &Config) -> String {
    fixed(config).map(Rules::source).collect()
}

pub fn named(history: &History) -> Named {
    names_of(history.position().rules())
}

fn names_of(variant: &Rules) -> Named {
    Named { name: variant.name().to_owned(), title: variant.title().to_owned() }
}

/// The name under which a game with these terms is rated.
pub fn name_in(terms: &Terms) -> String {
    terms.variant.name().to_owned()
}

/// The rules of this game's variant, as the mails give them.
pub fn explanation(renderer: &Renderer, history: &History) -> Result<Vec<Block>> {
    renderer.rules(history.position().rules())
}

/// For a figure in an explanation that shows how a man moves: the man's name, and the picture.
pub fn reach_picture(figure: &Figure, history: &History) -> Option<(String, Vec<u8>)> {
    render::reach_picture(figure, history.position().rules())
}

/// The present position as a PNG.
pub fn board_picture(history: &History) -> Vec<u8> {
    picture::board(history.position(), history.moves().last().copied(), Numbering::Standard, Color::White).png
}

/// Each drawing's name, which is of small letters, digits and hyphens, with White's and Black's SVG.
pub fn drawings() -> Result<Vec<(String, [String; 2])>> {
    let both = |drawing: Drawing| {
        let [white, black] = [Color::White, Color::Black].map(|side| picture::for_browser(&drawing.svg()?, side));
        Ok((drawing.name(), [white?, black?]))
    };
    Drawing::all().map(both).collect()
}

fn kind(rules: &Rules, role: Role, letters: Letters) -> Kind {
    let letter = if role == Role::Pawn { String::new() } else { letters.show(rules, &role.letter().to_string()) };
    Kind { name: rules.role_name(role).to_owned(), letter, drawing: Drawing::of(rules, role).name() }
}

/// The numbers of files and of ranks.
fn shape(position: &Position) -> (u8, u8) {
    (position.rules().files(), position.rules().ranks())
}

pub fn look(history: &History, numbering: Numbering) -> Look {
    let (variant, (_, ranks)) = (history.position().rules(), shape(history.position()));
    Look {
        labels: (0..ranks).map(|rank| variant.rank_label(rank, numbering)).collect(),
        dark_corner: Square::new(0, 0).is_some_and(|corner| variant.is_dark(corner, numbering)),
    }
}

/// The standard numbering, and the other where that makes a difference.
pub fn numberings(history: &History) -> Vec<Numbering> {
    let other = history.position().rules().has_numberings().then_some(Numbering::Alternate);
    [Numbering::Standard].into_iter().chain(other).collect()
}

/// Turns the positions and moves of one game into plain data.
pub struct Reader<'a> {
    history: &'a History,
    letters: Letters,
    pub legend: Legend,
    /// The pieces that are in the legend already.
    known: Vec<(Piece, Man)>,
}

impl<'a> Reader<'a> {
    pub fn new(history: &'a History, letters: Letters) -> Self {
        Self { history, letters, legend: Legend::default(), known: Vec::new() }
    }

    fn man(&mut self, piece: Piece) -> Man {
        self.known.iter().find(|(known, _)| *known == piece).map(|(_, man)| *man).unwrap_or_else(|| {
            let man = self
                .legend
                .man(kind(self.history.position().rules(), piece.role, self.letters), piece.color == Color::White);
            self.known.push((piece, man));
            man
        })
    }

    fn place(&self, square: Square) -> u8 {
        square.rank() * shape(self.history.position()).0 + square.file()
    }

    fn board(&mut self, position: &Position) -> Board {
        let (files, ranks) = shape(position);
        let piece = |place: u8| position.piece_at(Square::new(place % files, place / files)?);
        Board {
            files,
            ranks,
            men: (0..files * ranks).map(|place| piece(place).map_or(Man::NONE, |piece| self.man(piece))).collect(),
            check: position.checked().first().map(|royal| self.place(*royal)),
            is_whites_turn: position.turn() == Color::White,
        }
    }

    pub fn first_board(&mut self) -> Board {
        self.board(self.history.position_at(0).unwrap_or(self.history.position()))
    }

    pub fn present_board(&mut self) -> Board {
        self.board(self.history.position())
    }

    /// The two squares of the last move.
    pub fn last_move(&self) -> Option<[u8; 2]> {
        self.history.moves().last().map(|last| [self.place(last.from()), self.place(last.to())])
    }

    pub fn played(&mut self) -> Vec<Played> {
        let history = self.history;
        let sans: Vec<_> = numberings(history).into_iter().map(|numbering| history.sans(numbering)).collect();
        let played = |(ply, played): (usize, &Move)| {
            Some(Played {
                number: history.position_at(ply)?.fullmove(),
                written: sans.iter().filter_map(|sans| sans.get(ply).cloned()).collect(),
                from: self.place(played.from()),
                to: self.place(played.to()),
                after: self.board(history.position_at(ply + 1)?),
            })
        };
        history.moves().iter().enumerate().filter_map(played).collect()
    }

    /// The legal moves. Each is written so that the referee reads it back as that move, in this numbering.
    pub fn choices(&mut self, numbering: Numbering) -> Vec<Choice> {
        let (history, notation) = (self.history, Notation { numbering, letters: self.letters });
        let (position, before, look) = (history.position(), self.present_board(), look(history, numbering));
        let choice = |legal: Move| {
            let mut choice = Choice {
                from: self.place(legal.from()),
                to: self.place(legal.to()),
                becomes: legal.promotion().map(|role| self.man(Piece { color: position.turn(), role })),
                after: self.board(&position.play(legal).ok()?),
                text: None,
            };
            let is_understood =
                notation.read(history, &choice.long_form(&before, &self.legend, &look), true) == Ok(legal);
            if !is_understood || position.describe(legal).castling.is_some() {
                choice.text = Some(notation.san(position, legal));
            }
            Some(choice)
        };
        position.legal_moves().into_iter().filter_map(choice).collect()
    }
}
