//! A page for each variant, with the words and pictures that the mails explain it with.

use anyhow::{Context, Result};
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::{diagram, facts, lists, render};
use crate::model::History;
use crate::render::{Block, spans};
use crate::site::folder::File;
use crate::site::{Site, Urls, rules, urls};

pub(super) fn files(site: &Site) -> Result<Vec<File>> {
    let (mut files, mut rows) = (Vec::new(), Vec::new());
    for named in site.variants.borrow().iter() {
        let game = &rules::start(&site.store, &site.config, &named.name)?;
        let (folder, variant) = (urls::variant_folder(&named.name), facts::variant(site, &named.name, None));
        let blocks =
            passages(site, game, &folder, &mut files).with_context(|| format!("the rules of {}", named.name))?;
        let (board, picture) = (diagram::of(game), format!("{folder}board.png"));
        rows.push(context! { variant => variant.clone(), board => board.clone() });
        let variables = context! { variant, board, blocks, picture => Urls(&site.settings.url).of(&picture) };
        files.push(File::new(picture, rules::board_picture(game)));
        files.push(render(site, "variant.html", &(folder + "index.html"), variables)?);
    }
    files.extend(lists::paged(site, "variants.html", "variants/", &rows, &context! {})?);
    Ok(files)
}

/// The rules for the template. Their pictures are added to `files`.
fn passages(site: &Site, game: &History, folder: &str, files: &mut Vec<File>) -> Result<Vec<Value>> {
    let words = |text: &String| Value::from(Serde(spans(text)));
    let passage = |(block, number): (Block, u32)| match block {
        Block::Paragraph(text) => Some(context! { kind => "paragraph", spans => words(&text) }),
        Block::List(items) => Some(context! { kind => "list", items => items.iter().map(words).collect::<Vec<_>>() }),
        Block::Table(rows) => Some(context! { kind => "table", rows }),
        Block::Figure(figure) => rules::reach_picture(&figure, game).map(|(man, png)| {
            let file = format!("figure-{number}.png");
            files.push(File::new(format!("{folder}{file}"), png));
            context! { kind => "reach", man, file }
        }),
        Block::Buttons(_) | Block::Link { .. } | Block::Section(_) => None,
    };
    Ok(rules::explanation(&site.renderer, game)?.into_iter().zip(1..).filter_map(passage).collect())
}
