#pragma once

#include "core/engine/ranking.h"
#include "core/image/hierarchy.h"

// The segmentations to rank. Trivial baselines show what a metric awards without any real segmentation.
namespace segscope {

/// Returns a switch for each baseline and one for leave-one-out human scores. All are off by default.
const std::vector<Parameter>& getCandidateParameters();
/// Enables four baselines if the scene has fewer than two results.
Settings getRankingDefaults(const Project& project);

/// Returns the scene's enabled results, then the baselines and annotators that the settings or `defaults` enable.
/// Throws an Error if a baseline requires the image and there is none.
std::vector<Candidate> makeCandidates(Engine& engine, const Project& project, const Settings& defaults = {});

/// Returns null if the file has no `ucm2`. Throws an Error if its image size is not `size`.
std::shared_ptr<const Hierarchy> loadHierarchy(const std::filesystem::path& path, Size size);
/// The threshold at which a hierarchy is cut.
const Parameter& getCutParameter();
/// The result has a name such as "2018 ≤ 0.2".
Segmentation cutHierarchy(const Hierarchy& hierarchy, const std::string& name, double threshold);

}  // namespace segscope
