//! The regular expression of `text … like "…"`: matching it, and making texts that match.

use fastrand::Rng;
use regex_lite::Regex;
use regex_syntax::hir::{Class, Hir, HirKind, Repetition};
use regex_syntax::ParserBuilder;

const MOST_NESTING: u32 = 20;
/// A pattern such as `(((a*)*)*)*` would otherwise repeat an empty text almost for ever.
const STEPS_PER_LETTER: usize = 20;

#[derive(Clone)]
pub struct Pattern {
    whole: Regex,
    parts: Hir,
}

impl Pattern {
    /// An error says why it is not a regular expression.
    pub fn new(source: &str) -> Result<Pattern, String> {
        Regex::new(source).map_err(|error| error.to_string())?;
        let whole = Regex::new(&format!("^(?:{source})$")).map_err(|error| error.to_string())?;
        // As bytes, `\d` and `.` need no tables of Unicode.
        let mut parser =
            ParserBuilder::new().unicode(false).utf8(false).nest_limit(MOST_NESTING).build();
        let parts =
            parser.parse(source).map_err(|_| "it must be plain ASCII, and not deeply nested")?;
        Ok(Pattern { whole, parts })
    }

    pub fn matches(&self, text: &str) -> bool {
        self.whole.is_match(text)
    }

    pub fn may_have_spaces(&self) -> bool {
        has_space(&self.parts)
    }

    /// A text that matches. Its repetitions end once it is about `length` long.
    pub fn generate(&self, rng: &mut Rng, length: usize) -> Vec<i64> {
        let steps_left = (length + 1000) * STEPS_PER_LETTER;
        let variety = [1, 2, 3, usize::MAX][rng.usize(..4)];
        let mut writer =
            Writer { rng, text: Vec::new(), length, is_full: false, steps_left, variety };
        writer.write(&self.parts, true);
        writer.text.into_iter().map(i64::from).collect()
    }
}

fn printable(class: &Class) -> Vec<u8> {
    let ranges: Vec<_> = match class {
        Class::Bytes(class) => class.iter().map(|it| it.start().into()..=it.end().into()).collect(),
        Class::Unicode(class) => class.iter().map(|it| it.start()..=it.end()).collect(),
    };
    (b' '..=b'~').filter(|&byte| ranges.iter().any(|it| it.contains(&byte.into()))).collect()
}

fn has_space(part: &Hir) -> bool {
    match part.kind() {
        HirKind::Literal(literal) => literal.0.contains(&b' '),
        HirKind::Class(class) => printable(class).contains(&b' '),
        other => other.subs().iter().any(has_space),
    }
}

fn can_fill(part: &Hir) -> bool {
    matches!(part.kind(), HirKind::Repetition(Repetition { max: None, .. }))
}

struct Writer<'a> {
    rng: &'a mut Rng,
    text: Vec<u8>,
    length: usize,
    /// Whether a repetition has passed the length. Those around it must then end too.
    is_full: bool,
    steps_left: usize,
    /// How many of a class's letters are used. With few, the text repeats itself.
    variety: usize,
}

impl Writer<'_> {
    /// The outermost repetition that has no limit fills the text. Those inside it stay short.
    fn write(&mut self, part: &Hir, is_outermost: bool) {
        if self.steps_left == 0 {
            return;
        }
        self.steps_left -= 1;
        match part.kind() {
            HirKind::Empty | HirKind::Look(_) => {}
            HirKind::Literal(literal) => self.text.extend(&literal.0),
            HirKind::Class(class) => {
                let mut letters = printable(class);
                letters.truncate(self.variety.max(2 + letters.len() / 8));
                self.text.extend(self.rng.choice(letters));
            }
            HirKind::Capture(group) => self.write(&group.sub, is_outermost),
            HirKind::Concat(parts) => self.write_all(parts, is_outermost),
            HirKind::Alternation(parts) => {
                let chosen = self.rng.usize(..parts.len());
                self.write(&parts[chosen], is_outermost);
            }
            HirKind::Repetition(repetition) => self.repeat(repetition, is_outermost),
        }
    }

    /// Each part leaves room for those after it. If several could fill the text, only one does.
    fn write_all(&mut self, parts: &[Hir], is_outermost: bool) {
        let least = |part: &Hir| part.properties().minimum_len().unwrap_or_default();
        let length = self.length;
        let fillers = Vec::from_iter((0..parts.len()).filter(|&index| can_fill(&parts[index])));
        let filler =
            if is_outermost && fillers.len() > 1 { self.rng.choice(&fillers) } else { None };
        for (index, part) in parts.iter().enumerate() {
            self.length = parts[index + 1..].iter().map(least).fold(length, usize::saturating_sub);
            self.write(part, is_outermost && filler.is_none_or(|&filler| filler == index));
        }
    }

    fn repeat(&mut self, Repetition { min, max, sub, .. }: &Repetition, is_outermost: bool) {
        let fills = is_outermost && max.is_none_or(|max| max > 20);
        let most = max.unwrap_or(if fills { u32::MAX } else { min.saturating_add(5) });
        let times = if fills { most } else { self.rng.u32(*min..=most) };
        for done in 0..times {
            let before = self.text.len();
            self.write(sub, is_outermost && !fills);
            if done >= *min && self.text.len() > self.length {
                self.is_full = true;
                return self.text.truncate(before);
            }
            if self.steps_left == 0 || (self.is_full && done + 1 >= *min) {
                return;
            }
        }
    }
}
