//! Betza notation, in which `BN` is a Bishop that also leaps like a Knight, as Fairy-Stockfish reads it.

/// One direction in which a man moves, as White sees it. Black's men are turned half round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Files to the right.
    pub across: i8,
    /// Ranks forward.
    pub up: i8,
    /// How the man gets there.
    pub way: Way,
    /// Whether it may end on an empty square.
    pub moves: bool,
    /// Whether it may capture.
    pub takes: bool,
    /// Whether it is made only from the squares of the pawns' double step. Such a step never captures.
    pub is_first_move: bool,
}

/// How a step is made. A range counts steps from the man's own square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Once, over whatever stands between.
    Leap,
    /// Once, if the squares between are empty. The path runs straight first, and then diagonally.
    Lame,
    /// Again and again over empty squares, within a range if there is one.
    Ride(Option<u8>),
    /// As a rider, but only to squares behind exactly one man.
    Hop(Option<u8>),
    /// To the square just behind the first man on the line.
    Grasshop,
}

/// The longest notation that is read. It bounds the work that one man can cause.
pub(super) const MAX_LENGTH: usize = 60;

/// The longer and the shorter side of each leap that a capital stands for.
fn leaps(atom: char) -> Option<&'static [(i8, i8)]> {
    Some(match atom {
        'W' | 'R' => &[(1, 0)],
        'F' | 'B' => &[(1, 1)],
        'K' | 'Q' => &[(1, 0), (1, 1)],
        'D' => &[(2, 0)],
        'N' => &[(2, 1)],
        'A' => &[(2, 2)],
        'H' => &[(3, 0)],
        'C' | 'L' => &[(3, 1)],
        'Z' | 'J' => &[(3, 2)],
        'G' => &[(3, 3)],
        _ => return None,
    })
}

/// One of the eight directions of a leap. For a straight or diagonal leap, two of them lead to the same square.
#[derive(Clone, Copy)]
struct Octant {
    rightward: bool,
    forward: bool,
    /// Whether the leap's longer side runs along the file.
    steep: bool,
}

impl Octant {
    fn all() -> impl Iterator<Item = Octant> {
        (0..8).map(|bits| Octant { rightward: bits & 1 == 0, forward: bits & 2 == 0, steep: bits & 4 == 0 })
    }

    fn offset(self, (long, short): (i8, i8)) -> (i8, i8) {
        let (across, up) = if self.steep { (short, long) } else { (long, short) };
        (if self.rightward { across } else { -across }, if self.forward { up } else { -up })
    }

    fn lies_in_half(self, letter: char) -> bool {
        match letter {
            'f' | 'b' => self.forward == (letter == 'f'),
            'r' | 'l' => self.rightward == (letter == 'r'),
            _ => false,
        }
    }

    fn points_mainly(self, letter: char) -> bool {
        match letter {
            'v' => self.steep,
            's' => !self.steep,
            _ => self.lies_in_half(letter) && self.steep == matches!(letter, 'f' | 'b'),
        }
    }

    /// `ff` is narrowly forward, `fs` forward and mainly sideways, `fh` the forward half, and `hr` every leap that
    /// bends to the right.
    fn is_named_by(self, pair: [char; 2]) -> bool {
        match pair {
            [first, second] if first == second => self.points_mainly(first),
            [half, 'h'] => self.lies_in_half(half),
            ['h', bend @ ('r' | 'l')] => ((self.rightward == self.forward) == self.steep) == (bend == 'r'),
            [half, main] => self.lies_in_half(half) && self.points_mainly(main),
        }
    }
}

/// The small letters before a capital, as pairs of direction letters. One that stands alone is doubled.
fn directions(prefix: &str) -> Vec<[char; 2]> {
    let (is_vertical, is_sideways) = (|letter| "fbvh".contains(letter), |letter| "rlsh".contains(letter));
    let (mut pairs, mut letters) = (Vec::new(), prefix.chars().peekable());
    while let Some(first) = letters.next() {
        let joins = |&next: &char| {
            next == first || (is_vertical(first) && is_sideways(next)) || (is_sideways(first) && is_vertical(next))
        };
        if is_vertical(first) || is_sideways(first) {
            pairs.push([first, letters.next_if(joins).unwrap_or(first)]);
        }
    }
    pairs
}

