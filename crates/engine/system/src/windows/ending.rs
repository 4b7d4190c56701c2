//! What a Windows exit code means. A crash has no signal here, but a code in a range of its own.

use anyhow::{bail, Result};
use windows_sys::Win32::Foundation as status;

use crate::job::{Crash, CrashCause, Ending};

const CRASHES: std::ops::RangeInclusive<u32> = 0xC000_0000..=0xC000_FFFF;

pub fn of_code(code: i32, program: &str) -> Result<Ending> {
    if !CRASHES.contains(&code.cast_unsigned()) {
        // A judge runs on Linux, which keeps only the last byte.
        return Ok(Ending::Exited(code & 0xFF));
    }
    let (words, cause) = match code {
        status::STATUS_DLL_NOT_FOUND
        | status::STATUS_DLL_INIT_FAILED
        | status::STATUS_ENTRYPOINT_NOT_FOUND
        | status::STATUS_INVALID_IMAGE_FORMAT => {
            bail!("`{program}` cannot start: a DLL is missing or does not fit (code {code:#X})")
        }
        status::STATUS_NO_MEMORY | status::STATUS_COMMITMENT_LIMIT => {
            bail!("Windows has no memory left for `{program}`")
        }
        status::STATUS_STACK_OVERFLOW => ("overflowed its stack", CrashCause::MaybeTheStack),
        status::STATUS_CONTROL_C_EXIT => ("was stopped from the console", CrashCause::Outside),
        status::STATUS_ACCESS_VIOLATION => ("touched memory that is not its own", CrashCause::Own),
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => ("divided by zero", CrashCause::Own),
        status::STATUS_HEAP_CORRUPTION => ("corrupted its heap", CrashCause::Own),
        status::STATUS_STACK_BUFFER_OVERRUN => ("aborted", CrashCause::Own),
        _ => ("crashed", CrashCause::Own),
    };
    Ok(Ending::Crashed(Crash { description: format!("{words} (code {code:#X})"), cause }))
}
