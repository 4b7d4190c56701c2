//! A file for each command.

pub mod cache;
pub mod cases;
pub mod completions;
pub mod describe;
pub mod doctor;
pub mod explain;
pub mod export;
pub mod import;
pub mod init;
pub mod judge;
pub mod list;
pub mod new;
pub mod record;
pub mod refresh;
pub mod review;
pub mod run;
pub mod sample;
pub mod serve;
pub mod shelf;
pub mod solve;
pub mod tidy;
