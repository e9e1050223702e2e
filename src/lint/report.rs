//! Findings, and their fixes.

use std::collections::BinaryHeap;

use super::edits::{keeps_googles_view, parts_groups, removal};
use super::{Context, Rule};
use crate::syntax::{Line, Span};

/// How sure a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Severity {
    /// The file does not do what it plainly tries to do.
    Error,
    /// It probably does not.
    Warning,
    /// Advice.
    Info,
}

/// Replaces a span of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// What goes.
    pub span: Span,
    /// What comes.
    pub insert: String,
}

impl Edit {
    pub(crate) fn new(span: Span, insert: impl Into<String>) -> Self {
        Self { span, insert: insert.into() }
    }
}

/// One way to mend a finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What it does.
    pub title: String,
    /// Whether it changes no verdict for any crawler, in any dialect.
    pub safe: bool,
    /// In order, and not overlapping.
    pub edits: Vec<Edit>,
}

/// A finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The id of its rule.
    pub code: &'static str,
    /// How sure it is.
    pub severity: Severity,
    /// What crawlers will do, and what to write instead.
    pub message: String,
    /// Its line, counted from 1.
    pub line: u32,
    /// The text at fault.
    pub span: Span,
    /// The likeliest first.
    pub fixes: Vec<Fix>,
}

/// Collects the findings of one rule after another.
pub(super) struct Report<'c, 'a> {
    context: &'c Context<'a>,
    found: Vec<Diagnostic>,
    /// Set by a rule after whose finding all others would be noise.
    pub alone: bool,
    /// By line: whether it has a finding from a rule that by default is more than advice.
    explained: Vec<bool>,
    explains: bool,
    code: &'static str,
    severity: Severity,
    /// Whether the caller chose the severity.
    chosen: bool,
    room: usize,
}

impl<'c, 'a> Report<'c, 'a> {
    pub fn new(context: &'c Context<'a>) -> Self {
        Self {
            context,
            found: Vec::new(),
            alone: false,
            explained: vec![false; context.lines.len() + 2],
            explains: false,
            code: "",
            severity: Severity::Info,
            chosen: false,
            room: 0,
        }
    }

    pub fn begin(&mut self, rule: &Rule, severity: Severity, chosen: bool, room: usize) {
        (self.code, self.severity, self.chosen, self.room) = (rule.code, severity, chosen, room);
        self.explains = rule.severity.is_some_and(|usual| usual != Severity::Info);
    }

    /// Whether an error or warning about a line has been reported.
    pub fn is_explained(&self, line: u32) -> bool {
        self.explained[line as usize]
    }

    /// Whether the last fix turned out to be safe.
    pub fn is_safe(&self) -> bool {
        self.found.last().and_then(|last| last.fixes.last()).is_some_and(|fix| fix.safe)
    }

    /// Adds a finding, which the other methods then amend. `None` once the rule has found enough.
    #[inline(never)]
    pub fn add(&mut self, span: Span, message: String) -> Option<&mut Self> {
        self.room = self.room.checked_sub(1)?;
        let line = self.context.lines.partition_point(|line| line.raw.start <= span.start).max(1) as u32;
        self.explained[line as usize] |= self.explains;
        self.found.push(Diagnostic {
            code: self.code,
            severity: self.severity,
            message,
            line,
            span,
            fixes: Vec::new(),
        });
        Some(self)
    }

    /// Departs from the rule's usual severity, unless the caller chose one.
    pub fn severity(&mut self, severity: Severity) -> &mut Self {
        if let Some(last) = self.found.last_mut().filter(|_| !self.chosen) {
            last.severity = severity;
        }
        self
    }

    #[inline(never)]
    pub fn fix_all(&mut self, title: &str, safe: bool, edits: Vec<Edit>) -> &mut Self {
        let harmless = |edit: &Edit| {
            keeps_googles_view(self.context.source, self.context.line_at(edit.span.start), edit)
        };
        let safe = safe && edits.iter().all(harmless);
        // Text that is not UTF-8 cannot be copied into a fix without damage.
        let is_faithful =
            edits.iter().all(|edit| edit.insert.chars().all(|c| c != char::REPLACEMENT_CHARACTER));
        if let Some(last) = self.found.last_mut().filter(|_| is_faithful) {
            last.fixes.push(Fix { title: title.into(), safe, edits });
        }
        self
    }

    #[inline(never)]
    pub fn fix(&mut self, title: &str, safe: bool, span: Span, insert: &str) -> &mut Self {
        self.fix_all(title, safe, vec![Edit::new(span, insert)])
    }

    /// Offers to put `text` on new lines below a line.
    pub fn add_lines(&mut self, title: &str, below: u32, text: &str) -> &mut Self {
        self.fix(
            title,
            false,
            Span::at(self.context.line(below).text.end),
            &[self.context.newline(), text].concat(),
        )
    }

    /// Offers to take a line's content out. `idle` says that it decides nothing, though it may end a group.
    pub fn remove(&mut self, line: &Line, idle: bool) -> &mut Self {
        let safe = idle && !parts_groups(self.context, line);
        self.fix("Remove this line", safe, removal(line), "")
    }

    /// Like [`Self::remove`], but keeps the words.
    pub fn comment_out(&mut self, line: &Line, idle: bool) -> &mut Self {
        let safe = idle && !parts_groups(self.context, line);
        self.fix("Turn it into a comment", safe, Span::at(line.content.start), "# ")
    }

    pub fn finish(self) -> Vec<Diagnostic> {
        let mut found: Vec<_> = self.found.into_iter().map(Some).collect();
        let starts = found.iter().flatten().map(|diagnostic| diagnostic.span.start);
        let order: BinaryHeap<u64> =
            (0..).zip(starts).map(|(at, start)| u64::from(start) << 32 | at).collect();
        order.into_sorted_vec().into_iter().filter_map(|key| found[key as u32 as usize].take()).collect()
    }
}
