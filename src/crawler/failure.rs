//! What it means when a fetch of robots.txt brings no file.

/// How a fetch ended without a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Failure {
    /// The server answered with this HTTP status, which is not 2xx.
    Status(u16),
    /// The redirects did not end.
    TooManyRedirects,
    /// No whole answer came: the network failed, or time ran out.
    NoAnswer,
}

/// What a fetch says of the site's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It came.
    File,
    /// There is none, which allows everything.
    Unavailable,
    /// There may be one, but it could not be had, which blocks everything.
    Unreachable,
    /// The asker's copy is still good. Without that copy, the file is as good as unreachable.
    NotModified,
}

impl Outcome {
    /// The variant's name in kebab case.
    pub fn name(self) -> &'static str {
        match self {
            Self::File => "file",
            Self::Unavailable => "unavailable",
            Self::Unreachable => "unreachable",
            Self::NotModified => "not-modified",
        }
    }
}

/// What a dialect takes each failure for, of those on which crawlers may differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Failures {
    /// Status 429.
    pub too_many_requests: Outcome,
    /// Status 5xx, or one that HTTP does not define.
    pub server_error: Outcome,
    pub no_answer: Outcome,
}

impl Failures {
    /// None of these failures shows that the site has no file.
    pub const CAUTIOUS: Self = Self {
        too_many_requests: Outcome::Unreachable,
        server_error: Outcome::Unreachable,
        no_answer: Outcome::Unreachable,
    };

    pub fn outcome(self, failure: Failure) -> Outcome {
        match failure {
            Failure::Status(304) => Outcome::NotModified,
            Failure::Status(429) => self.too_many_requests,
            Failure::Status(300..500) | Failure::TooManyRedirects => Outcome::Unavailable,
            Failure::Status(_) => self.server_error,
            Failure::NoAnswer => self.no_answer,
        }
    }
}

impl Failure {
    /// What the failure says of the file, whoever asks. Status 429 is [`Outcome::Unreachable`], though some
    /// crawlers take it for a missing file: a verdict's reason says what one crawler does.
    pub fn outcome(self) -> Outcome {
        Failures::CAUTIOUS.outcome(self)
    }
}
