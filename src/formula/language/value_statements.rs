//! Reads the statements that define inputs, tables, functions and steps. Each method starts after the statement's
//! keyword.

use super::expression::is_built_in;
use super::reader::{Function, Meaning, Named, Reader};
use super::source::{
    Declaration, Heading, InputAmount, InputKind, NumberInput, Reads, Table, TableRow,
};
use super::syntax::{Among, Expected, KEYWORDS, Parsed, SyntaxProblem, Token};
use crate::formula::stacking::Stacking;

/// Inputs that come before any `section` statement are read as if one with this title came first.
pub const DEFAULT_SECTION: &str = "Inputs";

impl<'g> Reader<'g> {
    pub fn step(&mut self) -> Parsed<()> {
        let name = self.defined_name()?;
        let value = self.expression()?;
        let value = value.output(
            &name,
            crate::message::Message::verbatim(self.tokens.label().as_ref().unwrap_or(&name)),
        );
        self.source.step_lines.push(self.tokens.position().line);
        self.step_names.push(name.clone());
        self.names.push(Named {
            name,
            meaning: Meaning::Value(value),
        });
        self.tokens.expect_end(Expected::Operator)
    }

    fn declare(&mut self, declaration: Declaration, meaning: Meaning<'g>) {
        let source = &mut self.source;
        if source.sections.is_empty() {
            source.sections.push(Heading {
                title: DEFAULT_SECTION.into(),
                ..Heading::default()
            });
        }
        if let Some(section) = source.sections.last_mut() {
            section.inputs.push(source.inputs.len());
        }
        self.names.push(Named {
            name: declaration.name.clone(),
            meaning,
        });
        source.inputs.push(declaration);
    }

    pub fn input(&mut self) -> Parsed<()> {
        let name = self.defined_name()?;
        let input = self.source.inputs.len();
        let tokens = &mut self.tokens;
        let at = tokens.position();
        let mut number = NumberInput::new(tokens.literal()?);
        let mut label = None;
        loop {
            if matches!(tokens.peek(), Token::Label(_)) {
                label = tokens.label();
            } else if tokens.takes("multiplies") {
                number.stacking = Stacking::Multiplies;
            } else if tokens.takes("compounds") {
                number.stacking = Stacking::Compounds;
            } else if tokens.takes("whole") {
                number.is_whole = true;
            } else if tokens.takes("from") {
                number.range = Some(tokens.range()?);
            } else if tokens.takes("per") {
                let at = tokens.position();
                number.per = Some(InputAmount {
                    input,
                    amount: tokens.literal()?,
                    at,
                });
            } else {
                break;
            }
        }
        let value = number.value;
        if let Some([low, high]) = number.range
            && !(low..=high).contains(&value)
        {
            return Err(SyntaxProblem::OutOfRange { value, low, high }.at(at));
        }
        if !number.stacking.allows(value) {
            return Err(SyntaxProblem::NegativeFactor.at(at));
        }
        self.declare(
            Declaration {
                name,
                label,
                kind: InputKind::Number(number),
            },
            Meaning::Value(self.builder.input(input)),
        );
        self.tokens.expect_end(Expected::InputOption)
    }

    pub fn switch(&mut self) -> Parsed<()> {
        let name = self.defined_name()?;
        let is_on = self.tokens.takes("on");
        if !is_on && !self.tokens.takes("off") {
            return self.tokens.expected(Expected::OnOrOff);
        }
        let label = self.tokens.label();
        let value = self.look_up(self.source.inputs.len(), Reads::Switch);
        self.declare(
            Declaration {
                name,
                label,
                kind: InputKind::Switch { is_on },
            },
            Meaning::Value(value),
        );
        Ok(())
    }

