#include "app/arguments/project_arguments.h"
#include "app/cli/command.h"
#include "core/base/numbers.h"
#include "core/image/labels.h"
#include "core/project/loading.h"

#include <QJsonArray>

#include <algorithm>
#include <format>

namespace segscope {
namespace {

const std::map<std::string, Role> roles = {{"image", Role::Image},
                                           {"labels", Role::Labels},
                                           {"logits", Role::Logits},
                                           {"probabilities", Role::Probabilities},
                                           {"costs", Role::Costs}};

template <class T>
void reportMetadata(const ReadResult<T>& result, Report& report)
{
    const FileMetadata& metadata = result.metadata;
    report.printLine(metadata.description);
    report.set("format", QString::fromStdString(metadata.description));
    report.set("planes", metadata.planeCount);
    if (metadata.axis != Axis::Automatic) {
        const char* axis = metadata.axis == Axis::First ? "first" : "last";
        report.printLine(Text::tr("Class or channel axis: %1").arg(axis).str());
        report.set("axis", axis);
    }
    QJsonArray warnings;
    for (const Text& warning : result.warnings)
        warnings.append(QString::fromStdString(warning.str()));
    report.set("notes", warnings);
    report.warn(result.warnings);
}

void reportValues(const Raster<float>& values, const char* channelKey, Report& report)
{
    const auto [low, high] = std::ranges::minmax(values.values());
    report.set("width", values.width());
    report.set("height", values.height());
    report.set(channelKey, values.channels());
    report.set("min", convertToShortestDouble(low));
    report.set("max", convertToShortestDouble(high));
    report.printLine(Text::tr("%1 pixels, %2: %3, values from %4 to %5")
                         .arg(values.size().str(), channelKey, values.channels(), double{low}, double{high})
                         .str());
}

QJsonObject describeMap(const StoredLabels& map, const FileMetadata& metadata, Report& report)
{
    const CompactLabels compact = compactLabels(map.labels);
    std::vector<qint64> counts(compact.ids.size() + 1);
    for (const Label index : compact.indices.values())
        ++counts[index + 1];
    report.printLine(
        Text::tr("%1%2 pixels, %3 labels, %4 pixels ignored")
            .arg(map.name.empty() ? "" : map.name + ": ", map.labels.size().str(), compact.ids.size(), counts[0])
            .str());
    // Inserting into a QJsonObject one key at a time would take quadratic time.
    QVariantMap areas;
    for (size_t index = 0; index < compact.ids.size(); ++index) {
        const Label label = compact.ids[index];
        areas[QString::number(label)] = counts[index + 1];
        const std::string name = metadata.classNames.contains(label) ? " " + metadata.classNames.at(label) : "";
        report.printLine(std::format("  {}{}: {}", label, name, counts[index + 1]));
    }
    return {{"name", QString::fromStdString(map.name)},
            {"width", map.labels.width()},
            {"height", map.labels.height()},
            {"ignored", counts[0]},
            {"areas", QJsonObject::fromVariantMap(areas)}};
}

class InspectCommand : public Command {
public:
    void declare(Arguments& arguments) override
    {
        arguments.add("file", file_, "The file to read", Arguments::Presence::Required);
        arguments.addParsed(
            "--as",
            [this](const std::string& text) {
                if (!roles.contains(text))
                    throw Error(
                        Text::tr("--as must be image, labels, probabilities, logits or costs, not \"%1\".").arg(text));
                role_ = roles.at(text);
            },
            "image, labels, probabilities, logits or costs; detected from the content by default");
        arguments.add("--image", image_, "The image that the file belongs to");
        declareReadOptions(arguments, options_);
        declareAxis(arguments, "--channel-axis", channelAxis_,
                    "first or last: the array axis that indexes an image's channels");
    }

    void run(Report& report) override
    {
        const ReadOptions imageOptions{.axis = channelAxis_, .plane = options_.plane};
        if (std::vector<Text> warnings; !image_.empty())
            options_ = addImageOptions(options_, loadImage({image_, imageOptions}, warnings));
        const Role role = role_ ? *role_ : inferRole(file_);
        if (role == Role::Image)
            inspectImage(report);
        else if (const std::optional<ScoreKind> kind = getScoreKind(getInputKind(role)))
            inspectScores(*kind, report);
        else
            inspectLabels(report);
        const auto roleEntry = std::ranges::find(roles, role, [](const auto& entry) { return entry.second; });
        const std::string name = roleEntry == roles.end() ? "labels" : roleEntry->first;
        report.set("as", QString::fromStdString(name));
        if (!role_)
            report.printLine(Text::tr("Detected as %1; --as overrides this.").arg(name).str());
    }

private:
    void inspectImage(Report& report)
    {
        if (channelAxis_ != Axis::Automatic)
            options_.axis = channelAxis_;
        const auto result = readImage(file_, options_);
        const IntensityScale& scale = result.value.scale;
        reportMetadata(result, report);
        reportValues(result.value, "channels", report);
        report.set("bits", scale.bitsPerSample);
        report.set("orientation", result.metadata.orientation);
        report.set("scale", QJsonObject{{"offset", scale.offset}, {"step", scale.step}});
    }

    void inspectScores(ScoreKind kind, Report& report) const
    {
        const auto result = readScores(file_, kind, options_);
        reportMetadata(result, report);
        reportValues(result.value, "classes", report);
    }

    void inspectLabels(Report& report) const
    {
        const auto result = readLabels(file_, options_);
        reportMetadata(result, report);
        QJsonArray maps;
        for (const StoredLabels& map : result.value)
            maps.append(describeMap(map, result.metadata, report));
        report.set("maps", maps);
        report.set("ignored_value",
                   result.metadata.ignoredValue ? QJsonValue(*result.metadata.ignoredValue) : QJsonValue());
    }

    std::filesystem::path file_;
    std::filesystem::path image_;
    std::optional<Role> role_;
    ReadOptions options_;
    Axis channelAxis_ = Axis::Automatic;
};

const CommandRegistration<InspectCommand> inspectRegistration("inspect", "Report how a file is decoded");

}  // namespace
}  // namespace segscope
