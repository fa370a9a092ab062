//! Commands that only ask.

use anyhow::Result;
use pawnpost_core::Variant;

use super::conditional::play_through;
use super::notice::{GameRow, RatingRow, RatingTable, SeekRow};
use super::refusal::require;
use super::request::Step;
use super::seeks::open_seeks;
use super::{Halt, News, PlayerId, Rating, Refusal, World};
use crate::command::Question;

const RATING_ROWS: usize = 20;
const SEEK_ROWS: usize = 100;

/// The player's unfinished games: first those where it is their turn, each group by deadline.
pub(super) fn game_rows(world: &World<'_>, player: PlayerId) -> Result<Vec<GameRow>> {
    let mut rows = Vec::new();
    for (record, seat) in world.unfinished_games(player)? {
        rows.push(GameRow {
            number: record.id,
            title: record.terms.variant.title().to_owned(),
            opponent: world.player(record.players[!seat])?.shown(!record.anonymous),
            has_begun: record.has_begun(),
            my_turn: record.turn() == Some(seat),
            deadline: record.clock.map(|clock| clock.deadline),
        });
    }
    rows.sort_by_key(|row| (!row.my_turn, row.deadline));
    Ok(rows)
}

fn rating_table(world: &World<'_>, variant: Variant, reader: PlayerId) -> Result<RatingTable> {
    let row = |place, id, rating: Rating| {
        let (player, games) = (world.player(id)?.shown(false), rating.games);
        let [rating, deviation] = [rating.glicko.rating, rating.glicko.deviation].map(|value| value.round() as i32);
        anyhow::Ok(RatingRow { place, player, mine: id == reader, rating, deviation, games })
    };
    let best = world.view.best_rated(variant, RATING_ROWS)?.into_iter().zip(1..);
    let mut rows = best.map(|((id, rating), place)| row(Some(place), id, rating)).collect::<Result<Vec<_>>>()?;
    if let Some(own) = world.view.rating(variant, reader)?.filter(|_| rows.iter().all(|row| !row.mine)) {
        rows.push(row(None, reader, own)?);
    }
    Ok(RatingTable { title: variant.title().to_owned(), rows })
}

impl Step<'_, '_> {
    pub fn ask(&mut self, question: &Question) -> Result<(), Halt> {
        let world = &*self.world;
        let news = match question {
            Question::Help => News::Help,
            Question::Games => News::Games { games: game_rows(world, self.me)? },
            Question::Board => self.seated().map(|_| News::Board)?,
            Question::Pgn => require(self.seated()?.0.has_begun(), Refusal::NotBegun).map(|()| News::Pgn)?,
            Question::Rules(variant) => {
                let of_game = self.game.map(|id| world.game(id)).transpose()?.map(|record| record.terms.variant);
                News::Rules { variant: variant.or(of_game).map(|variant| variant.name().to_owned()) }
            }
            Question::Moves => require(self.live()?.0.has_begun(), Refusal::NotBegun).map(|()| News::Moves)?,
            Question::Preview(written) => {
                let (record, _) = self.live()?;
                require(record.has_begun(), Refusal::NotBegun)?;
                News::Preview {
                    ply: record.plies(),
                    moves: play_through(&mut record.replay()?, written, self.numbering(&record)?)?,
                }
            }
            Question::Seeks => {
                let row = |seek: super::Seek| {
                    let player = world.player(seek.player)?.shown(false);
                    anyhow::Ok(SeekRow { number: seek.id, player, mine: seek.player == self.me, terms: seek.terms })
                };
                News::Seeks { seeks: open_seeks(world)?.into_iter().take(SEEK_ROWS).map(row).collect::<Result<_>>()? }
            }
            Question::Ratings(variant) => {
                let variants = Variant::all().iter().filter(|each| variant.is_none_or(|asked| asked == **each));
                let mut tables =
                    variants.map(|each| rating_table(world, *each, self.me)).collect::<Result<Vec<_>>>()?;
                tables.retain(|table| !table.rows.is_empty());
                News::Ratings { tables }
            }
        };
        // One small mail must not be able to ask for a huge one.
        self.news.retain(|earlier| std::mem::discriminant(earlier) != std::mem::discriminant(&news));
        self.news.push(news);
        Ok(())
    }
}
