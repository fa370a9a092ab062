//! Writing a game as PGN.

use crate::{Color, Game};

const WIDTH: usize = 79;
const OWN_TAGS: [&str; 5] = ["Result", "Variant", "SetUp", "FEN", "MoveLimit"];

impl Game {
    /// The game as PGN, with ranks 1 to 10 and the moves in lines of under 80 columns.
    ///
    /// `tags` come first, in the order given, with `Result` after `Black`. `Variant`, `SetUp`, `FEN` and `MoveLimit`
    /// follow where they apply, and cannot be set by the caller. A `result` that PGN does not know becomes `*`.
    pub fn pgn(&self, tags: &[(&str, &str)], result: &str) -> String {
        let result = if matches!(result, "1-0" | "0-1" | "1/2-1/2") { result } else { "*" };
        let first = &self.positions[0];
        let (fen, limit) = (first.fen(), self.limit().map(|limit| limit.to_string()));
        let rules = first.rules();
        let name = rules.variant().map_or(Some(rules.name()), |variant| variant.0.pgn_name);

        let mut tags: Vec<_> = tags.iter().copied().filter(|(name, _)| is_callers(name)).collect();
        let after_black = tags.iter().position(|&(name, _)| name == "Black").map_or(tags.len(), |at| at + 1);
        tags.insert(after_black, ("Result", result));
        tags.extend(name.map(|name| ("Variant", name)));
        if name.is_some() || fen != rules.definition().laws.start {
            tags.extend([("SetUp", "1"), ("FEN", &fen)]);
        }
        tags.extend(limit.as_deref().map(|limit| ("MoveLimit", limit)));

        let mut text: String = tags.into_iter().map(tag_line).collect();
        let numbered =
            self.write_sans(None).into_iter().zip(&self.positions).enumerate().map(|(ply, (san, before))| match before
                .turn()
            {
                Color::White => format!("{}. {san}", before.fullmove()),
                Color::Black if ply == 0 => format!("{}... {san}", before.fullmove()),
                Color::Black => san,
            });
        let mut column = WIDTH;
        for word in numbered.chain([result.to_owned()]) {
            let fits = column + 1 + word.len() <= WIDTH;
            text.push(if fits { ' ' } else { '\n' });
            text += &word;
            column = word.len() + if fits { column + 1 } else { 0 };
        }
        text + "\n"
    }
}

fn is_callers(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !OWN_TAGS.contains(&name)
}

fn tag_line((name, value): (&str, &str)) -> String {
    let printable: String =
        value.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{2028}' | '\u{2029}')).collect();
    format!("[{name} \"{}\"]\n", printable.replace('\\', "\\\\").replace('"', "\\\""))
}
