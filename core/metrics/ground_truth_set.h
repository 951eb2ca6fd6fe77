#pragma once

#include "core/base/run_context.h"
#include "core/image/runs.h"

#include <map>
#include <memory>
#include <mutex>

namespace segscope {

struct GroundTruth {
    std::shared_ptr<const LabelMap> labels;
    std::shared_ptr<const Mask> boundaries;  ///< Null to derive them from the labels
};

/// The ground truths of one image, preprocessed for scoring many candidates. An atom is a maximal set of pixels that
/// share a label in every ground truth. A pixel that any ground truth ignores is in no atom. Thread-safe.
class GroundTruthSet {
public:
    /// With `splitComponents`, each connected component of a label is a separate region, in candidates too. Throws an
    /// Error if `groundTruths` is empty or the sizes differ.
    explicit GroundTruthSet(std::span<const GroundTruth> groundTruths, bool splitComponents = false,
                            const RunContext& context = {});

    int getCount() const { return static_cast<int>(maps_.size()); }
    Size size() const { return atoms_.size; }
    bool splitsComponents() const { return splitComponents_; }
    int64_t getScoredPixelCount() const { return scoredPixelCount_; }

    const RunMap& getMap(int truthIndex) const { return maps_[truthIndex]; }
    const std::shared_ptr<const Mask>& getStoredBoundaries(int truthIndex) const
    {
        return storedBoundaries_[truthIndex];
    }
    /// Indexed like the map's `ids`; zero for a label that covers only ignored pixels.
    const std::vector<int32_t>& getAreas(int truthIndex) const { return areas_[truthIndex]; }

    const RunMap& getAtoms() const { return atoms_; }
    const std::vector<int32_t>& getAtomAreas() const { return atomAreas_; }
    /// Returns the atom's label in each ground truth, as an index into that map's `ids`.
    const Label* getAtomLabels(Label atom) const { return &atomLabels_[static_cast<size_t>(atom) * getCount()]; }

    /// Sets the ignored pixels of a raster of this size to `value`.
    template <class T>
    void fillIgnored(Raster<T>& raster, T value) const
    {
        for (size_t run = 0; run < atoms_.ends.size(); ++run)
            if (atoms_.labels[run] == noLabel)
                std::fill(raster.data() + (run == 0 ? 0 : atoms_.ends[run - 1]), raster.data() + atoms_.ends[run],
                          value);
    }

    /// Memoises `compute()`, which must depend only on the ground truths and `key`.
    template <class Compute>
    auto getOrCompute(const std::string& key, Compute compute) const
    {
        using Value = const decltype(compute());
        const std::scoped_lock lock(cache_->mutex);
        std::shared_ptr<const void>& value = cache_->values[key];
        if (!value)
            value = std::make_shared<Value>(compute());
        return std::static_pointer_cast<Value>(value);
    }

    size_t byteCount() const;

private:
    struct Cache {
        std::mutex mutex;
        std::map<std::string, std::shared_ptr<const void>> values;
    };

    bool splitComponents_;
    std::vector<RunMap> maps_;
    std::vector<std::shared_ptr<const Mask>> storedBoundaries_;
    std::vector<std::vector<int32_t>> areas_;
    RunMap atoms_;
    std::vector<int32_t> atomAreas_;
    std::vector<Label> atomLabels_;
    int64_t scoredPixelCount_ = 0;
    std::unique_ptr<Cache> cache_ = std::make_unique<Cache>();
};

}  // namespace segscope
