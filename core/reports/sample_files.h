#pragma once

#include "core/engine/sampling.h"
#include "core/io/output_policy.h"
#include "core/io/write.h"

namespace segscope {

/// Writes a run's results into one directory. No file is replaced before `finish`.
class SampleFiles {
public:
    /// Whether to write the label probabilities, the entropy and the unthinned boundary probability as arrays.
    enum class Maps { No, Yes };

    /// Returns the files that a run writes. Even with `Maps::No` these include unmodified maps of an earlier run, which
    /// would otherwise be stale.
    static Paths getPaths(const std::filesystem::path& directory, Maps maps);

    /// Throws an OverwriteError if `policy` protects one of the files.
    SampleFiles(std::filesystem::path directory, Maps maps, const OutputPolicy& policy, SampleSpace space);

    void append(const SampleMap& sample) { samples_.append(space_.convertToImageLabels(sample)); }
    /// Writes the samples, the thinned boundaries, the consensus, each alternative's medoid, the settings, the
    /// diagnosis and the maps. Warns about any stale map that remains in the directory.
    void finish(const Summary& summary, const Diagnosis& diagnosis, const Project& project, const RunContext& context);

private:
    OutputTarget makeTarget(const char* name) const { return policy_.makeGeneratedTarget(directory_ / name); }
    void writeMap(const char* name, const std::function<Raster<float>()>& computeMap, const RunContext& context) const;

    std::filesystem::path directory_;
    const OutputPolicy& policy_;
    Paths paths_;
    SampleSpace space_;
    LabelStackWriter samples_;
};

}  // namespace segscope
