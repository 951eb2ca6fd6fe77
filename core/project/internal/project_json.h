#pragma once

#include "core/io/internal/formats.h"
#include "core/io/raster_bytes.h"
#include "core/project/internal/saved_fields.h"
#include "core/project/internal/settings_json.h"

#include <QJsonArray>

#include <algorithm>
#include <functional>

// Serialises the members listed in saved_fields.h to and from JSON, by type.
namespace segscope::saved {

template <class T, template <class...> class Template>
constexpr bool isSpecialization = false;
template <template <class...> class Template, class... Arguments>
constexpr bool isSpecialization<Template<Arguments...>, Template> = true;

template <class T>
concept IsRaster = requires(T raster) { raster.pixelCount(); };

struct JsonWriter {
    std::function<QJsonValue(const std::filesystem::path&)> storeFile;
    std::function<QJsonValue(std::string bytes)> storeRaster;

    template <class T>
    QJsonValue write(const T& value) const
    {
        if constexpr (std::is_same_v<T, bool>) {
            return value;
        } else if constexpr (std::is_arithmetic_v<T>) {
            return static_cast<double>(value);
        } else if constexpr (std::is_enum_v<T>) {
            return getEnumNames(value).at(static_cast<size_t>(value));
        } else if constexpr (std::is_same_v<T, std::string>) {
            return QString::fromStdString(value);
        } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
            return storeFile(value);
        } else if constexpr (std::is_same_v<T, Settings>) {
            return settingsToJson(value);
        } else if constexpr (IsRaster<T>) {
            return storeRaster(encodeRaster(value));
        } else if constexpr (isSpecialization<T, std::optional> || isSpecialization<T, std::shared_ptr>) {
            return write(*value);
        } else if constexpr (isSpecialization<T, std::vector>) {
            QJsonArray array;
            for (const auto& item : value)
                array.append(write(item));
            return array;
        } else if constexpr (isSpecialization<T, std::map>) {
            QJsonArray pairs;
            for (const auto& [key, item] : value)
                pairs.append(QJsonArray{write(key), write(item)});
            return pairs;
        } else {
            return writeFields(value);
        }
    }

    template <class T>
    QJsonObject writeFields(const T& value) const
    {
        static const T defaults{};
        QJsonObject object;
        visitFields(const_cast<T&>(value), [&]<class Member>(const char* key, const Member& member) {
            const ptrdiff_t offset = reinterpret_cast<const char*>(&member) - reinterpret_cast<const char*>(&value);
            if (member != *reinterpret_cast<const Member*>(reinterpret_cast<const char*>(&defaults) + offset))
                object[QLatin1String(key)] = write(member);
        });
        return object;
    }
};

struct JsonReader {
    std::function<std::filesystem::path(const QJsonValue&)> findFile;
    std::function<std::string(const QJsonValue&)> loadRaster;

    static void require(bool isValid)
    {
        if (!isValid)
            throw io::makeCorruptFileError(Text::tr("project.json has a value of the wrong type").str());
    }

    template <class T>
    static Raster<T> decodeLike(const Raster<T>&, std::string_view bytes)
    {
        return decodeRaster<T>(bytes);
    }

    template <class T>
    void read(const QJsonValue& json, T& value) const
    {
        if constexpr (std::is_same_v<T, bool>) {
            require(json.isBool());
            value = json.toBool();
        } else if constexpr (std::is_arithmetic_v<T>) {
            require(json.isDouble());
            value = std::is_integral_v<T> ? static_cast<T>(json.toInteger()) : static_cast<T>(json.toDouble());
        } else if constexpr (std::is_enum_v<T>) {
            const auto names = getEnumNames(value);
            const auto found = std::find(names.begin(), names.end(), json.toString());
            require(found != names.end());
            value = static_cast<T>(found - names.begin());
        } else if constexpr (std::is_same_v<T, std::string>) {
            require(json.isString());
            value = json.toString().toStdString();
        } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
            value = findFile(json);
        } else if constexpr (std::is_same_v<T, Settings>) {
            value = settingsFromJson(json.toObject());
        } else if constexpr (IsRaster<T>) {
            value = T(decodeLike(value, loadRaster(json)));
        } else if constexpr (isSpecialization<T, std::optional>) {
            read(json, value.emplace());
        } else if constexpr (isSpecialization<T, std::shared_ptr>) {
            auto target = std::make_shared<std::remove_const_t<typename T::element_type>>();
            read(json, *target);
            value = std::move(target);
        } else if constexpr (isSpecialization<T, std::vector>) {
            require(json.isArray());
            for (const QJsonValue item : json.toArray())
                read(item, value.emplace_back());
        } else if constexpr (isSpecialization<T, std::map>) {
            for (const QJsonValue pair : json.toArray()) {
                typename T::key_type key{};
                read(pair[0], key);
                read(pair[1], value[key]);
            }
        } else {
            require(json.isObject());
            visitFields(value, [&](const char* key, auto& member) {
                if (const QJsonValue stored = json[QLatin1String(key)]; !stored.isUndefined())
                    read(stored, member);
            });
        }
    }
};

}  // namespace segscope::saved
