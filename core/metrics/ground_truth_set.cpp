#include "core/metrics/ground_truth_set.h"

#include "core/base/parallel.h"
#include "core/image/labels.h"

namespace segscope {

GroundTruthSet::GroundTruthSet(std::span<const GroundTruth> groundTruths, bool splitComponents,
                               const RunContext& context)
    : splitComponents_(splitComponents), maps_(groundTruths.size()), areas_(groundTruths.size())
{
    if (groundTruths.empty())
        throw Error(Text::tr("Scoring requires at least 1 ground truth."));
    for (const GroundTruth& groundTruth : groundTruths) {
        if (groundTruth.labels->size() != groundTruths.front().labels->size())
            throw Error(Text::tr("The ground truths differ in size: %1 and %2.")
                            .arg(groundTruths.front().labels->size().str(), groundTruth.labels->size().str()),
                        ErrorCode::SizeMismatch);
        storedBoundaries_.push_back(groundTruth.boundaries);
    }
    parallelFor(getCount(), [&](int truthIndex) {
        context.throwIfCancelled();
        const LabelMap& labels = *groundTruths[truthIndex].labels;
        maps_[truthIndex] = splitComponents ? encodeRuns(labelConnectedComponents(labels)) : encodeRuns(labels);
    });

    atoms_ = maps_.front();
    for (int truthIndex = 1; truthIndex < getCount(); ++truthIndex) {
        context.throwIfCancelled();
        atoms_ = computeOverlap(atoms_, maps_[truthIndex]).cellMap;
    }
    atomAreas_.resize(atoms_.getLabelCount());
    for (size_t run = 0; run < atoms_.ends.size(); ++run) {
        if (const Label atom = atoms_.labels[run]; atom != noLabel) {
            const int32_t length = atoms_.ends[run] - (run == 0 ? 0 : atoms_.ends[run - 1]);
            atomAreas_[atom] += length;
            scoredPixelCount_ += length;
        }
    }

    const size_t labelCount = atomAreas_.size() * getCount();
    requireMemory(static_cast<double>(labelCount) * sizeof(Label),
                  Text::tr("Preprocessing %1 ground truths").arg(getCount()));
    atomLabels_.resize(labelCount);
    for (int truthIndex = 0; truthIndex < getCount(); ++truthIndex) {
        context.throwIfCancelled();
        const RunMap& map = maps_[truthIndex];
        // Every run of an atom lies within one run of each ground truth.
        for (size_t run = 0, enclosing = 0; run < atoms_.ends.size(); ++run) {
            if (const Label atom = atoms_.labels[run]; atom != noLabel)
                atomLabels_[static_cast<size_t>(atom) * getCount() + truthIndex] = map.labels[enclosing];
            enclosing += map.ends[enclosing] == atoms_.ends[run];
        }
        areas_[truthIndex].resize(map.getLabelCount());
        for (Label atom = 0; atom < atoms_.getLabelCount(); ++atom)
            areas_[truthIndex][getAtomLabels(atom)[truthIndex]] += atomAreas_[atom];
    }
}

size_t GroundTruthSet::byteCount() const
{
    size_t bytes = atoms_.byteCount() + (atomAreas_.size() + atomLabels_.size()) * sizeof(Label);
    for (const RunMap& map : maps_)
        bytes += map.byteCount() + map.ids.size() * sizeof(int32_t);
    return bytes;
}

}  // namespace segscope
