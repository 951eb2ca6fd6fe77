#include "core/sampling/regions_sampler.h"

#include "core/sampling/internal/replica_sweep.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace segscope {
namespace {

class RegionsSampler final : public Sampler {
public:
    RegionsSampler(std::shared_ptr<const SuperpixelGraph> graph, Random& random)
        : graph_(std::move(graph)), model_(*graph_->model), labels_(model_.size())
    {
        constexpr double minInverseTemperature = 0.72;
        for (int level = 0; level < replicaCount; ++level) {
            replicaByLevel_[level] = level;
            replicas_.inverseTemperature[level] =
                static_cast<float>(std::pow(minInverseTemperature, level / (replicaCount - 1.0)));
        }
        const size_t valueCount = static_cast<size_t>(replicaCount) * model_.labelCount() * graph_->statisticCount;
        statistics_.resize(valueCount);
        replicas_.parameters.resize(valueCount);
        for (int node = 0; node < graph_->nodeCount; ++node) {
            for (int replica = 0; replica < replicaCount; ++replica) {
                replicas_.labels.push_back(drawAllowedLabel(node, random));
                addNode(node, replica, replicas_.labels.back(), 1);
            }
        }
        accumulatedLabels_ = replicas_.labels;
    }

    void transition(Random& random) override
    {
        drawRegionModels(random);
        fillNodeCosts(*graph_, replicas_, costs_);
        sweepNodes(*graph_, costs_, replicas_, random);
        if (round_ % 3 == 0)
            moveClusters(*graph_, costs_, replicas_, random);
        updateStatistics();
        swapAdjacentReplicas(random);
        ++round_;
        hasCurrentLabels_ = false;
    }

    const SampleMap& labels() override
    {
        if (!std::exchange(hasCurrentLabels_, true)) {
            uint8_t* pixel = labels_.data();
            for (const SuperpixelGraph::Run& run : graph_->runs)
                pixel = std::fill_n(pixel, run.length, replicas_.labels[run.node * replicaCount + replicaByLevel_[0]]);
        }
        return labels_;
    }

    std::vector<double> computeAreaFractions(int labelCount) override
    {
        std::vector<double> fractions(labelCount);
        for (int node = 0; node < graph_->nodeCount; ++node)
            fractions[replicas_.labels[node * replicaCount + replicaByLevel_[0]]] += graph_->areas[node];
        for (double& fraction : fractions)
            fraction /= static_cast<double>(model_.size().area());
        return fractions;
    }

    double energy() override
    {
        return computeEnergy(replicaByLevel_[0], 1, computeBoundaryEnergies(*graph_, replicas_));
    }
    double acceptanceRate() const override { return swapRate_; }

private:
    int drawAllowedLabel(int node, Random& random) const
    {
        const std::span costs(&graph_->fixedCosts[static_cast<size_t>(node) * model_.labelCount()],
                              model_.labelCount());
        const int label = random.drawIndex(model_.labelCount());
        return costs[label] < excludedCost ? label : static_cast<int>(std::ranges::min_element(costs) - costs.begin());
    }

    double* getStatistics(int replica, int label)
    {
        return statistics_.data() + static_cast<size_t>(replica * model_.labelCount() + label) * graph_->statisticCount;
    }

    void addNode(size_t node, size_t replica, int label, double sign)
    {
        const int count = graph_->statisticCount;
        const float* nodeStatistics = graph_->statistics.data() + node * count;
        double* sums = getStatistics(static_cast<int>(replica), label);
        for (int i = 0; i < count; ++i)
            sums[i] += sign * nodeStatistics[i];
        fixedEnergies_[replica] += sign * graph_->fixedCosts[node * model_.labelCount() + label];
    }

