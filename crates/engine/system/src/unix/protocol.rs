//! How the judge and a helper talk, over a socket.
//!
//! The judge sends each job as one line of JSON. The helper answers in messages: a kind, a length
//! of two bytes, and that many bytes. Output is passed on as it comes, so the helper stays small.

use std::io::{self, Read, Write};

/// The first argument of a process that is to be a helper.
pub const HELPER_ARGUMENT: &str = "--internal-runner";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Stdout,
    Stderr,
    /// The program's process group, as JSON, so that the judge can stop it if the helper dies.
    Group,
    /// The last of a job: its `Exit` or an error, as JSON.
    Done,
}

const KINDS: [Kind; 4] = [Kind::Stdout, Kind::Stderr, Kind::Group, Kind::Done];

pub fn send(socket: &mut impl Write, kind: Kind, body: &[u8]) -> io::Result<()> {
    let [low, high] = u16::try_from(body.len()).map_err(io::Error::other)?.to_le_bytes();
    socket.write_all(&[kind as u8, low, high])?;
    socket.write_all(body)
}

pub fn receive(socket: &mut impl Read) -> io::Result<(Kind, Vec<u8>)> {
    let mut header = [0; 3];
    socket.read_exact(&mut header)?;
    let [kind, low, high] = header;
    let kind = *KINDS.get(usize::from(kind)).ok_or(io::ErrorKind::InvalidData)?;
    let mut body = vec![0; u16::from_le_bytes([low, high]).into()];
    socket.read_exact(&mut body)?;
    Ok((kind, body))
}
