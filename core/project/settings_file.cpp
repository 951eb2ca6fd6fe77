#include "core/project/settings_file.h"

#include "core/io/internal/formats.h"
#include "core/io/write.h"
#include "core/project/internal/migration.h"
#include "core/project/internal/settings_json.h"
#include "core/project/project_file.h"

#include <QJsonDocument>

namespace segscope {
namespace {

constexpr const char* versionKey = "format-version";
constexpr int settingsVersion = 2;

}  // namespace

QJsonObject settingsToJson(const Settings& settings)
{
    QJsonObject object;
    for (const auto& [key, value] : settings) {
        const std::string* text = std::get_if<std::string>(&value);
        const double* number = std::get_if<double>(&value);
        object[QString::fromStdString(key)] = text != nullptr     ? QJsonValue(QString::fromStdString(*text))
                                              : number != nullptr ? QJsonValue(*number)
                                                                  : QJsonValue(std::get<bool>(value));
    }
    return object;
}

Settings settingsFromJson(const QJsonObject& object)
{
    Settings settings;
    for (const QString& name : object.keys()) {
        const std::string key = name.toStdString();
        if (const QJsonValue value = object[name]; value.isBool())
            settings[key] = value.toBool();
        else if (value.isDouble())
            settings[key] = value.toDouble();
        else if (value.isString())
            settings[key] = value.toString().toStdString();
        else
            throw Error(Text::tr("The setting \"%1\" must be a number, a string, true or false.").arg(key),
                        ErrorCode::CorruptFile);
    }
    return settings;
}

void requireKnownVersion(const QJsonValue& version, int maxVersion)
{
    if (version.toDouble() > maxVersion)
        throw Error(
            Text::tr(
                "The file was saved by a newer version of segscope, in format version %1; this release reads up to version %2. Update segscope to open it.")
                .arg(version.toDouble(), maxVersion),
            ErrorCode::UnsupportedFormat);
}

Configuration readSettings(const std::filesystem::path& path)
{
    if (isProjectFile(path))
        return readProject(path).getConfiguration();
    return runWithFileContext(path, [&] {
        QJsonObject object = io::parseJsonObject(io::mapFile(path).view);
        const QJsonValue version = object.take(versionKey);
        requireKnownVersion(version, settingsVersion);
        Settings settings = settingsFromJson(object);
        migrateSettings(settings, version.toDouble(settingsVersion));
        return decodeConfiguration(std::move(settings));
    });
}

void writeSettings(const OutputTarget& target, const Configuration& configuration)
{
    QJsonObject object = settingsToJson(encodeConfiguration(configuration));
    object[versionKey] = settingsVersion;
    writeBytes(target, QJsonDocument(object).toJson().toStdString());
}

}  // namespace segscope
