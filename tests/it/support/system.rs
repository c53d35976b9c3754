//! What differs between Unix and Windows. A test that needs `sh` or another part of Unix is ignored
//! on Windows.

use std::process::{Child, Command};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Interrupt,
    Terminate,
    Hangup,
    Kill,
}

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

#[cfg(unix)]
mod unix {
    pub use std::os::unix::fs::symlink;

    use rustix::process::{self, Pid};

    use super::*;

    pub const HOME: &str = "HOME";
    pub const NEEDED: &[&str] = &[];

    pub fn mode(path: &std::path::Path) -> u32 {
        std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap())
    }

    pub fn separate(_: &mut Command) {}

    pub fn send(child: &mut Child, signal: Signal) {
        let signal = match signal {
            Signal::Interrupt => process::Signal::INT,
            Signal::Terminate => process::Signal::TERM,
            Signal::Hangup => process::Signal::HUP,
            Signal::Kill => process::Signal::KILL,
        };
        process::kill_process(Pid::from_child(child), signal).unwrap();
    }
}

#[cfg(windows)]
mod windows {
    pub use std::os::windows::fs::symlink_file as symlink;
    use std::{io, os::windows::process::CommandExt};

    use send_ctrlc::Interruptible;

    use super::*;

    pub const HOME: &str = "USERPROFILE";
    /// Sockets, `cmd.exe` and temporary files need these variables.
    pub const NEEDED: &[&str] = &["SystemRoot", "ComSpec", "PATHEXT", "TEMP", "TMP"];
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    struct Group(u32);

    impl Interruptible for Group {
        fn pid(&mut self) -> io::Result<Option<u32>> {
            Ok(Some(self.0))
        }
    }

    /// So that a console's event can go to it alone.
    pub fn separate(command: &mut Command) {
        command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    }

    pub fn send(child: &mut Child, signal: Signal) {
        match signal {
            // This is Ctrl-Break, since Ctrl-C cannot be sent to one group.
            Signal::Interrupt => Group(child.id()).terminate().unwrap(),
            Signal::Kill => child.kill().unwrap(),
            Signal::Terminate | Signal::Hangup => panic!("Windows cannot send {signal:?}"),
        }
    }
}
