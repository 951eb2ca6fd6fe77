#include "core/filter/lattice_filter.h"

#include "core/base/parallel.h"
#include "core/filter/internal/lattice_kernels.h"

#include <cstring>
#include <utility>

namespace segscope {
namespace {

using Lines = std::span<const Lattice::Link>;

LatticeRow makeLatticeRow(const Lattice& lattice, const Lattice::BandSlots& slots, int y)
{
    return {lattice.size().width, lattice.cornerCount(), lattice.getSimplices().row(y), lattice.getWeights().row(y),
            slots.simplexSlots.data()};
}

Buffer<float> allocateSimplexSums(const Lattice& lattice, const Lattice::BandSlots& slots)
{
    Buffer<float> zeros(slots.simplexSlots.size() / lattice.cornerCount() * getPaddedStride(lattice.cornerCount()));
    std::memset(zeros.data(), 0, zeros.size() * sizeof(float));
    return zeros;
}

void forEachCopiedValue(std::span<const Lattice::Copy> copies, int stride, float* values, auto visit)
{
    const auto run = [&](auto channels) {
        for (const auto [slot, primary] : copies) {
            float* __restrict copy = values + ptrdiff_t{slot} * channels;
            float* __restrict original = values + ptrdiff_t{primary} * channels;
            for (int c = 0; c < channels; ++c)
                visit(copy[c], original[c]);
        }
    };
    if (stride == 1)
        run(std::integral_constant<int, 1>());
    else if (stride == channelGroup)
        run(std::integral_constant<int, channelGroup>());
    else
        run(stride);
}

void blurOneChannel(Lines lines, float* values)
{
    if (lines.empty())
        return;
    constexpr float factors[] = {0, 0.5F};
    float carry = 0;
    float current = values[lines.front().slot];
    for (size_t link = 0; link + 1 < lines.size(); ++link) {
        const float factor = factors[lines[link].continues];
        const float next = values[lines[link + 1].slot];
        values[lines[link].slot] = current + carry + factor * next;
        carry = factor * std::exchange(current, next);
    }
    values[lines.back().slot] = current + carry;
}

/// The lines that begin in [begin, end).
Lines selectLines(Lines lines, size_t begin, size_t end)
{
    const auto findNextStart = [&](size_t link) {
        while (link > 0 && link < lines.size() && lines[link - 1].continues)
            ++link;
        return link;
    };
    return lines.subspan(findNextStart(begin), findNextStart(end) - findNextStart(begin));
}

}  // namespace

LatticeFilter::LatticeFilter(const Lattice& lattice, int channels)
    : lattice_(lattice), stride_(getPaddedStride(channels))
{
    const size_t length = static_cast<size_t>(lattice.slotCount()) * stride_;
    requireMemory(2.0 * length * sizeof(float), Text::tr("A lattice this fine, with %1 labels,").arg(channels));
    splatted_.resize(length);
    blurred_.resize(length);
}

LatticeFilter::Splatter::Splatter(LatticeFilter& filter, const Band& band)
    : filter_(filter), slots_(filter.lattice_.getBandSlots(band)),
      sums_(filter.splatted_.data() + static_cast<size_t>(slots_.first) * filter.stride_)
{
    std::fill_n(sums_, static_cast<size_t>(slots_.count) * filter.stride_, 0.F);
    if (filter.stride_ == 1)
        simplexSums_ = allocateSimplexSums(filter.lattice_, slots_);
}

LatticeFilter::Splatter::~Splatter()
{
    if (filter_.stride_ == 1)
        addCornersToSlots(slots_.simplexSlots, filter_.lattice_.cornerCount(), simplexSums_.data(), sums_);
}

void LatticeFilter::Splatter::splat(int y, const float* row)
{
    if (filter_.stride_ == 1)
        splatCorners(makeLatticeRow(filter_.lattice_, slots_, y), row, simplexSums_.data());
    else
        splatChannels(makeLatticeRow(filter_.lattice_, slots_, y), filter_.stride_, row, sums_);
}

void LatticeFilter::blur(const RunContext& context)
{
    float* values = splatted_.data();
    forEachCopiedValue(lattice_.getCopies(), stride_, values, [](float copy, float& primary) { primary += copy; });

    // Smaller tasks cost more in scheduling and cache transfers than they save.
    constexpr size_t linksPerTask = 1 << 14;
    for (int axis = 0; axis < lattice_.cornerCount(); ++axis) {
        parallelForChunks(lattice_.getLines(axis).size(), linksPerTask, [&](size_t begin, size_t end) {
            context.throwIfCancelled();
            const Lines lines = selectLines(lattice_.getLines(axis), begin, end);
            stride_ == 1 ? blurOneChannel(lines, values) : blurChannels(lines, stride_, values);
        });
    }

    parallelForChunks(lattice_.getCopies().size(), linksPerTask, [&](size_t begin, size_t end) {
        forEachCopiedValue(std::span(lattice_.getCopies()).subspan(begin, end - begin), stride_, values,
                           [](float& copy, float primary) { copy = primary; });
    });
    std::swap(splatted_, blurred_);
}

LatticeFilter::Slicer::Slicer(const LatticeFilter& filter, const Band& band, float weight)
    : filter_(filter), slots_(filter.lattice_.getBandSlots(band)),
      values_(filter.blurred_.data() + static_cast<size_t>(slots_.first) * filter.stride_), weight_(weight)
{
    if (filter.stride_ != 1)
        return;
    simplexValues_.resize(slots_.simplexSlots.size());
    copySlotsToCorners(slots_.simplexSlots, values_, simplexValues_.data());
}

void LatticeFilter::Slicer::addTo(int y, float* row) const
{
    if (filter_.stride_ == 1)
        sliceCorners(makeLatticeRow(filter_.lattice_, slots_, y), simplexValues_.data(), weight_, row);
    else
        sliceChannels(makeLatticeRow(filter_.lattice_, slots_, y), filter_.stride_, values_, weight_, row);
}

}  // namespace segscope
