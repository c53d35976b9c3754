//! Bounds on what is read, each well above real use. docs/reference.md states them for users.

pub const MIB: usize = 1 << 20;

pub const REPLY_BYTES: usize = 32 * MIB;
pub const FRAME_BYTES: usize = 16 * MIB;
/// serde_json's own bound.
pub const JSON_DEPTH: usize = 128;

pub const INPUT_BYTES: usize = 16 * MIB;
/// A workbook's texts are held whole, and take many times its size.
pub const WORKBOOK_BYTES: usize = 64 * MIB;
/// Of a local agent or a calibration case. Escaped as JSON, this much still fits in a frame.
pub const ANSWER_BYTES: usize = 2 * MIB;
/// Of the folder that a local journal watches, which is read at the start and at the end.
pub const FOLDER_FILES: usize = 20_000;
pub const FOLDER_BYTES: usize = 1024 * MIB;
/// Of a `workdir`, which each session copies.
pub const WORKDIR_FILES: usize = 100_000;
pub const WORKDIR_BYTES: usize = 1024 * MIB;
/// Of a local session's outputs.
pub const SESSION_FILES: usize = 10_000;
/// Of the files that a model judge is shown. Few models can read more.
pub const JUDGED_FILES: usize = 1_000;
pub const JUDGED_BYTES: usize = MIB;

pub const LIST_PAGES: usize = 1_000;
pub const LIST_ROWS: usize = 50_000;
pub const LIST_BYTES: usize = 256 * MIB;
pub const LOG_PAGES: usize = 10_000;
pub const LOG_EVENTS: usize = 1_000_000;

pub const MAX_ITERATIONS: u8 = 20;
pub const TRIALS: usize = 100_000;
