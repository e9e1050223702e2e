//! A file's lines by number. A parsed line is many times the size of a short one, so past the lines that any
//! real file has, only those that are asked for are kept.

use std::cell::OnceCell;

use crate::syntax::{Line, Lines, Source};

/// How many lines are always kept.
const KEPT: usize = 1 << 16;
/// How many later lines are read together.
const PAGE: usize = 32;

pub(super) struct LineTable<'a> {
    source: &'a Source,
    kept: Vec<Line>,
    /// For each page of later lines, the offset where it starts.
    pages: Vec<(u32, OnceCell<Vec<Line>>)>,
    len: usize,
}

impl<'a> LineTable<'a> {
    /// Reads the file, and shows each line to `visit`.
    pub fn new(source: &'a Source, mut visit: impl FnMut(&Line)) -> Self {
        let kept = Vec::with_capacity(KEPT.min(source.bytes().len() / 24 + 1));
        let mut table = Self { source, kept, pages: Vec::new(), len: 0 };
        for line in source.lines() {
            visit(&line);
            if table.len < KEPT {
                table.kept.push(line);
            } else if table.len.is_multiple_of(PAGE) {
                table.pages.push((line.raw.start, OnceCell::new()));
            }
            table.len += 1;
        }
        table
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn first(&self) -> Option<&Line> {
        self.kept.first()
    }

    /// The line with this number.
    pub fn get(&self, number: u32) -> &Line {
        let at = number as usize - 1;
        at.checked_sub(KEPT).map_or_else(|| &self.kept[at], |later| &self.page(later / PAGE)[later % PAGE])
    }

    /// The number of the line that holds an offset.
    pub fn number_at(&self, offset: u32) -> u32 {
        let page = self.pages.partition_point(|&(start, _)| start <= offset).checked_sub(1);
        let lines = page.map_or(&self.kept[..], |page| self.page(page));
        lines[..lines.partition_point(|line| line.raw.start <= offset)].last().map_or(1, |line| line.number)
    }

    pub fn iter(&self) -> Iter<'_> {
        self.iter_from(&self.kept, 0)
    }

    fn page(&self, page: usize) -> &[Line] {
        self.pages[page].1.get_or_init(|| self.iter_from(&[], page).take(PAGE).collect())
    }

    fn iter_from<'t>(&'t self, kept: &'t [Line], page: usize) -> Iter<'t> {
        let later = self.pages.get(page).map(|&(start, _)| self.source.lines_from(start as usize));
        Iter { kept: kept.iter(), later, number: (KEPT + page * PAGE) as u32 }
    }
}

pub(super) struct Iter<'a> {
    kept: std::slice::Iter<'a, Line>,
    later: Option<Lines<'a>>,
    /// The number of the line before the next of `later`.
    number: u32,
}

impl Iter<'_> {
    #[inline(never)]
    fn read(&mut self) -> Option<Line> {
        self.number += 1;
        Some(Line { number: self.number, ..self.later.as_mut()?.next()? })
    }
}

impl Iterator for Iter<'_> {
    type Item = Line;

    #[inline]
    fn next(&mut self) -> Option<Line> {
        self.kept.next().copied().or_else(|| self.read())
    }
}

impl<'a> IntoIterator for &'a LineTable<'_> {
    type Item = Line;
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg_attr(miri, ignore = "too slow")]
    fn later_lines_are_the_same_as_if_they_were_kept() {
        let text = "\u{FEFF}a: b # c\r\n\n\rjunk\r".repeat(KEPT / 4 + PAGE) + "last";
        let source = Source::new(text.as_bytes()).unwrap();
        let table = LineTable::new(&source, |_| {});
        assert!(table.iter().eq(source.lines()));
        assert_eq!(table.len(), source.lines().count());
        for line in source.lines() {
            assert_eq!(table.get(line.number), &line);
            assert_eq!([line.raw.start, line.raw.end - 1].map(|at| table.number_at(at)), [line.number; 2]);
        }
    }
}
