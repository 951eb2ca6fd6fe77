#include "core/filter/lattice.h"

#include "core/base/parallel.h"
#include "core/filter/internal/simplex_search.h"
#include "core/filter/internal/vertex_table.h"
#include "core/filter/lattice_filter.h"

#include <cmath>
#include <memory>
#include <numeric>
#include <utility>

namespace segscope {
namespace {

/// Passes the 5 dimensions of a colour image as a compile-time constant, so that the loops over them unroll.
void dispatchDimensions(int dimensions, const auto& kernel)
{
    constexpr std::integral_constant<int, 5> colorDimensions;
    dimensions == colorDimensions ? kernel(colorDimensions) : kernel(dimensions);
}

/// Indexes one band's simplices and vertices, with one look-up per pixel and one per corner of each new simplex.
class BandBuilder {
public:
    BandBuilder(int dimensions, size_t pixelCount, Buffer<int32_t>& simplexSlots)
        : dimensions_(dimensions), vertices_(pixelCount / 8), slots_(simplexSlots)
    {
        slots_.reserve(pixelCount * (dimensions + 1) / 2);
        // Initialises each entry with a key that hashes to another entry, so that no look-up matches it.
        for (size_t entry = 0; entry < recent_.size(); ++entry)
            recent_[entry].key = ~(entry << entryShift);
    }

    SimplexRun& getRun() { return run_; }
    std::span<const uint64_t> getVertexKeys() const { return vertices_.getKeys(); }

    void indexRun(int count, int32_t* simplices)
    {
        std::array<int, SimplexRun::length> pixelsInNewSimplices{};
        int newCount = 0;
        const int32_t firstNew = simplexCount_;
        // Free of branches, since whether a simplex is new cannot be predicted.
        for (int pixel = 0; pixel < count; ++pixel) {
            const uint64_t key = uint64_t{run_.keys[1][pixel]} << 32 | run_.keys[0][pixel];
            RecentSimplex& entry = recent_[key >> entryShift];
            const int32_t isNew = entry.key != key ? 1 : 0;
            const int32_t index = entry.index + ((firstNew + newCount - entry.index) & -isNew);
            entry = {key, index};
            simplices[pixel] = index;
            pixelsInNewSimplices[newCount] = pixel;
            newCount += isNew;
        }
        slots_.resize(static_cast<size_t>(simplexCount_ + newCount) * (dimensions_ + 1));
        int32_t* slots = slots_.data() + static_cast<size_t>(simplexCount_) * (dimensions_ + 1);
        simplexCount_ += newCount;
        const std::span pixels(pixelsInNewSimplices.data(), newCount);
        dispatchDimensions(dimensions_, [&](auto dimensions) { indexCorners(pixels, dimensions, slots); });
    }

private:
    /// An entry of a direct-mapped cache. An evicted simplex gets a second index, which is harmless.
    struct RecentSimplex {
        uint64_t key;
        int32_t index;
    };
    static constexpr int entryBits = 13;
    static constexpr int entryShift = 64 - entryBits;

    void indexCorners(std::span<const int> pixels, auto dimensions, int32_t* slots)
    {
        const uint64_t* steps = getKeySteps().data();
        uint64_t keys[VertexTable::maxBatchSize];
        size_t count = 0;
        for (const int& pixel : pixels) {
            uint64_t key = 0;
            for (int axis = 0; axis < dimensions; ++axis)
                key += static_cast<uint64_t>(run_.cells[axis][pixel]) * steps[axis];
            keys[count++] = key;
            for (int rank = 0; rank < dimensions; ++rank)
                keys[count++] = key += steps[run_.axes[rank][pixel]];
            if (count + dimensions >= std::size(keys) || &pixel == &pixels.back()) {
                vertices_.insert({keys, count}, slots);
                slots += std::exchange(count, 0);
            }
        }
    }

