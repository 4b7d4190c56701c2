//! The calls to Windows that neither the standard library nor `win32job` makes.
//!
//! This is the only unsafe code in studylog. Each handle that goes in is borrowed, and so is open.

use std::ffi::c_void;
use std::io;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::Storage::FileSystem::{
    FileBasicInfo, GetFileInformationByHandleEx, FILE_BASIC_INFO,
};
use windows_sys::Win32::System::Console::{SetStdHandle, STD_OUTPUT_HANDLE};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SetErrorMode, SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX,
};
use windows_sys::Win32::System::JobObjects::TerminateJobObject;
use windows_sys::Win32::System::Threading::{
    OpenProcess, WaitForSingleObject, PROCESS_QUERY_INFORMATION, PROCESS_SYNCHRONIZE,
    PROCESS_VM_READ,
};

// The documented way to resume a process needs its thread's handle, which Rust does not give out.
#[link(name = "ntdll")]
extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

fn checked(result: i32) -> io::Result<()> {
    if result == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// A crash would otherwise open a window, and wait there. Children inherit this.
pub fn turn_off_error_windows() {
    // SAFETY: It takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

pub fn resume(process: BorrowedHandle) -> io::Result<()> {
    // SAFETY: It takes only a handle.
    let status = unsafe { NtResumeProcess(process.as_raw_handle()) };
    if status < 0 {
        return Err(io::Error::other(format!("it cannot be resumed (status {status:#x})")));
    }
    Ok(())
}

/// Returns whether the process has ended.
pub fn wait(process: BorrowedHandle, timeout: Duration) -> bool {
    // SAFETY: It takes only a handle and a number.
    let result =
        unsafe { WaitForSingleObject(process.as_raw_handle(), timeout.as_millis() as u32) };
    result != WAIT_TIMEOUT
}

/// Returns a handle by which to measure a process and to wait for it, unless it has gone.
pub fn open_process(id: u32) -> Option<OwnedHandle> {
    let access = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
    // SAFETY: It takes only numbers.
    let handle = unsafe { OpenProcess(access, 0, id) };
    if handle.is_null() {
        return None;
    }
    // SAFETY: The handle is open, and nothing else will close it.
    Some(unsafe { OwnedHandle::from_raw_handle(handle) })
}

pub fn terminate(job: &win32job::Job) -> io::Result<()> {
    // SAFETY: The job keeps its handle open.
    checked(unsafe { TerminateJobObject(job.handle() as HANDLE, 1) })
}

pub fn file_times(file: BorrowedHandle) -> io::Result<FILE_BASIC_INFO> {
    let mut times = FILE_BASIC_INFO::default();
    let size = size_of_val(&times) as u32;
    let place = (&raw mut times).cast::<c_void>();
    // SAFETY: `place` has room for `size` bytes, and has the type that goes with `FileBasicInfo`.
    checked(unsafe {
        GetFileInformationByHandleEx(file.as_raw_handle(), FileBasicInfo, place, size)
    })?;
    Ok(times)
}

pub fn send_stdout_to_stderr() -> io::Result<()> {
    // SAFETY: Standard error stays open for as long as the process runs.
    checked(unsafe { SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()) })
}
