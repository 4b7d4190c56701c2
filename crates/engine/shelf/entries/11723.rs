//! A bit mask. The set is one integer, whose bit x says whether x is a member. Every command is
//! then a single bitwise operation.
//!
//! O(m), for m commands.

use crate::toolbox::Input;

/// Bits 1 to 20 are set, and bit 0 is not used.
const EVERY_NUMBER: u32 = ((1 << 20) - 1) << 1;

pub fn solve(input: &mut Input) -> String {
    let command_count: usize = input.read();
    let mut set = 0;
    let mut replies = String::new();
    for _ in 0..command_count {
        match input.word() {
            "add" => set |= read_bit(input),
            "remove" => set &= !read_bit(input),
            "toggle" => set ^= read_bit(input),
            "all" => set = EVERY_NUMBER,
            "empty" => set = 0,
            "check" => {
                let is_member = set & read_bit(input) != 0;
                replies.push_str(if is_member { "1\n" } else { "0\n" });
            }
            other => unreachable!("`{other}` is not a command"),
        }
    }
    // The last line gets its newline from the caller.
    replies.pop();
    replies
}

fn read_bit(input: &mut Input) -> u32 {
    let number: u32 = input.read();
    1 << number
}
