#include "app/cli/command.h"
#include "app/cli/scoring_arguments.h"
#include "app/cli/tables.h"
#include "core/engine/candidates.h"
#include "core/io/write.h"
#include "core/reports/colors.h"
#include "core/reports/explanation.h"
#include "core/reports/score_export.h"

namespace segscope {
namespace {

class ExplainCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        scoring_.declare(arguments);
        arguments.addParsed(
            "--metric", [this](const std::string& key) { metric_ = findMetric(key); },
            "The metric's key; pri by default");
        arguments.addCount("--candidate", candidateNumber_, "The one-based index of the candidate to explain");
        arguments.addCount("--against", groundTruthNumber_,
                           "The one-based index of the ground truth for the contingency table");
        arguments.addOutput(
            "-o,--output", output_,
            "Save each pixel's cost as .npy; for a boundary metric, a label map: 1 missed, 2 spurious, 3 matched");
    }

    void run(Report& report) override
    {
        const bool isBoundaryMetric = metric_->family == Metric::Family::Boundary;
        if (!output_.empty() && !isBoundaryMetric && output_.extension() != ".npy")
            throw UsageError(Text::tr("--output must have the extension .npy; got \"%1\".").arg(output_));
        Engine engine;
        const Ranking ranking{engine, scoring_.loadProject(report, outputPolicy), scoring_.readBaseline(report)};
        outputPolicy.reserveNamedFile(output_);
        const std::vector<Candidate> candidates = makeCandidates(engine, ranking.project);
        if (candidateNumber_ > std::ssize(candidates))
            throw Error(Text::tr("--candidate is %1, but the number of candidates is %2.")
                            .arg(candidateNumber_, candidates.size()));
        const Explanation explanation =
            explainScore(ranking, candidates[candidateNumber_ - 1], metric_, groundTruthNumber_ - 1);
        if (groundTruthNumber_ > std::ssize(explanation.groundTruthNames))
            throw Error(Text::tr("--against is %1, but the number of ground truths for this candidate is %2.")
                            .arg(groundTruthNumber_, explanation.groundTruthNames.size()));

        report.set("score", explanation.score.value);
        report.printLine(
            Text::tr("%1: %2 = %3")
                .arg(candidates[candidateNumber_ - 1].name, metric_->shortName, formatScore(explanation.score.value))
                .str());
        report.printLine(joinSentences(std::array{metric_->explanation, explanation.score.undefinedReason}));
        reportTable(report, "by_truth", explanation.groundTruthScores);
        report.printLine(Text::tr("\nContingency table of the candidate (rows) and %1 (columns), in pixels:")
                             .arg(explanation.groundTruthNames[groundTruthNumber_ - 1])
                             .str());
        reportTable(report, "contingency", explanation.contingency);
        if (output_.empty())
            return;
        if (isBoundaryMetric)
            writeLabels(output_, explanation.boundaries, getBoundaryColors());
        else if (explanation.costs.empty())
            throw Error(Text::tr("This score has no per-pixel costs, so --output cannot be written."));
        else
            writeArray(output_, explanation.costs);
    }

private:
    static std::map<Label, uint32_t> getBoundaryColors()
    {
        std::map<Label, uint32_t> colors;
        for (Label kind = 0; kind <= static_cast<Label>(BoundaryPixel::Matched); ++kind)
            colors[kind] = getBoundaryColor(static_cast<BoundaryPixel>(kind));
        return colors;
    }

    ScoringArguments scoring_;
    MetricPointer metric_ = findMetric("pri");
    int candidateNumber_ = 1;
    int groundTruthNumber_ = 1;
    std::filesystem::path output_;
};

const CommandRegistration<ExplainCommand>
    explainRegistration("explain", "Break a segmentation's score down by ground truth, region and pixel");

}  // namespace
}  // namespace segscope
