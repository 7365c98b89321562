//! The parser's place among the tokens, and what it says when it cannot go on.

use super::lexer::{Kind, Token};
use crate::formula::{FormulaError, MAX_LEVELS};
use crate::text::{Message, message};

pub type Parsed<T = super::Expression> = Result<T, FormulaError>;

pub struct Cursor {
    tokens: Vec<Token>,
    next: usize,
    /// The token that ends each open level. An exponent or a bare argument inherits it.
    closers: Vec<Kind>,
    /// The names of an update rule.
    pub names: Vec<String>,
}

impl Cursor {
    pub fn new(tokens: Vec<Token>) -> Self {
        Self { tokens, next: 0, closers: Vec::new(), names: Vec::new() }
    }

    pub fn peek(&self) -> Token {
        self.tokens[self.next]
    }

    pub fn after_next(&self) -> Kind {
        self.tokens.get(self.next + 1).map_or(Kind::End, |token| token.kind)
    }

    /// Takes a number in braces, as LaTeX writes an exponent.
    pub fn take_braced_number(&mut self) -> Option<f64> {
        let kinds = self.tokens.get(self.next..self.next + 3)?.iter().map(|token| token.kind);
        let [Kind::Open('}'), Kind::Number(number), Kind::Close('}')] = kinds.collect::<Vec<_>>()[..] else {
            return None;
        };
        self.next += 3;
        Some(number)
    }

    pub fn previous(&self) -> Token {
        self.tokens[self.next.saturating_sub(1)]
    }

    pub fn take(&mut self) -> Token {
        let token = self.peek();
        self.next += usize::from(token.kind != Kind::End);
        token
    }

    pub fn take_if(&mut self, kind: Kind) -> bool {
        let found = self.peek().kind == kind;
        if found {
            self.take();
        }
        found
    }

    /// Whether no space comes before the next token.
    pub fn touches(&self) -> bool {
        self.previous().end == self.peek().start
    }

    pub fn closer(&self) -> Kind {
        self.closers.last().copied().unwrap_or(Kind::End)
    }

    /// Whether the next token multiplies what came before, with no sign between.
    pub fn at_unsigned_factor(&self) -> bool {
        match self.peek().kind {
            Kind::Number(_) | Kind::Symbol(_) | Kind::Function(_) | Kind::Shorthand(_) | Kind::Open(_) => {
                true
            }
            Kind::Name(_) => true,
            Kind::Bar => self.closer() != Kind::Bar,
            _ => false,
        }
    }

    /// Goes one level deeper, after the token that opens the level.
    pub fn enter(&mut self, closer: Kind) -> Parsed<()> {
        if self.closers.len() == MAX_LEVELS {
            return Err(error(self.previous(), message!("formula-too-deep", max = MAX_LEVELS)));
        }
        self.closers.push(closer);
        Ok(())
    }

    pub fn leave(&mut self) {
        self.closers.pop();
    }

    /// Takes the token that ends the level which `opener` began, or the end of the text.
    pub fn close(&mut self, opener: Token) -> Parsed<()> {
        let (found, wanted) = (self.peek(), self.closer());
        if self.take_if(wanted) {
            self.leave();
            return Ok(());
        }
        Err(match (found.kind, wanted) {
            (Kind::Comma, _) => error(found, message!("formula-comma")),
            (Kind::Superscript(_) | Kind::Caret, _) => error(found, message!("formula-two-exponents")),
            (_, Kind::Bar) => error(opener, message!("formula-bar-not-closed")),
            (Kind::End, Kind::Close(c)) => {
                error(opener, message!("formula-bracket-not-closed", bracket = c.to_string()))
            }
            (_, Kind::Close(c)) => {
                error(found, message!("formula-bracket-mismatch", bracket = c.to_string()))
            }
            _ => error(found, message!("formula-bracket-not-opened")),
        })
    }

    pub fn missing_operand(&self) -> FormulaError {
        match self.peek().kind {
            Kind::End if self.next == 0 => error(self.peek(), message!("formula-empty")),
            Kind::End if self.previous().kind == Kind::Bar => {
                error(self.previous(), message!("formula-bars-unpaired"))
            }
            Kind::End => error(self.previous(), message!("formula-operand-after")),
            _ => error(self.peek(), message!("formula-operand-before")),
        }
    }

    /// An error from `first` up to and including the next token.
    pub fn error_from(&self, first: Token, message: Message) -> FormulaError {
        FormulaError::new(first.start, self.peek().end, message)
    }
}

pub fn error(token: Token, message: Message) -> FormulaError {
    FormulaError::new(token.start, token.end, message)
}
