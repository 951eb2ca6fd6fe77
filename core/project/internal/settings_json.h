#pragma once

#include "core/base/parameter.h"

#include <QJsonObject>

namespace segscope {

QJsonObject settingsToJson(const Settings& settings);
Settings settingsFromJson(const QJsonObject& object);
/// Throws if a file's format version is newer than the one that this release writes.
void requireKnownVersion(const QJsonValue& version, int maxVersion);

}  // namespace segscope
