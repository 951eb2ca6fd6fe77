#include "core/base/stopwatch.h"
#include "core/io/csv.h"
#include "core/io/zip_archive.h"
#include "core/project/loading.h"
#include "core/project/project_file.h"
#include "core/project/settings_file.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"
#include "tests/support/mutation.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <ranges>

using namespace segscope;
using namespace segscope::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

constexpr int parserCount = 8;
constexpr int minInputCount = 1000;

enum class Outcome { Accepted, Refused, Malformed };

/// Runs `parse`, which returns whether its result is well formed. Any exception but Error fails the test.
Outcome classifyOutcome(const std::function<bool()>& parse)
{
    bool isWellFormed = false;
    if (!captureErrorMessage([&] { isWellFormed = parse(); }).isEmpty())
        return Outcome::Refused;
    return isWellFormed ? Outcome::Accepted : Outcome::Malformed;
}

/// Labels must be `noLabel` or above, and floats finite.
template <class T>
bool isValidRaster(const Raster<T>& raster)
{
    return raster.width() > 0 && raster.height() > 0 && raster.channels() > 0 &&
           (std::is_floating_point_v<T> || raster.channels() == 1) &&
           std::ranges::all_of(raster.values(), [](double value) {
               return std::is_floating_point_v<T> ? std::isfinite(value) : value >= noLabel;
           });
}

/// Reads `path` in every role. It counts as refused only if every reader refuses it.
Outcome readArrayFile(const fs::path& path)
{
    const std::array outcomes{
        classifyOutcome([&] {
            const std::vector<StoredLabels> maps = readLabels(path).value;
            return !maps.empty() && std::ranges::all_of(maps, isValidRaster<Label>, &StoredLabels::labels);
        }),
        classifyOutcome([&] {
            const Raster<float> scores = readScores(path, ScoreKind::Probabilities).value;
            return isValidRaster(scores) &&
                   std::ranges::all_of(scores.values(), [](float value) { return value >= 0 && value <= 1; });
        }),
        classifyOutcome([&] { return isValidRaster(readScores(path, ScoreKind::Logits).value); }),
        classifyOutcome([&] { return isValidRaster<float>(readImage(path).value); })};
    return std::ranges::contains(outcomes, Outcome::Malformed) ? Outcome::Malformed : std::ranges::min(outcomes);
}

bool isValidScene(const Scene& scene)
{
    const auto isValidForImage = [&](const auto& raster) {
        return !raster ||
               (isValidRaster(*raster) && (!scene.image.pixels || raster->size() == scene.image.pixels->size()));
    };
    const auto isValidSegmentation = [&](const Segmentation& segmentation) {
        return segmentation.labels && isValidForImage(segmentation.labels) && isValidForImage(segmentation.boundaries);
    };
    return isValidForImage(scene.image.pixels) && isValidForImage(scene.input.scores) &&
           isValidForImage(scene.input.labels) && isValidForImage(scene.strokes) &&
           std::ranges::all_of(scene.groundTruths, isValidSegmentation) &&
           std::ranges::all_of(scene.results, isValidSegmentation);
}

std::vector<std::string> readSamples(std::initializer_list<const char*> names)
{
    std::vector<std::string> samples;
    for (const char* name : names)
        samples.push_back(readBytes(getSourcePath("tests/core/io/samples") / name));
    return samples;
}

}  // namespace

/// Runs for $SEGSCOPE_SOAK_SECONDS in all if that is set, with the seed $SEGSCOPE_SOAK_SEED.
class MutationTest : public QObject {
    Q_OBJECT

    TemporaryDirectory directory_;
    Random random_{0};
    fs::path inputPath_;
    int fileCount_ = 0;

    /// Always a new name, because the COCO reader caches a file by its name, size and modification time.
    fs::path writeInput(std::string_view bytes)
    {
        fs::remove(inputPath_);
        inputPath_ = directory_ / std::to_string(++fileCount_);
        std::ofstream(inputPath_, std::ios::binary) << bytes;
        return inputPath_;
    }

    /// Calls `parse` with mutations of `seeds`, and with the index of the seed.
    void runMutations(const std::vector<std::string>& seeds,
                      const std::function<Outcome(const std::string&, size_t)>& parse, int inputCount = minInputCount)
    {
        for (size_t index = 0; index < seeds.size(); ++index)
            QCOMPARE(parse(seeds[index], index), Outcome::Accepted);
        const double seconds = qEnvironmentVariableIntValue("SEGSCOPE_SOAK_SECONDS") / double{parserCount};
        std::map<Outcome, int> counts;
        const Stopwatch stopwatch;
        for (int iteration = 0; iteration < inputCount || stopwatch.getElapsedSeconds() < seconds; ++iteration) {
            const size_t index = iteration % seeds.size();
            const std::string bytes = mutateBytes(seeds[index], random_);
            const Outcome outcome = parse(bytes, index);
            QVERIFY2(outcome != Outcome::Malformed, QByteArray::fromStdString(bytes).toPercentEncoding(" \"{}[]():,'"));
            ++counts[outcome];
        }
        qInfo("%d accepted, %d refused", counts[Outcome::Accepted], counts[Outcome::Refused]);
        QVERIFY(counts[Outcome::Accepted] > 0 && counts[Outcome::Refused] > 0);
    }

