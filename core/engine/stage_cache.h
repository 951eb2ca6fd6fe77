#pragma once

#include "core/base/run_context.h"

#include <any>
#include <list>
#include <memory>
#include <mutex>
#include <ranges>
#include <tuple>
#include <typeindex>

namespace segscope {

/// A thread-safe LRU cache of stage results, with a byte budget.
class StageCache {
public:
    explicit StageCache(size_t byteBudget) : byteBudget_(byteBudget) {}

    /// Returns the cached result of `stage(arguments...)`, or computes it. The stage may take `context` last.
    ///
    /// `stage` is a lambda without captures, so its type and `arguments` are the whole key. A `shared_ptr` is compared
    /// by identity, because its target is immutable, and does not keep the target alive. A struct that holds such
    /// pointers needs an overload of `getKeyParts` that returns a tuple of its members. All else is compared with ==.
    template <class Stage, class... Arguments>
        requires std::is_empty_v<Stage>
    auto get(const RunContext& context, Stage stage, const Arguments&... arguments)
    {
        const auto compute = [&] {
            if constexpr (std::invocable<Stage, const Arguments&...>)
                return stage(arguments...);
            else
                return stage(arguments..., context);
        };
        using Value = const decltype(compute());
        Key key{typeid(Stage)};
        auto options = std::tuple{splitKeyPart(arguments, key.inputs)...};
        key.areOptionsEqual = areEqual<decltype(options)>;
        key.options = std::move(options);
        if (auto cached = findValue(key))
            return std::static_pointer_cast<Value>(cached);
        auto value = std::make_shared<Value>(compute());
        insertValue(std::move(key), value, getByteCount(*value));
        return value;
    }

    size_t byteCount() const;

private:
    using Inputs = std::vector<std::weak_ptr<const void>>;

    struct Key {
        std::type_index stage;
        Inputs inputs;
        std::any options;
        bool (*areOptionsEqual)(const std::any&, const std::any&) = nullptr;

        bool operator==(const Key& other) const;
        bool hasExpiredInput() const;
    };

    struct Entry {
        Key key;
        std::shared_ptr<const void> value;
        size_t byteCount = 0;
    };

    /// Appends the shared pointers in `part` to `inputs`, and returns the remaining values.
    template <class T>
    static auto splitKeyPart(const T& part, Inputs& inputs)
    {
        if constexpr (std::convertible_to<T, std::shared_ptr<const void>>) {
            inputs.emplace_back(part);
            return part != nullptr;
        } else if constexpr (requires { getKeyParts(part); }) {
            return std::apply([&](const auto&... members) { return std::tuple{splitKeyPart(members, inputs)...}; },
                              getKeyParts(part));
        } else if constexpr (requires { getKeyParts(part.front()); }) {
            std::vector<decltype(splitKeyPart(part.front(), inputs))> elements;
            for (const auto& element : part)
                elements.push_back(splitKeyPart(element, inputs));
            return elements;
        } else {
            return part;
        }
    }

    template <class Options>
    static bool areEqual(const std::any& first, const std::any& second)
    {
        return std::any_cast<const Options&>(first) == std::any_cast<const Options&>(second);
    }

    template <class T>
    static size_t getByteCount(const T& value)
    {
        if constexpr (requires { value.byteCount(); })
            return value.byteCount();
        else if constexpr (std::ranges::sized_range<T>)
            return value.size() * sizeof(std::ranges::range_value_t<T>);
        else
            return sizeof(T);
    }

    std::shared_ptr<const void> findValue(const Key& key);
    void insertValue(Key key, std::shared_ptr<const void> value, size_t byteCount);

    size_t byteBudget_;
    mutable std::mutex mutex_;
    std::list<Entry> entries_;  ///< Most recently used first
};

}  // namespace segscope
