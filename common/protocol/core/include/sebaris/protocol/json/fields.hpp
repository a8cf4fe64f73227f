// Lists a struct's fields and an enumeration's names, so that they can be written and read as JSON.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>

#include "sebaris/rules/names.hpp"

// NOLINTBEGIN(*-macro-*): C++20 has no other way to learn a field's name.

/// Follows a struct that goes on the wire. A field's name is its JSON key, and a base's fields
/// stand beside the struct's own. The test of the descriptions finds every message by this macro.
#define SEBARIS_FIELDS(Struct, bases, fields) BOOST_DESCRIBE_STRUCT(Struct, bases, fields)

/// Defines an `enum class` whose values go on the wire as their names.
#define SEBARIS_ENUM(Enum, ...) BOOST_DEFINE_FIXED_ENUM_CLASS(Enum, std::uint8_t, __VA_ARGS__)

// NOLINTEND(*-macro-*)

namespace sebaris::protocol {

/// The client's name for a command, which the answer repeats. Null if none could be read.
using CommandId = std::variant<std::monostate, std::int64_t, std::string>;

template <typename T>
concept HasFields = boost::describe::has_describe_members<T>::value;

/// A struct of numbers with two shapes on the wire: the field that `lone_field` names, unless that
/// is 0, and otherwise all its other fields.
template <typename T>
concept HasLoneField = HasFields<T> && requires { T::lone_field; };

template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

/// A keyword of C++ cannot name a field, so `class_` and `double_` stand for those keys.
constexpr const char* key_of_field(const char* name) {
    if (std::string_view(name) == "double_") return "double";
    return std::string_view(name) == "class_" ? "class" : name;
}

template <typename Field>
constexpr const char* json_key = key_of_field(Field::name);

/// Calls `visit(key, field)` for each field, those of base classes first.
template <typename Struct, typename Visit>
void for_each_field(Struct& value, Visit visit) {
    constexpr unsigned all = boost::describe::mod_public | boost::describe::mod_inherited;
    [&]<template <typename...> typename List, typename... Fields>(List<Fields...>) {
        (visit(json_key<Fields>, value.*Fields::pointer), ...);
    }(boost::describe::describe_members<std::remove_const_t<Struct>, all>{});
}

/// Gives every `SEBARIS_ENUM` its `name_of` and `from_name`.
template <typename Enum>
    requires boost::describe::has_describe_enumerators<Enum>::value
Names names_of(Enum /*unused*/) {
    static constexpr auto names =
        []<template <typename...> typename List, typename... Values>(List<Values...>) {
            return std::array{std::string_view(Values::name)...};
        }(boost::describe::describe_enumerators<Enum>{});
    return names;
}

}  // namespace sebaris::protocol
