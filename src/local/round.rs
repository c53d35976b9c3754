//! Judges one answer: first by its checks, which cost nothing, and then by the grader.

use super::{
    backend::Backend,
    checks::Checked,
    files::Folders,
    grader::Verdict,
    roles::Roles,
    step::{Step, Submission},
};

pub async fn judge(
    roles: &Roles,
    step: &Step<'_>,
    submission: Submission<'_>,
    has_files: bool,
    is_last: bool,
) -> Verdict {
    let grader = roles.grader.as_ref().filter(|_| !submission.rubric.is_empty());
    let is_model = matches!(grader, Some(Backend::Model(_)));
    // Read before the checks, which may write there too.
    let files =
        if is_model { step.with_folders(Folders::for_a_judge).await } else { Ok(Vec::new()) };
    let checked = Checked::run(step, &submission).await;
    let has_command = step.setup.has_command() || matches!(grader, Some(Backend::Command(_)));
    if submission.answer.trim().is_empty() && !has_files && !has_command {
        return checked.join(Some(Verdict::of_an_empty_answer()));
    }
    if submission.rubric.is_empty()
        || !(checked.are_met() || (is_last && step.setup.grades_the_last_round))
    {
        return checked.join(None);
    }
    let grade = async { roles.grade(step, &Submission { files: &files?, ..submission }).await };
    checked.join(Some(grade.await.unwrap_or_else(Verdict::missing)))
}
