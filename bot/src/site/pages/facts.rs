//! What the templates are told about a player, a variant and a game, wherever those are named.

use anyhow::Result;
use minijinja::{Value, context};

use crate::model::{GameId, PlayerId, PublicGame};
use crate::site::rules::{self, Named};
use crate::site::{Site, Urls, public, urls};
use crate::store::List;

/// The path of the page that a list starts on.
pub(super) fn page_of(list: &List) -> String {
    urls::list_folder(list) + "index.html"
}

pub(super) fn player(site: &Site, id: PlayerId) -> Result<Value> {
    let page = site.ledger.has_page(id)?.then(|| page_of(&List::Player(id)));
    Ok(context! { number => id, name => public::name(&site.store, id)?, page })
}

/// Games and ratings can outlast their variant, which then has no page, and may have no title.
pub(super) fn variant(site: &Site, name: &str, title: Option<&str>) -> Value {
    let variants = site.variants.borrow();
    let known = variants.iter().find(|known| known.name == name);
    context! {
        name,
        title => title.or(known.map(|known| known.title.as_str())).unwrap_or(name),
        page => known.map(|_| urls::variant_folder(name) + "index.html"),
    }
}

pub(super) fn game(site: &Site, game: &PublicGame) -> Result<Value> {
    let [white, black] = game.players.unwrap_or_default().map(|id| player(site, id));
    let (page, Named { name, title }) = (urls::game_folder(game.id) + "index.html", rules::named(&game.history));
    let contest = |name: &String| context! { name => name.as_str(), page => page_of(&List::Contest(name.clone())) };
    Ok(context! {
        number => game.id,
        url => Urls(&site.settings.url).of(&page),
        page,
        white => white?,
        black => black?,
        variant => variant(site, &name, Some(&title)),
        contest => game.contest.as_ref().map(contest),
        limit => game.history.limit(),
        score => game.result.as_ref().map(|(score, _)| score.name()),
        reason => game.result.as_ref().map(|(_, reason)| reason.as_str()),
        started => game.created_at.to_string(),
        ended => game.ended_at.map(|time| time.to_string()),
    })
}

/// Those of these games that can be shown. One that cannot be read is left out, and its own page reports the fault.
pub(super) fn public_games(site: &Site, ids: &[GameId]) -> Result<Vec<PublicGame>> {
    let shown = |id: &GameId| match public::game(&site.store, *id) {
        Err(error) if !crate::store::is_outage(&error) => None,
        found => found.transpose(),
    };
    ids.iter().filter_map(shown).collect()
}

pub(super) fn games(site: &Site, ids: &[GameId]) -> Result<Vec<Value>> {
    public_games(site, ids)?.iter().map(|each| game(site, each)).collect()
}
