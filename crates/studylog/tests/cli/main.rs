//! The binary, used as a reader would use it.

mod desk;
mod export;
mod keeping;
mod solve;

#[cfg(unix)]
mod diagnosis;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod own_cases;
#[cfg(all(unix, feature = "failed-attempts"))]
mod replay;
#[cfg(target_os = "linux")]
mod runner;
#[cfg(unix)]
mod whole_suites;
