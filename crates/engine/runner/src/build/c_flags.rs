//! The flags for C and C++.
//!
//! They are built as a judge builds them, twice more to look for undefined behaviour, and once more to
//! find where a slow program's time goes.

use studylog_base::{Language, Limits, Site};
use studylog_system::{Os, OS};

use super::c_compiler::Compiler;
use super::BuildMode;
use crate::machine;

/// Every check goes on after a report: a harmless first one would hide the one that matters.
const SANITIZED: [&str; 8] = [
    "-O1",
    "-g1",
    "-fno-omit-frame-pointer",
    "-w",
    "-fsanitize=address,undefined",
    // These take a third of the time, and AddressSanitizer sees the same mistakes.
    "-fno-sanitize=null,alignment,vptr,pointer-overflow,object-size",
    "-fsanitize-recover=all",
    "-D_GLIBCXX_SANITIZE_VECTOR",
];

/// Those that `input-checks.h` wraps.
const WRAPPED_FUNCTIONS: [&str; 4] = [
    "_ZSt17__istream_extractRSiPcl",
    "_ZNSi7getlineEPcl",
    "_ZNSi7getlineEPclc",
    "_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEE7getlineEPclc",
];

/// The checks that `mingw-checks.c` reports.
const CHECKED_BY_MINGW: [&str; 5] = [
    "-O1",
    "-g1",
    // An older `addr2line` cannot read a newer form.
    "-gdwarf-4",
    "-w",
    "-fsanitize=bounds,signed-integer-overflow,shift,integer-divide-by-zero,return,vla-bound",
];

/// With these, MinGW's C library has what solutions use of Linux's.
const AS_ON_LINUX: [&str; 5] = [
    "-D__USE_MINGW_ANSI_STDIO=1",
    "-Dgetchar_unlocked=getchar",
    "-Dputchar_unlocked=putchar",
    "-Dfread_unlocked=fread",
    "-Dfwrite_unlocked=fwrite",
];

/// The addresses in a Windows program's debugging data start here. `mingw-checks.c` needs to know
/// that, to turn a return address into a line.
pub const IMAGE_BASE: &str = "0x400000";

#[derive(Hash)]
pub struct Flags {
    /// A precompiled header is made with these too.
    pub for_compiling: Vec<String>,
    pub for_linking: Vec<String>,
    /// A header to include unasked. It may be empty.
    pub preamble: String,
    /// The size of the stack that `own-stack.c` makes, if this machine needs that.
    pub own_stack_megabytes: Option<u64>,
}

impl Flags {
    pub fn new(
        compiler: &Compiler,
        language: Language,
        site: Site,
        mode: BuildMode,
        limits: Limits,
    ) -> Flags {
        let mut for_compiling = vec![standard(language)];
        for_compiling.extend(mode_flags(compiler, mode).into_iter().map(str::to_owned));
        for_compiling.extend(compiler.leniency(language).into_iter().map(str::to_owned));
        for_compiling.extend(site.macros().iter().map(|name| format!("-D{name}")));

        let mut for_linking = vec!["-lm".to_owned()];
        // The two headers say what they check, and why.
        let mut checks = String::new();
        if mode == BuildMode::Sanitized && matches!(language, Language::Cpp(_)) {
            checks += include_str!("../../include/library-checks.h");
            if OS == Os::Linux {
                checks += include_str!("../../include/input-checks.h");
                for_linking.extend(WRAPPED_FUNCTIONS.map(|name| format!("-Wl,--wrap={name}")));
            }
        }
        if OS == Os::Windows && mode == BuildMode::Sanitized {
            for_linking.push(format!("-Wl,--image-base,{IMAGE_BASE}"));
        }
        let mut own_stack_megabytes = None;
        match OS {
            Os::Windows | Os::MacOs => for_linking.push(stack_flag(limits)),
            // The sanitizers lose their way on a stack that the system has not made.
            Os::Linux if mode == BuildMode::Sanitized => {}
            Os::Linux if machine::caps_stack_below(limits) => {
                own_stack_megabytes = Some(limits.megabytes);
            }
            Os::Linux => {}
        }
        Flags { for_compiling, for_linking, preamble: checks, own_stack_megabytes }
    }
}

/// On Windows and macOS, a program's own file says how much stack it has.
pub fn stack_flag(limits: Limits) -> String {
    match OS {
        // Apple's linker allows no more on ARM.
        Os::MacOs => format!("-Wl,-stack_size,{:#x}", limits.megabytes.min(512) << 20),
        // MinGW's linker keeps the size in 32 bits.
        _ => format!("-Wl,--stack,{}", limits.megabytes.min(2000) << 20),
    }
}

fn standard(language: Language) -> String {
    match language {
        // Compilers from before 2024 know C++23 only by its working name.
        Language::Cpp(23) => "-std=gnu++2b".to_owned(),
        Language::Cpp(year) => format!("-std=gnu++{year}"),
        c => format!("-std=gnu{}", c.to_string().trim_start_matches('c')),
    }
}

fn mode_flags(compiler: &Compiler, mode: BuildMode) -> Vec<&'static str> {
    let mut flags = match mode {
        BuildMode::AsJudged | BuildMode::Traced => vec!["-O2", "-Wall"],
        // The sampler's addresses must be those of the file, even where it cannot be linked statically.
        BuildMode::Profiled => vec!["-O2", "-g1", "-w", "-no-pie"],
        // Since gcc 15, -O0 would also turn on the library's checks.
        BuildMode::Unoptimised => vec!["-O0", "-w", "-D_GLIBCXX_NO_ASSERTIONS"],
        BuildMode::Sanitized if OS == Os::Windows => Vec::from(CHECKED_BY_MINGW),
        BuildMode::Sanitized => Vec::from(SANITIZED),
    };
    if !compiler.is_clang {
        // The cache must know a header by the path that led to it, since a link may come to lead elsewhere.
        flags.push("-fno-canonical-system-headers");
    }
    let is_sanitized = mode == BuildMode::Sanitized;
    match OS {
        // Older sanitizers crash at random under a recent kernel's address randomisation.
        Os::Linux if is_sanitized => flags.push("-no-pie"),
        Os::Linux => flags.push("-static"),
        Os::Windows => {
            // Otherwise it would load the first `libstdc++-6.dll` on PATH, which may be Git's.
            flags.push("-static");
            flags.extend(AS_ON_LINUX);
        }
        Os::MacOs => {}
    }
    if is_sanitized && !compiler.is_clang && compiler.major_version >= 6 {
        // Without this, gcc does not check an array that is the last field of a struct.
        flags.push("-fsanitize=bounds-strict");
    }
    flags
}
