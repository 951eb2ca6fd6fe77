#pragma once

#include "core/image/raster.h"
#include "core/io/output_file.h"

#include <map>
#include <string_view>

// Each write is atomic: on failure it throws an Error and leaves the old file as it was.
namespace segscope {

void writeBytes(const OutputTarget& target, std::string_view bytes);
/// Writes .png, .tif or .npy. A PNG is indexed, 16-bit for labels above 255, or RGB for labels above 65535. `colors`
/// (0xRRGGBB) override the default palette.
void writeLabels(const OutputTarget& target, const LabelMap& labels, const std::map<Label, uint32_t>& colors = {});
/// Writes a float32 .npy of shape H×W×C, or H×W for one channel.
void writeArray(const OutputTarget& target, const Raster<float>& values);
/// Writes an 8-bit grey or RGB PNG.
void writeBytePng(const OutputTarget& target, const Raster<uint8_t>& image);

/// Writes an N×H×W .npy one map at a time, in the narrowest type that holds `maxLabel`. `finish` commits the file.
class LabelStackWriter {
public:
    LabelStackWriter(const OutputTarget& target, Size size, Label maxLabel);

    void append(const LabelMap& labels);
    void finish();

private:
    std::string makeHeader() const;

    Size size_;
    Label maxLabel_;
    int64_t count_ = 0;
    OutputFile file_;
};

}  // namespace segscope
