mod checkers;
mod checksums;
mod entries;
