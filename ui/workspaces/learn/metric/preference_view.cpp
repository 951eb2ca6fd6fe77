#include "ui/workspaces/learn/metric/preference_view.h"

#include "core/base/random.h"
#include "core/engine/candidates.h"
#include "ui/figures/raster/score_layers.h"
#include "ui/panels/lineup.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include <set>

namespace segscope {
namespace {

constexpr size_t maxOrderedCount = 6;
constexpr size_t maxCandidateCount = 30;
constexpr size_t maxDisplayedGroundTruthCount = 7;

struct CandidateThumbnails {
    std::vector<Candidate> candidates;
    std::vector<QImage> thumbnails;
    std::vector<Lineup::Entry> groundTruths;
};

CandidateThumbnails renderCandidates(Engine& engine, const Project& project, const RunContext& context)
{
    constexpr int largeSide = 640;
    constexpr int smallSide = 256;
    const Scene& scene = project.scene;
    if (!scene.image.pixels || getEnabledGroundTruths(scene.groundTruths).empty())
        return {};
    CandidateThumbnails result{makeCandidates(engine, project, getRankingDefaults(project))};
    result.candidates.resize(std::min(result.candidates.size(), maxCandidateCount));
    const LabelMap* reference = scene.groundTruths.front().labels.get();
    for (const Candidate& candidate : result.candidates) {
        context.throwIfCancelled();
        result.thumbnails.push_back(renderRegionThumbnail(scene.image.pixels, *candidate.labels, reference, largeSide));
    }
    result.groundTruths.push_back(
        {renderThumbnail(scene.image.pixels, {}, {smallSide, smallSide}), toQString(scene.image.name)});
    for (const Segmentation& groundTruth : scene.groundTruths)
        if (groundTruth.enabled && result.groundTruths.size() <= maxDisplayedGroundTruthCount)
            result.groundTruths.push_back(
                {renderRegionThumbnail(scene.image.pixels, *groundTruth.labels, reference, smallSide),
                 toQString(groundTruth.name)});
    return result;
}

}  // namespace

PreferenceView::PreferenceView(WorkspaceContext& context, PreferenceStore& store)
    : context_(context), store_(store), mode_(new QComboBox), question_(makeHeading({}, 1.15)),
      confirm_(new QPushButton(tr("Save this order"))), skip_(new QPushButton(tr("Can't tell"))),
      candidateLineup_(new Lineup(tr("Candidates to judge"))),
      groundTruthLineup_(new Lineup(tr("Image and ground truths")))
{
    mode_->setAccessibleName(tr("Comparison mode"));
    mode_->addItems({tr("Two at a time"), tr("Order several")});
    groundTruthLineup_->setEnabled(false);
    auto* bar = new QHBoxLayout;
    bar->addWidget(question_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{confirm_, skip_, mode_})
        bar->addWidget(widget);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(bar);
    layout->addWidget(candidateLineup_, 3);
    layout->addWidget(groundTruthLineup_, 1);

    connect(&context.document, &Document::changed, this, &PreferenceView::loadCandidates);
    connect(&worker_, &Worker::failed, question_, &QLabel::setText);
    connect(mode_, &QComboBox::currentIndexChanged, this, &PreferenceView::resetQuestions);
    connect(confirm_, &QPushButton::clicked, this, [this] { recordAnswer(std::vector(questions_.back())); });
    connect(skip_, &QPushButton::clicked, this, [this] { recordAnswer({}); });
    connect(candidateLineup_, &Lineup::clicked, this, [this](int index) {
        if (!isOrdering())
            recordAnswer({questions_.back()[index], questions_.back()[1 - index]});
    });
    connect(candidateLineup_, &Lineup::moved, this, [this](int from, int to) {
        std::vector<int>& order = questions_.back();
        const int candidate = order[from];
        order.erase(order.begin() + from);
        order.insert(order.begin() + to, candidate);
        showQuestion();
    });
    showQuestion();
}

bool PreferenceView::isOrdering() const
{
    return mode_->currentIndex() == 1;
}

void PreferenceView::setJudge(std::string judge)
{
    judge_ = std::move(judge);
    resetQuestions();
}

void PreferenceView::loadCandidates()
{
    if (!isVisible() || context_.document.getProject() == project_)
        return worker_.cancelJobs();
    const Project project = context_.document.getProject();
    worker_.replaceJobs(makeJob(
        [&engine = context_.engine, project](const RunContext& run) { return renderCandidates(engine, project, run); },
        [this, project](CandidateThumbnails result) {
            project_ = project;
            candidates_ = std::move(result.candidates);
            thumbnails_ = std::move(result.thumbnails);
            groundTruthLineup_->setEntries(std::move(result.groundTruths), false);
            resetQuestions();
        }));
}

void PreferenceView::resetQuestions()
{
    std::set<std::pair<std::string, std::string>> answered;
    for (const Preference& preference : store_.getPreferences())
        if (preference.judge == judge_ && preference.image == project_.scene.image.name)
            answered.insert(std::minmax(preference.better.name, preference.worse.name));
    // Shuffle both the pairs and their sides, to avoid position bias.
    Random random(qHash(toQString(judge_ + project_.scene.image.name)));
    std::vector<int> all(candidates_.size());
    std::ranges::iota(all, 0);
    random.shuffle(all);
    questions_.clear();
    for (size_t first = 0; first + 1 < all.size(); first += isOrdering() ? maxOrderedCount - 1 : 1) {
        const auto group = std::span(all).subspan(first, std::min(maxOrderedCount, all.size() - first));
        if (isOrdering())
            questions_.emplace_back(group.begin(), group.end());
        for (size_t second = first + 1; second < all.size() && !isOrdering(); ++second)
            if (!answered.contains(std::minmax(candidates_[all[first]].name, candidates_[all[second]].name)))
                random.shuffle(questions_.emplace_back(std::vector{all[first], all[second]}));
    }
    random.shuffle(questions_);
    showQuestion();
}

void PreferenceView::showQuestion()
{
    std::vector<Lineup::Entry> entries;
    for (const int candidate : questions_.empty() ? std::vector<int>() : questions_.back())
        entries.push_back({thumbnails_[candidate]});
    candidateLineup_->setEntries(std::move(entries), isOrdering());
    confirm_->setVisible(isOrdering() && !questions_.empty());
    skip_->setVisible(!questions_.empty());
    question_->setText(candidates_.size() < 2
                           ? tr("Comparing requires an enabled ground truth and two candidates. Add them in Rank.")
                       : questions_.empty() ? tr("All pairs of this image are judged. Open another image.")
                       : isOrdering()       ? tr("Drag them into order, from best to worst")
                                            : tr("Click the better segmentation (%1 to go)").arg(questions_.size()));
}

void PreferenceView::recordAnswer(const std::vector<int>& bestFirst)
{
    std::vector<Candidate> ordered;
    for (const int candidate : bestFirst)
        ordered.push_back(candidates_[candidate]);
    if (!ordered.empty())
        store_.addPreferences([ranking = Ranking{context_.engine, project_}, ordered, judge = judge_](
                                  const RunContext& run) { return makePreferences(ranking, ordered, judge, run); });
    questions_.pop_back();
    showQuestion();
}

}  // namespace segscope
