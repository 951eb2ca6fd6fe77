#include "core/filter/kernel_sum.h"
#include "core/lessons/internal/lesson_helpers.h"

#include <numeric>

namespace segscope {
namespace splat_blur_slice_lesson {
namespace {

constexpr int side = 96;
/// Padding around the displayed area, so that every vertex near the impulse has all its neighbours.
constexpr int margin = 40;
constexpr Size displayedSize{side, side};
constexpr Size paddedSize{side + 2 * margin, side + 2 * margin};

struct LatticeOptions {
    float sigma = 14;
    int x = 44;
    int y = 46;
};

const ParameterTable<LatticeOptions>& getParameters()
{
    static const auto table =
        ParameterTable<LatticeOptions>()
            .add(&LatticeOptions::sigma,
                 {.key = "sigma",
                  .symbol = "σ",
                  .name = Text::tr("Width of the filter"),
                  .unit = Text::tr("px"),
                  .help = Text::tr("The Gaussian's standard deviation, which sets the lattice's spacing."),
                  .limits = {6, 20}})
            .add(&LatticeOptions::x, {.key = "x",
                                      .name = Text::tr("The point's x"),
                                      .help = Text::tr("The column of the impulse."),
                                      .limits = {0, side - 1}})
            .add(&LatticeOptions::y, {.key = "y",
                                      .name = Text::tr("The point's y"),
                                      .help = Text::tr("The row of the impulse."),
                                      .limits = {0, side - 1}});
    return table;
}

struct Vertex {
    Point position;
    double splatted = 0;
    double blurred = 0;
};

struct Mesh {
    std::map<int, Vertex> vertices;               ///< By slot
    std::map<int, std::array<int, 3>> triangles;  ///< By simplex
};

/// The lattice exposes neither vertex positions nor values. Both are linear in the barycentric weights within a
/// simplex, so three adjacent pixels determine them.
Mesh recoverMesh(const Lattice& lattice, const Raster<float>& sliced)
{
    const Raster<int32_t>& simplices = lattice.getSimplices();
    Mesh mesh;
    for (const Band& band : splitIntoBands(paddedSize)) {
        const Lattice::BandSlots& slots = lattice.getBandSlots(band);
        for (int y = band.firstRow; y + 1 < band.endRow; ++y) {
            for (int x = 0; x + 1 < paddedSize.width; ++x) {
                const int simplex = simplices.at(x, y);
                if (simplices.at(x + 1, y) != simplex || simplices.at(x, y + 1) != simplex ||
                    mesh.triangles.contains(simplex))
                    continue;
                const float* weights = &lattice.getWeights().at(x, y);
                const Point gradientX{lattice.getWeights().at(x + 1, y, 0) - weights[0],
                                      lattice.getWeights().at(x + 1, y, 1) - weights[1]};
                const Point gradientY{lattice.getWeights().at(x, y + 1, 0) - weights[0],
                                      lattice.getWeights().at(x, y + 1, 1) - weights[1]};
                const double determinant = gradientX.x * gradientY.y - gradientX.y * gradientY.x;
                for (int corner = 0; corner < 3; ++corner) {
                    const Point weightOffset{double(corner == 0) - weights[0], double(corner == 1) - weights[1]};
                    const Point step{(weightOffset.x * gradientY.y - weightOffset.y * gradientY.x) / determinant,
                                     (gradientX.x * weightOffset.y - gradientX.y * weightOffset.x) / determinant};
                    const int slot = mesh.triangles[simplex][corner] = slots.simplexSlots[3 * simplex + corner];
                    const float value = sliced.at(x, y);
                    mesh.vertices[slot] = {.position = {x + step.x + 0.5 - margin, y + step.y + 0.5 - margin},
                                           .blurred = value + step.x * (sliced.at(x + 1, y) - value) +
                                                      step.y * (sliced.at(x, y + 1) - value)};
                }
            }
        }
    }
    return mesh;
}

DiagramFigure makeMeshDiagram(const Mesh& mesh, double Vertex::* value, double spacing)
{
    DiagramFigure diagram{.size = {side, side}, .data = {{{{}, {"x"}, {"y"}, {"value"}}}}};
    for (const auto& [simplex, corners] : mesh.triangles) {
        Mark outline{.size = 0.25, .color = 0x999999};
        for (const int corner : {0, 1, 2, 0})
            outline.points.push_back(mesh.vertices.at(corners[corner]).position);
        diagram.marks.push_back(std::move(outline));
    }
    double total = 0;
    for (const auto& [slot, vertex] : mesh.vertices)
        total += vertex.*value;
    for (const auto& [slot, vertex] : mesh.vertices) {
        if (const double fraction = vertex.*value / total; fraction > 1e-4) {
            diagram.marks.push_back(
                {Mark::Kind::Disc, {vertex.position}, 0.6 * spacing * std::sqrt(fraction), getLabelColor(1)});
            diagram.data.rows.push_back({{std::to_string(slot)},
                                         {formatFixed(vertex.position.x, 2)},
                                         {formatFixed(vertex.position.y, 2)},
                                         {formatFixed(fraction, 4)}});
        }
    }
    return diagram;
}

/// Returns the displayed area, divided by the sum over the padded area.
Raster<float> cropAndNormalize(const Raster<float>& values)
{
    const float sum = std::accumulate(values.values().begin(), values.values().end(), 0.F);
    return generateRaster(displayedSize, [&](int x, int y) { return values.at(x + margin, y + margin) / sum; });
}

LessonView computeView(const Project& project)
{
    const LatticeOptions options = getParameters().read(project.settings);
    const int pointX = options.x + margin;
    const int pointY = options.y + margin;
    const Lattice lattice({paddedSize, options.sigma}, Lattice::Normalization::None);
    Raster<float> impulse(paddedSize, 1, 0);
    impulse.at(pointX, pointY) = 1;
    const Raster<float> sliced = applyKernels({.size = paddedSize, .lattice = &lattice, .latticeWeight = 1}, impulse);
    Mesh mesh = recoverMesh(lattice, sliced);
    for (int corner = 0; corner < 3; ++corner)
        mesh.vertices[lattice.getBandSlots({}).simplexSlots[3 * lattice.getSimplices().at(pointX, pointY) + corner]]
            .splatted = lattice.getWeights().at(pointX, pointY, corner);

    const Raster<float> approximate = cropAndNormalize(sliced);
    const Raster<float> exact = cropAndNormalize(generateRaster(paddedSize, [&](int x, int y) {
        return std::exp(-static_cast<float>((x - pointX) * (x - pointX) + (y - pointY) * (y - pointY)) /
                        (2 * options.sigma * options.sigma));
    }));
    const float peak = exact.at(options.x, options.y);
    double maxError = 0;
    for (size_t pixel = 0; pixel < exact.pixelCount(); ++pixel)
        maxError = std::max<double>(maxError, std::abs(approximate[pixel] - exact[pixel]) / peak);
    PlotFigure profile{PlotAxis{Text::tr("x"), Range{0, side}},
                       PlotAxis{Text::tr("Response"), Range{0, 1.2}},
                       {{.name = Text::tr("Lattice"), .color = getSeriesColor(1)},
                        {.name = Text::tr("Exact"), .style = Series::Style::Dashed}}};
    for (int x = 0; x < side; ++x) {
        profile.series[0].points.push_back({double(x), approximate.at(x, options.y) / peak});
        profile.series[1].points.push_back({double(x), exact.at(x, options.y) / peak});
    }

    DiagramFigure splat = makeMeshDiagram(mesh, &Vertex::splatted, options.sigma);
    addHandle(splat.marks, {options.x + 0.5, options.y + 0.5}, 2);
    const auto onPress = [](Point at) {
        return Settings{{"x", std::clamp<double>(std::floor(at.x), 0, side - 1)},
                        {"y", std::clamp<double>(std::floor(at.y), 0, side - 1)}};
    };
    return {
        .figures =
            {{"splat", Text::tr("1. Splat: drag the point"), {0, 0}, splat, onPress},
             {"blur", Text::tr("2. Blur"), {0, 1}, makeMeshDiagram(mesh, &Vertex::blurred, options.sigma), onPress},
             {"slice", Text::tr("3. Slice"), {0, 2}, makeHeatFigure(approximate, peak), onPress},
             {"exact", Text::tr("Exact Gaussian"), {0, 3}, makeHeatFigure(exact, peak), onPress},
             {"profile", Text::tr("Along the point's row"), {1, 0, 1, 4}, profile}},
        .finding = Text::tr("%1 vertices represent %2 pixels. The largest error is %3% of the peak.")
                       .arg(lattice.vertexCount(), paddedSize.area(), formatFixed(100 * maxError, 0)),
        .results = {{"vertices", lattice.vertexCount()},
                    {"pixels", double(paddedSize.area())},
                    {"largest_error", maxError}},
        .formula =
            Text::tr(
                R"(\text{out}_{i} = \sum_{j} \exp ( -\frac{\Vert f_{i} - f_{j} \Vert^{2}}{2 \sigma^{2}} ) \, v_{j} \approx )"
                R"(\text{slice}(\text{blur}(\text{splat}(v)))_{i})")
                .str()};
}

}  // namespace
}  // namespace splat_blur_slice_lesson

Lesson makeSplatBlurSliceLesson()
{
    using namespace splat_blur_slice_lesson;
    return {
        .key = "splat-blur-slice",
        .title = Text::tr("Splat, blur, slice"),
        .question = Text::tr("How can all pixel pairs interact in linear time?"),
        .explanation = Text::tr(
            "Each pixel splats its value onto the vertices of its simplex, the vertices are blurred along the three lattice axes, and each pixel interpolates its result from them. A wider filter needs fewer vertices, so it is faster. With colour there are five dimensions and six vertices per simplex."),
        .parameters = getParameters().getParameters(),
        .computeView = computeView};
}

}  // namespace segscope
