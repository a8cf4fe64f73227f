// The JSON that modules answer with.
#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

#include "sebaris/rules/names.hpp"
#include "sebaris/rules/point.hpp"

#include "bridge.hpp"

namespace sebaris::wasm {

/// Each value is JSON already.
inline std::string object(std::initializer_list<std::pair<std::string_view, std::string>> fields) {
    std::string text = "{";
    for (const auto& [name, json] : fields) {
        if (text.size() > 1) text += ',';
        text += in_quotes(name) + ':' + json;
    }
    return text + '}';
}

template <typename Items, typename ToJson>
std::string array_of(const Items& items, ToJson to_json) {
    std::string text = "[";
    for (const auto& item : items) {
        if (text.size() > 1) text += ',';
        text += to_json(item);
    }
    return text + ']';
}

template <Named Enum>
std::string json_of(Enum value) {
    return in_quotes(name_of(value));
}

template <std::same_as<bool> Bool>
std::string json_of(Bool value) {
    return value ? "true" : "false";
}

template <std::same_as<int> Int>
std::string json_of(Int value) {
    return std::to_string(value);
}

inline std::string json_of(Move move) {
    return in_quotes(to_string(move));
}

template <typename Item>
std::string json_of(const std::optional<Item>& item) {
    return item ? json_of(*item) : "null";
}

template <std::ranges::range Items>
std::string json_of(const Items& items) {
    return array_of(items, [](const auto& item) { return json_of(item); });
}

}  // namespace sebaris::wasm