    void runArrayMutations(const std::vector<std::string>& seeds)
    {
        runMutations(seeds, [&](const std::string& bytes, size_t) { return readArrayFile(writeInput(bytes)); });
    }

private Q_SLOTS:
    void init() { random_ = Random(qEnvironmentVariableIntValue("SEGSCOPE_SOAK_SEED")); }

    void testNpy()
    {
        runArrayMutations(readSamples({"labels-fortran.npy", "scores-batch-half.npy", "scores-class-last.npy",
                                       "scores-flat.npy", "scores-fortran-big-endian.npy"}));
    }

    void testSeg() { runArrayMutations(readSamples({"labels.seg"})); }

    void testNetpbm()
    {
        std::vector<std::string> seeds = readSamples({"labels-grey.pgm", "labels.pfm"});
        seeds.append_range(std::array{"P2\n# comment\n3 2\n1023\n0 1 2\n300 4 5\n"s, "P3 2 1 255 1 2 3 4 5 6"s,
                                      "P6 1 2 65535\nabcdefghijkl"s, "PF\n1 1\n1.0\n?\0\0\0>\0\0\0=\0\0\0"s});
        runArrayMutations(seeds);
    }

    void testCocoRunLengths()
    {
        // Only the run lengths are mutated, so that most inputs remain valid JSON.
        const auto parse = [&](const std::string& counts, size_t index) {
            const std::string value = index == 0 ? '[' + counts + ']' : '"' + counts + '"';
            return readArrayFile(writeInput(R"({"images": [{"id": 1, "width": 6, "height": 4}], "annotations": [)"
                                            R"({"image_id": 1, "category_id": 2, "segmentation": {"counts": )" +
                                            value + "}}]}"));
        };
        runMutations({"6, 2, 2, 2, 2, 2, 8", "b0220", "354N5"}, parse);
    }

    void testCocoAndLabelmeJson() { runArrayMutations(readSamples({"labels-coco.json", "labelme.json"})); }

    void testCsv()
    {
        const auto parse = [&](const std::string& bytes, size_t) {
            const Outcome asMatrix = classifyOutcome([&] { return isValidRaster(readMatrix(writeInput(bytes))); });
            const Outcome asTable = classifyOutcome([&] {
                // Whatever is read must survive being written and read again.
                const auto table = parseCsv(bytes);
                std::vector<CsvRow> rows{{"first", "row"}};
                for (const std::vector<std::string>& row : table)
                    rows.emplace_back(row.begin(), row.end());
                return std::ranges::equal(parseCsv(formatCsv(rows)) | std::views::drop(1), table);
            });
            return asMatrix == Outcome::Malformed ? asMatrix : asTable;
        };
        runMutations({"name,score\r\n\"a,\"\"b\"\"\nc\",0.5\n'=1+1, -2e3 \n",
                      "\xef\xbb\xbf"
                      "0;1,5\n1,5;0\n",
                      "0\t1 # comment\n1\t0\n"},
                     parse);
    }

    void testSettings()
    {
        const auto parse = [&](const std::string& bytes, size_t) {
            return classifyOutcome([&] {
                const Configuration settings = readSettings(writeInput(bytes));
                writeSettings(inputPath_, settings);
                return encodeConfiguration(readSettings(inputPath_)) == encodeConfiguration(settings);
            });
        };
        runMutations({readBytes(getSourcePath("tests/core/project/samples/settings-version-1.json"))}, parse);
    }

    void testProject()
    {
        const std::string file = readBytes(getSourcePath("tests/core/project/samples/version-1.segscope"));
        const ZipReader archive(file);
        std::vector<ZipMember> members;
        for (const ZipReader::Entry& entry : archive.getEntries())
            members.push_back({entry.name, archive.read(entry)});

        // Members are mutated before they are zipped, so their CRCs are valid. Half are project.json, at index 0.
        std::vector<size_t> memberIndices;
        std::vector<std::string> seeds;
        for (size_t index = 1; index < members.size(); ++index)
            if (members[index].name.ends_with(".npy"))
                memberIndices.append_range(std::array{size_t{0}, index});
        for (const size_t index : memberIndices)
            seeds.push_back(members[index].bytes);
        seeds.push_back(file);

        const auto parse = [&](const std::string& bytes, size_t index) {
            std::vector<ZipMember> mutated = members;
            const bool isMember = index < memberIndices.size();
            if (isMember)
                mutated[memberIndices[index]].bytes = bytes;
            const fs::path path = writeInput(isMember ? makeZip(mutated) : bytes);
            return classifyOutcome([&] {
                const Project project = readProject(path);
                std::vector<Text> warnings;
                bool isValid = project.sceneIndex >= 0 && project.sceneIndex < getSceneCount(project);
                for (int sceneIndex = 0; sceneIndex < getSceneCount(project); ++sceneIndex)
                    isValid &= isValidScene(withScene(project, sceneIndex, warnings).scene);
                return isValid;
            });
        };
        runMutations(seeds, parse, minInputCount / 2);
    }
};

QTEST_GUILESS_MAIN(MutationTest)
#include "mutation_test.moc"
