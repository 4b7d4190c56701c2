//! The binary, used as a reader would use it.
//!
//! A test that takes over half a second or so is ignored unless asked for, as it is in CI.

mod completions;
mod export;
mod keeping;
mod solve;
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
mod test_dir;

#[cfg(target_os = "linux")]
mod cache;
#[cfg(unix)]
mod checkers;
#[cfg(unix)]
mod collections;
#[cfg(unix)]
mod descriptions;
#[cfg(unix)]
mod diagnosis;
#[cfg(unix)]
mod encodings;
#[cfg(unix)]
mod explain;
#[cfg(unix)]
mod functions;
#[cfg(unix)]
mod languages;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod load;
#[cfg(target_os = "linux")]
mod machine;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod notebook;
#[cfg(unix)]
mod packages;
#[cfg(unix)]
mod reasons;
#[cfg(unix)]
mod recheck;
#[cfg(unix)]
mod references;
#[cfg(unix)]
mod replay;
#[cfg(target_os = "linux")]
mod report;
#[cfg(feature = "failed-attempts")]
mod resembling;
#[cfg(unix)]
mod run;
#[cfg(target_os = "linux")]
mod runner;
#[cfg(unix)]
mod shelf;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(unix)]
mod sites;
#[cfg(unix)]
mod stress;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(unix)]
mod test_folders;
#[cfg(target_os = "linux")]
mod toolchains;
#[cfg(unix)]
mod undefined;
#[cfg(target_os = "linux")]
mod warm;
#[cfg(target_os = "linux")]
mod watch;
#[cfg(unix)]
mod whole_suites;
