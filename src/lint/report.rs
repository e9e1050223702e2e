//! Findings, and their fixes.

use super::edits::{is_skipped_among_names, keeps_cuts, may_join_names, parts_groups, removal};
use super::home_page::{Allowance, Guard};
use super::ignoring::with_comments_in_place;
use super::plan::{RuleBits, Step};
use super::{Context, Effect};
use crate::Robots;
use crate::bytes::eq_ignore_case;
use crate::syntax::{Line, Source, Span};

const COMMENT: &str = "# ";

/// How sure a finding is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    fn only_removes(&self) -> bool {
        self.insert.is_empty() || self.insert == COMMENT
    }

    /// Whether it removes all the content of `line`, or makes a comment of it.
    pub(super) fn takes_out(&self, line: &Line) -> bool {
        let takes_all = self.span.end >= line.content.end || self.insert == COMMENT;
        self.only_removes() && self.span.start <= line.content.start && takes_all
    }

    /// Whether it removes a rule that is on `line`, or makes a comment of it.
    fn deletes_rule(&self, line: &Line) -> bool {
        line.directive.is_some_and(|rule| {
            let takes_name = self.span.start <= rule.name.start
                && (self.span.end >= rule.name.end || self.insert == COMMENT);
            rule.key.is_rule() && self.only_removes() && takes_name
        })
    }
}

/// A stretch of a file after some edits, which lie in it in order.
pub(super) fn applied(source: &Source, stretch: Span, edits: &[Edit]) -> Vec<u8> {
    let (mut new, mut kept) = (Vec::with_capacity(stretch.range().len()), stretch.start);
    for edit in edits {
        new.extend_from_slice(source.get(Span { start: kept, end: edit.span.start }));
        new.extend_from_slice(edit.insert.as_bytes());
        kept = edit.span.end;
    }
    new.extend_from_slice(source.get(Span { start: kept, end: stretch.end }));
    new
}

/// A file after some edits, unless they make it too large.
pub(crate) fn edited(robots: &Robots, edits: &[Edit]) -> Option<Robots> {
    let source = robots.source();
    let new = applied(source, Span { start: 0, end: source.bytes().len() as u32 }, edits);
    Robots::parse_for(&source.encode(new), robots.site().clone()).ok()
}

/// Whether a fix can be applied without a person's judgement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Safety {
    /// It changes no verdict for any crawler, in any dialect.
    Safe,
    /// It may change verdicts, or it guesses at what was meant.
    Unsafe,
}

impl Safety {
    pub(super) fn safe_if(harmless: bool) -> Self {
        if harmless { Self::Safe } else { Self::Unsafe }
    }

    /// Whether it is [`Self::Safe`].
    pub fn is_safe(self) -> bool {
        self == Self::Safe
    }
}

/// One way to mend a finding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// What it does.
    pub title: String,
    /// Whether it can be applied unseen.
    pub safety: Safety,
    /// What it does to crawlers. A safe fix's is proved by its rule, and any other's on request.
    pub effect: Effect,
    /// Whether bulk fixing may apply it. One that deletes a rule, other than an exact repeat, needs a person.
    pub in_bulk: bool,
    /// In order, and not overlapping.
    pub edits: Vec<Edit>,
}

/// A finding.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

/// A rule has as many findings as are worth listing.
pub(super) struct Full;

/// Collects the findings of one rule after another.
pub(super) struct Report<'c, 'a> {
    context: &'c Context<'a>,
    guard: Guard<'c, 'a>,
    /// Whether unsafe fixes would go unused, and so are not worth checking.
    only_safe: bool,
    /// Each with its rule's place in the registry.
    found: Vec<(usize, Diagnostic)>,
    /// Set by a rule after whose finding all others would be noise.
    alone: bool,
    /// Whether a comment turned the last finding off, so that there is nothing to amend.
    is_ignored: bool,
    /// By line: the rules that have a finding there.
    reported: Vec<RuleBits>,
    /// The current rule's place in the registry.
    place: usize,
    silencers: RuleBits,
    code: &'static str,
    severity: Severity,
    /// Whether the caller chose the severity.
    chosen: bool,
    room: usize,
}

