//! The name of a problem as it is typed: a BOJ number, or `SITE:ID` such as `cf:4A`.

use std::fmt::{self, Display};

use crate::site::Site;

#[derive(Clone, Debug)]
pub struct ProblemId {
    /// The part before the colon, in lower case.
    pub prefix: String,
    pub id: String,
}

impl ProblemId {
    /// Any text will do, since a problem that brings its own cases needs no real name.
    pub fn new(typed: &str) -> ProblemId {
        let (prefix, id) = typed.split_once(':').unwrap_or(("boj", typed));
        ProblemId { prefix: prefix.to_lowercase(), id: id.to_owned() }
    }

    pub fn on_boj(number: u32) -> ProblemId {
        ProblemId::new(&number.to_string())
    }

    pub fn site(&self) -> Site {
        Site::from_prefix(&self.prefix)
    }

    /// `swea:2146` is another problem than 2146, so it has no number.
    pub fn boj_number(&self) -> Option<u32> {
        if self.site() != Site::Boj {
            return None;
        }
        self.id.parse().ok()
    }

    pub fn link(&self) -> Option<String> {
        self.site().link(&self.id)
    }
}

impl Display for ProblemId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.site() {
            Site::Boj => f.write_str(&self.id),
            _ => write!(f, "{}:{}", self.prefix, self.id),
        }
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn a_link_is_given_only_where_the_id_settles_it() {
        for (typed, link) in [
            ("1000", Some("https://www.acmicpc.net/problem/1000")),
            ("CF:4a", Some("https://codeforces.com/problemset/problem/4/A")),
            ("atcoder:abc300_a", Some("https://atcoder.jp/contests/abc300/tasks/abc300_a")),
            ("kattis:hello", Some("https://open.kattis.com/problems/hello")),
            ("atcoder:fuka_graphcut", None),
            ("swea:1206", None),
            ("sum", None),
        ] {
            assert_eq!(ProblemId::new(typed).link().as_deref(), link);
        }
    }
}
