//! Running git on the repository that a file is in.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use sheet_model::diagnostic::Diagnostic;

use crate::output::{self, Result};

/// They choose a repository, whichever folder git is run in.
const LOCATORS: [&str; 3] = ["GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR"];

pub struct Repository {
    /// The top of its work tree, as a canonical path.
    pub top: PathBuf,
    git_dir: PathBuf,
}

impl Repository {
    /// The one that holds a canonical folder.
    ///
    /// A hook has `GIT_DIR` set, and with that alone git takes any folder for the top. So it counts
    /// only with `GIT_WORK_TREE`, or where the folder leads to no repository.
    pub fn of(folder: &Path) -> Result<Self> {
        let found = Self::locate(|git| {
            for name in LOCATORS {
                git.env_remove(name);
            }
            git.current_dir(folder);
        });
        let is_set = |name| std::env::var_os(name).is_some();
        if (is_set("GIT_WORK_TREE") || (is_set("GIT_DIR") && found.is_err()))
            && let Ok(named) = Self::locate(|_| {})
            && folder.starts_with(&named.top)
        {
            return Ok(named);
        }
        found.map_err(|diagnostic| output::fail(*diagnostic))
    }

    fn locate(set_up: impl Fn(&mut Command)) -> std::result::Result<Self, Box<Diagnostic>> {
        let ask = |question| {
            let mut git = Command::new("git");
            set_up(git.args(["rev-parse", question]));
            let answer = run(&mut git, "compare two files instead, as `sheet diff OLD NEW`")?;
            let path = PathBuf::from(String::from_utf8_lossy(&answer).trim_end_matches('\n'));
            Ok::<_, Box<Diagnostic>>(path.canonicalize().unwrap_or(path))
        };
        Ok(Self { top: ask("--show-toplevel")?, git_dir: ask("--absolute-git-dir")? })
    }

    /// Runs git with an index of our own, and returns what it printed.
    pub fn git(
        &self,
        index: &Path,
        arguments: &[&str],
        input: Stdio,
        help: &str,
    ) -> Result<Vec<u8>> {
        let mut git = Command::new("git");
        git.args(["-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false"])
            .args(arguments)
            .current_dir(&self.top)
            .env_remove("GIT_COMMON_DIR")
            .env("GIT_DIR", &self.git_dir)
            .env("GIT_WORK_TREE", &self.top)
            .env("GIT_INDEX_FILE", index)
            .stdin(input);
        run(&mut git, help).map_err(|diagnostic| output::fail(*diagnostic))
    }
}

fn run(git: &mut Command, help: &str) -> std::result::Result<Vec<u8>, Box<Diagnostic>> {
    let diagnostic = match git.output() {
        Ok(run) if run.status.success() => return Ok(run.stdout),
        Ok(run) => {
            let said = String::from_utf8_lossy(&run.stderr);
            let reason = said.lines().next().unwrap_or_default().trim_start_matches("fatal: ");
            Diagnostic::new(format!("git can't give the old version: {reason}")).help(help)
        }
        Err(error) => Diagnostic::new(format!("cannot run git: {error}"))
            .help("install it, or compare two files, as `sheet diff OLD NEW`"),
    };
    Err(diagnostic.into())
}
