//! Collects the lines that are not plainly a known directive.

use std::mem::{Discriminant, discriminant};

use super::shape::Shape;
use super::{MAX_FINDINGS, Settings};
use crate::syntax::{Key, Line, Source};

/// The most lines of one kind that are kept: far more than a rule can report.
const MAX_OF_A_KIND: usize = 5 * MAX_FINDINGS;

#[derive(Default)]
pub(super) struct OddLines {
    pub kept: Vec<(Line, Shape)>,
    /// By shape, and by whether the caller has vouched for the name.
    counts: Vec<((Discriminant<Shape>, bool), usize)>,
    in_markup: bool,
}

impl OddLines {
    /// Takes the next line of the file. HTML runs to the next known directive, and counts as one line.
    #[inline]
    pub fn read(&mut self, source: &Source, settings: &Settings, line: &Line) {
        if self.in_markup && line.directive.is_none_or(|directive| directive.key == Key::Unknown) {
            return;
        }
        let shape = Shape::of(source, line);
        self.in_markup = matches!(shape, Some(Shape::Markup));
        let Some(shape) = shape else { return };
        let is_known = line.directive.is_some_and(|directive| settings.knows(source.get(directive.name)));
        let kind = (discriminant(&shape), is_known);
        match self.counts.iter_mut().find(|(other, _)| *other == kind) {
            Some((_, MAX_OF_A_KIND)) => return,
            Some((_, count)) => *count += 1,
            None => self.counts.push((kind, 1)),
        }
        self.kept.push((*line, shape));
    }
}
