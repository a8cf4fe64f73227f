// The public names of enumerations, as they stand in JSON, in files and on command lines.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/rules/terms.hpp"

namespace sebaris {

/// An enumeration's names in the order of its values. Overload it beside an enumeration to give
/// that `name_of` and `from_name`; the argument only selects the overload.
using Names = std::span<const std::string_view>;

Names names_of(Color);
Names names_of(Rule);
Names names_of(Opening);
Names names_of(Phase);
Names names_of(Choice);
Names names_of(Level);

/// `black, white`, for a message that says what is allowed.
std::string listed(Names names);

template <typename Enum>
concept Named = requires(Enum value) { names_of(value); };

template <Named Enum>
std::string_view name_of(Enum value) {
    return names_of(value)[static_cast<std::size_t>(value)];
}

/// Every value of an enumeration, in order.
template <Named Enum>
std::vector<Enum> values_of() {
    std::vector<Enum> values(names_of(Enum{}).size());
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = static_cast<Enum>(index);
    }
    return values;
}

template <Named Enum>
std::optional<Enum> from_name(std::string_view name) {
    const Names names = names_of(Enum{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == name) return static_cast<Enum>(index);
    }
    return std::nullopt;
}

}  // namespace sebaris
