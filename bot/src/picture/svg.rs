//! Reads the little of SVG that the files in `art/` use, which spares the program a whole SVG renderer.
//!
//! A drawing is 100 units square. It is made of `<path>` (absolute `M L H V C Q Z`, numbers parted by spaces) and
//! `<circle>`, an element to a line. Its `<style>` and any `transform` are there for a browser and are not read.

use tiny_skia::{Path, PathBuilder};

/// The side of a drawing, in its own units.
pub const SIDE: f32 = 100.0;

/// An outline, and the class that says how to paint it.
pub struct Shape<'a> {
    pub class: &'a str,
    pub path: Path,
}

/// The shapes of a drawing from back to front. One that cannot be read is left out.
pub fn shapes(drawing: &str) -> impl Iterator<Item = Shape<'_>> {
    drawing.lines().filter_map(shape)
}

/// The line that holds the element with this `id`, which is a drawing in itself.
pub fn element<'a>(drawing: &'a str, id: &str) -> Option<&'a str> {
    drawing.lines().find(|line| attribute(line, "id") == Some(id))
}

fn shape(line: &str) -> Option<Shape<'_>> {
    let number = |name| attribute(line, name)?.parse().ok();
    let path = match line.split_whitespace().next()? {
        "<path" => path(attribute(line, "d")?)?,
        "<circle" => PathBuilder::from_circle(number("cx")?, number("cy")?, number("r")?)?,
        _ => return None,
    };
    Some(Shape { class: attribute(line, "class")?, path })
}

fn attribute<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (_, rest) = line.split_once(&format!(" {name}=\""))?;
    rest.split('"').next()
}

fn path(data: &str) -> Option<Path> {
    let is_command = |c: char| c.is_ascii_alphabetic();
    let mut path = PathBuilder::new();
    for (command, numbers) in data.matches(is_command).zip(data.split(is_command).skip(1)) {
        let numbers: Vec<f32> = numbers.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
        match (command, numbers.as_slice()) {
            ("M", &[x, y]) => path.move_to(x, y),
            ("L", &[x, y]) => path.line_to(x, y),
            ("H", &[x]) => path.line_to(x, path.last_point()?.y),
            ("V", &[y]) => path.line_to(path.last_point()?.x, y),
            ("Q", &[x1, y1, x, y]) => path.quad_to(x1, y1, x, y),
            ("C", &[x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
            ("Z", []) => path.close(),
            _ => return None,
        }
    }
    path.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_read_to_its_bounds() {
        let shape = shape(r#"  <path id="x" class="body" d="M10 20 H30.5 V40 Q20 50 15 40 L10 30 Z"/>"#).unwrap();
        let bounds = shape.path.bounds();
        assert_eq!(shape.class, "body");
        assert_eq!([bounds.left(), bounds.top(), bounds.right(), bounds.bottom()], [10.0, 20.0, 30.5, 50.0]);
    }

    #[test]
    fn path_data_beyond_the_subset_is_refused_whole() {
        for data in ["M0 0 l5 5", "M0,0 L5,5", "M0 0 L5 5 9 9", "M0 0 A5 5 0 0 1 9 9", "H5", ""] {
            assert!(path(data).is_none(), "{data}");
        }
    }
}
