//! What a game's page shows of its analysis.

use anyhow::Result;
use minijinja::value::merge_maps;
use minijinja::{Value, context};

use crate::analysis::Judgement;
use crate::model::Notation;
use crate::render::{Chances, report};
use crate::site::{Site, rules};

/// The variable `report`: the mail's facts, the graph, and the turning points in each numbering of the board.
pub(super) fn facts(site: &Site, judgement: &Judgement<'_>) -> Result<Value> {
    let in_numbering = |numbering| {
        let notation = Notation { numbering, ..Notation::default() };
        let explained = |moment: Value| {
            let sentence = site.renderer.cause(moment.clone())?;
            Ok(merge_maps([moment, context! { sentence }]))
        };
        let moments = judgement.turning_points().into_iter().filter_map(|ply| report::moment(judgement, ply, notation));
        moments.map(explained).collect::<Result<Vec<_>>>()
    };
    Ok(context! {
        sides => report::facts(judgement, Notation::default()).get_attr("sides")?,
        graph => graph(&Chances::of(judgement)),
        moments => rules::numberings(judgement.history).into_iter().map(in_numbering).collect::<Result<Vec<_>>>()?,
    })
}

/// All places are in percent, from the left and from the top.
fn graph(chances: &Chances) -> Value {
    let rounded = |percent: f64| (percent * 10.0).round() / 10.0;
    let x = |ply: usize| rounded(100.0 * ply as f64 / chances.percent.len().saturating_sub(1).max(1) as f64);
    let y = |ply: usize| rounded(100.0 - chances.percent[ply]);
    let number =
        |&(ply, number): &(usize, u32)| context! { x => x(ply), number, percent => chances.percent[ply].round() as u8 };
    context! {
        line => (0..chances.percent.len()).map(|ply| format!("{},{}", x(ply), y(ply))).collect::<Vec<_>>().join(" "),
        turning_points => chances.turning_points.iter().map(|ply| context! { x => x(*ply), y => y(*ply) }).collect::<Vec<_>>(),
        numbers => chances.numbers.iter().map(number).collect::<Vec<_>>(),
    }
}
