//! The exports of the logs entry.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::input::with_input;
use super::platform::any_site;
use super::views::to_js;
use crate::Robots;
use crate::logs::{Hits, IpNet, LogReader, Options, Remedy, Survey, Tally, Totals, Visitor};
use crate::matcher::normalize::escape;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OptionsInput {
    since: Option<f64>,
    host: Option<String>,
    ranges: Vec<(String, String)>,
    max_paths: u32,
}

/// One of the two is there: the reader while a log is being read, and otherwise the survey.
#[wasm_bindgen]
pub struct Logs {
    survey: Option<Survey>,
    reader: Option<LogReader>,
}

fn range_of(text: &str) -> Option<IpNet> {
    text.parse().ok().or_else(|| text.parse::<std::net::IpAddr>().ok().map(IpNet::from))
}

#[wasm_bindgen]
pub fn is_range(text: &str) -> bool {
    range_of(text).is_some()
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LinesView {
    requests: f64,
    junk: f64,
    without_agent: f64,
    other: f64,
    first_skipped: Option<f64>,
    is_damaged: bool,
    refusal: Option<String>,
}

#[wasm_bindgen]
impl Logs {
    /// JavaScript has checked the sizes of the files, and the ranges.
    #[wasm_bindgen(constructor)]
    pub fn new(robots: &[u8], before: Option<Vec<u8>>, options: JsValue) -> Result<Self, JsValue> {
        let parse = |bytes: &[u8]| Robots::parse_for(bytes, any_site()).map_err(JsError::from);
        let OptionsInput { since, host, ranges, max_paths } = serde_wasm_bindgen::from_value(options)?;
        let options = Options {
            before: before.as_deref().map(parse).transpose()?,
            since: since.map(|millis| millis as i64),
            host,
            ranges: ranges.into_iter().filter_map(|(name, range)| Some((name, range_of(&range)?))).collect(),
            max_paths: max_paths as usize,
        };
        Ok(Self { survey: Some(Survey::new(parse(robots)?, options)), reader: None })
    }

    fn reader(&mut self) -> &mut LogReader {
        self.reader
            .get_or_insert_with(|| LogReader::new(self.survey.take().expect("one of the two is there")))
    }

    /// Reads the input as the next piece of a log. Returns whether it is worth going on.
    pub fn write(&mut self, len: usize) -> bool {
        let reader = self.reader();
        with_input(len, |input| reader.write(input.bytes()));
        !reader.counts().is_hopeless() && !reader.counts().is_damaged
    }

    pub fn end_log(&mut self) -> JsValue {
        self.reader();
        let (survey, counts) = self.reader.take().expect("it was just made").finish();
        self.survey = Some(survey);
        to_js(&LinesView {
            requests: counts.requests as f64,
            junk: counts.junk as f64,
            without_agent: counts.without_agent as f64,
            other: counts.other as f64,
            first_skipped: counts.first_skipped.map(|line| line as f64),
            is_damaged: counts.is_damaged,
            refusal: counts.refusal(),
        })
    }

    pub fn report(&self) -> JsValue {
        let survey = self.survey.as_ref().expect("the last log has ended");
        let Totals { browsers, earlier, other_hosts, unlisted, without_line, without_path, ref hosts } =
            *survey.totals();
        to_js(&ReportView {
            crawlers: survey.visitors().into_iter().map(|visitor| VisitorView::of(survey, visitor)).collect(),
            hosts,
            browsers: browsers as f64,
            earlier: earlier as f64,
            other_hosts: other_hosts as f64,
            left_out: LeftOutView {
                names: unlisted as f64,
                rules: without_line as f64,
                paths: without_path as f64,
            },
        })
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReportView<'a> {
    crawlers: Vec<VisitorView<'a>>,
    hosts: &'a [String],
    browsers: f64,
    earlier: f64,
    other_hosts: f64,
    left_out: LeftOutView,
}

#[derive(Serialize)]
struct LeftOutView {
    names: f64,
    rules: f64,
    paths: f64,
}

#[derive(Serialize)]
struct VisitorView<'a> {
    name: &'a str,
    purpose: Option<&'static str>,
    obeys: Option<&'static str>,
    remedy: Option<&'static str>,
    genuine: TallyView<'a>,
    impostors: Option<TallyView<'a>>,
    unverified: f64,
}

impl<'a> VisitorView<'a> {
    fn of(survey: &Survey, visitor: &'a Visitor) -> Self {
        Self {
            name: visitor.name(),
            purpose: visitor.known.map(|known| known.purpose.name()),
            obeys: visitor.known.map(|known| known.obeys.name()),
            remedy: visitor.remedy().map(|remedy| match remedy {
                Remedy::Refuse => "refuse",
                Remedy::Verify => "verify",
                Remedy::Leave => "leave",
            }),
            genuine: TallyView::of(survey, visitor, &visitor.genuine),
            impostors: visitor.impostors.as_ref().map(|tally| TallyView::of(survey, visitor, tally)),
            unverified: visitor.unverified as f64,
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TallyView<'a> {
    requests: f64,
    blocked: HitsView<'a>,
    lost: HitsView<'a>,
    admitted: HitsView<'a>,
    times: Option<(f64, f64)>,
    fetched_robots: bool,
    addresses: Vec<String>,
    /// One a line, the most requested first.
    paths: String,
    counts: Vec<f64>,
}

/// Appends a path so that it stays one line of text, and has the same verdicts.
fn push_path(path: &[u8], out: &mut String) {
    // On its own, `//a` would name a host.
    out.push_str(if path.starts_with(b"//") { "/." } else { "" });
    for &byte in path {
        if byte.is_ascii_graphic() { out.push(byte.into()) } else { out.extend(escape(byte).map(char::from)) }
    }
    out.push('\n');
}

impl<'a> TallyView<'a> {
    fn of(survey: &Survey, visitor: &Visitor, tally: &'a Tally) -> Self {
        let hits = |hits: &'a Hits, is_earlier| HitsView {
            requests: hits.requests as f64,
            rules: (hits.by_line.iter())
                .map(|(&line, rule)| RuleView {
                    line,
                    rule: survey.rule_text(visitor, line, is_earlier),
                    requests: rule.requests as f64,
                    examples: &rule.examples,
                })
                .collect(),
        };
        let mut ranked: Vec<_> = tally.paths.iter().collect();
        ranked.sort_unstable_by(|a, b| b.1.cmp(a.1).then(a.0.cmp(b.0)));
        let mut paths = String::new();
        ranked.iter().for_each(|(path, _)| push_path(path, &mut paths));
        Self {
            requests: tally.requests as f64,
            blocked: hits(&tally.blocked, false),
            lost: hits(&tally.lost, false),
            admitted: hits(&tally.admitted, true),
            times: tally.times.map(|(first, last)| (first as f64, last as f64)),
            fetched_robots: tally.fetched_robots,
            addresses: tally.addresses.iter().map(ToString::to_string).collect(),
            paths,
            counts: ranked.iter().map(|&(_, &count)| count as f64).collect(),
        }
    }
}

#[derive(Serialize)]
struct HitsView<'a> {
    requests: f64,
    rules: Vec<RuleView<'a>>,
}

#[derive(Serialize)]
struct RuleView<'a> {
    line: u32,
    rule: String,
    requests: f64,
    examples: &'a [String],
}
