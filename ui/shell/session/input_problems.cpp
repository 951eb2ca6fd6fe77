#include "ui/shell/session/input_problems.h"

#include "core/project/loading.h"
#include "core/project/project_file.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QMessageBox>
#include <QPushButton>

#include <set>

namespace segscope {
namespace {

enum class Answer { Locate, Continue, Cancel };

Answer promptForProblem(const InputProblem& problem, bool isImage, QWidget* parent)
{
    const QString text = problem.isMissing ? QMessageBox::tr("%1 is missing.")
                                           : QMessageBox::tr("%1 has changed since the project was saved.");
    QMessageBox box(QMessageBox::Warning, QMessageBox::tr("Project Input"), {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text.arg(toQString(problem.path.filename())) + "\n\n" + toQString(problem.path));
    const QPushButton* locate = box.addButton(QMessageBox::tr("Locate…"), QMessageBox::AcceptRole);
    if (!problem.isMissing || !isImage)
        box.addButton(problem.isMissing ? QMessageBox::tr("Continue Without It")
                                        : QMessageBox::tr("Use the Modified File"),
                      QMessageBox::ActionRole);
    box.exec();
    if (box.clickedButton() == locate)
        return Answer::Locate;
    return box.buttonRole(box.clickedButton()) == QMessageBox::ActionRole ? Answer::Continue : Answer::Cancel;
}

}  // namespace

std::optional<Project> resolveInputProblems(Project project, int sceneIndex, QWidget* parent)
{
    std::set<std::filesystem::path> accepted;
    for (;;) {
        std::vector<InputProblem> problems = findInputProblems(getScene(project, sceneIndex));
        std::erase_if(problems, [&](const InputProblem& problem) { return accepted.contains(problem.path); });
        if (problems.empty())
            return project;
        const InputProblem& problem = problems[0];
        const Answer answer =
            promptForProblem(problem, problem.path == getScene(project, sceneIndex).image.source.path, parent);
        if (answer == Answer::Cancel)
            return std::nullopt;
        if (answer == Answer::Locate) {
            if (const auto found =
                    promptOpenPath(parent, QMessageBox::tr("Locate %1").arg(toQString(problem.path.filename())), {}))
                project = relocateFile(project, problem.path, *found);
        } else if (problem.isMissing) {
            project = removeFileReferences(project, problem.path);
        } else {
            accepted.insert(problem.path);
        }
    }
}

}  // namespace segscope
