#include "core/workflows/training/feature_previews.h"

#include "core/base/numbers.h"
#include "core/image/channels.h"
#include "core/image/crop.h"
#include "core/image/resample.h"

namespace segscope {
namespace {

constexpr int gap = 3;

/// Maps `black` to 0 and `white` to 255, and enlarges the tile to about `width` pixels.
Raster<float> renderTile(const Raster<float>& values, float black, float white, int width)
{
    const int zoom = std::max(1, width / values.width());
    Raster<float> tile = resizeNearest(values, {zoom * values.width(), zoom * values.height()});
    for (float& value : tile.values())
        value = 255 * std::clamp((value - black) / (white - black + 1e-9F), 0.0F, 1.0F);
    return tile;
}

std::shared_ptr<const Image> renderTileGrid(const std::vector<Raster<float>>& tiles)
{
    const int count = static_cast<int>(tiles.size());
    const int columns = std::min(count, static_cast<int>(std::ceil(std::sqrt(1.3 * count))));
    const Size cell{tiles[0].width() + gap, tiles[0].height() + gap};
    auto grid = std::make_shared<Image>(
        Size{columns * cell.width + gap, divideRoundingUp(count, columns) * cell.height + gap}, 1, 255.0F);
    for (int index = 0; index < count; ++index)
        pasteRaster(tiles[index], gap + index % columns * cell.width, gap + index / columns * cell.height, *grid);
    return grid;
}

std::shared_ptr<const Image> renderFilters(const FeatureLayer& layer)
{
    std::vector<Raster<float>> tiles;
    for (int filter = 0; filter < layer.rbm.hiddenCount(); ++filter) {
        Raster<float> weights({layer.side, layer.side});
        std::ranges::copy(extractChannels(layer.rbm.weights, filter, 1).values(), weights.data());
        const float maxMagnitude = std::max(std::ranges::max(weights.values()), -std::ranges::min(weights.values()));
        tiles.push_back(renderTile(weights, -maxMagnitude, maxMagnitude, 60));
    }
    return renderTileGrid(tiles);
}

std::shared_ptr<const Image> renderFeatureMaps(const FeatureNetwork& network, Raster<float> maps)
{
    constexpr int maxMapCount = 12;
    for (const FeatureLayer& layer : network.layers)
        maps = layer.computeOutput(maps);
    for (float& value : maps.values())
        value = std::sqrt(value);
    std::vector<Raster<float>> tiles;
    for (int filter = 0; filter < std::min(maxMapCount, maps.channels()); ++filter) {
        const Raster<float> map = extractChannels(maps, filter, 1);
        tiles.push_back(renderTile(map, 0, std::ranges::max(map.values()), 100));
    }
    return renderTileGrid(tiles);
}

Raster<float> cropCenter(const Raster<float>& image, int side)
{
    const Size size{std::min(side, image.width()), std::min(side, image.height())};
    return cropRaster(image, (image.width() - size.width) / 2, (image.height() - size.height) / 2, size);
}

}  // namespace

void addNetworkPreviews(const FeatureNetwork& network, const Raster<float>& whitened, TrainingReport& report)
{
    const FeatureLayer& first = network.layers.front();
    report.setPreview({"filters", Text::tr("Filters"), renderFilters(first)});
    report.setPreview({"feature-maps", Text::tr("Feature maps of layer %1").arg(network.layers.size()),
                       renderFeatureMaps(network, cropCenter(whitened, 176))});
    const Raster<float> input = cropCenter(whitened, 72);
    constexpr float maxMagnitude = 7;
    report.setPreview({"reconstruction", Text::tr("Input, and its reconstruction"),
                       renderTileGrid({renderTile(input, -maxMagnitude, maxMagnitude, 220),
                                       renderTile(first.reconstructInput(input), -maxMagnitude, maxMagnitude, 220)})});
}

void addChannelPreview(const FeatureNetwork& network, const Image& image, TrainingReport& report)
{
    const Raster<float> features = network.computeFeatures(image);
    auto colors = std::make_shared<Image>(features.size(), 3);
    for (size_t pixel = 0; pixel < features.pixelCount(); ++pixel)
        for (int channel = 0; channel < 3; ++channel)
            colors->pixel(pixel)[channel] =
                std::clamp(128 + 85 * features.pixel(pixel)[channel % features.channels()], 0.0F, 255.0F);
    report.setPreview({"channels", Text::tr("The features as colours"), colors});
}

}  // namespace segscope
