//! Reads the outlines of an SVG drawing.
//!
//! A drawing is 100 units square, and is made of `<path>` and `<circle>`, each with a class. Its `<style>` is there for
//! a browser, since `art` says how each class is painted. Anything else is an error, because leaving it out would
//! give another picture than the one its artist saw.

use anyhow::{Context, Result, bail, ensure};
use roxmltree::{Document, Node};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{Path, PathBuilder};

/// The side of a drawing, in its own units.
pub const SIDE: f32 = 100.0;

/// An outline, and the class that says how to paint it.
pub struct Shape {
    pub class: String,
    pub path: Path,
}

/// The shapes of a drawing from back to front.
pub fn shapes(drawing: &str) -> Result<Vec<Shape>> {
    let document = Document::parse(drawing)?;
    let root = document.root_element();
    // The place and size only say where a browser shows the drawing.
    refuse_other_attributes(root, &["id", "viewBox", "x", "y", "width", "height"])?;
    let view_box = format!("0 0 {SIDE} {SIDE}");
    ensure!(attribute(root, "viewBox")? == view_box, "the viewBox must be \"{view_box}\"");
    root.children().filter(|node| node.is_element() && !node.has_tag_name("style")).map(shape).collect()
}

/// The drawing with this `id`, from a sheet that holds several as `<svg>` elements of their own.
pub fn drawing_on_sheet<'a>(sheet: &'a str, id: &str) -> Result<&'a str> {
    let document = Document::parse(sheet)?;
    let drawing = document.descendants().find(|node| node.attribute("id") == Some(id));
    Ok(&sheet[drawing.with_context(|| format!("no drawing has the id \"{id}\""))?.range()])
}

fn shape(element: Node<'_, '_>) -> Result<Shape> {
    let number = |name| attribute(element, name)?.parse::<f32>().with_context(|| format!("`{name}` is not a number"));
    let path = match element.tag_name().name() {
        "path" => {
            refuse_other_attributes(element, &["id", "class", "d"])?;
            path(attribute(element, "d")?)?
        }
        "circle" => {
            refuse_other_attributes(element, &["id", "class", "cx", "cy", "r"])?;
            PathBuilder::from_circle(number("cx")?, number("cy")?, number("r")?).context("a circle has no size")?
        }
        other => bail!("<{other}> is not supported; draw it as a <path>"),
    };
    Ok(Shape { class: attribute(element, "class")?.to_owned(), path })
}

fn attribute<'a>(element: Node<'a, '_>, name: &str) -> Result<&'a str> {
    element.attribute(name).with_context(|| format!("<{}> lacks `{name}`", element.tag_name().name()))
}

fn refuse_other_attributes(element: Node<'_, '_>, known: &[&str]) -> Result<()> {
    match element.attributes().find(|attribute| !known.contains(&attribute.name())) {
        Some(other) => bail!("`{}` is not supported on <{}>", other.name(), element.tag_name().name()),
        None => Ok(()),
    }
}

/// The parser turns relative commands, shorthands and arcs into these five absolute ones.
fn path(data: &str) -> Result<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.with_context(|| format!("cannot read the path \"{data}\""))? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish().with_context(|| format!("the path \"{data}\" draws nothing"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(elements: &str) -> Result<Vec<Shape>> {
        shapes(&format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{elements}</svg>"#))
    }

    #[test]
    fn a_path_is_read_to_its_bounds() {
        let shape = &read(r#"  <path id="x" class="body" d="M10 20 H30.5 V40 Q20 50 15 40 L10 30 Z"/>"#).unwrap()[0];
        let bounds = shape.path.bounds();
        assert_eq!(shape.class, "body");
        assert_eq!([bounds.left(), bounds.top(), bounds.right(), bounds.bottom()], [10.0, 20.0, 30.5, 50.0]);
    }

    #[test]
    fn relative_commands_and_shorthands_give_the_same_outline_as_absolute_ones() {
        for (short, absolute) in [
            ("m10,20h5v5l-2,3z", "M10 20 L15 20 L15 25 L13 28 Z"),
            ("M0 0 L5 5 9 9", "M0 0 L5 5 L9 9"),
            ("M10 10 c1 2 3 4 5 6 s4 4 6 6", "M10 10 C11 12 13 14 15 16 C17 18 19 20 21 22"),
            ("M10 10 q5 5 10 0 t10 0", "M10 10 Q15 15 20 10 Q25 5 30 10"),
        ] {
            assert_eq!(path(short).unwrap(), path(absolute).unwrap(), "{short}");
        }
    }

    #[test]
    fn an_arc_is_followed_round() {
        let bounds = path("M10 50 a20 20 0 0 1 40 0").unwrap().compute_tight_bounds().unwrap();
        let edges = [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()];
        assert_eq!(edges.map(f32::round), [10.0, 30.0, 50.0, 50.0]);
    }

    #[test]
    fn what_cannot_be_drawn_is_named_and_not_left_out() {
        for (element, complaint) in [
            (r#"<rect class="ink" width="5" height="5"/>"#, "<rect> is not supported"),
            (r#"<g><path class="ink" d="M0 0 L5 5"/></g>"#, "<g> is not supported"),
            (r#"<path class="ink" transform="scale(2)" d="M0 0 L5 5"/>"#, "`transform` is not supported"),
            (r#"<path d="M0 0 L5 5"/>"#, "lacks `class`"),
            (r#"<path class="ink" d="M0 0 L5 5 L9"/>"#, "cannot read the path"),
            (r#"<path class="ink" d=""/>"#, "draws nothing"),
            (r#"<circle class="ink" cx="5" cy="5" r="10%"/>"#, "`r` is not a number"),
        ] {
            let error = read(element).err().unwrap().to_string();
            assert!(error.contains(complaint), "{element}: {error}");
        }
        assert!(shapes(r#"<svg viewBox="0 0 45 45"/>"#).err().unwrap().to_string().contains("viewBox"));
    }
}
