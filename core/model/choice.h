#pragma once

#include "core/model/text.h"

#include <optional>
#include <span>
#include <vector>

namespace combosheet {

/// One value of an enumeration, with the stable key that files and the command line use for it.
template<typename Enum>
struct Choice
{
    Enum value;
    std::string_view key;
    Text summary;
};

/// Every value, in declaration order. Specialised beside each enumeration.
template<typename Enum>
std::span<const Choice<Enum>> choices();

template<typename Enum>
const Choice<Enum> &choiceOf(Enum value)
{
    return choices<Enum>()[static_cast<std::size_t>(value)];
}

template<typename Enum>
std::string keyOf(Enum value)
{
    return std::string(choiceOf(value).key);
}

/// Compares ASCII keys without regard to case.
bool isSameKey(std::string_view left, std::string_view right);

template<typename Enum>
std::optional<Enum> fromKey(std::string_view key)
{
    for (const Choice<Enum> &choice : choices<Enum>()) {
        if (isSameKey(choice.key, key))
            return choice.value;
    }
    return std::nullopt;
}

/// Null if none has that key.
template<typename Thing>
const Thing *findByKey(const std::vector<const Thing *> &things, std::string_view key)
{
    for (const Thing *thing : things) {
        if (isSameKey(thing->key, key))
            return thing;
    }
    return nullptr;
}

/// "all, trimmed, stack", for error messages and --help.
template<typename Thing>
std::string keysOf(const std::vector<const Thing *> &things)
{
    std::string keys;
    for (const Thing *thing : things) {
        if (findByKey(things, thing->key) == thing)
            keys += (keys.empty() ? "" : ", ") + std::string(thing->key);
    }
    return keys;
}

/// The same of an enumeration.
template<typename Enum>
std::string allKeys()
{
    std::string keys;
    for (const Choice<Enum> &choice : choices<Enum>())
        keys += (keys.empty() ? "" : ", ") + std::string(choice.key);
    return keys;
}

} // namespace combosheet
