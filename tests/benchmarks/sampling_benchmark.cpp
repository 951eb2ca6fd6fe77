#include "core/base/heap.h"
#include "core/base/stopwatch.h"
#include "core/engine/sampling.h"
#include "core/image/color.h"
#include "core/sampling/gibbs_sampler.h"
#include "core/synthetic/scenes.h"
#include "tests/projects/projects.h"

#include <benchmark/benchmark.h>

#include <cmath>

using namespace segscope;

namespace {

constexpr Size size{481, 321};

Project makeLogitProject(int labelCount, Settings settings, float strength = 4)
{
    SyntheticScene scene = makeShapesScene(size, labelCount, 1);
    Project project{.settings = std::move(settings)};
    project.scene.input = {.kind = SceneInput::Kind::Logits,
                           .scores = std::make_shared<Raster<float>>(
                               makeSyntheticLogits(scene.truth, labelCount, {.strength = strength}))};
    project.scene.image.pixels = std::make_shared<Image>(std::move(scene.image));
    return project;
}

/// The textbook sampler: each pixel in turn is drawn from its conditional.
class ScalarGibbs : public Sampler {
public:
    ScalarGibbs(std::shared_ptr<const Model> model, SampleMap start)
        : model_(std::move(model)), labels_(std::move(start))
    {
    }

    void transition(Random& random) override
    {
        std::vector<float> weights(model_->labelCount());
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                for (size_t label = 0; label < weights.size(); ++label)
                    weights[label] = -model_->getFixedCosts()[label].at(x, y);
                for (int direction = 0; const NeighborOffset offset : neighborOffsets) {
                    if (size.contains(x + offset.x, y + offset.y))
                        weights[labels_.at(x + offset.x, y + offset.y)] += model_->getPairCosts().at(x, y, direction);
                    if (size.contains(x - offset.x, y - offset.y))
                        weights[labels_.at(x - offset.x, y - offset.y)] +=
                            model_->getPairCosts().at(x - offset.x, y - offset.y, direction);
                    ++direction;
                }
                float total = 0;
                for (float& weight : weights)
                    weight = total += std::exp(weight);
                const auto drawn = static_cast<float>(random.drawUniform(0, total));
                labels_.at(x, y) =
                    static_cast<uint8_t>(std::ranges::count_if(weights, [&](float sum) { return sum < drawn; }));
            }
        }
    }

    const SampleMap& labels() override { return labels_; }
    double energy() override { return 0; }
    double acceptanceRate() const override { return 1; }

private:
    std::shared_ptr<const Model> model_;
    SampleMap labels_;
};

/// Returns the effective samples per second of transition time, for the energy and for label 0's area.
std::array<double, 2> measureEssRates(Sampler& sampler, const Model& model, int sweepCount)
{
    Random random(2);
    std::array<Traces, 2> traces{Traces(1), Traces(1)};
    double seconds = 0;
    for (int sweep = 0; sweep < sweepCount; ++sweep) {
        const Stopwatch stopwatch;
        sampler.transition(random);
        seconds += stopwatch.getElapsedSeconds();
        const SampleMap& labels = sampler.labels();
        double energy = model.computeBoundaryEnergy(labels);
        for (size_t pixel = 0; pixel < labels.pixelCount(); ++pixel)
            energy += model.getFixedCosts()[labels[pixel]][pixel];
        traces[0][0].push_back(energy);
        traces[1][0].push_back(computeAreaFractions(labels, model.labelCount())[0]);
    }
    return {measureMixing(traces[0]).effectiveSize / seconds, measureMixing(traces[1]).effectiveSize / seconds};
}

void compareGibbsWithScalar(benchmark::State& state)
{
    const Project project = makeLogitProject(static_cast<int>(state.range(0)), {{"sampler", "gibbs"}});
    Engine engine;
    const auto lab = std::make_shared<Raster<float>>(toLab(*project.scene.image.pixels));
    const auto model =
        std::make_shared<const Model>(Evidence{lab, std::make_shared<EdgeMap>(computeNeighborSimilarity(*lab)),
                                               engine.makeProblem(project).unary->costs},
                                      getModelParameters().read(getSamplingSettings(project)));
    for ([[maybe_unused]] const auto run : state) {
        Random random(1);
        const std::unique_ptr simd = makeGibbsSampler(model)(0, random);
        for (int sweep = 0; sweep < 500; ++sweep)
            simd->transition(random);
        ScalarGibbs scalar(model, simd->labels());
        const std::array simdRates = measureEssRates(*simd, *model, 6000);
        const std::array scalarRates = measureEssRates(scalar, *model, 3000);
        state.counters = {{"energy_ess/s", simdRates[0]},
                          {"energy_ratio", simdRates[0] / scalarRates[0]},
                          {"area_ess/s", simdRates[1]},
                          {"area_ratio", simdRates[1] / scalarRates[1]}};
    }
}
BENCHMARK(compareGibbsWithScalar)->Arg(2)->Arg(5)->Iterations(1)->Unit(benchmark::kSecond);

void runProject(benchmark::State& state, const Project& project, double length)
{
    for ([[maybe_unused]] const auto iteration : state) {
        const Stopwatch stopwatch;
        Engine engine;
        SamplingRun run(engine, project);
        while (run.getChains().drawCount() < run.getChains().getPlan().warmUpDraws)
            run.getChains().advance();
        const double warmUp = stopwatch.getElapsedSeconds();
        drawSamples(run, {.fixedLength = length}, [](const SampleMap&) {});
        const MixingStatistics worst = run.getChains().computeDiagnosis().worst;
        state.counters = {{"warm_up_s", warmUp},
                          {"rhat", worst.rHat},
                          {"ess/s", worst.effectiveSize / (stopwatch.getElapsedSeconds() - warmUp)}};
    }
}

void sampleLevelSet(benchmark::State& state, const char* bias)
{
    runProject(state, makeLogitProject(2, {{"sampler", "level-set"}, {"bias", bias}}), 8);
}
BENCHMARK_CAPTURE(sampleLevelSet, gradient, "gradient")->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(sampleLevelSet, curvature, "curvature")->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(sampleLevelSet, none, "none")->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

void sampleLevelSetWithoutInput(benchmark::State& state)
{
    Project project = makeLogitProject(4, {{"stages", 1.0}});
    project.scene.input = {};
    runProject(state, project, 1);
}
BENCHMARK(sampleLevelSetWithoutInput)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

/// 100 samples. The arguments are the image's width and height.
void sampleCalibrated(benchmark::State& state)
{
    const Project project =
        test::makePhotoProject({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))}, 2);
    for ([[maybe_unused]] const auto iteration : state) {
        Engine engine;
        SamplingRun run(engine, project);
        drawSamples(run, {}, {});
    }
}
BENCHMARK(sampleCalibrated)
    ->Args({481, 321})
    ->Args({2448, 1632})
    ->Iterations(2)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

/// 200 sweeps of each chain. The argument is the number of chains.
void sampleDenseCrf(benchmark::State& state)
{
    runProject(state, makeLogitProject(21, {{"sampler", "dense-crf"}, {"chains", static_cast<double>(state.range(0))}}),
               1.5);
}
BENCHMARK(sampleDenseCrf)->Arg(2)->Arg(4)->Iterations(2)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace

int main(int argumentCount, char** argumentValues)
{
    configureHeap();
    benchmark::Initialize(&argumentCount, argumentValues);
    benchmark::RunSpecifiedBenchmarks();
}
