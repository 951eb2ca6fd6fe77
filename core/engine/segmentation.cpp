#include "core/engine/segmentation.h"

#include "core/engine/learned_cues.h"
#include "core/image/labels.h"
#include "core/image/resample.h"
#include "core/image/strokes.h"
#include "core/unary/stroke_model.h"

#include <cmath>

namespace segscope {
namespace {

bool usesStrokesAlone(const Scene& scene)
{
    return scene.input.kind == SceneInput::Kind::None;
}

bool usesFeatures(const Project& project)
{
    return project.models.features && (usesStrokesAlone(project.scene) || getSelectedMethod(project.settings).usesCues);
}

void mapChannelsToIds(LabelMap& channels, const std::vector<Label>& ids)
{
    if (ids.front() != 0 || ids.back() != std::ssize(ids) - 1)
        renameLabels(channels, ids);
}

}  // namespace

SegmentResult segment(const Problem& problem, const Settings& settings, const SegmentRequest& request,
                      const RunContext& context)
{
    const auto solve = [](const Problem& input, const Method* method, const Settings& options,
                          const SegmentRequest& outputs, const RunContext& run) {
        Solution solution = method->solve(input, options, outputs, run);
        mapChannelsToIds(solution.labels, input.unary->ids);
        return SegmentResult{std::make_shared<LabelMap>(std::move(solution.labels)),
                             solution.probabilities.empty()
                                 ? nullptr
                                 : std::make_shared<ProbabilityMap>(std::move(solution.probabilities)),
                             input.unary->ids};
    };
    const Method& method = getSelectedMethod(settings);
    return *problem.cache->get(context, solve, problem, &method, getValues(method.parameters, settings), request);
}

SegmentResult segment(Engine& engine, const Project& project, const SegmentRequest& request, const RunContext& context)
{
    return segment(engine.makeProblemWithCosts(project, context.withoutProgress()), getSegmentSettings(project),
                   request, context);
}

std::vector<double> computeSegmentEnergies(Engine& engine, const Project& project, const RunContext& context)
{
    const Method& method = getSelectedMethod(project.settings);
    if (!method.computeEnergies)
        return {};
    return method.computeEnergies(engine.makeProblemWithCosts(project, context),
                                  getValues(method.parameters, getSegmentSettings(project)), context);
}

std::shared_ptr<const LabelMap> getUnrefinedLabels(Engine& engine, const Project& project, const RunContext& context)
{
    const auto findMinCostLabels = [](const std::shared_ptr<const Unary>& unary) {
        LabelMap labels = argmin(*unary->costs);
        mapChannelsToIds(labels, unary->ids);
        return labels;
    };
    return engine.getCache().get(context, findMinCostLabels, engine.makeProblemWithCosts(project, context).unary);
}

Settings getSegmentDefaults(const Project& project)
{
    return usesStrokesAlone(project.scene) ? getSelectedMethod(project.settings).strokeDefaults : Settings();
}

Settings getSegmentSettings(const Project& project)
{
    return mergeSettings(getSegmentDefaults(project), project.settings);
}

Settings getEffectiveSettings(const Project& project)
{
    const Settings all = getSegmentSettings(project);
    const Method& method = getSelectedMethod(all);
    Settings effective = getValues(method.parameters, all);
    effective[getMethodParameter().key] = method.key;
    if (project.scene.input.kind == SceneInput::Kind::Labels)
        effective.merge(getValues(getUnaryParameters().getParameters(), all));
    if (usesStrokesAlone(project.scene))
        effective.merge(getValues(getStrokeParameters().getParameters(), all));
    if (usesFeatures(project))
        effective.merge(getValues({&getFeatureWeightParameter(), 1}, all));
    return effective;
}

Configuration getEffectiveConfiguration(const Project& project)
{
    return {
        getEffectiveSettings(project),
        Models{.compatibility = getSelectedMethod(project.settings).usesCues ? project.models.compatibility : nullptr,
               .features = usesFeatures(project) ? project.models.features : nullptr}};
}

std::vector<Parameter> getSegmentParameters()
{
    std::vector<Parameter> all{getMethodParameter()};
    for (const Method& method : getMethods())
        appendNewParameters(all, method.parameters);
    appendNewParameters(all, getUnaryParameters().getParameters());
    appendNewParameters(all, getStrokeParameters().getParameters());
    all.push_back(getFeatureWeightParameter());
    return all;
}

SharedLabels getReducedStrokes(StageCache& cache, const SharedLabels& strokes, Size size)
{
    const auto reduce = [](const SharedLabels& labels, Size reducedSize) {
        return reduceStrokes(*labels, reducedSize);
    };
    return strokes ? cache.get({}, reduce, strokes, size) : nullptr;
}

Project makeReducedProject(Engine& engine, const Project& project, size_t maxPixelCount)
{
    const Scene& scene = project.scene;
    const Size fullSize = scene.image.pixels->size();
    const Size size = limitSize(fullSize, maxPixelCount);
    const auto reduce = [&](const auto& raster) {
        const auto resize = [](decltype(raster) source, Size reducedSize) {
            return resizeNearest(*source, reducedSize);
        };
        return raster ? engine.getCache().get({}, resize, raster, size) : nullptr;
    };
    const auto resizeImage = [](const SharedImage& image, Size reducedSize) {
        return Image(resizeNearest<float>(*image, reducedSize), image->scale);
    };

    Project reduced{.settings = getSegmentSettings(project), .models = project.models};
    reduced.scene.image.pixels = engine.getCache().get({}, resizeImage, scene.image.pixels, size);
    reduced.scene.input = {
        .kind = scene.input.kind, .scores = reduce(scene.input.scores), .labels = reduce(scene.input.labels)};
    reduced.scene.strokes = getReducedStrokes(engine.getCache(), scene.strokes, size);

    const Method& method = getSelectedMethod(project.settings);
    const double scale = std::sqrt(static_cast<double>(size.area()) / static_cast<double>(fullSize.area()));
    for (const Parameter& parameter : method.parameters) {
        if (!std::ranges::contains(method.lengthKeys, parameter.key))
            continue;
        parameter.validate(parameter.getValue(reduced.settings));
        const double length = std::get<double>(parameter.getValue(reduced.settings)) * scale;
        reduced.settings[parameter.key] =
            std::max(parameter.limits.low, parameter.kind == Parameter::Kind::Integer ? std::round(length) : length);
    }
    return reduced;
}

}  // namespace segscope