impl<'c, 'a> Report<'c, 'a> {
    pub fn new(context: &'c Context<'a>, bulk: Option<(Safety, &'c Allowance)>) -> Self {
        Self {
            context,
            guard: Guard::new(context, bulk.map(|(_, allowance)| allowance)),
            only_safe: matches!(bulk, Some((Safety::Safe, _))),
            found: Vec::new(),
            alone: false,
            is_ignored: false,
            reported: Vec::new(),
            place: 0,
            silencers: 0,
            code: "",
            severity: Severity::Info,
            chosen: false,
            room: 0,
        }
    }

    pub fn begin(&mut self, step: &Step, severity: Severity, chosen: bool, room: usize) {
        (self.code, self.severity, self.chosen, self.room) = (step.rule.code, severity, chosen, room);
        (self.place, self.silencers) = (step.place, step.silencers);
    }

    /// Whether the rule itself, or one that is declared to silence it, has a finding on a line.
    pub fn is_explained(&self, line: u32) -> bool {
        self.reported.get(line as usize).is_some_and(|rules| rules & (self.silencers | 1 << self.place) != 0)
    }

    /// The finding that was just added, unless a comment turned it off.
    fn last(&mut self) -> Option<&mut Diagnostic> {
        self.found.last_mut().filter(|_| !self.is_ignored).map(|(_, last)| last)
    }

    /// Says that after the last finding all others would be noise.
    pub fn stands_alone(&mut self) {
        self.alone = !self.is_ignored;
    }

    pub fn is_alone(&self) -> bool {
        self.alone
    }

    /// Whether the last fix turned out to be safe.
    pub fn is_safe(&mut self) -> bool {
        self.last().and_then(|last| last.fixes.last()).is_some_and(|fix| fix.safety.is_safe())
    }

    /// Whether the last finding has a fix. One that was offered may have been withheld.
    pub fn has_fix(&mut self) -> bool {
        self.last().is_some_and(|last| !last.fixes.is_empty())
    }

    /// Lets bulk fixing apply the last fix, if it is safe, although it deletes a rule.
    pub fn deletes_repeat(&mut self) {
        let ignores = &self.context.ignores;
        if let Some(fix) =
            self.last().filter(|last| !ignores.covers(last.line)).and_then(|last| last.fixes.last_mut())
        {
            fix.in_bulk = fix.safety.is_safe();
        }
    }

    /// Adds a finding, which the other methods then amend.
    pub fn add(&mut self, span: Span, message: String) -> Result<&mut Self, Full> {
        let line = self.context.lines.number_at(span.start);
        let mut ids = self.context.ignores.on(line).iter();
        self.is_ignored = ids.any(|id| eq_ignore_case(self.context.get(id.span), self.code.as_bytes()));
        self.room = self.room.checked_sub(usize::from(!self.is_ignored)).ok_or(Full)?;
        // An ignored finding still explains its line, or the next rule would report the same fault.
        self.reported.resize(self.reported.len().max(line as usize + 1), 0);
        self.reported[line as usize] |= 1 << self.place;
        if self.is_ignored {
            return Ok(self);
        }
        self.found.push((
            self.place,
            Diagnostic { code: self.code, severity: self.severity, message, line, span, fixes: Vec::new() },
        ));
        Ok(self)
    }

    /// Departs from the rule's usual severity, unless the caller chose one.
    pub fn severity(&mut self, severity: Severity) -> &mut Self {
        if !self.chosen
            && let Some(last) = self.last()
        {
            last.severity = severity;
        }
        self
    }

    /// Offers a fix, unless it may close the home page to a search crawler.
    pub fn fix_all(&mut self, title: &str, safety: Safety, edits: Vec<Edit>) -> &mut Self {
        if self.is_ignored {
            return self;
        }
        let drops_comment = edits.iter().any(|edit| {
            let line = self.context.line_at(edit.span.start);
            self.context.ignores.covers(line.number) && edit.takes_out(line)
        });
        let edits = with_comments_in_place(self.context, edits);
        let harmless = |edit: &Edit| {
            let line = self.context.line_at(edit.span.start);
            let joins_names = drops_comment && line.is_comment() && may_join_names(self.context, line);
            !joins_names
                && keeps_cuts(self.context.source, line, edit)
                && !is_skipped_among_names(self.context, line)
        };
        let safety = Safety::safe_if(safety.is_safe() && edits.iter().all(harmless));
        // Text that is not UTF-8 cannot be copied into a fix without damage.
        let is_faithful =
            edits.iter().all(|edit| edit.insert.chars().all(|c| c != char::REPLACEMENT_CHARACTER));
        if !is_faithful || !(safety.is_safe() || (!self.only_safe && self.guard.clears(&edits))) {
            return self;
        }
        let effect = match safety {
            Safety::Unsafe => Effect::Unproved,
            Safety::Safe if edits.iter().all(Edit::only_removes) => Effect::Nothing,
            Safety::Safe => Effect::NoVerdict,
        };
        let in_bulk = !drops_comment
            && !edits.iter().any(|edit| edit.deletes_rule(self.context.line_at(edit.span.start)));
        if let Some(last) = self.last() {
            last.fixes.push(Fix { title: title.into(), safety, effect, in_bulk, edits });
        }
        self
    }

    pub fn fix(&mut self, title: &str, safety: Safety, span: Span, insert: &str) -> &mut Self {
        self.fix_all(title, safety, vec![Edit::new(span, insert)])
    }

    /// Offers to put `text` on new lines below a line.
    pub fn add_lines(&mut self, title: &str, below: u32, text: &str) -> &mut Self {
        self.fix(
            title,
            Safety::Unsafe,
            Span::at(self.context.line(below).text.end),
            &[self.context.newline(), text].concat(),
        )
    }

    /// Offers to take a line's content out. `safety` need not allow for the line ending a group.
    pub fn remove(&mut self, line: &Line, safety: Safety) -> &mut Self {
        let safety = Safety::safe_if(safety.is_safe() && !parts_groups(self.context, line));
        self.fix("Remove this line", safety, removal(line), "")
    }

    /// Like [`Self::remove`], but keeps the words.
    pub fn comment_out(&mut self, line: &Line, safety: Safety) -> &mut Self {
        let safety = Safety::safe_if(safety.is_safe() && !parts_groups(self.context, line));
        self.fix("Turn it into a comment", safety, Span::at(line.content.start), COMMENT)
    }

    /// The findings in the order of the file.
    pub fn finish(mut self) -> Vec<Diagnostic> {
        if self.alone {
            self.found.retain(|(place, _)| *place == self.place);
        }
        self.found.sort_by_key(|(place, found)| (found.span.start, *place));
        self.found.into_iter().map(|(_, found)| found).collect()
    }
}