fn way(prefix: &str, rides: bool, range: Option<u8>, is_long: bool) -> Result<Way, String> {
    Ok(match (prefix.contains('g'), prefix.contains('p'), prefix.contains('n') && is_long) {
        (true, _, _) if range.is_some() => return Err("a grasshopper's move, `g`, takes no range".into()),
        (true, _, _) => Way::Grasshop,
        // Fairy-Stockfish counts this range from the man that is hopped over.
        (_, true, _) if range == Some(1) => Way::Grasshop,
        (_, true, _) => Way::Hop(range),
        (_, _, true) if rides => return Err("a rider cannot be lame: leave out `n`".into()),
        (_, _, true) => Way::Lame,
        _ if rides && range != Some(1) => Way::Ride(range),
        _ => Way::Leap,
    })
}

/// The steps of one capital with its small letters.
fn part(prefix: &str, leaps: &[(i8, i8)], way: Way) -> Result<Vec<Step>, String> {
    let (only_moves, only_takes, is_first_move) = (prefix.contains('m'), prefix.contains('c'), prefix.contains('i'));
    let (moves, takes) = (only_moves || !only_takes, (only_takes || !only_moves) && !is_first_move);
    if !moves && !takes {
        return Err("a first move, `i`, cannot capture: leave out `c`".into());
    }
    let mut pairs = directions(prefix);
    if matches!(leaps, [(_, 0)]) {
        // A straight move has no bend, so `fsW` is forward or sideways.
        pairs = pairs.concat().into_iter().map(|letter| [letter; 2]).collect();
    } else if let Some(pair) = pairs.iter().find(|&&pair| !Octant::all().any(|octant| octant.is_named_by(pair))) {
        return Err(format!("`{}{}` names no direction: try f, b, l, r, v, s, fs, fh or the like", pair[0], pair[1]));
    }
    let chosen = Octant::all().filter(|octant| pairs.is_empty() || pairs.iter().any(|&pair| octant.is_named_by(pair)));
    let offsets = chosen.flat_map(|octant| leaps.iter().map(move |&leap| octant.offset(leap)));
    Ok(offsets.map(|(across, up)| Step { across, up, way, moves, takes, is_first_move }).collect())
}

/// Every step of a man, once each. The error says what is wrong and how to mend it.
pub(super) fn parse(notation: &str) -> Result<Vec<Step>, String> {
    if notation.len() > MAX_LENGTH {
        return Err(format!("the moves are longer than {MAX_LENGTH} letters"));
    }
    let (mut steps, mut prefix) = (Vec::new(), String::new());
    let mut letters = notation.chars().filter(|letter| *letter != ' ').peekable();
    while let Some(letter) = letters.next() {
        if "mcepgnifbvhrls".contains(letter) {
            prefix.push(letter);
            continue;
        }
        let leaps = leaps(letter).ok_or_else(|| {
            format!("`{letter}` is not known here: the moves are W F D N A H C Z G K R B Q, after small letters")
        })?;
        let is_doubled = letters.next_if_eq(&letter).is_some();
        let digit = letters.next_if(char::is_ascii_digit).map(|digit| digit as u8 - b'0');
        let rides = is_doubled || digit.is_some() || "RBQ".contains(letter);
        let way = way(&prefix, rides, digit.filter(|&range| range > 0), leaps[0].0 > 1)?;
        for step in part(&std::mem::take(&mut prefix), leaps, way)? {
            if !steps.contains(&step) {
                steps.push(step);
            }
        }
    }
    if prefix.is_empty() { Ok(steps) } else { Err(lacks_capital(&prefix)) }
}

fn lacks_capital(prefix: &str) -> String {
    let capitals = prefix.to_uppercase();
    if prefix.len() > 1 && capitals.chars().all(|atom| leaps(atom).is_some()) {
        format!(
            "`{prefix}` has no capital: write moves in capitals, as in `{capitals}`, and what limits them before those"
        )
    } else {
        format!("`{prefix}` needs a capital after it, as in `{prefix}N`")
    }
}
