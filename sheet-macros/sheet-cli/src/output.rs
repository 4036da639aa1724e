//! Results to standard output, and diagnostics to standard error.

use std::io::{ErrorKind, Write};

use clap::ValueEnum;
use serde_json::Value;
use sheet_model::diagnostic::{Caller, Diagnostic, Report, Style};
use sheet_model::wording::is_unprintable;

#[derive(Clone, Copy, ValueEnum)]
pub enum MessageFormat {
    /// For people to read
    Human,
    /// One object on each line of standard output
    Json,
}

/// The exit status of a run whose fault has been printed.
#[derive(Clone, Copy, Debug)]
pub enum Failure {
    BadInput = 1,
    WrongCall = 2,
}

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// A reader that has had enough, as `head` does, is no fault.
pub fn print(text: &str) -> Result {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(fail(Diagnostic::new(format!("cannot write the output: {error}"))))
        }
        _ => Ok(()),
    }
}

/// Colours are dropped unless standard error is a terminal.
pub fn tell(text: &str) {
    _ = write!(anstream::stderr(), "{text}");
}

/// Prints a report, and fails if it has an error.
pub fn conclude(report: &Report) -> Result {
    tell(&report.render_all(Style::Colored));
    if report.errors() == 0 { Ok(()) } else { Err(Failure::BadInput) }
}

pub fn fail(diagnostic: Diagnostic) -> Failure {
    let report = Report::new(Default::default(), Caller::Command);
    tell(&(report.render(&diagnostic, Style::Colored) + "\n"));
    Failure::BadInput
}

/// One line of JSON, with every character that a terminal would act on escaped.
pub fn json(value: &Value) -> String {
    let mut line = String::new();
    for character in value.to_string().chars() {
        if is_unprintable(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line
}
