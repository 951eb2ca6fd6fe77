#pragma once

#include "core/base/run_context.h"
#include "core/io/output_policy.h"
#include "core/project/batch_outputs.h"

namespace segscope {

struct ApplyReport {
    int writtenCount = 0;
    int reusedCount = 0;  ///< Outputs of an earlier run with the same pixels and settings
    int withoutInputCount = 0;
    std::vector<Text> failures;
    Paths modifiedFiles;  ///< Outputs that were kept because they were edited

    Text getSummary() const;
};

/// Returns the paths in `directory` for the scenes that have an input. Throws as `OutputPolicy::reserveBatchFiles`
/// does.
BatchOutputs reserveApplyOutputs(const Project& project, const std::filesystem::path& directory, OutputPolicy& policy);

/// Segments each scene of `outputs` into a PNG file. An interrupted run resumes.
ApplyReport applyToDirectory(const Project& project, const BatchOutputs& outputs, const OutputPolicy& policy,
                             const RunContext& context = {});

}  // namespace segscope
