//! Cuts the lines of an update rule into tokens. Unlike in a formula, a name is a whole word.

use super::cursor::Parsed;
use super::lexer::{self, Kind, SUPERSCRIPTS, Token};
use super::paste::{LIBRARIES, begins, normalized, skip};
use super::shorthand::Shorthand;
use super::{Function, Symbol};
use crate::formula::FormulaError;
use crate::formula::rule::{GIVEN, GRADIENT, MAX_NAME_LENGTH};
use crate::text::message;

/// A rule's characters in the lexer's own spelling, each in the place where it was typed.
pub struct Text {
    pub characters: Vec<char>,
    /// The same with no capitals, for numbers such as 1E-8.
    lowercase: Vec<char>,
}

impl Text {
    /// Comments become spaces, and whatever ends a line becomes `;`.
    pub fn new(typed: &str) -> Self {
        let mut in_comment = false;
        let mut spell = |c: char| {
            in_comment = c != '\n' && (in_comment || c == '#');
            match c {
                _ if in_comment => ' ',
                '\n' => ';',
                '←' => '=',
                'A'..='Z' => c,
                'Ａ'..='Ｚ' => normalized(c).to_ascii_uppercase(),
                _ => normalized(c),
            }
        };
        let characters: Vec<char> = typed.chars().map(&mut spell).collect();
        Self { lowercase: characters.iter().map(char::to_ascii_lowercase).collect(), characters }
    }

    /// The word that begins at `start`, and where it ends. η is read as eta, and β₁ as β1.
    pub fn word(&self, start: usize) -> Option<(String, usize)> {
        self.characters.get(start).filter(|&&c| is_letter(c))?;
        let end = skip(&self.characters, start, |c| is_letter(c) || matches!(c, '0'..='9' | '₀'..='₉' | '_'));
        let plain = |&c: &char| {
            if ('₀'..='₉').contains(&c) { char::from(b'0' + (c as u32 - '₀' as u32) as u8) } else { c }
        };
        let word: String = self.characters[start..end].iter().map(plain).collect();
        Some((if word == "η" { "eta".into() } else { word }, end))
    }

    /// The tokens from `start` to the end of its line. `Kind::Name` holds a place in `names`.
    pub fn tokens(&self, mut start: usize, names: &[String]) -> Parsed<Vec<Token>> {
        let (text, mut tokens) = (&self.characters[..], Vec::new());
        while let Some(&c) = text.get(start).filter(|&&c| c != ';') {
            let library = LIBRARIES.iter().find(|prefix| begins(&text[start..], prefix));
            if c == ' ' || library.is_some() {
                start += library.map_or(1, |prefix| prefix.len());
                continue;
            }
            let refuse = |id: &'static str| Err(FormulaError::new(start, start + 1, message!(id)));
            let (kind, end) = match (c, self.word(start)) {
                (_, Some((word, end))) => (self.meaning(&word, start, end, names)?, end),
                ('0'..='9' | '.', _) => lexer::number(&self.lowercase, start)?,
                ('*', _) if text.get(start + 1) == Some(&'*') => (Kind::Caret, start + 2),
                _ if c == '⁻' || SUPERSCRIPTS.contains(&c) => lexer::superscript(text, start)?,
                // The lessons write |g| for a length, and a formula writes it for abs.
                ('|' | '‖' | '∥', _) => return refuse("rule-bars"),
                ('=', _) => return refuse("rule-second-equals"),
                ('<' | '>' | '≤' | '≥', _) => return refuse("rule-comparison"),
                _ => {
                    let stray = message!("formula-stray-character", character = c.to_string());
                    // The private characters that stand for LaTeX commands are not signs here.
                    let sign = lexer::sign(c).filter(|_| !('\u{e000}'..='\u{f8ff}').contains(&c));
                    (sign.ok_or_else(|| FormulaError::new(start, start + 1, stray))?, start + 1)
                }
            };
            tokens.push(Token { kind, start, end });
            start = end;
        }
        tokens.push(Token { kind: Kind::End, start, end: start });
        Ok(tokens)
    }

    fn meaning(&self, word: &str, start: usize, end: usize, names: &[String]) -> Parsed<Kind> {
        let refuse = |end, message| Err(FormulaError::new(start, end, message));
        let next = self.characters.get(end).copied();
        let place = |word: &str| names.iter().position(|name| name == word).map(Kind::Name);
        match (place(word), function(word), next) {
            (None, Some(function), _) | (_, Some(function), Some('(')) => Ok(function),
            // Both would be read as products, which is never what was meant.
            (Some(_), _, Some('[')) => refuse(end + 1, message!("rule-index")),
            (Some(_), _, Some('(')) if word == GIVEN[GRADIENT] => {
                refuse(end + 1, message!("rule-gradient-call"))
            }
            (Some(name), ..) => Ok(name),
            (None, None, _) => match (word, place("k")) {
                ("t", Some(k)) => Ok(k),
                ("pi", _) => Ok(Kind::Symbol(Symbol::Pi)),
                ("e", _) => Ok(Kind::Symbol(Symbol::E)),
                _ if word.chars().count() > MAX_NAME_LENGTH => {
                    refuse(end, message!("rule-long-name", max = MAX_NAME_LENGTH))
                }
                _ if next == Some('(') => refuse(end, message!("rule-unknown-function", name = word)),
                _ => refuse(
                    end,
                    match two_names(word, names) {
                        Some(product) => message!("rule-joined-names", name = word, product = product),
                        None => message!("rule-unknown-name", name = word),
                    },
                ),
            },
        }
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !matches!(c, 'π' | 'ℯ')
}

fn function(word: &str) -> Option<Kind> {
    let functions = Function::all().map(|(name, function)| (name, Kind::Function(function)));
    let shorthands = Shorthand::NAMES.map(|(name, shorthand)| (name, Kind::Shorthand(shorthand)));
    functions.chain(shorthands).find(|(name, _)| *name == word).map(|(_, kind)| kind)
}

/// The word with a space in it, if it is two names that were typed with none.
fn two_names(word: &str, names: &[String]) -> Option<String> {
    let is_name = |part: &str| part == "η" || names.iter().any(|name| name == part);
    let mut splits = word.char_indices().map(|(at, _)| word.split_at(at));
    splits
        .find(|(left, right)| is_name(left) && is_name(right))
        .map(|(left, right)| format!("{left} {right}"))
}
