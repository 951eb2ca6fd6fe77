#pragma once

#include "core/engine/engine.h"

namespace segscope {

struct Depth {
    Raster<float> disparity;  ///< Of the left view, in pixels
    int maxDisparity = 0;     ///< The upper end of the searched range
};

/// Smooths the matching costs of the project's stereo pair with the method that its settings name.
Depth estimateDepth(Engine& engine, const Project& project, const RunContext& context = {});

struct DepthErrorOptions {
    float scale = 0;  ///< Stored value per pixel of disparity; 0 estimates it
};
const ParameterTable<DepthErrorOptions>& getDepthErrorParameters();

/// Covers the pixels whose stored ground-truth disparity is positive and finite.
struct DepthError {
    Raster<float> groundTruth;  ///< In pixels; 0 where unknown
    Raster<float> errors;       ///< Absolute; 0 where unknown
    float scale = 1;
    size_t knownPixelCount = 0;
    double badPixelFraction = 0;  ///< With an error above one pixel
    double meanError = 0;
};
DepthError computeDepthError(const Raster<float>& disparity, const Raster<float>& storedGroundTruth,
                             const DepthErrorOptions& options = {});

/// Writes a float32 .npy in pixels, or a 16-bit .png of 256 × disparity, as in KITTI.
void writeDisparity(const std::filesystem::path& path, const Raster<float>& disparity);

}  // namespace segscope
