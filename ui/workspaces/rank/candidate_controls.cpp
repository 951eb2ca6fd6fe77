#include "ui/workspaces/rank/candidate_controls.h"

#include "core/engine/candidates.h"
#include "core/project/loading.h"
#include "ui/panels/settings_form.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/parameter_slider.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_services.h"

#include <QMenu>
#include <QToolButton>

namespace segscope {
namespace {

struct LoadedCandidates {
    std::vector<Segmentation> maps;
    std::shared_ptr<const Hierarchy> hierarchy;  ///< The first hierarchy among the files
    std::string hierarchyName;
    QStringList errors;
};

LoadedCandidates loadCandidates(const std::vector<std::filesystem::path>& paths, const SceneImage& image,
                                const RunContext& context)
{
    LoadedCandidates loaded;
    std::vector<Text> warnings;
    for (const std::filesystem::path& path : paths) {
        context.throwIfCancelled();
        try {
            if (auto hierarchy = loaded.hierarchy ? nullptr : loadHierarchy(path, image.pixels->size())) {
                loaded.hierarchy = std::move(hierarchy);
                loaded.hierarchyName = toUtf8(path.stem());
            } else {
                std::ranges::move(loadSegmentations({path}, image, warnings), std::back_inserter(loaded.maps));
            }
        } catch (const Error& error) {
            loaded.errors << QString::fromUtf8(error.what());
        }
    }
    context.reportWarnings(warnings);
    return loaded;
}

}  // namespace

CandidateControls::CandidateControls(WorkspaceContext& context, QMenu& menu)
    : Section(tr("Candidates")), context_(context), threshold_(new ParameterSlider(getCutParameter()))
{
    QAction* addAction = menu.addAction(tr("Add &Candidates…"), this, &CandidateControls::addFiles);
    addAction->setIconText(tr("Add files or a ucm2…"));
    setActionToolTip(*addAction,
                     tr("Label maps, saved samples, segs or a ucm2 hierarchy. Pinned results are candidates already."));
    auto* baselineForm = new SettingsForm(context.document, getCandidateParameters(), getRankingDefaults);
    baselineForm->layout()->setSpacing(1);
    addContent(baselineForm);
    addContent(makeButton(*addAction));
    addContent(threshold_);
    threshold_->hide();

    Document& document = context.document;
    connect(threshold_, &ParameterSlider::dragStarted, &document, &Document::beginGesture);
    connect(threshold_, &ParameterSlider::dragEnded, &document, &Document::endGesture);
    connect(threshold_, &ParameterSlider::edited, this, &CandidateControls::cutHierarchyAt);
    const auto updateVisibility = [this, baselineForm, &document] {
        threshold_->setVisible(hierarchy_ && hierarchyImage_.lock() == document.getScene().image.pixels);

        baselineForm->setRowVisible("humans", document.getScene().groundTruths.size() > 1);
    };
    updateVisibility();
    connect(&document, &Document::changed, this, updateVisibility);
}

void CandidateControls::addFiles()
{
    const auto paths = promptOpenPaths(this, tr("Add Candidates"), tr("All files (*)"));
    if (paths.empty())
        return;
    const SceneImage image = context_.document.getScene().image;
    const auto onCompleted = [this, image](const LoadedCandidates& loaded) {
        if (!loaded.errors.isEmpty())
            getWindowServices(this).showMessage(loaded.errors.join('\n'), Severity::Bad);
        if (image.pixels != context_.document.getScene().image.pixels)
            return;
        context_.document.editProject(tr("Add Candidates"), [&](Project& project) {
            std::ranges::copy(loaded.maps, std::back_inserter(project.scene.results));
        });
        if (loaded.hierarchy) {
            hierarchy_ = loaded.hierarchy;
            hierarchyName_ = loaded.hierarchyName;
            hierarchyImage_ = image.pixels;
            const double threshold = std::get<double>(getCutParameter().defaultValue);
            threshold_->setDefault(threshold);
            threshold_->setValue(threshold);
            cutHierarchyAt(threshold);
        }
    };
    context_.batchQueue.enqueueJob(
        tr("Reading candidates"),
        makeJob([paths, image](const RunContext& run) { return loadCandidates(paths, image, run); }, onCompleted));
}

void CandidateControls::cutHierarchyAt(double threshold)
{
    context_.document.editProject(tr("Cut the Hierarchy"), [&](Project& project) {
        // A cut that the user has renamed is retained.
        std::erase_if(project.scene.results, [&](const Segmentation& result) {
            return result.source.path.empty() && result.name.starts_with(hierarchyName_ + " ≤ ");
        });
        project.scene.results.push_back(cutHierarchy(*hierarchy_, hierarchyName_, threshold));
    });
}

}  // namespace segscope