    pub fn choice(&mut self) -> Parsed<()> {
        let name = self.defined_name()?;
        let at = self.tokens.position();
        let row = self.tokens.name()?;
        let label = self.tokens.label();
        self.tokens.expect("from")?;
        let tables = Vec::from_iter(self.source.tables.iter().map(|table| table.name.as_str()));
        let table = self.tokens.one_of(&tables, Among::Tables)?;
        let label = label.or_else(|| self.tokens.label());
        let row = self.source.tables[table].row(row, at)?;
        self.declare(
            Declaration {
                name,
                label,
                kind: InputKind::Choice { table, row },
            },
            Meaning::Choice(self.source.inputs.len()),
        );
        Ok(())
    }

    pub fn table(&mut self) -> Parsed<()> {
        let at = self.tokens.position();
        let name = self
            .tokens
            .fresh_name(&|name| self.source.tables.iter().any(|table| table.name == name))?;
        let mut table = Table {
            name,
            columns: Vec::new(),
            rows: Vec::new(),
        };
        let mut has_more = self.tokens.takes(":") && *self.tokens.peek() != Token::End;
        while has_more {
            let column = self
                .tokens
                .fresh_name(&|name| table.columns.iter().any(|column| column == name))?;
            table.columns.push(column);
            has_more = self.tokens.takes_comma();
        }
        self.tokens
            .expect_end(Expected::Exactly(if table.columns.is_empty() {
                ":"
            } else {
                ","
            }))?;
        while self.is_row_next() {
            self.tokens.skip();
            let row = self.table_row(&table)?;
            table.rows.push(row);
        }
        if table.rows.is_empty() {
            return Err(SyntaxProblem::EmptyTable.at(at));
        }
        self.source.tables.push(table);
        Ok(())
    }

    /// A row that is named like a keyword must be indented.
    fn is_row_next(&self) -> bool {
        let Token::Name(name) = self.tokens.ahead(1) else {
            return false;
        };
        let is_statement =
            KEYWORDS.contains(&name.as_str()) && !self.tokens.is_next_line_indented();
        !is_statement
            && matches!(
                self.tokens.ahead(2),
                Token::Label(_) | Token::Mark(":") | Token::Number(_) | Token::End
            )
    }

    fn table_row(&mut self, table: &Table) -> Parsed<TableRow> {
        let tokens = &mut self.tokens;
        let at = tokens.position();
        let name = tokens.fresh_name(&|name| table.rows.iter().any(|row| row.name == name))?;
        let mut row = TableRow {
            name,
            label: tokens.label(),
            cells: Vec::new(),
        };
        if *tokens.peek() != Token::End {
            tokens.expect(":")?;
            row.cells.push(tokens.literal()?);
            while tokens.takes_comma() {
                row.cells.push(tokens.literal()?);
            }
            tokens.expect_end(Expected::Exactly(","))?;
        }
        if row.cells.len() != table.columns.len() {
            return Err(SyntaxProblem::WrongWidth {
                columns: table.columns.len(),
            }
            .at(at));
        }
        Ok(row)
    }

    pub fn function(&mut self) -> Parsed<()> {
        let is_taken = |name: &str| {
            is_built_in(name)
                || name == "not"
                || self.source.functions.iter().any(|own| own == name)
        };
        let name = self.tokens.fresh_name(&is_taken)?;
        self.source.functions.push(name);
        let outer_names = self.names.len();
        let first_node = self.builder.size();
        self.tokens.expect("(")?;
        let mut has_more = *self.tokens.peek() != Token::Mark(")");
        while has_more {
            let name = self
                .tokens
                .fresh_name(&|name| self.names[outer_names..].iter().any(|own| own.name == name))?;
            self.names.push(Named {
                name,
                meaning: Meaning::Value(self.builder.placeholder()),
            });
            has_more = self.tokens.takes_comma();
        }
        self.tokens.expect(")")?;
        self.tokens.expect("=")?;
        let result = self.expression()?;
        let parameters = self.names.drain(outer_names..).count();
        self.functions.push(Function {
            parameters,
            nodes: first_node..self.builder.size(),
            result,
        });
        self.tokens.expect_end(Expected::Operator)
    }
}
