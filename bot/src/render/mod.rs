//! From a notice to a subject, text, HTML and pictures. All wording is in the templates.

mod facts;
mod layout;
mod markup;
mod pgn;
mod templates;

use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;
use minijinja::context;
use minijinja::value::{Serde, Value, merge_maps};
use pawnpost_core::Color;

pub use facts::Table;
use templates::Templates;

use crate::address::Address;
use crate::mail::Key;
use crate::mail::compose::Content;
use crate::referee::{News, Notice, OfferKind, Player, Tone};

pub struct Renderer {
    templates: Templates,
    referee: Address,
    operator: Option<Address>,
}

/// All that one mail is made from.
pub struct Scene<'a> {
    pub notice: &'a Notice,
    pub reader: &'a Player,
    pub table: Option<&'a Table>,
    pub key: &'a Key,
    pub now: Timestamp,
    pub clocks_paused: bool,
}

pub struct Rendered {
    pub content: Content,
    pub event: &'static str,
    /// Every word that a reply may quote.
    pub words: String,
}

impl Renderer {
    /// `folder` holds templates that replace the built-in ones. The error lists every fault in it.
    pub fn new(folder: Option<&Path>, referee: Address, operator: Option<Address>) -> Result<Self> {
        Ok(Self { templates: Templates::load(folder)?, referee, operator })
    }

    pub fn render(&self, scene: &Scene<'_>) -> Result<Rendered> {
        let Scene { notice, reader, table, .. } = *scene;
        let event = event(notice, table);
        let base = context! {
            event,
            key => scene.key.as_str(),
            referee => self.referee.as_str(),
            operator => self.operator.as_ref().map(Address::as_str),
            address => reader.address.as_str(),
            timezone => reader.profile.timezone.as_deref().unwrap_or("UTC"),
            numbering => reader.profile.numbering.name(),
            clocks_paused => scene.clocks_paused,
            game => Value::from(Serde(table.map(|table| table.facts(reader, scene.now)))),
        };
        let with = |more: Value| merge_maps([base.clone(), more]);
        let item = |template, item: Value| self.templates.render_item(template, with(context! { item }));

        let mut news = Vec::new();
        for each in &notice.news {
            let extras = table.map_or_else(|| context! {}, |table| table.extras(each, reader));
            news.push(item("news.txt", merge_maps([Value::from(Serde(each)), extras]))?);
        }
        let parts = with(context! {
            news,
            kinds => notice.news.iter().map(|news| Value::from(Serde(news)).get_attr("kind")).collect::<Result<Vec<_>, _>>()?,
            refusal => notice.refusal.as_ref().map(|refusal| item("refusal.txt", Value::from(Serde(refusal)))).transpose()?,
            confirmation => notice.confirmation.as_ref().map(|ask| item("confirm.txt", Value::from(Serde(ask)))).transpose()?,
        });
        let mut source = self.templates.render("mail.txt", parts.clone())?;
        // A replaced template must not be able to make a mail unanswerable.
        if !source.contains(scene.key.as_str()) {
            source += &format!("\n\n{}", scene.key.as_str());
        }

        let subject = self.templates.render("subject.txt", parts)?;
        let blocks = markup::parse(&source);
        let mut content = Content { subject, headers: headers(event, table), ..Content::default() };
        let words = layout::fill(&mut content, &blocks, scene, &self.templates, &base)?;
        let wants_record = notice.news.iter().any(|news| matches!(news, News::Pgn)) || event == "game-over";
        content.file = table.filter(|_| wants_record).map(|table| pgn::file(table, reader, &self.referee));
        Ok(Rendered { content, event, words })
    }

    /// The mail that we send to ourselves.
    pub fn probe(&self, mark: &str) -> Result<Content> {
        let text = self.templates.render("probe.txt", context! { referee => self.referee.as_str() })?;
        Ok(Content { subject: format!("pawnpost mailbox check {mark}"), text, ..Content::default() })
    }
}

/// The first value of `X-Pawnpost-Event` that fits.
fn event(notice: &Notice, table: Option<&Table>) -> &'static str {
    let game = |test: fn(&Table) -> bool| table.is_some_and(test);
    let candidates = [
        ("refused", notice.refusal.is_some()),
        ("confirm", notice.confirmation.is_some()),
        ("info", notice.tone == Tone::Info),
        ("game-over", game(|table| table.record.end.is_some())),
        ("invitation", notice.news.iter().any(|news| matches!(news, News::Invited))),
        ("reminder", notice.tone == Tone::Reminder),
        ("your-bid", game(|table| table.record.awaits_bid_from(table.seat))),
        ("your-move", game(|table| table.record.has_begun() && table.record.turn() == Some(table.seat))),
        (
            "offer",
            game(|table| table.record.offer_to(table.seat).is_some_and(|offer| offer.kind != OfferKind::Invitation)),
        ),
    ];
    candidates.into_iter().find_map(|(event, fits)| fits.then_some(event)).unwrap_or("waiting")
}

fn headers(event: &str, table: Option<&Table>) -> Vec<(&'static str, String)> {
    let record = table.map(|table| &table.record);
    let begun = table.filter(|table| table.record.has_begun());
    let headers = [
        ("X-Pawnpost-Event", Some(event.to_owned())),
        ("X-Pawnpost-Game", record.map(|record| record.id.to_string())),
        ("X-Pawnpost-FEN", begun.map(|table| table.game.position().fen())),
        ("X-Pawnpost-Colour", begun.and_then(Table::colour).map(|colour: Color| colour.name().to_owned())),
        ("X-Pawnpost-Limit", record.and_then(|record| record.limit).map(|limit| limit.to_string())),
        (
            "X-Pawnpost-Result",
            record.and_then(|record| record.end.as_ref()).map(|end| format!("{} {}", end.score.as_str(), end.reason)),
        ),
        ("X-Pawnpost-Deadline", begun.and_then(|table| table.record.clock).map(|clock| clock.deadline.to_string())),
    ];
    headers.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
