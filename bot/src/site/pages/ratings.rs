//! The tables of ratings, and each player's charts. Only those who have a page are listed.

use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::{facts, lists, render};
use crate::model::PlayerId;
use crate::site::chart::{self, Reading};
use crate::site::folder::File;
use crate::site::public::{self, RatingStep};
use crate::site::{Site, urls};
use crate::store::RatingEntry;

/// How many of each variant's best stand on the page for all variants.
const BEST: usize = 10;

fn figures(entry: &RatingEntry) -> Value {
    context! { value => entry.rating.round() as i64, deviation => entry.deviation.round() as i64, games => entry.games }
}

pub(super) fn tables(site: &Site) -> Result<Vec<File>> {
    let mut entries = Vec::new();
    for entry in site.store.all_ratings()? {
        entries.extend(site.ledger.has_page(entry.player)?.then_some(entry));
    }
    let mut by_variant: Vec<_> = entries.chunk_by(|a, b| a.variant == b.variant).collect();
    by_variant.sort_by_key(|entries| std::cmp::Reverse(entries.len()));
    let (mut files, mut tables) = (Vec::new(), Vec::new());
    for entries in by_variant {
        let row = |(entry, rank): (&RatingEntry, u32)| {
            Ok(context! { rank, player => facts::player(site, entry.player)?, rating => figures(entry) })
        };
        let rows = entries.iter().zip(1..).map(row).collect::<Result<Vec<_>>>()?;
        let (variant, folder) =
            (facts::rated_variant(site, &entries[0].variant)?, format!("ratings/{}/", urls::slug(&entries[0].variant)));
        files.extend(lists::paged(site, "rating.html", &folder, &rows, &context! { variant => variant.clone() })?);
        let best = rows[..rows.len().min(BEST)].to_vec();
        tables.push(context! { variant, rows => best, count => rows.len(), page => folder + "index.html" });
    }
    files.push(render(site, "ratings.html", "ratings/index.html", context! { tables })?);
    Ok(files)
}

pub(super) fn of_player(site: &Site, player: PlayerId) -> Result<Vec<Value>> {
    let steps = public::rating_steps(&site.store, player)?;
    let rating = |entry: &RatingEntry| {
        let steps: Vec<_> = steps.iter().filter(|step| step.variant == entry.variant).collect();
        let chart = Value::from(Serde(chart::lay_out(&readings(entry.rating, &steps))));
        Ok(context! { variant => facts::rated_variant(site, &entry.variant)?, rating => figures(entry), chart })
    };
    site.store.ratings_of(player)?.iter().map(rating).collect()
}

/// Goes back from the present rating through the steps, which are newest first. Private games get no reading.
fn readings(present: f64, steps: &[&RatingStep]) -> Vec<Reading> {
    let mut readings = vec![Reading { at: steps.first().and_then(|step| step.at), rating: present }];
    let mut rating = present;
    for (index, step) in steps.iter().enumerate() {
        rating -= step.change;
        let before = steps.get(index + 1);
        if before.is_none_or(|before| before.at.is_some()) {
            readings.push(Reading { at: before.and_then(|before| before.at), rating });
        }
    }
    readings.reverse();
    readings
}