    void updateStatistics()
    {
        // Listing the changes first avoids a branch that could not be predicted.
        changed_.resize(accumulatedLabels_.size());
        size_t changeCount = 0;
        for (size_t slot = 0; slot < accumulatedLabels_.size(); ++slot) {
            changed_[changeCount] = static_cast<uint32_t>(slot);
            changeCount += accumulatedLabels_[slot] != replicas_.labels[slot];
        }
        for (const uint32_t slot : std::span(changed_).first(changeCount)) {
            addNode(slot / replicaCount, slot % replicaCount, accumulatedLabels_[slot], -1);
            accumulatedLabels_[slot] = replicas_.labels[slot];
            addNode(slot / replicaCount, slot % replicaCount, accumulatedLabels_[slot], 1);
        }
    }

    void drawRegionModels(Random& random)
    {
        if (!model_.getRegionModel())
            return;
        std::vector<float> drawn(graph_->statisticCount);
        for (int replica = 0; replica < replicaCount; ++replica) {
            const double weight = replicas_.inverseTemperature[replica] * model_.getOptions().dataWeight;
            for (int label = 0; label < model_.labelCount(); ++label) {
                model_.getRegionModel()->drawParameters(getStatistics(replica, label), weight, random, drawn.data());
                for (size_t i = 0; i < drawn.size(); ++i)
                    replicas_.parameters[(label * drawn.size() + i) * replicaCount + replica] = drawn[i];
            }
        }
    }

    double computeEnergy(int replica, double inverseTemperature, const std::array<float, replicaCount>& boundaries)
    {
        double energy = inverseTemperature * (fixedEnergies_[replica] + boundaries[replica]);
        if (const RegionModel* regions = model_.getRegionModel())
            for (int label = 0; label < model_.labelCount(); ++label)
                energy += regions->computeIntegratedEnergy(getStatistics(replica, label),
                                                           inverseTemperature * model_.getOptions().dataWeight);
        return energy;
    }

    /// Alternating even and odd pairs moves replicas between temperatures faster than a random walk would.
    void swapAdjacentReplicas(Random& random)
    {
        const std::array boundaries = computeBoundaryEnergies(*graph_, replicas_);
        int proposalCount = 0;
        int swapCount = 0;
        for (size_t level = round_ % 2; level + 1 < replicaCount; level += 2, ++proposalCount) {
            const int colder = replicaByLevel_[level];
            const int hotter = replicaByLevel_[level + 1];
            const auto computeEnergyDifference = [&](int replica) {
                return computeEnergy(replica, replicas_.inverseTemperature[colder], boundaries) -
                       computeEnergy(replica, replicas_.inverseTemperature[hotter], boundaries);
            };
            if (random.drawUniform() < std::exp(computeEnergyDifference(colder) - computeEnergyDifference(hotter))) {
                std::swap(replicas_.inverseTemperature[colder], replicas_.inverseTemperature[hotter]);
                std::swap(replicaByLevel_[level], replicaByLevel_[level + 1]);
                ++swapCount;
            }
        }
        swapRate_ = static_cast<double>(swapCount) / proposalCount;
    }

    std::shared_ptr<const SuperpixelGraph> graph_;
    const Model& model_;
    Replicas replicas_;
    std::array<int, replicaCount> replicaByLevel_{};  ///< Level 0 is the posterior
    Buffer<float> costs_;
    size_t round_ = 0;
    double swapRate_ = 0;

    Buffer<int32_t> accumulatedLabels_;  ///< The labels that `statistics_` and `fixedEnergies_` reflect
    std::vector<uint32_t> changed_;
    std::vector<double> statistics_;  ///< By replica, label and statistic
    std::array<double, replicaCount> fixedEnergies_{};

    SampleMap labels_;
    bool hasCurrentLabels_ = false;
};

}  // namespace

SamplerFactory makeRegionsSampler(std::shared_ptr<const Model> model, const LabelMap& superpixels)
{
    return [graph = std::make_shared<const SuperpixelGraph>(std::move(model), superpixels)](int, Random& random) {
        return std::make_unique<RegionsSampler>(graph, random);
    };
}

}  // namespace segscope
