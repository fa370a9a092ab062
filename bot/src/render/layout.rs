//! Lays a mail's blocks out twice: as plain text, and as HTML with pictures.

use anyhow::Result;
use minijinja::value::{Serde, merge_maps};
use minijinja::{Value, context};
use pawnpost_core::{Color, Game, Role, reach_diagram};

use super::markup::{self, Block, Figure};
use super::templates::Templates;
use super::{Scene, game};
use crate::address::Address;
use crate::delivery::{Letter, SeatView};
use crate::mail::compose::{self, Content};
use crate::model::Letters;
use crate::picture;

/// What a figure shows.
enum Subject {
    Game(Box<Game>, Color),
    Reach(Role),
}

fn subject(figure: Figure, scene: &Scene<'_>) -> Option<Subject> {
    let Letter { reader, notice, view, .. } = scene.letter;
    let mine = view.as_ref().and_then(SeatView::colour).unwrap_or(Color::White);
    let game = match figure {
        Figure::Reach(role) => return Some(Subject::Reach(role)),
        Figure::Start(variant) => Game::new(variant, None),
        Figure::Board => view.as_ref()?.history.clone(),
        Figure::Preview => notice.news.iter().find_map(|news| game::preview(view.as_ref()?, news, reader))?.0,
    };
    Some(Subject::Game(Box::new(game), reader.profile.orientation.bottom(mine)))
}

/// The diagram with these letters for its men. Russian's King has two, and takes the place of the mark behind it too.
fn in_letters(diagram: &str, letters: Letters) -> String {
    let (mut out, mut chars) = (String::with_capacity(diagram.len()), diagram.chars());
    while let Some(c) = chars.next() {
        match letters.translate(c) {
            Some(letter) => {
                out += letter;
                chars.by_ref().take(letter.chars().count() - 1).for_each(drop);
            }
            None => out.push(c),
        }
    }
    out
}

/// Fills in the text, the HTML and its pictures. Returns every word of them.
pub(super) fn fill(
    content: &mut Content,
    blocks: &[Block],
    scene: &Scene<'_>,
    (templates, referee): (&Templates, &Address),
    base: &Value,
) -> Result<String> {
    let (numbering, wants_html) = (scene.letter.reader.profile.numbering, !scene.letter.reader.profile.text_only);
    let spans = |text: &str| Value::from(Serde(markup::spans(text)));
    let (mut texts, mut html_blocks, mut descriptions) = (Vec::new(), Vec::new(), String::new());
    for block in blocks {
        let figure = match block {
            Block::Figure(figure) => *figure,
            Block::Paragraph(text) => {
                texts.push(markup::wrapped(text, "", ""));
                html_blocks.push(context! { kind => "paragraph", spans => spans(text) });
                continue;
            }
            Block::Buttons(text) => {
                // They hang on the block above, so that a frame which knows no buttons can leave them out.
                let link = |answer: &str| compose::reply_link(referee, &content.subject, answer, &scene.letter.key);
                let button =
                    |span: markup::Span| context! { link => span.code.then(|| link(&span.text)), text => span.text };
                let buttons: Vec<_> = markup::spans(text).into_iter().map(button).collect();
                if let Some(above) = html_blocks.last_mut() {
                    *above = merge_maps([Value::clone(above), context! { buttons }]);
                }
                descriptions +=
                    &markup::spans(text).into_iter().map(|span| span.text).chain(["\n".to_owned()]).collect::<String>();
                continue;
            }
            Block::List(items) => {
                texts.push(items.iter().map(|item| markup::wrapped(item, "- ", "  ")).collect::<Vec<_>>().join("\n"));
                html_blocks.push(
                    context! { kind => "list", items => items.iter().map(|item| spans(item)).collect::<Vec<_>>() },
                );
                continue;
            }
        };
        let Some(subject) = subject(figure, scene) else { continue };
        let diagram = match &subject {
            Subject::Game(game, bottom) => game.position().diagram(numbering, *bottom),
            Subject::Reach(role) => reach_diagram(*role),
        };
        let diagram = &in_letters(diagram.trim_end_matches('\n'), scene.letter.reader.profile.letters);
        texts.push(diagram.to_owned());
        if !wants_html {
            continue;
        }
        let (kind, name, pixels, png) = match &subject {
            Subject::Game(game, bottom) => {
                let png = picture::board(game.position(), game.moves().last().copied(), numbering, *bottom);
                let name = match figure {
                    Figure::Start(_) => "start",
                    Figure::Preview => "preview",
                    _ => "board",
                };
                ("board", name.to_owned(), picture::BOARD_PIXELS, png)
            }
            Subject::Reach(role) => ("reach", role.name().to_lowercase(), picture::REACH_PIXELS, picture::reach(*role)),
        };
        let alt = templates.render("alt.txt", merge_maps([base.clone(), context! { picture => name.as_str() }]))?;
        let alt = markup::spans(&alt.split_whitespace().collect::<Vec<_>>().join(" "))
            .into_iter()
            .map(|span| span.text)
            .collect::<String>();
        // Clients cache pictures by their id, so each mail's are its own.
        let cid = format!("{name}.{}.{}@pawnpost.invalid", content.pictures.len(), scene.letter.key.as_str());
        descriptions += &format!("{alt}\n");
        html_blocks.push(context! { kind, diagram, alt, cid => cid.as_str(), width => pixels / 2 });
        content.pictures.push((cid, png));
    }
    content.text = texts.join("\n\n") + "\n";
    if wants_html {
        let variables = context! { blocks => html_blocks, subject => content.subject.trim() };
        content.html = Some(templates.render("mail.html", merge_maps([base.clone(), variables]))?);
    }
    // Some clients write a picture's description and the buttons into the quote.
    Ok(format!("{}{descriptions}", content.text))
}
