#pragma once

#include "core/io/output_file.h"
#include "core/metrics/benchmark.h"

#include <filesystem>

// One image's scores as a CSV file, for resuming and for merging shards.
namespace segscope {

struct ImageRecord {
    ImageScores scores = ImageScores();
    std::vector<Text> warnings;  ///< From reading the result and its ground truths
};

/// `fingerprint` identifies all inputs and settings that the scores depend on.
void writeImageRecord(const OutputTarget& target, const std::string& fingerprint, const MetricList& metrics,
                      const ImageRecord& record);
/// Returns nothing unless the file is complete and has this fingerprint.
std::optional<ImageRecord> readImageRecord(const std::filesystem::path& path, const std::string& fingerprint,
                                           size_t metricCount);

}  // namespace segscope
