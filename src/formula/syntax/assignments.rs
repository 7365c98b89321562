//! Reads an update rule as a list of assignments.
//!
//! ```text
//! rule       = assignment? ((";" | newline) assignment?)*
//! assignment = name ("=" | "+=" | "-=" | "*=" | "/=") sum
//! ```

use super::cursor::{Cursor, Parsed};
use super::grammar::sum;
use super::lexer::Kind;
use super::paste::skip;
use super::words::Text;
use super::{Expression, Operand};
use crate::formula::rule::{GIVEN, HORIZON, MAX_LINES, MAX_NAME_LENGTH, STEP_NUMBER};
use crate::formula::{FormulaError, MAX_CHARACTERS};
use crate::text::message;
use std::ops::Range;

#[derive(Clone, PartialEq)]
pub struct Assignment {
    pub name: String,
    pub value: Expression,
    /// The names that the value reads.
    pub reads: Vec<String>,
    /// Its characters in the rule's text.
    pub span: Range<usize>,
}

/// An assignment up to its equals sign.
struct Target {
    name: String,
    start: usize,
    /// The + of +=, and so on.
    operator: Option<char>,
    value_start: usize,
}

pub fn assignments(typed: &str) -> Parsed<Vec<Assignment>> {
    let length = typed.chars().count();
    if length > MAX_CHARACTERS {
        return Err(FormulaError::new(
            MAX_CHARACTERS,
            length,
            message!("rule-too-long", max = MAX_CHARACTERS),
        ));
    }
    let text = Text::new(typed);
    // A line may read a name that only a later line assigns, so the names are collected first.
    let targets = targets(&text)?;
    let assigned = targets.iter().map(|target| target.name.clone());
    let names: Vec<String> = GIVEN.map(String::from).into_iter().chain(assigned).collect();
    targets.into_iter().map(|target| assignment(&text, target, &names).map_err(in_rule_words)).collect()
}

fn targets(text: &Text) -> Parsed<Vec<Target>> {
    let (characters, mut targets) = (&text.characters[..], Vec::new());
    let mut end = 0;
    loop {
        let start = skip(characters, end, |c| matches!(c, ' ' | ';'));
        if start == characters.len() {
            return Ok(targets);
        }
        end = skip(characters, start, |c| c != ';');
        let refuse = |end: usize, message| {
            let spaces = characters[..end].iter().rev().take_while(|&&c| c == ' ').count();
            Err(FormulaError::new(start, end - spaces, message))
        };
        let Some((name, name_end)) = text.word(start) else {
            return refuse(end, message!("rule-no-assignment"));
        };
        let sign = skip(characters, name_end, |c| c == ' ');
        let (operator, value_start) = match characters[sign..] {
            ['=', ..] => (None, sign + 1),
            [operator @ ('+' | '-' | '*' | '/'), '=', ..] => (Some(operator), sign + 2),
            _ => return refuse(end, message!("rule-no-assignment")),
        };
        if name == GIVEN[STEP_NUMBER] || name == GIVEN[HORIZON] {
            return refuse(name_end, message!("rule-fixed-name", name = name));
        }
        if name.chars().count() > MAX_NAME_LENGTH {
            return refuse(name_end, message!("rule-long-name", max = MAX_NAME_LENGTH));
        }
        if targets.len() == MAX_LINES {
            return refuse(end, message!("rule-too-many-lines", max = MAX_LINES));
        }
        targets.push(Target { name, start, operator, value_start });
    }
}

fn assignment(text: &Text, target: Target, names: &[String]) -> Parsed<Assignment> {
    let Target { name, start, operator, value_start } = target;
    let tokens = text.tokens(value_start, names)?;
    let [.., last, _] = tokens[..] else {
        return Err(FormulaError::new(value_start - 1, value_start, message!("rule-operand-after")));
    };
    let named =
        tokens.iter().filter_map(|token| if let Kind::Name(at) = token.kind { Some(at) } else { None });
    let reads = named.map(|at| names[at].clone()).chain(operator.map(|_| name.clone())).collect();
    let mut cursor = Cursor::new(tokens);
    cursor.names = names.into();
    let first = cursor.peek();
    let mut value = sum(&mut cursor)?;
    cursor.close(first)?;
    if let Some(operator) = operator {
        let old = Operand::direct(Expression::Name(name.clone()));
        let operands = vec![old, Operand { inverted: matches!(operator, '-' | '/'), expression: value }];
        value = if matches!(operator, '+' | '-') {
            Expression::Sum(operands)
        } else {
            Expression::Product(operands)
        };
    }
    Ok(Assignment { name, value, reads, span: start..last.end })
}

/// The grammar's own words for a missing operand ask for x or y.
fn in_rule_words(error: FormulaError) -> FormulaError {
    let message = match &*error.message.id {
        "formula-operand-after" => message!("rule-operand-after"),
        "formula-operand-before" => message!("rule-operand-before"),
        _ => return error,
    };
    FormulaError { message, ..error }
}
