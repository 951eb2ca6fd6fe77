#include "core/io/internal/formats.h"
#include "core/io/raster_bytes.h"
#include "core/io/read.h"
#include "core/io/write.h"
#include "core/io/zip_archive.h"
#include "tests/core/io/mat_files.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/rasters.h"

#include <QTest>

#include <hdf5.h>

#include <format>

using namespace segscope;
using namespace segscope::test;

namespace {

LabelMap makeConstantMap(Label label, Size size = {7, 5})
{
    return {size, 1, label};
}

/// Replaces the MATLAB_class of `variable` with a string that has no terminating null, as h5py writes it.
void writeUnterminatedClass(const std::filesystem::path& path, const char* variable, std::string_view className)
{
    const hid_t file = H5Fopen(path.c_str(), H5F_ACC_RDWR, H5P_DEFAULT);
    H5Adelete_by_name(file, variable, "MATLAB_class", H5P_DEFAULT);
    const hid_t type = H5Tcopy(H5T_C_S1);
    H5Tset_size(type, className.size());
    H5Tset_strpad(type, H5T_STR_NULLPAD);
    const hid_t space = H5Screate(H5S_SCALAR);
    const hid_t attribute =
        H5Acreate_by_name(file, variable, "MATLAB_class", type, space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
    H5Awrite(attribute, type, className.data());
    H5Aclose(attribute);
    H5Sclose(space);
    H5Tclose(type);
    H5Fclose(file);
}

}  // namespace

class VariablesTest : public QObject {
    Q_OBJECT

    TemporaryDirectory directory_;
    const std::filesystem::path path_ = directory_ / "file";

    /// Returns the first label of each map that `variable` selects; none if the file is refused.
    std::vector<Label> readFirstLabels(const std::string& variable, bool isShared = false) const
    {
        std::vector<Label> labels;
        captureErrorMessage([&] {
            for (const StoredLabels& map :
                 readLabels(path_, {.variable = variable, .isVariableShared = isShared}).value)
                labels.push_back(map.labels[0]);
        });
        return labels;
    }

    void writeNpz(const std::vector<ZipMember>& members) const { writeBytes(path_, makeZip(members)); }

    /// Each image is one pixel, whose label is the image's index plus 1.
    void writeCoco(const std::vector<std::string>& fileNames) const
    {
        std::string images;
        std::string annotations;
        for (int id = 1; const std::string& name : fileNames) {
            images += std::format(R"(,{{"id": {}, "file_name": "{}", "width": 1, "height": 1}})", id, name);
            annotations +=
                std::format(R"(,{{"image_id": {0}, "category_id": {0}, "segmentation": {{"counts": [0, 1]}}}})", id++);
        }
        writeBytes(path_,
                   std::format(R"({{"images": [{}], "annotations": [{}]}})", images.substr(1), annotations.substr(1)));
    }

private Q_SLOTS:
    void testReadsHdf5VariableWithUnterminatedClass()
    {
        writeMat(path_, {makeMatArray("L", makeConstantMap(7)), makeMatArray("valid", makeConstantMap(1))},
                 MAT_FT_MAT73);
        writeUnterminatedClass(path_, "L", "uint8");
        QCOMPARE(readFirstLabels("L"), std::vector{7});
        QCOMPARE(readFirstLabels(""), (std::vector{7, 1}));
    }

    void testRejectsAbsentVariableEvenIfOnlyOneArrayExists()
    {
        const std::vector<std::function<void()>> writers{
            [&] { writeMat(path_, {makeMatArray("a", makeConstantMap(1))}); },
            [&] { writeMat(path_, {makeMatArray("a", makeConstantMap(1))}, MAT_FT_MAT73); },
            [&] { writeNpz({{"a.npy", encodeRaster(makeConstantMap(1))}}); }, [&] { writeCoco({"a.jpg"}); }};
        for (const auto& write : writers) {
            write();
            QCOMPARE(readFirstLabels("a"), std::vector{1});
            QVERIFY(captureErrorMessage([&] { readLabels(path_, {.variable = "b"}); }).contains("called b"));
            QVERIFY(captureErrorMessage([&] { readImage(path_, {.variable = "b"}); }).contains("called b"));
            QVERIFY(captureErrorMessage([&] {
                        readScores(path_, ScoreKind::Logits, {.variable = "b"});
                    }).contains("called b"));
            QCOMPARE(readFirstLabels("b", true), std::vector{1});
        }
    }

    void testRejectsVariableThatIsNotNumeric()
    {
        std::string text = encodeRaster(makeConstantMap(2));
        text.replace(text.find("<i4"), 3, "<U1");
        writeNpz({{"a.npy", encodeRaster(makeConstantMap(1))}, {"text.npy", text}});
        QVERIFY(readFirstLabels("text").empty() && readFirstLabels("text", true).empty());
    }

    void testSelectsExactlyTheNamedVariable()
    {
        writeNpz({{"a.npy", encodeRaster(makeConstantMap(1))}, {"a.b.npy", encodeRaster(makeConstantMap(2))}});
        QCOMPARE(readFirstLabels("a"), std::vector{1});

        writeMat(path_,
                 {makeMatArray("ucm2", makeConstantMap(0)), makeMatArray("row", makeConstantMap(3, {7, 1})),
                  makeMatCell("cell", {makeMatArray("", makeConstantMap(4)), makeMatArray("", makeConstantMap(5))})});
        QCOMPARE(readFirstLabels("row"), std::vector{3});
        QCOMPARE(readFirstLabels("cell"), (std::vector{4, 5}));
        QCOMPARE(readFirstLabels("cell{2}"), std::vector{5});
        QCOMPARE(readFirstLabels("ucm2").size(), 9);
    }

    void testDistinguishesCocoImagesWithOneStem()
    {
        writeCoco({"bear/0.jpg", "camel/0.jpg", "camel/1.jpg"});
        QCOMPARE(readFirstLabels("bear/0.jpg"), std::vector{1});
        QCOMPARE(readFirstLabels("camel/0.jpg"), std::vector{2});
        QCOMPARE(readFirstLabels("1"), std::vector{3});
        QVERIFY(readFirstLabels("bear/1.jpg").empty());
        QVERIFY(captureErrorMessage([&] { readLabels(path_, {.imageName = "0.jpg"}); }).contains("2 images"));
    }

    void testIgnoresVariableInFormatsWithoutNames()
    {
        writeBytes(path_, encodeRaster(makeConstantMap(1)));
        QCOMPARE(readFirstLabels("a"), std::vector{1});
    }

    void testNumbersHierarchyCutsFromOne()
    {
        Raster<double> ucm({7, 3}, 1, 0);
        for (int y = 0; y < ucm.height(); ++y) {
            ucm.at(2, y) = 0.2;
            ucm.at(4, y) = 0.55;
        }
        const io::StoredArray array{
            .element = io::Element::Float64, .shape = {3, 7}, .data = reinterpret_cast<const char*>(ucm.data())};
        writeNpz({{"ucm2.npy", io::encodeNpy(array)}});
        const std::vector<StoredLabels> cuts = readLabels(path_).value;
        QVERIFY(cuts.at(0).labels == makeLabelMap(3, {1, 2, 3}));
        QVERIFY(cuts.at(1).labels == makeLabelMap(3, {1, 1, 2}));
        QVERIFY(cuts.at(5).labels == makeLabelMap(3, {1, 1, 1}));
    }
};

QTEST_GUILESS_MAIN(VariablesTest)
#include "variables_test.moc"