    int dimensions_;
    SimplexRun run_;
    std::array<RecentSimplex, size_t{1} << entryBits> recent_{};
    int32_t simplexCount_ = 0;
    VertexTable vertices_;
    Buffer<int32_t>& slots_;
};

Buffer<Lattice::Link> collectLines(uint64_t step, const VertexTable& vertices, const std::vector<int32_t>& primarySlots,
                                   const RunContext& context)
{
    const size_t count = primarySlots.size();
    Buffer<int32_t> next(count);
    for (size_t first = 0; first < count; first += VertexTable::maxBatchSize) {
        context.throwIfCancelled();
        vertices.findNeighbors(first, std::min(VertexTable::maxBatchSize, count - first), step, &next[first]);
    }
    // Shifted by one, so that marking an absent neighbour needs no branch.
    std::vector<uint8_t> hasPrevious(count + 1);
    for (const int32_t neighbor : next)
        hasPrevious[neighbor + 1] = 1;
    Buffer<int32_t> starts(count + 1);
    size_t lineCount = 0;
    for (size_t vertex = 0; vertex < count; ++vertex) {
        starts[lineCount] = static_cast<int32_t>(vertex);
        lineCount += static_cast<size_t>(hasPrevious[vertex + 1] == 0) &
                     static_cast<size_t>(next[vertex] != VertexTable::absent);
    }

    // One loop over all links: where a line ends cannot be predicted.
    Buffer<Lattice::Link> lines(count);
    size_t length = 0;
    int32_t vertex = starts[0];
    starts[lineCount] = 0;
    for (size_t line = 0; line < lineCount;) {
        const int32_t following = next[vertex];
        const int32_t ends = following == VertexTable::absent ? 1 : 0;
        lines[length++] = {ends == 0, static_cast<uint32_t>(primarySlots[vertex])};
        const int32_t nextStart = starts[line + 1];
        line += ends;
        vertex = following + ((nextStart + 1) & -ends);
    }
    lines.resize(length);
    return lines;
}

}  // namespace

Lattice::Lattice(const LatticeFeatures& features, Normalization normalization, const RunContext& context)
{
    const int dimensions = features.dimensions();
    const Size size = features.size;
    if (dimensions > maxDimensions)
        throw Error(Text::tr("The image has %1 channels, and at most %2 can be compared.")
                        .arg(dimensions - 2, maxDimensions - 2));
    requireMemory(static_cast<double>(size.area()) * (dimensions + 2) * 2 * sizeof(float),
                  Text::tr("The lattice of an image of %1 pixels").arg(size.str()));
    simplices_ = Raster<int32_t>(size);
    weights_ = Raster<float>(size, dimensions + 1);

    const std::vector<Band> bands = splitIntoBands(size);
    bands_.resize(bands.size());
    std::vector<std::vector<uint64_t>> bandKeys(bands.size());
    parallelFor(static_cast<int>(bands.size()), [&](int index) {
        const Band& band = bands[index];
        const size_t pixelCount = static_cast<size_t>(band.endRow - band.firstRow) * size.width;
        const auto builder = std::make_unique<BandBuilder>(dimensions, pixelCount, bands_[index].simplexSlots);
        for (int y = band.firstRow; y < band.endRow; ++y) {
            context.throwIfCancelled();
            for (int x = 0; x < size.width; x += SimplexRun::length) {
                const int count = std::min(SimplexRun::length, size.width - x);
                findSimplices(features, x, y, count, builder->getRun(), &weights_.at(x, y));
                builder->indexRun(count, &simplices_.at(x, y));
            }
        }
        bandKeys[index].assign(builder->getVertexKeys().begin(), builder->getVertexKeys().end());
    });
    linkVertices(bandKeys, context);
    if (normalization == Normalization::Symmetric)
        normalizeSymmetrically(context);
}

void Lattice::linkVertices(const std::vector<std::vector<uint64_t>>& bandKeys, const RunContext& context)
{
    size_t slots = 0;
    for (size_t band = 0; band < bands_.size(); slots += bandKeys[band++].size()) {
        bands_[band].first = static_cast<int>(slots);
        bands_[band].count = static_cast<int>(bandKeys[band].size());
    }
    requireMemory(static_cast<double>(slots) * (48 + 4 * cornerCount()), Text::tr("A lattice this fine"));

    VertexTable vertices(slots / 2);
    std::vector<int32_t> primarySlots;
    primarySlots.reserve(slots);
    int32_t slot = 0;
    for (const std::span<const uint64_t> keys : bandKeys) {
        for (size_t first = 0; first < keys.size(); first += VertexTable::maxBatchSize) {
            context.throwIfCancelled();
            const auto batch = keys.subspan(first, std::min(VertexTable::maxBatchSize, keys.size() - first));
            int32_t indices[VertexTable::maxBatchSize];
            vertices.insert(batch, indices);
            for (const size_t vertex : std::span(indices, batch.size())) {
                if (vertex == primarySlots.size())
                    primarySlots.push_back(slot++);
                else
                    copies_.push_back({slot++, primarySlots[vertex]});
            }
        }
    }

    // The last axis is the negated sum of the others.
    const int dimensions = cornerCount() - 1;
    const uint64_t diagonal = std::accumulate(getKeySteps().begin(), getKeySteps().begin() + dimensions, uint64_t{0});
    lines_.resize(cornerCount());
    parallelFor(cornerCount(), [&](int axis) {
        lines_[axis] =
            collectLines(axis < dimensions ? getKeySteps()[axis] : -diagonal, vertices, primarySlots, context);
    });
}

void Lattice::normalizeSymmetrically(const RunContext& context)
{
    const std::vector<Band> bands = splitIntoBands(size());
    const int width = size().width;
    LatticeFilter filter(*this, 1);
    parallelFor(static_cast<int>(bands.size()), [&](int index) {
        const std::vector<float> ones(width, 1);
        LatticeFilter::Splatter splatter(filter, bands[index]);
        for (int y = bands[index].firstRow; y < bands[index].endRow; ++y)
            splatter.splat(y, ones.data());
    });
    filter.blur(context);

    // Slicing reads a little past each row, so no weight may change until every band has been sliced.
    Raster<float> sums(size(), 1, 0);
    parallelFor(static_cast<int>(bands.size()), [&](int index) {
        context.throwIfCancelled();
        const LatticeFilter::Slicer slicer(filter, bands[index], 1);
        for (int y = bands[index].firstRow; y < bands[index].endRow; ++y)
            slicer.addTo(y, sums.row(y));
    });
    parallelForChunks(sums.pixelCount(), pixelsPerChunk / 4, [&](size_t begin, size_t end) {
        for (size_t pixel = begin; pixel < end; ++pixel)
            sums[pixel] = 1 / std::sqrt(sums[pixel]);
        dispatchDimensions(cornerCount() - 1, [&](auto dimensions) {
            float* weights = weights_.pixel(begin);
            for (const float scale : sums.values().subspan(begin, end - begin))
                for (int corner = 0; corner <= dimensions; ++corner)
                    *weights++ *= scale;
        });
    });
}

size_t Lattice::byteCount() const
{
    size_t bytes = simplices_.byteCount() + weights_.byteCount() + copies_.size() * sizeof(Copy);
    for (const BandSlots& band : bands_)
        bytes += band.simplexSlots.size() * sizeof(int32_t);
    for (const Buffer<Link>& lines : lines_)
        bytes += lines.size() * sizeof(Link);
    return bytes;
}

}  // namespace segscope
