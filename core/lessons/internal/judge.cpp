#include "core/base/random.h"
#include "core/base/untranslated.h"
#include "core/engine/candidates.h"
#include "core/lessons/internal/coffee_scene.h"
#include "core/lessons/internal/lesson_helpers.h"
#include "core/reports/explanation.h"

#include <numeric>

namespace segscope {
namespace judge_lesson {
namespace {

constexpr const char* metricKeys = "pri,upri,uli,vi,boundary_f";
constexpr size_t maxCandidateCount = 8;

struct JudgeOptions {
    bool reveal = false;
    bool addsTrivialCandidates = false;
    bool usesOpenImage = false;
};

const ParameterTable<JudgeOptions>& getParameters()
{
    static const auto table =
        ParameterTable<JudgeOptions>()
            .add(&JudgeOptions::reveal, {.key = "reveal",
                                         .name = Text::tr("Reveal the scores"),
                                         .help = Text::tr("Show how each metric ranks the candidates.")})
            .add(&JudgeOptions::addsTrivialCandidates,
                 {.key = "cheats",
                  .name = Text::tr("Add two degenerate cases"),
                  .help = Text::tr("Add a single region, and one region per pixel.")})
            .add(&JudgeOptions::usesOpenImage,
                 {.key = "own-image",
                  .name = Text::tr("Use the open image"),
                  .help = Text::tr("Judge the first eight candidates of the Rank workspace instead.")});
    return table;
}

/// Returns ground truths at three levels of detail, and candidates that each have one kind of error.
Scene makeBuiltInScene()
{
    using enum CoffeeScene::Part;
    const LabelMap& parts = *getCoffeeScene().parts;
    const auto makeSegmentation = [&](const Text& name, auto getLabel) {
        return Segmentation{.name = name.str(),
                            .labels = makeShared(generateRaster(
                                parts.size(), [&](int x, int y) -> Label { return getLabel(parts.at(x, y), x, y); }))};
    };
    Random random(1);
    return {
        .image = SceneImage{.name = Text::tr("Image").str(), .pixels = getCoffeeScene().image},
        .groundTruths = {makeSegmentation(Text::tr("Fine"), [](Label part, int, int) { return part; }),
                         makeSegmentation(Text::tr("Medium"),
                                          [](Label part, int, int) { return part == Coffee ? WhiteChina : part; }),
                         makeSegmentation(
                             Text::tr("Coarse"),
                             [](Label part, int, int) { return part == Table || part == Spoon ? part : RedChina; })},
        .results = {makeSegmentation(Text::tr("Speckled"),
                                     [&](Label part, int, int) {
                                         return random.drawUniform() < 0.04 ? random.drawIndex(Spoon + 1) : part;
                                     }),
                    makeSegmentation(Text::tr("No parts"),
                                     [](Label part, int, int) { return part == Table ? Table : RedChina; }),
                    makeSegmentation(
                        Text::tr("Table cut"),
                        [](Label part, int x, int y) { return part == Table && x + y / 3 > 170 ? Spoon + 1 : part; }),
                    makeSegmentation(Text::tr("Blocky"),
                                     [&](Label, int x, int y) { return parts.at(x / 20 * 20 + 10, y / 20 * 20 + 10); }),
                    makeSegmentation(Text::tr("Leaking"),
                                     [](Label part, int, int) { return part == RedChina ? Table : part; })}};
}

/// The cached scene has translated names, so untranslated output builds a new one.
Scene getCachedScene()
{
    if (Untranslated::isActive())
        return makeBuiltInScene();
    static const Scene scene = makeBuiltInScene();
    return scene;
}

Project makeJudgedProject(const Project& openProject, const JudgeOptions& options)
{
    if (options.usesOpenImage && (!openProject.scene.image.pixels || openProject.scene.groundTruths.empty()))
        throw Error(Text::tr("Open an image with its ground truth first. The lesson uses its candidates from Rank."));
    Project project = options.usesOpenImage ? openProject : Project{.scene = getCachedScene()};
    project.settings = mergeSettings(getRankingDefaults(project), project.settings);
    if (options.addsTrivialCandidates)
        project.settings["with-one-region"] = project.settings["with-every-pixel"] = true;
    for (const char letter : getTextSetting(openProject.settings, "toggled"))
        if (const size_t groundTruth = letter - 'A'; groundTruth < project.scene.groundTruths.size())
            project.scene.groundTruths[groundTruth].enabled = !project.scene.groundTruths[groundTruth].enabled;
    return project;
}

/// Returns one letter per candidate: those in `requestedOrder` first, then the rest.
std::string completeOrder(const std::string& requestedOrder, size_t count)
{
    std::string all(count, 'A');
    std::iota(all.begin(), all.end(), 'A');
    if (requestedOrder.find_first_not_of("ABCDEFGHIJ") != std::string::npos)
        throw Error(Text::tr("--order takes the candidates' letters from best to worst, such as CABED."));
    std::ranges::stable_sort(all, {}, [&](char letter) { return requestedOrder.find(letter); });
    return all;
}

Subfigure makeCandidateLineup(const Scene& scene, const std::vector<Candidate>& candidates, const std::string& order,
                              Subfigure::GridCell cell)
{
    LineupFigure lineup{scene.image.pixels, scene.groundTruths.front().labels};
    for (const char letter : order)
        lineup.entries.push_back({candidates[letter - 'A'].name, candidates[letter - 'A'].labels});
    lineup.onMove = [order](int from, int to) {
        return Settings{{"order", std::string(order).erase(from, 1).insert(to, 1, order[from])}};
    };
    return {"candidates", Text::tr("Drag them into order, from best to worst"), cell, lineup};
}

Subfigure makeGroundTruthLineup(const Scene& scene, const std::string& toggled, Subfigure::GridCell cell)
{
    LineupFigure lineup{scene.image.pixels, scene.groundTruths.front().labels, {{scene.image.name}}};
    for (const Segmentation& groundTruth : scene.groundTruths)
        lineup.entries.push_back({groundTruth.name, groundTruth.labels, !groundTruth.enabled});
    const auto onPress = [toggled, groundTruths = scene.groundTruths](Point at) {
        const int groundTruth = static_cast<int>(at.x) - 1;
        const bool mayToggle =
            groundTruth >= 0 && (!groundTruths[groundTruth].enabled || getEnabledGroundTruths(groundTruths).size() > 1);
        return mayToggle ? Settings{{"toggled", toggled + static_cast<char>('A' + groundTruth)}} : Settings();
    };
    return {"truths", Text::tr("Ground truths: click to toggle"), cell, lineup, onPress};
}

void addOrderColumn(ScoreTable& table, const std::string& order)
{
    table.metrics.insert(
        table.metrics.begin(),
        makeShared(Metric{
            .key = "you", .shortName = Text::tr("You"), .higherIsBetter = false, .range = {1, double(order.size())}}));
    for (size_t rank = 0; rank < order.size(); ++rank) {
        std::vector<Score>& scores = table.rows[order[rank] - 'A'].scores;
        scores.insert(scores.begin(), {double(rank + 1)});
    }
}

void addAgreement(LessonView& view, const ScoreTable& table)
{
    std::string agreement;
    for (int metric = 1; metric < std::ssize(table.metrics); ++metric) {
        const double rho = view.results["agreement." + table.metrics[metric]->key] =
            table.computeRankCorrelation(0, metric);
        agreement.append(metric > 1 ? ", " : "")
            .append(table.metrics[metric]->shortName.str() + " " + formatScore(rho, 1));
    }
    view.finding = Text::tr("Spearman's ρ with your ranking: %1.").arg(agreement);
}

/// `selection` is a candidate's letter and a metric's key, such as "Buli".
void addExplanation(LessonView& view, const Ranking& ranking, const std::vector<Candidate>& candidates,
                    const std::string& selection)
{
    const size_t candidate = selection.front() - 'A';
    if (candidate >= candidates.size())
        return;
    const MetricPointer metric = findMetric(selection.substr(1));
    const Explanation explanation = explainScore(ranking, candidates[candidate], metric, 0);
    ImageFigure figure{.image = ranking.project.scene.image.pixels};
    if (!explanation.boundaries.empty())
        figure.boundaries = makeShared(explanation.boundaries);
    else if (!explanation.costs.empty())
        figure.heat = makeHeatFigure(explanation.costs, computeCostCeiling(explanation.costs)).heat;
    view.figures.back() = {"why",
                           Text::tr("%1: error map of %2").arg(std::string(1, selection.front()), metric->shortName),
                           view.figures.back().cell, figure, [](Point) { return Settings{{"explain", ""}}; }};
    view.formula = "\\text{" + metric->shortName.str() + "}" +
                   (metric->family == Metric::Family::Boundary ? ": \\, " : " = ") + metric->formula;
}

LessonView computeView(const Project& openProject)
{
    static Engine engine(size_t{256} << 20);
    const JudgeOptions options = getParameters().read(openProject.settings);
    const Ranking ranking{engine, makeJudgedProject(openProject, options)};
    const Scene& scene = ranking.project.scene;
    std::vector<Candidate> candidates = makeCandidates(engine, ranking.project);
    candidates.resize(std::min(candidates.size(), maxCandidateCount));
    if (candidates.size() < 2)
        throw Error(
            Text::tr("This lesson needs at least 2 candidates. Add some in Rank, or add the two degenerate cases."));
    for (char letter = 'A'; Candidate& candidate : candidates)
        candidate.name = letter++ + (options.reveal ? " " + candidate.name : "");
    const std::string order = completeOrder(getTextSetting(openProject.settings, "order"), candidates.size());

    // The candidates fill most of the grid until the chart is shown.
    using GridCell = Subfigure::GridCell;
    LessonView result{
        .figures = {makeCandidateLineup(scene, candidates, order,
                                        options.reveal ? GridCell{0, 0, 2, 12} : GridCell{0, 0, 6, 9}),
                    makeGroundTruthLineup(scene, getTextSetting(openProject.settings, "toggled"),
                                          options.reveal ? GridCell{2, 0, 4, 4} : GridCell{0, 9, 6, 3})},
        .finding = Text::tr("Agree on an order first. Then reveal the scores."),
        .formula =
            Text::tr(R"(\rho = 1 - \frac{6}{n(n^{2} - 1)} \sum_{c} (\text{your rank}_{c} - \text{its rank}_{c})^{2})")
                .str()};
    if (!options.reveal)
        return result;
    ScoreTable table = ranking.scoreCandidates(candidates, findMetrics(metricKeys));
    addOrderColumn(table, order);
    addAgreement(result, table);
    if (const std::string selection = getTextSetting(openProject.settings, "explain"); !selection.empty())
        addExplanation(result, ranking, candidates, selection);
    const auto onPress = [metrics = table.metrics](Point at) {
        return Settings{
            {"explain", at.x == 0 ? "" : static_cast<char>('A' + at.y) + metrics[static_cast<size_t>(at.x)]->key}};
    };
    result.figures.push_back({"ranks", Text::tr("Best on top: click a score"), {2, 4, 4, 8}, table, onPress});
    return result;
}

}  // namespace
}  // namespace judge_lesson

Lesson makeJudgeLesson()
{
    using namespace judge_lesson;
    return {
        .key = "judge",
        .title = Text::tr("You be the judge"),
        .question = Text::tr("Which metric ranks them as you do?"),
        .explanation = Text::tr(
            "Each metric weights the kinds of error differently. Where the lines cross, two metrics disagree, so the best method can depend on the metric and on the ground truths. Report several metrics, and inspect the segmentations."),
        .parameters = getParameters().getParameters(),
        .computeView = computeView,
        .textSettings = {{"order", "The candidates' letters from best to worst, such as CABED"},
                         {"toggled", "The letters of the ground truths to disable, from A"},
                         {"explain", "A candidate's letter and a metric's key, such as Buli"}},
        .usesScene = true};
}

}  // namespace segscope
