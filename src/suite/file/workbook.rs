//! The rows of one sheet of an Excel workbook.

use std::{fs::File, io::BufReader, iter, path::Path};

use calamine::{DataRef, ExcelDateTime, Reader, Xlsx, XlsxCellFormula, XlsxError};

use super::{
    records::Record,
    row::{Column, Row},
    table::Header,
};
use crate::{
    disk,
    model::{Error, Result},
};

type Workbook = Xlsx<BufReader<File>>;

/// A program that writes a formula does not work it out.
const NO_VALUE: &str = "#NO VALUE";
const ERROR_CELLS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// Of the first sheet, unless `sheet` names another.
pub fn each(
    path: &Path,
    sheet: Option<&str>,
    columns: &[Column],
    visit: &mut dyn FnMut(&Row) -> Result<()>,
) -> Result<()> {
    let mut workbook: Workbook =
        calamine::open_workbook(path).map_err(|error| unreadable(path, error))?;
    let names = workbook.sheet_names();
    let is_wanted = |name: &&String| {
        sheet.is_none_or(|sheet| name.trim().to_lowercase() == sheet.trim().to_lowercase())
    };
    let name = names.iter().find(is_wanted).ok_or_else(|| {
        let message = format!("{} has no sheet `{}`", path.display(), sheet.unwrap_or_default());
        Error::usage(message, format!("its sheets are `{}`", names.join("`, `")))
    })?;
    let Some(header) = Header::find(records(&mut workbook, name, path)?, columns)? else {
        return Ok(());
    };
    let check = |record: &Record, in_use: &[usize]| {
        let mut cells = in_use.iter().filter_map(|index| record.cells.get(*index));
        match cells.find(|cell| *cell == NO_VALUE || ERROR_CELLS.contains(&cell.as_str())) {
            Some(cell) if cell == NO_VALUE => Err(Error::usage(
                "a cell in use has a formula and no value",
                "open the workbook in a spreadsheet program, and save it again",
            )),
            Some(cell) => Err(Error::usage(
                format!("a cell in use holds the error {cell}"),
                "correct its formula",
            )),
            None => Ok(()),
        }
    };
    header.each_row(path, records(&mut workbook, name, path)?, columns, check, visit)
}

/// A row at a time, since one stray cell far away would make the whole grid enormous.
fn records<'a>(
    workbook: &'a mut Workbook,
    sheet: &str,
    path: &'a Path,
) -> Result<impl Iterator<Item = Result<Record>> + use<'a>> {
    let unreadable = |error| unreadable(path, error);
    let merged = workbook.merge_cells_by_sheet_name(sheet).map_err(unreadable)?;
    let mut merged = Vec::from_iter(merged.into_iter().map(|area| (area, String::new())));
    merged.retain(|(area, _)| area.start.0 < area.end.0);
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let mut cells = iter::from_fn(move || reader.next_cell_with_formula().transpose()).peekable();
    Ok(iter::from_fn(move || {
        let first = match cells.next()? {
            Ok(cell) => cell,
            Err(error) => return Some(Err(unreadable(error))),
        };
        let row = first.pos.0;
        let in_row =
            |cell: &Result<XlsxCellFormula, _>| cell.as_ref().is_ok_and(|cell| cell.pos.0 == row);
        let mut record = Record { line: row as usize + 1, ..Record::default() };
        for cell in iter::once(first).chain(iter::from_fn(|| cells.next_if(in_row)?.ok())) {
            *at(&mut record, cell.pos.1) = text(&cell);
        }
        // Only the first of the cells that are merged down a column holds their text.
        for (area, text) in
            merged.iter_mut().filter(|(area, _)| (area.start.0..=area.end.0).contains(&row))
        {
            match area.start.0 == row {
                true => text.clone_from(at(&mut record, area.start.1)),
                false if record.is_empty() => {}
                false => at(&mut record, area.start.1).clone_from(text),
            }
        }
        Some(Ok(record))
    }))
}

fn at(record: &mut Record, column: u32) -> &mut String {
    // Excel's last column, which also bounds a damaged file's.
    let column = column.min(16_383) as usize;
    record.cells.resize(record.cells.len().max(column + 1), String::new());
    &mut record.cells[column]
}

fn text(cell: &XlsxCellFormula) -> String {
    match &cell.value {
        DataRef::Empty if cell.formula.is_some() => NO_VALUE.into(),
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => disk::plain_line_ends(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            disk::plain_line_ends(text)
        }
        DataRef::Int(number) => number.to_string(),
        // Excel shows 15 digits, so that 0.1 + 0.2 is 0.3.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::Bool(value) => value.to_string().to_uppercase(),
        DataRef::DateTime(time) => iso(time),
        DataRef::Error(error) => error.to_string(),
    }
}

fn iso(time: &ExcelDateTime) -> String {
    if time.is_duration() || time.as_f64() < 1.0 {
        let seconds = (time.as_f64() * 86_400.0).round() as i64;
        return format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    match (hour, minute, second) {
        (0, 0, 0) => date,
        _ => format!("{date}T{hour:02}:{minute:02}:{second:02}"),
    }
}

fn unreadable(path: &Path, error: XlsxError) -> Error {
    Error::usage(
        format!("cannot read {} as a workbook: {error}", path.display()),
        "save it as an .xlsx file without a password, or as CSV",
    )
}
