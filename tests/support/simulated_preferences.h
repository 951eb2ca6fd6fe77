#pragma once

#include "core/base/random.h"
#include "core/workflows/preferences.h"

namespace segscope::test {

using Boxes = std::vector<std::array<int, 4>>;

inline Boxes makeRandomBoxes(int count, Random& random)
{
    Boxes boxes;
    for (int side = 26; std::ssize(boxes) < count; side = std::max(4, side * 2 / 3))
        boxes.push_back({random.drawIndex(48 - side), random.drawIndex(36 - side), 2 + random.drawIndex(side), side});
    return boxes;
}

/// Simulates an annotator who omits some boxes, shifts the rest by up to `jitter` pixels, and adds `extra` boxes.
inline std::shared_ptr<const LabelMap> drawBoxes(Boxes boxes, int jitter, int extra, Random& random)
{
    std::erase_if(boxes, [&](const auto&) { return random.drawUniform() < 0.15; });
    std::ranges::copy(makeRandomBoxes(extra, random), std::back_inserter(boxes));
    auto labels = std::make_shared<LabelMap>(Size{48, 36}, 1, 0);
    for (Label label = 1; const auto& [left, top, width, height] : boxes) {
        const int shift = random.drawIndex(jitter + 1);
        for (int y = top; y < top + height; ++y)
            std::fill_n(&labels->at(std::min(47, left + shift), y), std::min(width, 48 - std::min(47, left + shift)),
                        label);
        ++label;
    }
    return labels;
}

/// A simulated judge orders six synthetic candidates of each image exactly as `metric` does.
inline std::vector<Preference> simulatePreferences(const Metric& metric, int imageCount, uint64_t seed)
{
    std::vector<Preference> all;
    Engine engine;
    for (int image = 0; image < imageCount; ++image) {
        Random random(seed, image);
        const Boxes boxes = makeRandomBoxes(5, random);
        Ranking ranking{engine, {.scene = {.image = {"synthetic " + std::to_string(image)}}}};
        for (int groundTruth = 0; groundTruth < 4; ++groundTruth)
            ranking.project.scene.groundTruths.push_back({.labels = drawBoxes(boxes, 2, 0, random)});
        std::vector<Candidate> candidates;
        for (int number = 0; number < 6; ++number)
            candidates.push_back({std::to_string(number), drawBoxes(boxes, 4, number % 3, random)});
        std::vector<Candidate> ordered;
        for (const int candidate :
             ranking.scoreCandidates(candidates, {std::make_shared<Metric>(metric)}).computeOrder(0))
            ordered.push_back(candidates[candidate]);
        std::ranges::copy(makePreferences(ranking, ordered, "simulated"), std::back_inserter(all));
    }
    return all;
}

}  // namespace segscope::test
