#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace segscope {

/// A xoshiro256++ stream. Unlike those of <random>, its distributions give the same numbers on every platform.
/// Give each parallel task its own stream number.
class Random {
public:
    explicit Random(uint64_t seed, uint64_t stream = 0);

    uint64_t drawBits()
    {
        const uint64_t result = std::rotl(state_[0] + state_[3], 23) + state_[0];
        const uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    /// Returns a value in [0, 1).
    double drawUniform() { return static_cast<double>(drawBits() >> 11) * 0x1p-53; }
    double drawUniform(double low, double high) { return low + (high - low) * drawUniform(); }
    /// Returns an integer in [0, count).
    int drawIndex(int count) { return static_cast<int>(((drawBits() >> 32) * static_cast<uint64_t>(count)) >> 32); }
    double drawNormal();
    /// The scale parameter is 1.
    double drawGamma(double shape);

    void shuffle(auto& items)
    {
        for (int remaining = static_cast<int>(items.size()); remaining > 1; --remaining)
            std::swap(items[remaining - 1], items[drawIndex(remaining)]);
    }

private:
    std::array<uint64_t, 4> state_{};
};

}  // namespace segscope
