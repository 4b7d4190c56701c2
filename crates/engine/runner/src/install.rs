//! How to install each language on this system.

use studylog_base::Language;
use studylog_system::{Os, OS};

#[derive(Clone, Copy)]
enum Installer {
    Winget,
    Homebrew,
    Apt,
    Dnf,
    Pacman,
}

/// A command to type, or else a page to visit.
pub fn how_to_install(language: Language) -> String {
    let has = |command| which::which(command).is_ok();
    let installer = match OS {
        Os::Windows => Installer::Winget,
        Os::MacOs => Installer::Homebrew,
        Os::Linux if has("dnf") => Installer::Dnf,
        Os::Linux if has("pacman") => Installer::Pacman,
        Os::Linux => Installer::Apt,
    };
    command(installer, language)
}

pub(crate) fn advice(language: Language) -> String {
    let then = if OS == Os::Windows { ", and then open a new terminal" } else { "" };
    format!("To install it{then}:\n    {}", how_to_install(language))
}

fn command(installer: Installer, language: Language) -> String {
    // The columns are in the order of the installers.
    let packages = match language {
        Language::C(_) => ["BrechtSanders.WinLibs.POSIX.UCRT", "", "gcc", "gcc", "gcc"],
        Language::Cpp(_) => ["BrechtSanders.WinLibs.POSIX.UCRT", "", "g++", "gcc-c++", "gcc"],
        Language::Python => ["Python.Python.3.13", "python", "python3", "python3", "python"],
        Language::PyPy => ["", "pypy3", "pypy3", "pypy3", "pypy3"],
        Language::Java => [
            "EclipseAdoptium.Temurin.21.JDK",
            "--cask temurin",
            "default-jdk",
            "java-devel",
            "jdk-openjdk",
        ],
        Language::JavaScript => ["OpenJS.NodeJS.LTS", "node", "nodejs", "nodejs", "nodejs"],
        Language::Rust => ["Rustlang.Rustup", "rust", "rustc", "rust", "rust"],
    };
    let package = packages[installer as usize];
    match installer {
        Installer::Winget if language == Language::PyPy => {
            "unzip it from https://pypy.org/download.html, and add its folder to PATH".to_owned()
        }
        Installer::Homebrew if language.is_c_or_cpp() => "xcode-select --install".to_owned(),
        Installer::Winget => format!("winget install --exact --id {package}"),
        Installer::Homebrew => format!("brew install {package}"),
        Installer::Apt => format!("sudo apt install {package}"),
        Installer::Dnf => format!("sudo dnf install {package}"),
        Installer::Pacman => format!("sudo pacman -S {package}"),
    }
}
