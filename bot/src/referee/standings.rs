//! A contest's table.

use anyhow::Result;

use super::draft::Draft;
use crate::facts::StandingsRow;
use crate::model::table::{self, Score};
use crate::model::{self, Contest, Game, SEATS, Standing};

/// Half points for each seat, if the game has a result.
fn half_points(game: &Game) -> Option<[u32; 2]> {
    let is_draw = game.end().is_some_and(|end| end.score == model::Score::Draw);
    game.winner().map(|winner| SEATS.map(|seat| 2 * u32::from(seat == winner))).or(is_draw.then_some([1, 1]))
}

/// The rows in order of rank. On a ladder that is the order of its rungs.
pub fn standings(draft: &Draft<'_>, contest: &Contest) -> Result<Vec<StandingsRow>> {
    let (mut players, games) = (contest.players(), draft.contest_games(&contest.name)?);
    let listed = players.len();
    let (mut scores, mut marks) = (Vec::new(), Vec::new());
    for game in &games {
        // Games against those who have left a ladder still count.
        let places = game.players.0.map(|id| {
            players.iter().position(|player| *player == id).unwrap_or_else(|| {
                players.push(id);
                players.len() - 1
            })
        });
        for side in 0..2 {
            let (player, opponent, half_points) =
                (places[side], places[1 - side], half_points(game).map(|both| both[side]));
            scores.extend(half_points.map(|half_points| Score { player, opponent, half_points }));
            marks.push((
                player,
                opponent,
                half_points.map_or('.', |half_points| ['0', '=', '1'][half_points as usize]),
            ));
        }
    }
    let mut rows = table::rank(players.len(), &scores);
    rows.retain(|row| row.player < listed);
    if contest.plan.is_ladder {
        rows.iter_mut().for_each(|row| row.rank = row.player + 1);
        rows.sort_by_key(|row| row.rank);
    }
    let results = |me: usize| {
        let against =
            |other: usize| marks.iter().filter(|mark| (mark.0, mark.1) == (me, other)).map(|mark| mark.2).collect();
        rows.iter().filter(|_| !contest.plan.is_ladder).map(|row| against(row.player)).collect()
    };
    let facts = |row: &table::Row| {
        Ok(StandingsRow {
            rank: row.rank,
            player: draft.player(players[row.player])?.public_name(),
            number: players[row.player],
            points: (f64::from(row.half_points) / 2.0).to_string(),
            sonneborn_berger: (f64::from(row.quarters) / 4.0).to_string(),
            wins: row.wins,
            played: row.played,
            results: results(row.player),
            has_withdrawn: contest.standing_of(players[row.player]) == Some(Standing::Withdrawn),
        })
    };
    rows.iter().map(facts).collect()
}
