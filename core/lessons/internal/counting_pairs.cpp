#include "core/lessons/internal/lesson_helpers.h"
#include "core/reports/explanation.h"

namespace segscope {
namespace counting_pairs_lesson {
namespace {

constexpr Size grid{4, 2};
constexpr int pixelCount = grid.width * grid.height;

enum class Paint { Blue, Orange, Green, Pink };
struct PairsOptions {
    Paint paint = Paint::Green;
};

const ParameterTable<PairsOptions>& getParameters()
{
    static const auto table = ParameterTable<PairsOptions>().add(
        &PairsOptions::paint, {.key = "paint",
                               .name = Text::tr("Paint with"),
                               .help = Text::tr("The label that a click assigns to a pixel."),
                               .choices = {{"0", Text::tr("0, blue")},
                                           {"1", Text::tr("1, orange")},
                                           {"2", Text::tr("2, green")},
                                           {"3", Text::tr("3, pink")}}});
    return table;
}

std::string getPixelName(int pixel)
{
    return {static_cast<char>('a' + pixel)};
}

/// Returns one digit per pixel, in row-major order.
std::string readLabelDigits(const Settings& settings, const char* key, const char* defaultDigits)
{
    const std::string digits = settings.contains(key) ? getTextSetting(settings, key) : defaultDigits;
    if (digits.size() != pixelCount || digits.find_first_not_of("0123") != std::string::npos)
        throw Error(Text::tr("--%1 takes eight digits from 0 to 3, such as %2.").arg(key, defaultDigits));
    return digits;
}

LabelMap parseLabelDigits(const std::string& digits)
{
    return generateRaster(grid, [&](int x, int y) { return Label{digits[y * grid.width + x] - '0'}; });
}

Subfigure makeEditableGrid(const char* key, Text title, int row, const std::string& digits, Paint paint)
{
    DiagramFigure diagram{.size = {grid.width, grid.height}, .data = {{{{}, {"label"}}}}};
    for (int pixel = 0; pixel < pixelCount; ++pixel) {
        const auto [y, x] = std::div(pixel, grid.width);
        diagram.marks.push_back(makeBoxMark({x + 0.03, y + 0.03}, {0.94, 0.94}, getLabelColor(digits[pixel] - '0')));
        diagram.marks.push_back(makeTextMark({x + 0.5, y + 0.5}, 0.5, getPixelName(pixel), white));
        diagram.data.rows.push_back({{getPixelName(pixel)}, {digits.substr(pixel, 1)}});
    }
    const auto onPress = [key, digits, paint](Point at) {
        std::string painted = digits;
        if (at.x >= 0 && at.y >= 0 && grid.contains(int(at.x), int(at.y)))
            painted[int(at.y) * grid.width + int(at.x)] = static_cast<char>('0' + static_cast<int>(paint));
        return Settings{{key, painted}};
    };
    return {key, std::move(title), {row, 0, 1, 3}, diagram, onPress};
}

struct PairCounts {
    DiagramFigure diagram{.size = {pixelCount, pixelCount + 2.3}, .data = {{{{}, {"agree"}}}}};
    int joined = 0;
    int separated = 0;
};

PairCounts countPairs(const std::string& groundTruth, const std::string& candidate)
{
    constexpr uint32_t agreeing = 0x009e73;
    constexpr uint32_t differing = 0xd55e00;
    PairCounts pairs;
    std::vector<Mark>& marks = pairs.diagram.marks;
    const auto addCell = [&](double x, double y, bool agree, bool joined) {
        marks.push_back(
            makeBoxMark({x + 0.05, y + 0.05}, {0.9, 0.9}, agree ? agreeing : differing, agree && !joined ? 0.3 : 1));
        marks.push_back(makeTextMark({x + 0.5, y + 0.5}, 0.55, agree ? "✓" : "✗",
                                     agree && !joined ? std::nullopt : std::optional(white)));
    };
    for (int first = 1; first < pixelCount; ++first) {
        marks.push_back(makeTextMark({0.5, first - 0.5}, 0.55, getPixelName(first)));
        marks.push_back(makeTextMark({first + 0.5, pixelCount - 0.5}, 0.55, getPixelName(first - 1)));
        for (int second = 0; second < first; ++second) {
            const bool joined = groundTruth[first] == groundTruth[second];
            const bool agree = joined == (candidate[first] == candidate[second]);
            (joined ? pairs.joined : pairs.separated) += agree ? 1 : 0;
            addCell(second + 1, first - 1, agree, joined);
            pairs.diagram.data.rows.push_back({{getPixelName(second) + getPixelName(first)}, {agree ? "1" : "0"}});
        }
    }
    const auto addLegendEntry = [&](double x, double y, bool agree, bool joined, const Text& meaning) {
        addCell(x, pixelCount + y, agree, joined);
        marks.push_back(makeTextMark({x + 2.2, pixelCount + y + 0.5}, 0.42, meaning.str()));
    };
    addLegendEntry(1, 0.3, true, true, Text::tr("joined"));
    addLegendEntry(4.6, 0.3, true, false, Text::tr("separated"));
    addLegendEntry(1, 1.3, false, false, Text::tr("disagree"));
    return pairs;
}

/// Draws the two entropies as bars that overlap by the mutual information.
DiagramFigure makeEntropyDiagram(double truthConditionalEntropy, double mutualInformation,
                                 double candidateConditionalEntropy)
{
    constexpr double width = 11;
    constexpr double barsStart = 5.2;
    const double scale =
        (width - barsStart) / std::max(truthConditionalEntropy + mutualInformation + candidateConditionalEntropy, 1e-9);
    DiagramFigure diagram{.size = {width, 6.4}, .data = {{{{}, {"bits"}}}}};
    const auto addBar = [&](double y, double start, double bits, const char* name, uint32_t color) {
        diagram.marks.push_back(makeBoxMark({barsStart + start * scale, y}, {bits * scale, 1}, color));
        diagram.marks.push_back(makeTextMark({1.5, y + 0.5}, 0.68, name));
        diagram.marks.push_back(makeTextMark({4.1, y + 0.5}, 0.68, formatScore(bits, 2)));
        diagram.data.rows.push_back({{name}, {formatScore(bits, 6)}});
    };
    addBar(0, 0, truthConditionalEntropy + mutualInformation, "H(T)", getLabelColor(5));
    addBar(1.2, truthConditionalEntropy, mutualInformation + candidateConditionalEntropy, "H(C)", getLabelColor(5));
    addBar(2.8, 0, truthConditionalEntropy, "H(T | C)", getLabelColor(6));
    addBar(4.0, truthConditionalEntropy, mutualInformation, "I(T; C)", getLabelColor(2));
    addBar(5.2, truthConditionalEntropy + mutualInformation, candidateConditionalEntropy, "H(C | T)", getLabelColor(6));
    return diagram;
}

LessonView computeView(const Project& project)
{
    const Paint paint = getParameters().read(project.settings).paint;
    const std::string groundTruth = readLabelDigits(project.settings, "truth", "00110011");
    const std::string candidate = readLabelDigits(project.settings, "candidate", "00010011");
    const GroundTruthSet groundTruths = makeSingleGroundTruth(makeShared(parseLabelDigits(groundTruth)));
    const Comparison comparison(groundTruths, parseLabelDigits(candidate));
    const std::vector<Score> scores = comparison.computeScores(findMetrics("pri,vi,vi_merge,vi_split"));
    const double truthEntropy = Comparison(groundTruths, LabelMap(grid, 1, 0)).computeScore(findMetric("vi")).value;
    const PairCounts pairs = countPairs(groundTruth, candidate);

    return {
        .figures = {makeEditableGrid("truth", Text::tr("Ground truth T: click to paint"), 0, groundTruth, paint),
                    makeEditableGrid("candidate", Text::tr("Candidate C: click to paint"), 1, candidate, paint),
                    {"pairs", Text::tr("Agreement on each pixel pair"), {0, 3, 2, 4}, pairs.diagram},
                    {"contingency",
                     Text::tr("Pixels: C (rows) by T"),
                     {0, 7, 1, 3},
                     makeContingencyTable(comparison.makeContingency(0), getLabelColor)},
                    {"entropies",
                     Text::tr("Entropies, in bits"),
                     {1, 7, 1, 3},
                     makeEntropyDiagram(scores[2].value, truthEntropy - scores[2].value, scores[3].value)}},
        .finding =
            Text::tr("Rand index = (%1 + %2) / 28 = %3.   VI = %4 + %5 = %6 bits.")
                .arg(pairs.joined, pairs.separated, formatScore(scores[0].value, 3), formatScore(scores[2].value, 2),
                     formatScore(scores[3].value, 2), formatScore(scores[1].value, 2)),
        .results = {{"rand_index", scores[0].value},
                    {"vi", scores[1].value},
                    {"pairs.joined", pairs.joined},
                    {"pairs.separated", pairs.separated}},
        .formula =
            Text::tr(
                R"(\mathrm{RI} = \frac{\text{pairs joined in both} + \text{pairs separated in both}}{N(N - 1)/2} \quad \quad \mathrm{VI} = H(T \mid C) + H(C \mid T))")
                .str()};
}

}  // namespace
}  // namespace counting_pairs_lesson

Lesson makeCountingPairsLesson()
{
    using namespace counting_pairs_lesson;
    return {
        .key = "counting-pairs",
        .title = Text::tr("Counting pairs"),
        .question = Text::tr("How do you compare segmentations with arbitrary labels?"),
        .explanation = Text::tr(
            "A map either joins or separates each pixel pair. The Rand index is the fraction of pairs on which both maps agree, so it is invariant to permuting the labels. The variation of information is the sum of the two conditional entropies."),
        .parameters = getParameters().getParameters(),
        .computeView = computeView,
        .textSettings = {{"truth", "The ground truth's eight labels, such as 00110011"},
                         {"candidate", "The candidate's eight labels"}}};
}

}  // namespace segscope
