#include "core/reports/pydensecrf_call.h"

#include "core/base/strings.h"
#include "core/engine/methods/crf_method.h"
#include "core/engine/segmentation.h"

namespace segscope {
namespace {

std::string formatFloat(float value)
{
    return formatNumber(convertToShortestDouble(value));
}

struct InputCode {
    std::string description;
    std::string lines;  ///< Code that assigns L×H×W costs to `unary`
    std::string result = "result = q.argmax(0)\n";
};

InputCode generateInputCode(const Project& project)
{
    const SceneInput& input = project.scene.input;
    const std::string toCosts = "unary = -np.log(np.maximum(p, 1e-5))\n";
    const auto fromScores = [&](const std::string& name, const std::string& binaryCode,
                                const std::string& multiClassCode) {
        if (input.scores->channels() == 1)
            return InputCode{name + ": H x W, of label 1",
                             "p = " + binaryCode + "\np = np.stack([1 - p, p])\n" + toCosts};
        return InputCode{name + ": L x H x W", multiClassCode};
    };
    switch (input.kind) {
    case SceneInput::Kind::Probabilities:
        return fromScores("probabilities", "probabilities", "p = probabilities\n" + toCosts);
    case SceneInput::Kind::Logits:
        return fromScores("logits", "1 / (1 + np.exp(-logits))",
                          "p = np.exp(logits - logits.max(0))\np /= p.sum(0)\n" + toCosts);
    case SceneInput::Kind::Costs:
        return fromScores("costs", "np.exp(-costs)", "unary = costs\n");
    case SceneInput::Kind::Labels:
        return {"labels: H x W signed integers, -1 where unlabelled",
                "ids = np.unique(labels[labels >= 0])\nc = " +
                    formatFloat(getUnaryParameters().read(project.settings).confidence) +
                    "\np = np.where(labels == ids[:, None, None], c, (1 - c) / (len(ids) - 1))\n"
                    "p[:, labels < 0] = 1 / len(ids)\nunary = -np.log(p)\n",
                "result = ids[q.argmax(0)]\n"};
    case SceneInput::Kind::None:
        break;
    }
    return {};
}

/// For unary costs that pydensecrf cannot compute.
InputCode generateExportedCostsCode(const std::vector<Label>& ids)
{
    const std::string list = joinStrings(ids | std::views::transform([](Label id) { return std::to_string(id); }));
    return {"costs: H x W x L, as segscope exports them", "unary = np.moveaxis(costs, 2, 0)\n",
            "result = np.array([" + list + "])[q.argmax(0)]\n"};
}

std::string generateMatrixCode(const Raster<float>& matrix)
{
    std::string line = "mu = np.array([";
    for (int y = 0; y < matrix.height(); ++y)
        for (int x = 0; x < matrix.width(); ++x)
            line += std::string(x == 0 ? 1 : 0, '[') + formatFloat(matrix.at(x, y)) +
                    (x + 1 == matrix.width() ? "], " : ", ");
    return line + "], np.float32)\n";
}

std::string generateAppearanceCode(const Image& image, const DenseCrfOptions& options, const std::string& weight)
{
    const std::string spatialSigma = formatFloat(options.appearanceSigma);
    if (image.channels() == 3 && image.scale == IntensityScale())
        return "crf.addPairwiseBilateral(sxy=" + spatialSigma + ", srgb=" + formatFloat(options.colorSigma) +
               ", rgbim=np.require(image, np.uint8, \"CW\"), compat=" + weight + ")\n";
    return "y, x = np.mgrid[:height, :width] / " + spatialSigma +
           "\ncolors = np.moveaxis(np.atleast_3d(image), 2, 0) / " +
           formatNumber(options.colorSigma * image.scale.step, 7) +
           "\nfeatures = np.stack([x, y, *colors]).reshape(-1, height * width)\n"
           "crf.addPairwiseEnergy(np.ascontiguousarray(features, np.float32), compat=" +
           weight + ")\n";
}

}  // namespace

std::string generatePydensecrfCode(Engine& engine, const Project& project)
{
    const DenseCrfOptions options = getDenseCrfParameters().read(getSegmentSettings(project));
    const Problem problem = engine.makeProblemWithCosts(project);
    if (problem.cues.features)
        throw Error(Text::tr("pydensecrf does not support learned features; set --feature-weight to 0."));
    const Raster<float> matrix = getCompatibilityMatrix(problem);
    const auto formatWeight = [&](float value) { return formatFloat(value) + (matrix.empty() ? "" : " * mu"); };
    const InputCode input =
        project.scene.strokes ? generateExportedCostsCode(problem.unary->ids) : generateInputCode(project);
    return "# image: H x W (x C), as stored; " + input.description +
           "\nimport numpy as np\nimport pydensecrf.densecrf as dcrf\n\n" + input.lines +
           (matrix.empty() ? "" : generateMatrixCode(matrix)) +
           "count, height, width = unary.shape\ncrf = dcrf.DenseCRF2D(width, height, count)\n"
           "crf.setUnaryEnergy(np.ascontiguousarray(unary.reshape(count, -1), np.float32))\n"
           "crf.addPairwiseGaussian(sxy=" +
           formatFloat(options.smoothnessSigma) + ", compat=" + formatWeight(options.smoothnessWeight) + ")\n" +
           generateAppearanceCode(*project.scene.image.pixels, options, formatWeight(options.appearanceWeight)) +
           "q = np.array(crf.inference(" + std::to_string(options.iterations) + ")).reshape(count, height, width)\n" +
           input.result;
}

}  // namespace segscope
