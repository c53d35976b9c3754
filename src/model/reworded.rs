//! Criteria that a grader names only in prose. It words them differently from round to round, and
//! a failing grade lists only those that are unmet.

use std::cmp::Reverse;

use super::{Criteria, Criterion, GradeResult, Mark, Words};

struct Row {
    name: String,
    wordings: Vec<Words>,
    /// By round.
    marks: Vec<Option<Mark>>,
}

impl Row {
    fn resembles(&self, name: &Words) -> bool {
        self.wordings.iter().any(|wording| wording.one_begins_the_other(name))
    }

    /// Two that one grade lists side by side are different criteria.
    fn may_be(&self, other: &Self) -> bool {
        other.wordings.iter().any(|wording| self.resembles(wording))
            && self.marks.iter().zip(&other.marks).all(|(own, other)| own.and(*other).is_none())
    }
}

/// Gives every round the same criteria under the same names. Those that came as JSON stay as they
/// are.
pub fn align_criteria(rounds: &mut [(&GradeResult, &mut Criteria)]) {
    if !rounds.iter().all(|(_, criteria)| criteria.is_from_prose()) {
        return;
    }
    // The fullest round comes first, since it has the rubric's order and tells like names apart.
    let mut order: Vec<_> = (0..rounds.len()).collect();
    order.sort_by_key(|round| Reverse((rounds[*round].1.iter().count(), *round)));
    let mut rows = Vec::new();
    for round in order {
        add_round(&mut rows, rounds[round].1, round, rounds.len());
    }
    for (round, (result, criteria)) in rounds.iter_mut().enumerate() {
        let is_unmet = |row: &&Row| row.marks[round] == Some(Mark::Unmet);
        let unmet: Vec<_> = rows.iter().filter(is_unmet).collect();
        let others_are_met = match result {
            GradeResult::Satisfied => true,
            // A failing grade that names nothing says nothing of any one criterion.
            GradeResult::NeedsRevision | GradeResult::MaxIterationsReached => !unmet.is_empty(),
            _ => false,
        };
        let marked = rows.iter().filter_map(|row| {
            let is_met = || others_are_met && !unmet.iter().any(|unmet| unmet.may_be(row));
            let mark = row.marks[round].or_else(|| is_met().then_some(Mark::Met))?;
            Some(Criterion::new(&row.name, mark))
        });
        **criteria = Criteria::from_prose(marked.collect());
    }
}

fn add_round(rows: &mut Vec<Row>, criteria: &Criteria, round: usize, rounds: usize) {
    let mut reworded = Vec::new();
    for criterion in criteria.iter() {
        let words = Words::of(&criterion.name);
        let is_same = |row: &&mut Row| row.marks[round].is_none() && row.wordings.contains(&words);
        match rows.iter_mut().find(is_same) {
            Some(row) => row.marks[round] = Some(criterion.mark),
            None => reworded.push((words, criterion)),
        }
    }
    // A name that could be either of two rows, or the reverse, gets a row of its own.
    let only_row = |(words, _): &(Words, _)| {
        let is_like =
            |row: &usize| rows[*row].marks[round].is_none() && rows[*row].resembles(words);
        let row = the_only((0..rows.len()).filter(is_like))?;
        the_only(reworded.iter().filter(|(other, _)| rows[row].resembles(other))).map(|_| row)
    };
    let places: Vec<_> = reworded.iter().map(only_row).collect();
    for ((words, criterion), place) in reworded.into_iter().zip(places) {
        let place = place.unwrap_or_else(|| {
            let name = criterion.name.clone();
            rows.push(Row { name, wordings: Vec::new(), marks: vec![None; rounds] });
            rows.len() - 1
        });
        rows[place].wordings.push(words);
        rows[place].marks[round] = Some(criterion.mark);
    }
}

fn the_only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A round is its criteria, each begun with `+` or `-`. One that has a `-`, or is empty, fails.
    fn aligned(rounds: &[&[&str]]) -> Vec<String> {
        let round = |names: &&[&str]| {
            let marked = |name: &&str| Criterion::new(&name[1..], name.starts_with('+').into());
            let criteria = Criteria::from_prose(names.iter().map(marked).collect());
            let fails = names.is_empty() || criteria.unmet().next().is_some();
            (if fails { GradeResult::NeedsRevision } else { GradeResult::Satisfied }, criteria)
        };
        let mut rounds: Vec<_> = rounds.iter().map(round).collect();
        align_criteria(&mut Vec::from_iter(rounds.iter_mut().map(|(result, all)| (&*result, all))));
        let sign = |one: &Criterion| if one.mark == Mark::Met { '+' } else { '-' };
        let line = |(_, criteria): &(_, Criteria)| {
            Vec::from_iter(criteria.iter().map(|one| format!("{}{}", sign(one), one.name)))
                .join(" ")
        };
        rounds.iter().map(line).collect()
    }

    #[test]
    fn a_longer_or_shorter_name_is_the_same_criterion() {
        let rounds: [&[&str]; 3] = [
            &["-`Total` is right: to the cent"],
            &["-header"],
            &["+Header row", "+Total is right"],
        ];
        assert_eq!(
            aligned(&rounds),
            [
                "+Header row -Total is right",
                "-Header row +Total is right",
                "+Header row +Total is right"
            ]
        );
    }

    #[test]
    fn rounds_that_all_fail_show_what_each_fixed_and_broke() {
        assert_eq!(aligned(&[&["-A"], &["-B"]]), ["+B -A", "-B +A"]);
    }

    #[test]
    fn names_are_matched_by_whole_words_and_never_by_a_guess() {
        assert_eq!(aligned(&[&["-Step 10"], &["+Step 1"]])[0], "+Step 1 -Step 10");
        assert_eq!(aligned(&[&["-Sum"], &["+Sum A", "+Sum B"]])[0], "-Sum");
        assert_eq!(aligned(&[&["-Sum"], &["+Sum A", "+Sum"]])[0], "+Sum A -Sum");
    }

    #[test]
    fn a_failing_round_that_names_nothing_has_no_marks() {
        assert_eq!(aligned(&[&[], &["+A"]]), ["", "+A"]);
    }

    #[test]
    fn a_name_is_known_without_spaces_without_its_article_and_when_cut() {
        for (first, second) in [
            ("-总额正确", "+总额正确且精确到分"),
            ("-The CSV has a header", "+CSV has a header row"),
            ("-Totals for every mon...", "+Totals for every month"),
        ] {
            assert_eq!(aligned(&[&[first], &[second]]), [second.replace('+', "-"), second.into()]);
        }
    }
}
