//! The drawings, and how each class of shape in them is painted.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use pawnpost_core::{Color, Role};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, Transform};

use super::palette::{GOLD, INK, IVORY, RED, Rgb};
use super::svg;

pub const FROM: &str = include_str!("art/from.svg");
pub const TO: &str = include_str!("art/to.svg");
pub const CHECK: &str = include_str!("art/check.svg");
pub const SLIDE: &str = include_str!("art/slide.svg");
pub const LEAP: &str = include_str!("art/leap.svg");

/// One drawing serves both colours.
pub fn piece(role: Role) -> &'static str {
    match role {
        Role::Pawn => include_str!("art/pawn.svg"),
        Role::Knight => include_str!("art/knight.svg"),
        Role::Bishop => include_str!("art/bishop.svg"),
        Role::Rook => include_str!("art/rook.svg"),
        Role::Queen => include_str!("art/queen.svg"),
        Role::King => include_str!("art/king.svg"),
        Role::Chancellor => include_str!("art/chancellor.svg"),
        Role::Unicorn => include_str!("art/unicorn.svg"),
        // A piece that is newer than its drawing must not pass for another.
        _ => LEAP,
    }
}

/// A file's letter or a rank's digit.
pub fn glyph(character: char) -> Result<&'static str> {
    svg::drawing_on_sheet(include_str!("art/glyphs.svg"), &character.to_string())
}

/// Paints a drawing as large as fits, in the middle of the canvas. `side` is the colour of a piece.
pub fn draw(canvas: &mut Pixmap, drawing: &str, side: Color) -> Result<()> {
    let (width, height) = (canvas.width() as f32, canvas.height() as f32);
    let size = width.min(height);
    let place = Transform::from_scale(size / svg::SIDE, size / svg::SIDE)
        .post_translate((width - size) / 2.0, (height - size) / 2.0);
    for shape in svg::shapes(drawing)? {
        let (fill, stroke) = style(&shape.class, side);
        ensure!(fill.is_some() || stroke.is_some(), "the class \"{}\" has no style", shape.class);
        if let Some(color) = fill {
            canvas.fill_path(&shape.path, &paint(color), FillRule::Winding, place, None);
        }
        if let Some((color, width)) = stroke {
            let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            canvas.stroke_path(&shape.path, &paint(color), &pen, place, None);
        }
    }
    Ok(())
}

/// A piece's drawing as an SVG file that a browser paints as `draw` does.
pub fn for_browser(drawing: &str, side: Color) -> Result<String> {
    let hex = |[red, green, blue]: Rgb| format!("#{red:02x}{green:02x}{blue:02x}");
    let classes: BTreeSet<_> = svg::shapes(drawing)?.into_iter().map(|shape| shape.class).collect();
    let mut rules = "svg{stroke-linecap:round;stroke-linejoin:round}".to_owned();
    for class in classes {
        let (fill, stroke) = style(&class, side);
        let stroke = stroke.map(|(color, width)| format!(";stroke:{};stroke-width:{width}", hex(color)));
        rules += &format!(".{class}{{fill:{}{}}}", fill.map_or("none".to_owned(), hex), stroke.unwrap_or_default());
    }
    let (head, rest) = drawing.split_once("<style>").context("a drawing has no <style>")?;
    let (_, shapes) = rest.split_once("</style>").context("a drawing's <style> has no end")?;
    Ok(format!("{head}<style>{rules}</style>{shapes}"))
}

/// The fill of a class, and the colour and width of its stroke.
fn style(class: &str, side: Color) -> (Option<Rgb>, Option<(Rgb, f32)>) {
    let (body, detail) = match side {
        Color::White => (IVORY, INK),
        Color::Black => (INK, IVORY),
    };
    match class {
        "body" => (Some(body), Some((INK, 3.2))),
        "gold" => (Some(GOLD), Some((INK, 3.2))),
        "line" => (None, Some((detail, 2.8))),
        "bold" => (None, Some((detail, 5.0))),
        "spot" => (Some(detail), None),
        "glyph" => (None, Some((IVORY, 10.0))),
        "ring" => (None, Some((INK, 5.0))),
        "ink" => (Some(INK), None),
        "flash" => (Some(RED), None),
        _ => (None, None),
    }
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A slip in the artwork shows here, before it can stop a mail.
    #[test]
    fn every_shape_of_every_drawing_is_read_and_has_a_style() {
        use Role::*;
        let pieces = [Pawn, Knight, Bishop, Rook, Queen, King, Chancellor, Unicorn].map(piece);
        let glyphs = ('a'..='j').chain('0'..='9').map(|character| glyph(character).unwrap());
        for drawing in pieces.into_iter().chain([FROM, TO, CHECK, SLIDE, LEAP]).chain(glyphs) {
            let shapes = svg::shapes(drawing).unwrap();
            let painted = shapes.iter().filter(|shape| style(&shape.class, Color::White) != (None, None)).count();
            assert!(painted > 0, "{drawing}");
            assert_eq!(painted, drawing.matches("/>").count(), "{drawing}");
        }
    }

    #[test]
    fn a_class_without_a_style_and_a_label_without_a_glyph_are_errors() {
        let drawing = r#"<svg viewBox="0 0 100 100"><circle class="halo" cx="5" cy="5" r="5"/></svg>"#;
        let error = draw(&mut Pixmap::new(10, 10).unwrap(), drawing, Color::White).unwrap_err();
        assert!(error.to_string().contains("halo"), "{error}");
        assert!(glyph('?').is_err());
    }
}
