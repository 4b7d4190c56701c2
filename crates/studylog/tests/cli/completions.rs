//! The scripts with which shells complete a command line.

use std::process::Command;

use pretty_assertions::assert_eq;

use crate::test_dir::{finish, is_installed, TestDir};

#[test]
fn bash_completes_commands_and_options() {
    if is_installed("bash") {
        let dir = TestDir::new();
        dir.write("script", dir.run("completions bash").stdout);
        let offers = |typed: &str| {
            let line = format!(
                "source ./script; COMP_WORDS=({typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); \
                 _studylog studylog \"${{COMP_WORDS[COMP_CWORD]}}\" \"${{COMP_WORDS[COMP_CWORD-1]}}\"; \
                 echo -n ${{COMPREPLY[*]}}"
            );
            finish(Command::new("bash").args(["-c", &line]).current_dir(dir.path(""))).stdout
        };
        assert_eq!(offers("studylog ju"), "judge");
        assert_eq!(offers("studylog judge 2206 a.py --wa"), "--watch");
        assert_eq!(offers("studylog judge 2206 a.py --in"), "--input");
        assert_eq!(offers("studylog run 2206 a.py --language py"), "python3 pypy3");
    }
}

#[test]
fn an_unknown_shell_is_refused_with_the_known_ones() {
    TestDir::new().run("completions tcsh").assert_refused("fish");
}
