#include "app/arguments/project_arguments.h"
#include "app/cli/command.h"
#include "app/cli/tables.h"
#include "core/engine/ground_truth_editing.h"
#include "core/engine/ranking.h"
#include "core/image/labels.h"
#include "core/io/write.h"
#include "core/project/loading.h"

#include <QStringList>

#include <format>

namespace segscope {
namespace {

LabelMap mergeListedRegions(LabelMap labels, const std::string& list)
{
    const std::vector<Label> present = findDistinctLabels(labels);
    std::optional<Label> targetLabel;
    for (const QString& part : QString::fromStdString(list).split(',')) {
        bool isNumber = false;
        const Label label = part.toInt(&isNumber);
        if (!isNumber || !std::ranges::binary_search(present, label))
            throw Error(Text::tr("--merge %1: the ground truth has no region “%2”.").arg(list, part.toStdString()));
        targetLabel = targetLabel.value_or(label);
        labels = mergeRegions(std::move(labels), *targetLabel, label);
    }
    return labels;
}

class TruthCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.add("TRUTH", files_, "The ground truths of one image", Arguments::Presence::Required);
        arguments.addCount("--map", mapNumber_, "The one-based index of the ground truth to edit");
        arguments.addSwitch("--split", split_, "Give each connected component a distinct label, before any merge");
        arguments.add("--merge", merges_, "Labels separated by commas, which all become the first; repeat for more");
        arguments.add("--image", image_, "The image, to suggest merges of regions with similar colours");
        arguments.addOutput("-o,--output", output_,
                            "Save the edited ground truth as .png, .tif or .npy; never over an input");
        arguments.addOutput("--disagreement", disagreement_, "Save the ground truths' per-pixel disagreement as .npy");
        declareReadOptions(arguments, readOptions_);
    }

    void run(Report& report) override
    {
        if (output_.empty() && image_.empty() && disagreement_.empty())
            throw UsageError(Text::tr("Give -o, --image or --disagreement."));
        outputPolicy.reserveNamedFile(output_);
        outputPolicy.reserveNamedFile(disagreement_);
        std::vector<Text> warnings;
        Scene scene;
        if (!image_.empty())
            scene.image = loadImage({image_}, warnings);
        for (const std::filesystem::path& file : files_)
            scene.groundTruths.append_range(
                loadSegmentations({file, adaptReadOptions(readOptions_, files_)}, scene.image, warnings));
        report.warn(warnings);
        if (mapNumber_ > std::ssize(scene.groundTruths))
            throw Error(Text::tr("--map is %1, but the number of ground truths is %2.")
                            .arg(mapNumber_, scene.groundTruths.size()));
        if (!disagreement_.empty())
            writeArray(disagreement_,
                       computeGroundTruthDisagreement(GroundTruthSet(getEnabledGroundTruths(scene.groundTruths))));

        LabelMap labels = split_ ? splitIntoComponents(*scene.groundTruths[mapNumber_ - 1].labels)
                                 : *scene.groundTruths[mapNumber_ - 1].labels;
        for (const std::string& list : merges_)
            labels = mergeListedRegions(std::move(labels), list);
        const size_t regions = findDistinctLabels(labels).size();
        report.set("regions", static_cast<double>(regions));
        report.printLine(Text::tr("Regions: %1").arg(regions).str());
        if (scene.image.pixels)
            reportTable(report, "suggestions", makeSuggestionTable(*scene.image.pixels, labels));
        if (!output_.empty())
            writeLabels(output_, labels);
    }

private:
    static TextTable makeSuggestionTable(const Image& image, const LabelMap& labels)
    {
        constexpr size_t count = 10;
        TextTable table{{{{"--merge"}, {Text::tr("Difference in Lab colour").str()}}}};
        for (const MergeSuggestion& entry : suggestMerges(image, labels, count))
            table.rows.push_back(
                {{std::format("{},{}", entry.retained, entry.absorbed)}, {formatFixed(entry.difference, 1)}});
        return table;
    }

    Paths files_;
    int mapNumber_ = 1;
    bool split_ = false;
    std::vector<std::string> merges_;
    std::filesystem::path image_;
    std::filesystem::path output_;
    std::filesystem::path disagreement_;
    ReadOptions readOptions_;
};

const CommandRegistration<TruthCommand>
    truthRegistration("truth",
                      "Merge or split a ground truth's regions, or map the disagreement between ground truths");

}  // namespace
}  // namespace segscope
