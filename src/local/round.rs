//! Judges one answer, with its files.

use super::{
    backend::Backend,
    files::Folders,
    grader::Verdict,
    roles::Roles,
    step::{Step, StepError, Submission},
};
use crate::model::GradeResult;

pub async fn judge(roles: &Roles, step: &Step<'_>, submission: Submission<'_>) -> Verdict {
    grade(roles, step, submission).await.unwrap_or_else(Verdict::missing)
}

async fn grade(
    roles: &Roles,
    step: &Step<'_>,
    submission: Submission<'_>,
) -> Result<Verdict, StepError> {
    if !matches!(roles.grader, Some(Backend::Model(_))) {
        return roles.grade(step, &submission).await;
    }
    let files = &step.with_folders(Folders::for_a_judge).await?;
    // A model finds that nothing breaks a rubric's rules. A command may look at other things.
    if submission.answer.trim().is_empty() && files.is_empty() {
        return Ok(Verdict::bare(GradeResult::NeedsRevision, "The answer is empty.".into()));
    }
    roles
        .grade(step, &Submission { files, has_workdir: step.workdir().is_some(), ..submission })
        .await
}
