#include "core/engine/engine.h"

#include "core/engine/learned_cues.h"
#include "core/image/labels.h"
#include "core/image/strokes.h"
#include "core/unary/stroke_model.h"

namespace segscope {
namespace {

std::shared_ptr<const Unary> getInputUnary(StageCache& cache, const SceneInput& input, const UnaryOptions& options)
{
    using Kind = SceneInput::Kind;
    const auto convertScores = [](const SharedRaster& scores, Kind kind) {
        return kind == Kind::Probabilities ? makeUnaryFromProbabilities(*scores)
               : kind == Kind::Logits      ? makeUnaryFromLogits(*scores)
                                           : makeUnaryFromCosts(scores);
    };
    const auto convertLabels = [](const SharedLabels& labels, float confidence) {
        return makeUnaryFromLabels(*labels, {confidence});
    };
    return input.kind == Kind::Labels ? cache.get({}, convertLabels, input.labels, options.confidence)
                                      : cache.get({}, convertScores, input.scores, input.kind);
}

std::shared_ptr<const Unary> getStrokeUnary(const Problem& problem, StrokeOptions options, const RunContext& context)
{
    constexpr float textureSigma = 10;  // Lab units
    const SharedRaster texture = getLearnedFeatures(problem, textureSigma, context);
    // Textures separate regions more reliably than colours, and their edges are too soft to stop a geodesic path.
    if (texture)
        options.colorWeight *= 2.5F;
    const auto computeFeatures = [](const SharedImage& image, const SharedRaster& channels, const RunContext& run) {
        return StrokeFeatures(*image, channels.get(), run);
    };
    const auto computeUnary = [](const std::shared_ptr<const StrokeFeatures>& features, const SharedLabels& strokes,
                                 const StrokeOptions& weights, const RunContext& run) {
        return makeUnaryFromStrokes(*features, *strokes, weights, run);
    };
    const auto features = problem.cache->get(context, computeFeatures, problem.image, texture);
    return problem.cache->get(context, computeUnary, features, problem.strokes, options);
}

}  // namespace

Problem Engine::makeProblem(const Project& project, const RunContext& context)
{
    return makeProblem(project.scene, project, context);
}

Problem Engine::makeProblem(const Scene& scene, const Project& project, const RunContext& context)
{
    context.throwIfCancelled();
    Problem problem{&cache_, scene.image.pixels, nullptr, scene.strokes, makeCues(project.models, project.settings)};
    const UnaryOptions options = getUnaryParameters().read(project.settings);
    if (scene.input.kind != SceneInput::Kind::None) {
        const auto constrain = [](const std::shared_ptr<const Unary>& unary, const SharedLabels& strokes) {
            return applyStrokeConstraints(*unary, *strokes);
        };
        problem.unary = getInputUnary(cache_, scene.input, options);
        if (scene.strokes)
            problem.unary = cache_.get(context, constrain, problem.unary, scene.strokes);
    } else if (explainMissingCosts(scene).empty()) {
        problem.unary = getStrokeUnary(problem, getStrokeParameters().read(project.settings), context);
    }
    return problem;
}

Problem Engine::makeProblemWithCosts(const Project& project, const RunContext& context)
{
    Problem problem = makeProblem(project, context);
    if (!problem.unary)
        throw Error(explainMissingCosts(project.scene));
    return problem;
}

Text explainMissingCosts(const Scene& scene)
{
    if (scene.input.kind != SceneInput::Kind::None)
        return {};
    const std::vector<Label> strokeLabels = scene.strokes ? findDistinctLabels(*scene.strokes) : std::vector<Label>();
    if (strokeLabels.empty())
        return Text::tr("Paint strokes in two or more labels, drag a box around an object, or add rough labels or "
                        "class probabilities.");
    if (strokeLabels.size() == 1 && !isBoxAnnotation(*scene.strokes))
        return Text::tr("All strokes have one label. Paint with a second label too, such as over the background.");
    return {};
}

}  // namespace segscope
