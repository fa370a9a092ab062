//! `invent`, and the list of all variants.

use anyhow::Result;
use pawnpost_core::Rules;
use pawnpost_core::definition::{Definitions, is_parent};

use crate::facts::{FaultFacts, News, Refusal, VariantRow};
use crate::model::{Invention, Keyword, PlayerId};
use crate::referee::draft::Draft;
use crate::referee::halt::{Halt, require};
use crate::referee::self_play;
use crate::referee::step::Step;

const MOST_PER_PLAYER: usize = 10;
/// Each is tried out while other mail waits.
const MOST_PER_MAIL: usize = 3;
const MOST_FAULTS: usize = 20;
/// How many of other people's inventions `variants` lists, the newest first.
const MOST_LISTED: usize = 30;
/// Besides the keywords, these would make a command or a sentence mean something else if they named a variant.
const RESERVED: &str = "none all new list the a an my your this that it me again please now advice apply computer white \
    black days day limit match auction sealed unrated bank level double closed players";

pub(super) fn invent(step: &mut Step<'_, '_>, text: &str) -> Result<(), Halt> {
    let mut failure = None;
    let mut parent = |name: &str| step.draft.variant(name).map_err(|error| failure = Some(error)).ok()?;
    let read = Definitions::read_with(text, &mut parent);
    failure.map_or(Ok(()), Err)?;
    let faults: Vec<_> = read.faults().iter().take(MOST_FAULTS).map(|fault| FaultFacts::new(fault, text)).collect();
    require(
        faults.is_empty(),
        Refusal::BadDefinition { faults, more: read.faults().len().saturating_sub(MOST_FAULTS) },
    )?;
    require(!read.games().is_empty(), Refusal::NothingInvented)?;
    let earlier = step.news.iter().filter(|news| matches!(news, News::Invented { .. })).count();
    require(earlier + read.games().len() <= MOST_PER_MAIL, Refusal::TooManySections { most: MOST_PER_MAIL })?;

    for rules in read.games() {
        let is_new = check_name(step.draft, step.me, rules)?;
        // Its texts go to anyone who asks, and onto the site.
        let mut texts = [Some(rules.title()), rules.author(), rules.about()].into_iter().flatten();
        let has_address =
            texts.any(|text| text.contains('@')) || rules.roles().any(|role| rules.role_name(role).contains('@'));
        require(!has_address, Refusal::AddressInInvention)?;
        let has_room = !is_new || step.draft.invention_count(step.me)? < MOST_PER_PLAYER;
        require(has_room, Refusal::TooManyInventions { most: MOST_PER_PLAYER })?;
        let since = step.draft.invention(rules.name())?.map_or(step.draft.now, |earlier| earlier.since);
        let invention = Invention { rules: rules.clone(), author: step.me, sent_at: step.draft.now, since };
        step.draft.changes.inventions.insert(rules.name().to_owned(), Some(invention));
        step.news.push(News::Invented { name: rules.name().to_owned(), is_new, trial: self_play::trial(rules)? });
        step.news.push(News::Definition { source: rules.source().to_owned() });
    }
    Ok(())
}

/// Refuses a name or a title that is not the author's to take. Returns whether the name is new.
fn check_name(draft: &Draft<'_>, author: PlayerId, rules: &Rules) -> Result<bool, Halt> {
    let name = rules.name();
    let is_reserved = Keyword::find(name).is_some() || RESERVED.split(' ').any(|word| word == name);
    require(!is_reserved, Refusal::ReservedName { name: name.to_owned() })?;
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    // An invitation names a game by its title, so no invention may pass for one of the club's own games.
    let passes_for = |own: &VariantRow| own.name == name || letters(&own.title) == letters(rules.title());
    if let Some(own) = draft.own_variants()?.into_iter().find(passes_for) {
        let name = if own.name == name { own.name } else { own.title };
        return Err(Refusal::NameTaken { name, is_the_clubs: true }.into());
    }
    let (first_author, is_the_clubs) = (draft.invention(name)?.map(|invention| invention.author), is_parent(name));
    // Ratings go by the name, so one that has any stays taken when its invention is removed.
    let is_free = match first_author {
        Some(first) => first == author,
        None => !is_the_clubs && !draft.rated_variants()?.iter().any(|rated| rated == name),
    };
    require(is_free, Refusal::NameTaken { name: name.to_owned(), is_the_clubs })?;
    Ok(first_author.is_none())
}

pub(super) fn list(draft: &Draft<'_>, reader: PlayerId) -> Result<News> {
    let mine = draft.invention_names(reader)?;
    let others = draft.newest_inventions(MOST_LISTED)?.into_iter().filter(|name| !mine.contains(name));
    let row = |name: String| anyhow::Ok(draft.invention(&name)?.map(|invention| (&invention.rules).into()));
    Ok(News::Variants {
        catalogue: draft.own_variants()?,
        inventions: mine
            .iter()
            .cloned()
            .chain(others)
            .filter_map(|name| row(name).transpose())
            .collect::<Result<_>>()?,
    })
}
