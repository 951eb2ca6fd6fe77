#pragma once

#include "app/arguments/arguments.h"
#include "app/cli/report.h"
#include "core/engine/ranking.h"
#include "core/io/output_policy.h"
#include "core/io/pairing.h"

namespace segscope {

/// Declares --learned, which adds a metric to the registry. It must come before the flags that name metrics.
void declareLearnedMetric(Arguments& arguments);

/// The flags of a command that scores candidates against the ground truths of one image.
class ScoringArguments {
public:
    void declare(Arguments& arguments);

    /// Loads the candidates as the scene's results; an unreadable one is reported and skipped. Adds the files in the
    /// named directories to the inputs of `policy`.
    Project loadProject(Report& report, OutputPolicy& policy);
    /// Returns the NPRI baseline, or null without --baseline.
    std::shared_ptr<const BaselineSet> readBaseline(const Report& report) const;

private:
    std::vector<Segmentation> loadCandidates(const std::filesystem::path& file, const Scene& scene,
                                             std::vector<Text>& warnings) const;

    Paths candidates_;
    Paths groundTruths_;
    std::filesystem::path image_;
    std::filesystem::path baseline_;
    Paths baselineFiles_;
    ReadOptions readOptions_;
    Settings settings_;
};

}  // namespace segscope
