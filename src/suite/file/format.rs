//! How a dataset's file is read, by its ending and the dataset's keys.

use std::path::Path;

use encoding_rs::Encoding;

use super::{
    csv_rows, json_rows,
    row::{Column, Row},
    source::{Entry, Section},
    workbook,
};
use crate::{
    disk,
    model::{Error, Result, limits},
};

const NAME_THE_ENCODING: &str =
    r#"save it as UTF-8, or name its encoding in the dataset, as in encoding = "windows-1252""#;

pub enum Format {
    /// With the delimiters to try.
    Delimited(&'static [u8], Option<&'static Encoding>),
    Json(Option<&'static Encoding>),
    Workbook {
        sheet: Option<String>,
    },
}

impl Format {
    /// `file` is the key that names `path`.
    pub fn of(section: &Section, file: &Entry, path: &Path) -> Result<Self> {
        // UTF-8 is left to the readers, which name the line of a bad byte.
        let encoding =
            section.read("encoding", encoding)?.filter(|named| *named != encoding_rs::UTF_8);
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let format = match extension.as_str() {
            "csv" => Self::Delimited(b",;\t", encoding),
            "tsv" | "txt" => Self::Delimited(b"\t,;", encoding),
            "json" | "jsonl" | "ndjson" => Self::Json(encoding),
            "xlsx" => Self::Workbook { sheet: section.read("sheet", Entry::scalar)? },
            _ => {
                let message = format!(
                    "{} is not a .csv, .tsv, .txt, .xlsx, .json or .jsonl file",
                    path.display()
                );
                return Err(file.refuse(
                    message,
                    "save or export it in one of those formats, with that ending",
                ));
            }
        };
        let is_workbook = matches!(format, Self::Workbook { .. });
        if let Some(stray) = section.get(if is_workbook { "encoding" } else { "sheet" }) {
            return Err(stray
                .refuse(format!("a .{extension} file has none to choose"), "leave the key out"));
        }
        match path.metadata() {
            Ok(found) if is_workbook && found.len() > limits::WORKBOOK_BYTES as u64 => {
                let limit = limits::WORKBOOK_BYTES / limits::MIB;
                Err(file.refuse(
                    format!("{} is over the limit of {limit} MiB", path.display()),
                    "save the sheet as CSV",
                ))
            }
            Ok(found) if found.is_file() => Ok(format),
            Ok(_) => Err(file.refuse(
                format!("{} is a folder, a pipe or a device", path.display()),
                "name a file",
            )),
            Err(error) => Err(file.blame(disk::unreadable(path, error))),
        }
    }

    pub fn each_row(
        &self,
        path: &Path,
        columns: &[Column],
        visit: &mut dyn FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let is_decoded = matches!(self, Self::Delimited(_, Some(_)) | Self::Json(Some(_)));
        let visit = &mut |row: &Row| {
            if is_decoded
                && row.cells.iter().any(|cell| cell.text.contains(char::REPLACEMENT_CHARACTER))
            {
                let error =
                    Error::usage("this row is not in the dataset's `encoding`", NAME_THE_ENCODING);
                return Err(error.at(format!("{}:{}", path.display(), row.line)));
            }
            visit(row)
        };
        let read = match self {
            Self::Delimited(delimiters, encoding) => {
                csv_rows::each(path, *encoding, delimiters, columns, visit)
            }
            Self::Json(encoding) => json_rows::each(path, *encoding, columns, visit),
            Self::Workbook { sheet } => workbook::each(path, sheet.as_deref(), columns, visit),
        };
        read.map_err(|error| match error.hint.as_deref() {
            Some(disk::SAVE_AS_UTF8) => error.hint(NAME_THE_ENCODING),
            _ => error,
        })
    }
}

fn encoding(entry: &Entry) -> Result<&'static Encoding> {
    let label = entry.text()?;
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        entry.refuse(
            format!("no encoding is named `{label}`"),
            "give a name such as windows-1252, latin1, macintosh, shift_jis, gbk or euc-kr",
        )
    })
}
